//! Where a screen goes on a display that may be larger.

use crate::engine::screen::{Screen, ScreenError};
use embedded_graphics::{prelude::*, primitives::Rectangle};

/// In the middle of the display, and as many times its size as fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    corner: Point,
    pub scale: u32,
}

impl Fit {
    pub fn new(screen: Size, display: Rectangle) -> Result<Self, ScreenError> {
        let scale = (display.size.width / screen.width).min(display.size.height / screen.height);
        if scale == 0 {
            return Err(ScreenError::DisplayTooSmall {
                display: display.size,
                screen,
            });
        }
        let corner = display.top_left + (display.size - screen * scale) / 2;
        Ok(Fit { corner, scale })
    }

    pub fn to_display(self, area: Rectangle) -> Rectangle {
        Rectangle::new(
            self.corner + area.top_left * self.scale as i32,
            area.size * self.scale,
        )
    }

    pub fn to_screen(self, at: Point) -> Point {
        let (Point { x, y }, scale) = (at - self.corner, self.scale as i32);
        Point::new(x.div_euclid(scale), y.div_euclid(scale))
    }
}

/// The largest area of 4 to 3 within round `glass`. Its diagonal is then 5, which is the diameter.
pub fn inside_the_circle(glass: Rectangle) -> Result<Rectangle, ScreenError> {
    Fit::new(Size::new_equal(Screen::SMALLEST.width * 5 / 4), glass)?;
    let size = Size::new(4, 3) * (glass.size.width.min(glass.size.height) / 5);
    Ok(Rectangle::new(
        glass.top_left + (glass.size - size) / 2,
        size,
    ))
}

/// The display's own size. Where that is too large for a screen, it is a half of it, or a third,
/// and so on, and where it is too small, it is the smallest screen.
pub fn screen_size(display: Size) -> Size {
    let (least, most) = (Screen::SMALLEST, Screen::LARGEST);
    let wanted = display
        .width
        .div_ceil(most.width)
        .max(display.height.div_ceil(most.height));
    let allowed = (display.width / least.width).min(display.height / least.height);
    (display / wanted.min(allowed).max(1))
        .component_min(most)
        .component_max(least)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_display_gets_the_screen_that_fills_most_of_it() {
        for (display, screen, corner, scale) in [
            ((128, 64), (128, 64), (0, 0), 1),
            ((480, 320), (480, 320), (0, 0), 1),
            ((640, 480), (320, 240), (0, 0), 2),
            ((1024, 600), (341, 200), (0, 0), 3),
            ((640, 100), (480, 100), (80, 0), 1),
        ] {
            let size = screen_size(display.into());
            assert_eq!(size, screen.into());
            let fit = Fit::new(size, Rectangle::new(Point::zero(), display.into()));
            assert_eq!(
                fit,
                Ok(Fit {
                    corner: corner.into(),
                    scale
                })
            );
        }
    }

    #[test]
    fn each_pixel_of_the_display_maps_back_to_the_one_that_it_shows() {
        let fit = Fit::new(
            Screen::SMALLEST,
            Rectangle::new(Point::new(-5, 9), Size::new(400, 300)),
        )
        .unwrap();
        for pixel in [Point::zero(), Point::new(127, 63), Point::new(-1, -1)] {
            let shown = fit.to_display(Rectangle::new(pixel, Size::new_equal(1)));
            assert_eq!(
                shown
                    .points()
                    .map(|at| fit.to_screen(at))
                    .collect::<Vec<_>>(),
                [pixel; 9]
            );
        }
    }
}
