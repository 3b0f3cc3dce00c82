//! The canvas as a target for any embedded-graphics drawable.

use super::{Canvas, Pass, fingerprint::fingerprint};
use crate::engine::{color::Color, rect::Rect, theme::Theme, widgets::HintBar};
use core::convert::Infallible;
use embedded_graphics::{prelude::*, primitives::Rectangle};

impl Canvas<'_> {
    /// The colours that suit this screen, which may have only two.
    pub const fn theme(&self) -> &'static Theme {
        self.platform.theme
    }

    /// All of the screen but the line at its foot, where the arcade names the way to the pause menu.
    pub fn area(&self) -> Rectangle {
        self.platform
            .screen
            .above(HintBar::height(self.platform))
            .into()
    }
}

impl OriginDimensions for Canvas<'_> {
    fn size(&self) -> Size {
        Rectangle::from(self.platform.screen).size
    }
}

impl DrawTarget for Canvas<'_> {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let screen = self.platform.screen;
        let pixels = pixels.into_iter().filter(|pixel| screen.contains(pixel.0));
        match &mut self.pass {
            Pass::Paint(strip) => return strip.draw_iter(pixels),
            Pass::Fingerprint(prints) => pixels.for_each(|Pixel(at, color)| {
                prints.add(Rect::new(at.x, at.y, 1, 1), fingerprint(&(at, color)))
            }),
            _ => {}
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        self.fill(area.intersection(&self.bounding_box()).into(), color);
        Ok(())
    }
}
