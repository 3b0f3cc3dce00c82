//! Gold lettering that stands out of the screen, for names.

use super::{Align, Font};
use crate::engine::{
    canvas::Canvas,
    color::{Color, GOLD, rgb},
    rect::Rect,
};

const DEPTH: i32 = 2;
const SIDE: Color = rgb(0xB03440);

impl Canvas<'_> {
    pub fn embossed_text(&mut self, text: &str, area: Rect, font: &'static Font) {
        self.passage(text, area, GOLD, |canvas| {
            canvas.text_in(text, area.moved(0, DEPTH), Align::Center, font.pen(SIDE));
            canvas.text_in(text, area, Align::Center, font.pen(GOLD));
        });
    }
}
