//! What is in play: bricks, drops, the paddle and the balls.

use super::{ORIGIN, brick::BrickFace, draw_drop, drop, on_screen};
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::{Color, GOLD, WHITE, darker, lighter, rgb},
        fixed::Fixed,
        rect::Rect,
        shapes::Sprite,
    },
    games::bricks::rules::{Ball, COURT, Cell, Drop, FLOOR, ROWS, Round},
};
use embedded_graphics::geometry::Point;

const METAL: Color = rgb(0xC0C8E0);
const PADDLE_ENDS: Color = rgb(0xF05060);
const FLAME: Color = rgb(0xF87818);
const EMBER: Color = rgb(0xC02818);

#[rustfmt::skip]
const BALL: Sprite = Sprite(&[
    ".1111.",
    "100111",
    "100111",
    "111112",
    "111122",
    ".2222.",
]);

pub fn draw(canvas: &mut Canvas, round: &Round) {
    for row in 0..ROWS as u8 {
        let cells = Rect {
            width: COURT.width,
            ..Cell { column: 0, row }.area()
        };
        if canvas.wants(on_screen(cells)) {
            for (cell, brick) in round.field.row(row) {
                let (top_left, kind, damage) =
                    (cell.area().top_left() + ORIGIN, brick.kind, brick.damage);
                canvas.figure(&BrickFace {
                    top_left,
                    kind,
                    damage,
                });
            }
        }
    }
    let tint = |drop| round.powers.has(drop).then(|| drop::look(drop).1);
    if let Some(color) = tint(Drop::Floor) {
        canvas.fill(on_screen(FLOOR), darker(color));
        canvas.fill(on_screen(FLOOR).top_rows(1), color);
    }
    for falling in &round.rewards.falling {
        draw_drop(canvas, falling.area().center() + ORIGIN, falling.drop);
    }
    for &(x, y) in &round.bolts {
        canvas.fill(
            on_screen(Rect::new(x, y, 1, 6)),
            lighter(drop::look(Drop::Laser).1),
        );
    }
    canvas.figure(&PaddleFace {
        area: on_screen(round.paddle.area()),
        glue: tint(Drop::Sticky),
        guns: tint(Drop::Laser),
    });
}

pub fn draw_balls(canvas: &mut Canvas, round: &Round) {
    for ball in &round.balls {
        draw_ball(canvas, ball, round.powers.has(Drop::Fireball));
    }
}

pub fn draw_ball(canvas: &mut Canvas, ball: &Ball, burning: bool) {
    let center = ball.center() + ORIGIN;
    let along = |distance| {
        let (x, y) = ball.heading.travel(Fixed::whole(distance));
        center + Point::new(x.round(), y.round())
    };
    if ball.stuck_at.is_some() {
        for distance in [10, 17, 24] {
            canvas.fill(Rect::around(along(distance), 2, 2), GOLD);
        }
    } else if burning {
        for (distance, size, color) in [(-11, 2, EMBER), (-7, 4, EMBER), (-4, 5, FLAME)] {
            canvas.rounded(Rect::around(along(distance), size, size), 1, color);
        }
    }
    let palette = if burning {
        [WHITE, GOLD, FLAME]
    } else {
        [WHITE, lighter(METAL), darker(METAL)]
    };
    canvas.sprite(BALL, center, &palette);
}

#[derive(Hash)]
pub struct PaddleFace {
    pub area: Rect,
    pub glue: Option<Color>,
    pub guns: Option<Color>,
}

impl Figure for PaddleFace {
    fn bounds(&self) -> Rect {
        self.area.inset(0, -3)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (area, middle) = (self.area, self.area.inset(6, 0));
        if let Some(color) = self.guns {
            for x in [area.x + 1, area.right() - 4] {
                canvas.fill(Rect::new(x, area.y - 3, 3, 4), color);
            }
        }
        for (part, radius, color) in [
            (area, 2, self.guns.unwrap_or(PADDLE_ENDS)),
            (middle, 0, METAL),
        ] {
            canvas.rounded(part, radius, darker(color));
            canvas.rounded(part.top_rows(4), radius, color);
            canvas.fill(
                part.inset(radius as i32, 1).top_rows(1),
                lighter(lighter(color)),
            );
        }
        if let Some(color) = self.glue {
            canvas.fill(area.inset(2, 0).top_rows(2), color);
        }
    }
}
