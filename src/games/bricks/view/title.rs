//! The game's pictures of itself, on its first page and in the launcher.

use super::{
    ORIGIN, brick,
    court::{PaddleFace, draw_ball},
    draw_brick,
    scenery::Scenery,
};
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::{SHADOW, darker, lighter},
        rect::Rect,
    },
    games::bricks::rules::{Ball, Heading, Kind},
};
use embedded_graphics::geometry::Point;

const BLOCK: i32 = 8;

/// Each digit is a block in that colour of brick.
#[rustfmt::skip]
const WORD: [&str; 5] = [
    "000..111..222..333.4..4..555",
    "0..0.1..1..2..3....4.4..5...",
    "000..111...2..3....44....55.",
    "0..0.1.1...2..3....4.4.....5",
    "000..1..1.222..333.4..4.555.",
];

/// A landscape over the whole `page`, and the name in its top `height` rows.
pub fn draw_title(canvas: &mut Canvas, page: Rect, height: i32) {
    canvas.figure(&Scenery(page, 0));
    canvas.figure(&Title(page.top_rows(height)));
}

#[derive(Hash)]
struct Title(Rect);

impl Figure for Title {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let area = self.0;
        let (columns, rows) = (WORD[0].len() as i32, WORD.len() as i32);
        let word = Rect::around(
            area.center() - Point::new(0, 14),
            columns * BLOCK,
            rows * BLOCK,
        );
        canvas.passage("Bricks", word, brick::color(Kind::Plain(0)), |canvas| {
            for (y, row) in (word.y..).step_by(BLOCK as usize).zip(WORD) {
                for (x, digit) in (word.x..).step_by(BLOCK as usize).zip(row.bytes()) {
                    let block = Rect::new(x, y, BLOCK, BLOCK);
                    if digit != b'.' && canvas.wants(block.inset(-2, -2)) {
                        canvas.fill(block.moved(2, 2), SHADOW);
                        let face = brick::color(Kind::Plain(digit - b'0'));
                        canvas.bevelled(block, face, lighter(face), darker(face));
                    }
                }
            }
        });
        draw_rally(canvas, area.bottom_rows(18).center());
    }
}

pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    let first = area.center() - Point::new(24, 18);
    for (index, color) in [
        (0, 0),
        (1, 0),
        (2, 0),
        (3, 0),
        (4, 2),
        (5, 2),
        (7, 2),
        (8, 4),
    ] {
        let center = first + Point::new(index % 4 * 16, index / 4 * 8);
        draw_brick(canvas, center, Kind::Plain(color));
    }
    draw_rally(canvas, area.center() + Point::new(-6, 19));
}

/// A paddle, and a fireball that has just left it.
fn draw_rally(canvas: &mut Canvas, paddle: Point) {
    let area = Rect::around(paddle, 32, 6);
    canvas.figure(&PaddleFace {
        area,
        glue: None,
        guns: None,
    });
    let ball = Ball::new(
        paddle + Point::new(12, -17) - ORIGIN,
        Heading::new(35, true),
    );
    draw_ball(canvas, &ball, true);
}
