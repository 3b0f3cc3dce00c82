//! One bit: light on dark, as an OLED is. What is chosen is inverted, what holds things is outlined,
//! what is wrong or faint is dotted, and nothing lies behind.

use crate::engine::{
    canvas::{Canvas, Skin},
    color::Color,
    rect::Rect,
    text::{Align, Font},
    theme::{
        Surface,
        mono::{DARK, LIT},
    },
};

/// A dark area with every other pixel of its edge lit.
pub fn draw_dotted(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, DARK);
    for side in area.sides() {
        canvas.checker(side, LIT);
    }
}

pub struct Mono;

impl Skin for Mono {
    fn surface(&self, canvas: &mut Canvas, area: Rect, radius: usize, surface: Surface) -> Color {
        match surface {
            Surface::Quiet => {}
            Surface::Panel | Surface::Button | Surface::Inset => {
                canvas.outlined(area, radius.min(1), DARK, LIT)
            }
            Surface::KeyCap | Surface::Chosen => {
                canvas.rounded(area, radius.min(2), LIT);
                return DARK;
            }
        }
        LIT
    }

    fn plate(&self, canvas: &mut Canvas, area: Rect, _: Color) {
        // The dark margin parts it from whatever it lies over.
        canvas.rounded(area.inset(-1, -1), 2, DARK);
        canvas.outlined(area, 2, DARK, LIT);
    }

    fn backdrop(&self, canvas: &mut Canvas, area: Rect, _: i32) {
        canvas.fill(area, DARK);
    }

    fn header(&self, canvas: &mut Canvas, area: Rect) -> Color {
        canvas.fill(area, DARK);
        canvas.checker(area.bottom_rows(1), LIT);
        LIT
    }

    fn card(&self, canvas: &mut Canvas, area: Rect, _: Rect, is_chosen: bool) {
        if is_chosen {
            let rim = 1 + i32::from(!canvas.platform.metrics.is_compact());
            canvas.rounded(area.bottom_rows(8).moved(0, 1), 2, LIT);
            canvas.rounded(area, 2, LIT);
            canvas.rounded(area.inset(rim, rim), 1, DARK);
        }
    }

    fn field(&self, canvas: &mut Canvas, area: Rect, is_valid: Option<bool>, _: bool) {
        match is_valid.unwrap_or(true) {
            true => canvas.outlined(area, 1, DARK, LIT),
            false => draw_dotted(canvas, area),
        }
    }

    fn lettering(&self, canvas: &mut Canvas, text: &str, area: Rect, font: &'static Font) {
        canvas.text_in(text, area, Align::Center, font.pen(LIT));
    }

    fn podium(&self, canvas: &mut Canvas, area: Rect, _: usize, is_on_chosen: bool) -> Color {
        let (face, ink) = if is_on_chosen {
            (DARK, LIT)
        } else {
            (LIT, DARK)
        };
        canvas.disc(area, face);
        ink
    }

    fn emblem_shades(&self) -> [Color; 3] {
        [LIT, DARK, LIT]
    }
}
