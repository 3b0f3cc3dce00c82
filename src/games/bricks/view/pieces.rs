//! What is in play: bricks, drops, the paddle and the balls.

use crate::{
    engine::{canvas::Canvas, fixed::Fixed, rect::Rect},
    games::bricks::{
        court::Court,
        rules::{Ball, Drop, FLOOR, ROWS, Round},
        skin::{self, BrickFace, PaddleFace, Role, draw_drop},
    },
};
use embedded_graphics::geometry::Point;

/// How far ahead of a waiting ball the dots that show its aim are, in units.
const AIM: [i32; 3] = [10, 17, 24];
/// A fireball's trail: how far behind it each puff is and how wide, in units, and whether it is hot.
const TRAIL: [(i32, i32, bool); 3] = [(11, 2, false), (7, 4, false), (4, 5, true)];
const BOLT_LENGTH: i32 = 6;

pub fn draw(canvas: &mut Canvas, court: &Court, round: &Round) {
    for row in canvas.wanted_rows(court.area.y, court.pitch.y, ROWS as i32) {
        for (cell, brick) in round.field.row(row as u8) {
            canvas.figure(&BrickFace {
                area: court.brick(cell),
                kind: brick.kind,
                damage: brick.damage,
            });
        }
    }
    if round.powers.has(Drop::Floor) {
        skin::of(canvas).floor(canvas, court.rect(FLOOR, 1));
    }
    for falling in &round.rewards.falling {
        draw_drop(canvas, court.point(falling.area().center()), falling.drop);
    }
    for &(x, y) in &round.bolts {
        canvas.fill(
            court.rect(Rect::new(x, y, 1, BOLT_LENGTH), 2),
            skin::of(canvas).color(Role::Drop(Drop::Laser)),
        );
    }
    // The paddle is always in the lowest quarter.
    if canvas.wants(court.area.bottom_rows(court.area.height / 4)) {
        canvas.figure(&PaddleFace {
            area: court.rect(round.paddle.area(), 2),
            has_glue: round.powers.has(Drop::Sticky),
            has_guns: round.powers.has(Drop::Laser),
        });
    }
}

pub fn draw_balls(canvas: &mut Canvas, court: &Court, round: &Round) {
    for ball in &round.balls {
        // Neither its aim nor its trail reaches further than four rows of bricks.
        let reach = 4 * court.pitch.y;
        let rows = court
            .area
            .row(court.point(ball.center()).y)
            .inset(0, -reach);
        if canvas.wants(rows) {
            draw_ball(canvas, court, ball, round.powers.has(Drop::Fireball));
        }
    }
}

pub fn draw_ball(canvas: &mut Canvas, court: &Court, ball: &Ball, is_burning: bool) {
    let (skin, side) = (skin::of(canvas), court.side(Ball::SIZE));
    // A square `units` wide, so far along the ball's way.
    let ahead = |distance, units: i32| {
        let (x, y) = ball.heading.travel(Fixed::whole(distance));
        let side = (side * units / Ball::SIZE).max(1);
        Rect::around(
            court.point(ball.center() + Point::new(x.round(), y.round())),
            side,
            side,
        )
    };
    if ball.stuck_at.is_some() {
        for distance in AIM {
            canvas.fill(ahead(distance, 2), canvas.platform.theme.accent);
        }
    } else if is_burning {
        for (distance, units, is_hot) in TRAIL {
            let puff = ahead(-distance, units);
            canvas.cover(puff);
            skin.puff(canvas, puff, is_hot);
        }
    }
    let area = Rect::around(court.point(ball.center()), side, side);
    canvas.cover(area);
    skin.ball(canvas, area, is_burning);
}
