//! Where the frame lies in the window.

use embedded_graphics::{
    geometry::{Point, Size},
    primitives::Rectangle,
};
use winit::dpi::{PhysicalPosition, PhysicalSize};

/// The frame, scaled and centred as `pixels` places it. It is never scaled down.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    /// Window pixels for each of the frame's.
    pub scale: f64,
    /// Of the frame's top left corner, across and down.
    pub origin: [f64; 2],
    pub frame: Size,
    pub window: PhysicalSize<u32>,
}

impl Viewport {
    /// As large as fits, or as the largest whole step that fits.
    pub fn new(frame: Size, window: PhysicalSize<u32>, by_whole_steps: bool) -> Self {
        let sides = [(window.width, frame.width), (window.height, frame.height)]
            .map(|(outer, inner)| (f64::from(outer), f64::from(inner)));
        let [across, down] = sides.map(|(outer, inner)| outer / inner);
        let filling = across.min(down).max(1.0);
        let scale = if by_whole_steps {
            filling.floor()
        } else {
            filling
        };
        let [x, y] = sides.map(|(outer, inner)| (outer - inner * scale) / 2.0);
        Viewport {
            scale,
            // At a whole step, an odd spare pixel goes to the left and to the bottom.
            origin: if scale.fract() == 0.0 {
                [x.ceil(), y.floor()]
            } else {
                [x, y]
            },
            frame,
            window,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.scale.fract() == 0.0
    }

    /// The window's pixels that show any of `area`.
    pub fn to_window(self, area: Rectangle) -> Rectangle {
        let edges = |corner: Point, round: fn(f64) -> f64| {
            let [x, y] = self.place(corner.x.into(), corner.y.into());
            Point::new(round(x) as i32, round(y) as i32)
        };
        let between = |first: Point, end: Point| {
            let Point { x, y } = end - first;
            Rectangle::new(first, Size::new(x as u32, y as u32))
        };
        let picture = between(
            edges(Point::zero(), f64::round),
            edges(Point::zero() + self.frame, f64::round),
        );
        let window = Rectangle::new(
            Point::zero(),
            Size::new(self.window.width, self.window.height),
        );
        between(
            edges(area.top_left, f64::floor),
            edges(area.top_left + area.size, f64::ceil),
        )
        .intersection(&picture)
        .intersection(&window)
    }

    /// A window pixel in the middle of this one of the frame.
    pub fn center_in_window(&self, pixel: Point) -> PhysicalPosition<f64> {
        let [x, y] = self.place(f64::from(pixel.x) + 0.5, f64::from(pixel.y) + 0.5);
        PhysicalPosition::new(x.floor(), y.floor())
    }

    /// The frame's pixel under the pointer. In the border, that is one outside the frame.
    pub fn to_frame(self, pointer: PhysicalPosition<f64>) -> Point {
        let map =
            |place: f64, origin: f64| ((place.floor() + 0.5 - origin) / self.scale).floor() as i32;
        Point::new(
            map(pointer.x, self.origin[0]),
            map(pointer.y, self.origin[1]),
        )
    }

    fn place(&self, x: f64, y: f64) -> [f64; 2] {
        [
            self.origin[0] + x * self.scale,
            self.origin[1] + y * self.scale,
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mapped(window: (u32, u32), x: f64, y: f64) -> (i32, i32) {
        Viewport::new(Size::new(320, 240), window.into(), true)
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
    fn a_filled_window_has_a_border_on_one_axis_only_and_each_pixel_is_under_its_own_middle() {
        let viewport = Viewport::new(Size::new(320, 240), (1250, 700).into(), false);
        let picture = viewport.to_window(Rectangle::new(Point::zero(), viewport.frame));
        assert_eq!(
            picture,
            Rectangle::new(Point::new(158, 0), Size::new(934, 700))
        );
        for pixel in (0..320).map(|x| Point::new(x, x * 3 / 4)) {
            assert_eq!(viewport.to_frame(viewport.center_in_window(pixel)), pixel);
        }
    }

    #[test]
    fn a_window_smaller_than_the_frame_shows_its_middle() {
        assert_eq!(mapped((100, 50), 50.0, 25.0), (160, 120));
    }
}
