//! In one bit. Blue is a hollow ring and green a solid disc. A selection is a pair of brackets, which
//! are heavy if it is legal and dotted if not.

use super::{
    Side,
    parts::{Role, Skin, draw_cross, mark_area},
};
use crate::engine::{
    canvas::Canvas,
    color::Color,
    rect::Rect,
    theme::mono::{DARK, LIT},
};

pub struct Mono;

impl Skin for Mono {
    fn color(&self, _: Role) -> Color {
        LIT
    }

    fn band(&self, canvas: &mut Canvas, area: Rect) {
        canvas.checker(area.top_rows(1), LIT);
        canvas.checker(area.bottom_rows(1), LIT);
    }

    fn piece(&self, canvas: &mut Canvas, side: Side, area: Rect) {
        let (rim, mark) = (1 + area.width / 20, mark_area(area));
        canvas.disc(area, LIT);
        match side {
            // A disc of three pixels is a cross.
            Side::Blue if area.width < 7 => canvas.fill(area.inset(1, 1), DARK),
            Side::Blue => canvas.disc(area.inset(rim, rim), DARK),
            // On a smaller one, a cross would leave it as dark as a ring.
            Side::Green if area.width >= 11 => draw_cross(canvas, mark, DARK),
            Side::Green => {}
        }
    }

    fn selection(&self, canvas: &mut Canvas, area: Rect, is_legal: bool) {
        let outer = area.inset(0, -1);
        for (bar, hooks) in [
            (outer.top_rows(2), outer.top_rows(3)),
            (outer.bottom_rows(2), outer.bottom_rows(3)),
        ] {
            if is_legal {
                for part in [bar, hooks.left_columns(1), hooks.right_columns(1)] {
                    canvas.fill(part, LIT);
                }
            } else {
                canvas.checker(bar, LIT);
            }
        }
    }

    fn preview(&self, canvas: &mut Canvas, area: Rect, is_legal: bool) {
        let top = area.moved(0, -1).top_rows(1);
        if is_legal {
            for part in [
                top,
                top.left_columns(1).above(-1),
                top.right_columns(1).above(-1),
            ] {
                canvas.fill(part, LIT);
            }
        } else {
            canvas.checker(top, LIT);
        }
    }

    fn last_move(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area.bottom_rows(1).inset(2, 0), LIT);
    }

    fn name(&self, side: Side) -> &'static str {
        match side {
            Side::Blue => "Ring",
            Side::Green => "Disc",
        }
    }
}
