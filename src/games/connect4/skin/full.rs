//! In full colour. Blue has a ring and green a cross, so that the sides differ without colour too.

use super::{
    Side,
    parts::{Role, Skin, draw_cross, mark_area},
};
use crate::engine::{
    canvas::Canvas,
    color::{Color, mix, rgb},
    rect::Rect,
    theme::full::{EDGE, PANEL},
};

const PINK: Color = rgb(0xFFC0CB);
const ORANGE: Color = rgb(0xFFA500);

/// The fill and the outline.
const fn colors(side: Side) -> [Color; 2] {
    match side {
        Side::Blue => [rgb(0xADD8E6), rgb(0x0000FF)],
        Side::Green => [rgb(0x90EE90), rgb(0x008000)],
    }
}

pub struct Full;

impl Skin for Full {
    fn color(&self, role: Role) -> Color {
        match role {
            Role::Side(side) => colors(side)[0],
            Role::Legal => ORANGE,
            Role::Illegal => PINK,
        }
    }

    fn band(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, EDGE);
        canvas.fill(area.inset(0, 1), PANEL);
    }

    fn piece(&self, canvas: &mut Canvas, side: Side, area: Rect) {
        let [fill, ink] = colors(side);
        let (rim, mark) = (1 + area.width / 20, mark_area(area));
        // The smallest have no room for both an outline and a mark.
        if area.width < 9 {
            canvas.disc(area, fill);
        } else {
            canvas.disc(area, ink);
            // Lit from the top left, as the tiles and the bricks are.
            let (face, shade) = (area.inset(rim, rim), (area.width / 16).min(1));
            canvas.disc(face, mix(fill, ink, 2));
            canvas.disc(face.inset(shade, shade).moved(-shade, -shade), fill);
        }
        match side {
            // A ring this small would pass for a cross.
            Side::Blue if mark.width < 7 => canvas.fill(Rect::around(area.center(), 3, 3), ink),
            Side::Blue => {
                canvas.disc(mark, ink);
                canvas.disc(mark.inset(rim, rim), fill);
            }
            Side::Green => draw_cross(canvas, mark, ink),
        }
    }

    /// Solid or hollow, so that the two differ without colour.
    fn selection(&self, canvas: &mut Canvas, area: Rect, is_legal: bool) {
        if is_legal {
            return canvas.rounded(area, 2, ORANGE);
        }
        let rim = if canvas.platform.metrics.is_compact() {
            1
        } else {
            2
        };
        canvas.rounded(area, 2, PINK);
        canvas.rounded(area.inset(rim, rim), 1, PANEL);
    }

    fn preview(&self, canvas: &mut Canvas, area: Rect, is_legal: bool) {
        let (across, down) = (area.inset(1, 0), area.inset(0, 1));
        for side in [
            across.top_rows(1),
            across.bottom_rows(1),
            down.left_columns(1),
            down.right_columns(1),
        ] {
            canvas.fill(side, if is_legal { ORANGE } else { PINK });
        }
    }

    fn last_move(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rounded(area, (area.height as usize / 4).min(4), EDGE);
    }

    fn name(&self, side: Side) -> &'static str {
        match side {
            Side::Blue => "Blue",
            Side::Green => "Green",
        }
    }
}
