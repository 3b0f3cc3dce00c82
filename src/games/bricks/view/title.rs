//! The game's pictures of itself: on its first page, in the launcher and in Help.

use super::pieces::draw_ball;
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        metrics::{Class, Length},
        rect::Rect,
    },
    games::bricks::{
        court::Court,
        prizes::Style,
        rules::{Ball, Heading, Kind},
        skin::{self, BrickFace, PaddleFace, Scene, draw_brick_face},
    },
};
use embedded_graphics::geometry::Point;

const BLOCK: Length = Length([4, 5, 8, 12]);
/// Under the name, for the paddle and the ball.
const RALLY_HEIGHT: Length = Length([0, 18, 28, 40]);
/// Of the bricks in these pictures, across and down.
const PITCH: [Length; 2] = [Length([8, 9, 16, 24]), Length([4, 4, 8, 11])];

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
    skin::of(canvas).backdrop(canvas, page, Scene::of_level(0));
    canvas.figure(&Title(page.top_rows(height)));
}

#[derive(Hash)]
struct Title(Rect);

impl Figure for Title {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (area, skin) = (self.0, skin::of(canvas));
        let (columns, rows) = (WORD[0].len() as i32, WORD.len() as i32);
        let mut side = canvas.platform.px(BLOCK);
        let rally = Some(canvas.platform.px(RALLY_HEIGHT))
            .filter(|rally| rally + (rows + 1) * side <= area.height);
        let rally = rally.unwrap_or(0);
        side -= i32::from(columns * side + 4 > area.width);
        let word = Rect::around(area.above(rally).center(), columns * side, rows * side);
        canvas.passage("Bricks", word, |canvas| {
            for (y, row) in (word.y..).step_by(side as usize).zip(WORD) {
                let line = Rect::new(word.x, y, word.width, side);
                if !canvas.wants(line.inset(-side / 4, -side / 4)) {
                    continue;
                }
                for (x, digit) in (word.x..).step_by(side as usize).zip(row.bytes()) {
                    let block = Rect::new(x, y, side, side);
                    if digit != b'.' && canvas.wants(block.inset(-side / 4, -side / 4)) {
                        skin.title_block(canvas, block, digit - b'0');
                    }
                }
            }
        });
        if rally > 0 {
            draw_rally(canvas, area.bottom_rows(rally * 9 / 14).center());
        }
    }
}

pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    /// Each brick's place in rows of four, and its colour.
    const WALL: [(i32, u8); 8] = [
        (0, 0),
        (1, 0),
        (2, 0),
        (3, 0),
        (4, 2),
        (5, 2),
        (7, 2),
        (8, 4),
    ];
    let Point { x, y } = pitch(canvas);
    let first = Rect::new(
        area.center().x - 2 * x + 1,
        area.center().y - y * 21 / 8,
        x - 1,
        y - 1,
    );
    for (index, color) in WALL {
        let area = first.moved(index % 4 * x, index / 4 * y);
        draw_brick_face(
            canvas,
            skin::of(canvas),
            &BrickFace::whole(area, Kind::Plain(color)),
        );
    }
    draw_rally(canvas, area.center() + Point::new(-x * 3 / 8, y * 19 / 8));
}

/// At about the size that it has on the court, so that its pattern is the same.
pub fn draw_brick(canvas: &mut Canvas, center: Point, kind: Kind) {
    let Point { x, y } = match canvas.platform.metrics.class {
        Class::Tiny => Point::new(7, 3),
        _ => pitch(canvas),
    };
    draw_brick_face(
        canvas,
        skin::of(canvas),
        &BrickFace::whole(Rect::around(center, x - 1, y - 1), kind),
    );
}

/// A paddle in this `style`, with the ball over it.
pub fn draw_style(canvas: &mut Canvas, center: Point, style: Style) {
    let (skin, Point { x, y }) = (skin::of(canvas), pitch(canvas));
    let (side, area) = (
        y * 3 / 4,
        Rect::around(center + Point::new(0, y / 2), 2 * x, y * 3 / 4),
    );
    canvas.figure(&PaddleFace {
        area,
        style,
        ..PaddleFace::default()
    });
    skin.ball(
        canvas,
        Rect::around(center - Point::new(0, y * 5 / 8), side, side),
        false,
        style,
    );
}

fn pitch(canvas: &Canvas) -> Point {
    PITCH.map(|length| canvas.platform.px(length)).into()
}

/// A paddle round this point, and a fireball that has just left it.
fn draw_rally(canvas: &mut Canvas, center: Point) {
    const PADDLE: Rect = Rect::new(0, 32, 32, 6);
    let mut court = Court::new(Rect::new(0, 0, 0, i32::MAX), pitch(canvas));
    let offset = center - court.rect(PADDLE, 2).center();
    court.area = court.area.moved(offset.x, offset.y);
    canvas.figure(&PaddleFace {
        area: court.rect(PADDLE, 2),
        ..PaddleFace::default()
    });
    let ball = Ball::new(
        PADDLE.center() + Point::new(12, -17),
        Heading::new(35, true),
    );
    draw_ball(canvas, &court, &ball, true, Style::default());
}
