//! What lies behind the court, and the walls round it.

use super::{
    COURT_ON_SCREEN, ORIGIN,
    scenery::{Scenery, look},
};
use crate::engine::{
    canvas::Canvas,
    color::{NIGHT, darker, lighter},
    rect::Rect,
};

const WALL: i32 = 4;

pub fn draw(canvas: &mut Canvas, level: u32) {
    canvas.figure(&Scenery(COURT_ON_SCREEN, level));
}

pub fn draw_walls(canvas: &mut Canvas, level: u32) {
    let (court, color) = (COURT_ON_SCREEN, look(level).wall);
    let frame = Rect::new(
        ORIGIN.x - WALL,
        ORIGIN.y - WALL,
        court.width + 2 * WALL,
        court.height + WALL,
    );
    canvas.fill_around(frame, NIGHT);
    for (inset, shade) in [(0, lighter(color)), (1, color), (WALL - 1, darker(color))] {
        let ring = frame.inset(inset, 0).split_top(inset).1;
        let thickness = WALL - inset;
        for side in [
            ring.top_rows(thickness),
            ring.left_columns(thickness),
            ring.right_columns(thickness),
        ] {
            canvas.fill(side, shade);
        }
    }
}
