//! Numbers that must stay inside their box, however large they get.

use super::{Align, Font, Label, label};
use crate::engine::{canvas::Canvas, color::Color, rect::Rect};

impl Canvas<'_> {
    /// Writes `value` in the first of `fonts` that fits, shortened only if none does.
    pub fn number_in(
        &mut self,
        value: u64,
        area: Rect,
        align: Align,
        fonts: &[&'static Font],
        color: Color,
    ) {
        if let Some((text, font)) = fitted(value, area.width, fonts) {
            self.text_in(&text, area, align, font.pen(color));
        }
    }
}

fn fitted(mut value: u64, width: i32, fonts: &[&'static Font]) -> Option<(Label, &'static Font)> {
    for unit in &["", "k", "M", "G", "T", "P", "E"] {
        let text = label!("{value}{unit}");
        let fits =
            |font: &&&Font| (unit.is_empty() || font.has_all(unit)) && font.width(&text) <= width;
        if let Some(font) = fonts.iter().find(fits) {
            return Some((text, font));
        }
        value /= 1000;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::text::faces::{BOLD, NARROW};

    #[test]
    fn the_face_shrinks_before_the_number_is_shortened() {
        let shown =
            |value| fitted(value, 40, &[&BOLD, &NARROW]).map(|(text, font)| (text, font.capitals));
        assert_eq!(shown(12_345), Some((label!("12345"), BOLD.capitals)));
        assert_eq!(
            shown(1_234_567_890),
            Some((label!("1234567890"), NARROW.capitals))
        );
        assert_eq!(
            shown(u64::MAX),
            Some((label!("18446744T"), NARROW.capitals))
        );
    }
}
