//! What is in play: bricks, drops, the paddle and the balls.

use crate::{
    engine::{canvas::Canvas, fixed::Fixed, rect::Rect},
    games::bricks::{
        court::Court,
        prizes::Style,
        rules::{Ball, Cell, DEADLINE, Drop, FLOOR, Field, Kind, ROWS, Round},
        skin::{self, BrickFace, PaddleFace, Role, draw_brick_face, draw_drop},
    },
};
use embedded_graphics::geometry::Point;

/// How far ahead of a waiting ball the dots that show its aim are, in units.
const AIM: [i32; 3] = [10, 17, 24];
/// A fireball's trail: how far behind it each puff is and how wide, in units, and whether it is hot.
const TRAIL: [(i32, i32, bool); 3] = [(11, 2, false), (7, 4, false), (4, 5, true)];
const BOLT_LENGTH: i32 = 6;

pub fn draw_bricks(canvas: &mut Canvas, court: &Court, field: &Field) {
    let rows = match field.motion.is_sinking() {
        true => 0..ROWS as i32,
        false => canvas.wanted_rows(court.area.y, court.pitch.y, ROWS as i32),
    };
    let skin = skin::of(canvas);
    for row in rows
        .map(|row| row as u8)
        .filter(|&row| !field.is_empty(row))
    {
        let first = court.moving_brick(Cell { column: 0, row }, field.motion);
        if !canvas.wants(Rect {
            x: court.area.x,
            width: court.area.width,
            ..first
        }) {
            continue;
        }
        for (cell, brick) in field.row(row).filter(|(_, brick)| brick.kind.is_visible()) {
            let area = first.moved(i32::from(cell.column) * court.pitch.x, 0);
            let is_faded = brick.kind
                == if field.is_night {
                    Kind::Sun
                } else {
                    Kind::Moon
                };
            let face = BrickFace {
                area,
                kind: brick.kind,
                damage: brick.damage,
                is_faded,
            };
            draw_brick_face(canvas, skin, &face);
            // What has slid through one wall shows at the other.
            let laps =
                i32::from(area.x < court.area.x) - i32::from(area.right() > court.area.right());
            if laps != 0 {
                let area = area.moved(laps * court.area.width, 0);
                draw_brick_face(canvas, skin, &BrickFace { area, ..face });
            }
        }
    }
}

/// All but the bricks, the paddle and the balls.
pub fn draw_loose_things(canvas: &mut Canvas, court: &Court, round: &Round) {
    let deadline = court.area.row(court.point(Point::new(0, DEADLINE)).y);
    if canvas.wants(deadline) && round.is_in_danger() {
        canvas.checker(deadline, canvas.platform.theme.bad);
    }
    if round.powers.has(Drop::Floor) {
        skin::of(canvas).floor(canvas, court.rect(FLOOR, 1));
    }
    for falling in &round.rewards.falling {
        let center = court.point(falling.area().center());
        // No capsule is larger.
        if !canvas.wants(Rect::around(center, 17, 13)) {
            continue;
        }
        draw_drop(canvas, center, falling.drop);
        let capsule = skin::icon::capsule(falling.drop, canvas.platform.metrics);
        dim_in_the_dark(
            canvas,
            Rect::around(center, capsule.width(), capsule.height()),
            round,
        );
    }
    for &(x, y) in &round.bolts {
        canvas.fill(
            court.rect(Rect::new(x, y, 1, BOLT_LENGTH), 2),
            skin::of(canvas).color(Role::Drop(Drop::Laser)),
        );
    }
}

pub fn draw_paddle(canvas: &mut Canvas, court: &Court, round: &Round, style: Style) {
    let face = PaddleFace {
        area: court.rect(round.paddle.area(), 2),
        style,
        has_glue: round.powers.has(Drop::Sticky),
        has_guns: round.powers.has(Drop::Laser),
        is_frozen: round.powers.has(Drop::Frozen),
        has_vanished: round.paddle.solid().is_none(),
    };
    canvas.figure(&face);
    if !face.has_vanished {
        dim_in_the_dark(canvas, face.area, round);
    }
}

fn dim_in_the_dark(canvas: &mut Canvas, area: Rect, round: &Round) {
    if canvas.wants(area) && round.powers.has(Drop::Darkness) {
        canvas.checker(area, skin::of(canvas).color(Role::Dark));
    }
}

pub fn draw_balls(canvas: &mut Canvas, court: &Court, round: &Round, style: Style) {
    for ball in &round.balls {
        // Neither its aim nor its trail reaches further than four rows of bricks.
        let reach = 4 * court.pitch.y;
        let rows = court
            .area
            .row(court.point(ball.center()).y)
            .inset(0, -reach);
        if canvas.wants(rows) {
            draw_ball(canvas, court, ball, round.powers.has(Drop::Fireball), style);
        }
    }
}

pub fn draw_ball(canvas: &mut Canvas, court: &Court, ball: &Ball, is_burning: bool, style: Style) {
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
    skin.ball(canvas, area, is_burning, style);
}
