//! Where the frame lies in the window.

use embedded_graphics::{
    geometry::{Point, Size},
    primitives::Rectangle,
};
use winit::dpi::{PhysicalPosition, PhysicalSize};

/// The frame, scaled by a whole step and centred, exactly as `pixels` places it.
pub struct Viewport {
    pub scale: u32,
    origin: Point,
    window: Size,
}

impl Viewport {
    pub fn new(frame: Size, window: PhysicalSize<u32>) -> Self {
        let scale = (window.width / frame.width)
            .min(window.height / frame.height)
            .max(1);
        let spare = |window: u32, frame: u32| window as i32 - (frame * scale) as i32;
        // An odd spare pixel goes to the left and to the bottom.
        let x = (spare(window.width, frame.width) + 1).div_euclid(2);
        let y = spare(window.height, frame.height).div_euclid(2);
        Viewport {
            scale,
            origin: Point::new(x, y),
            window: Size::new(window.width, window.height),
        }
    }

    /// As much of `area` as the window shows.
    pub fn to_window(&self, area: Rectangle) -> Rectangle {
        let scaled = Rectangle::new(
            self.origin + area.top_left * self.scale as i32,
            area.size * self.scale,
        );
        scaled.intersection(&Rectangle::new(Point::zero(), self.window))
    }

    /// A window pixel in the middle of this one of the frame.
    pub fn center_in_window(&self, pixel: Point) -> PhysicalPosition<f64> {
        let scale = self.scale as i32;
        let Point { x, y } = self.origin + pixel * scale + Point::new_equal(scale / 2);
        PhysicalPosition::new(x.into(), y.into())
    }

    /// The frame's pixel under the pointer. In the border, that is one outside the frame.
    pub fn to_frame(&self, pointer: PhysicalPosition<f64>) -> Point {
        let map = |place: f64, origin| {
            (place.floor() as i32)
                .saturating_sub(origin)
                .div_euclid(self.scale as i32)
        };
        Point::new(map(pointer.x, self.origin.x), map(pointer.y, self.origin.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mapped(window: (u32, u32), x: f64, y: f64) -> (i32, i32) {
        Viewport::new(Size::new(320, 240), window.into())
            .to_frame((x, y).into())
            .into()
    }

    #[test]
    fn each_corner_pixel_is_hit_to_its_very_edge() {
        assert_eq!(mapped((700, 500), 30.0, 10.0), (0, 0));
        assert_eq!(mapped((700, 500), 31.9, 11.9), (0, 0));
        assert_eq!(mapped((700, 500), 669.9, 489.9), (319, 239));
    }

    #[test]
    fn the_border_is_outside_the_frame() {
        assert_eq!(mapped((700, 500), 29.9, 9.9), (-1, -1));
        assert_eq!(mapped((700, 500), 670.0, 490.0), (320, 240));
    }

    #[test]
    fn a_window_smaller_than_the_frame_shows_its_middle() {
        assert_eq!(mapped((100, 50), 50.0, 25.0), (160, 120));
    }
}
