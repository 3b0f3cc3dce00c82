//! The beam: its charge under the paddle, where it is aimed, and its light.

use crate::{
    engine::{canvas::Canvas, input::Direction, metrics::Length, rect::Rect},
    games::bricks::{
        court::Court,
        rules::{BEAM_REACH, Leg, Path, Round},
        skin::{self, Role},
    },
};
use embedded_graphics::geometry::Point;

const SIGHT_LENGTH: Length = Length([2, 3, 5, 6]);

/// Under the paddle, and on it once the beam is ready.
#[inline(never)] // So that a board fetches none of it for the strips above.
pub fn draw_charge(canvas: &mut Canvas, court: &Court, round: &Round) {
    let (skin, paddle) = (skin::of(canvas), court.rect(round.paddle.area(), 2));
    let (color, thickness) = (
        skin.color(Role::Beam(round.is_surging())),
        (paddle.height / 3).max(1),
    );
    let track = paddle
        .inset(thickness, 0)
        .moved(0, paddle.height + 1)
        .top_rows(thickness)
        .kept_within(court.area);
    canvas.fill(track, skin.color(Role::Track));
    canvas.fill(track.left_columns(round.beam.share_of(track.width)), color);
    if round.beam.is_ready() {
        let length = canvas.platform.px(SIGHT_LENGTH);
        let muzzle = court.point(round.muzzle(round.paddle.area().center().x));
        canvas.arrow(
            Point::new(muzzle.x, paddle.y - (length + 1) / 2),
            length,
            Direction::Up,
            color,
        );
    }
}

/// Its light while it fires, and until then a sight on what it would hit.
#[inline(never)]
pub fn draw_path(canvas: &mut Canvas, court: &Court, round: &Round, path: Path) {
    let (skin, length) = (skin::of(canvas), canvas.platform.px(SIGHT_LENGTH));
    let color = || skin.color(Role::Beam(round.is_surging()));
    let last = area_of(path.last, court);
    if round.beam.is_firing() {
        for light in path
            .to_a_portal
            .map(|leg| area_of(leg, court))
            .into_iter()
            .chain([last])
        {
            if canvas.wants(light) {
                skin.light(canvas, light, color());
            }
        }
    } else if path.target.is_some() && canvas.wants(last.top_rows(length + 2).inset(-length, 0)) {
        canvas.arrow(
            Point::new(last.center().x, last.y + length / 2 + 1),
            length,
            Direction::Up,
            color(),
        );
    }
}

fn area_of(leg: Leg, court: &Court) -> Rect {
    let (top, bottom) = (court.point(Point::new(0, leg.top)).y, court.point(leg.from));
    let reach = court.width(BEAM_REACH);
    Rect::new(bottom.x - reach, top, 2 * reach + 1, bottom.y - top)
}
