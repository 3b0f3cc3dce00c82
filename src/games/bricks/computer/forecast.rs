//! Where a ball will go, judged as a player judges it: by straight lines and the side walls.

use crate::{
    engine::fixed::Fixed,
    games::bricks::rules::{
        Ball, COURT, Cell, Drop, Guard, Heading, Kind, ROWS, Round, TICKS_PER_SLIDE, Target,
    },
};
use embedded_graphics::geometry::Point;

/// How far across a ball goes for each pixel up or down.
pub fn slope(heading: Heading) -> Fixed {
    let (across, down) = heading.travel(Fixed::whole(1));
    Fixed::ratio((across * 1000).round(), (down * 1000).round().abs())
}

/// Where a ball's centre is, if but for the side walls it would be at `x`.
pub const fn folded(mut x: i32) -> i32 {
    let (left, right) = (Ball::SIZE / 2, COURT.width - Ball::SIZE / 2);
    while x < left || x > right {
        x = 2 * if x < left { left } else { right } - x;
    }
    x
}

/// Whether a ball that leaves the paddle `from` there will first meet something worth meeting.
pub fn meets_a_target(round: &Round, from: Point, heading: Heading) -> bool {
    let (field, slope) = (&round.field, slope(heading));
    let x_at = |y: i32| folded(from.x + (slope * (from.y - y)).round());
    let rise = (Fixed::cosine(heading.tilt()) * round.ball_speed() * 16)
        .round()
        .max(1);
    let mut kinds = (0..ROWS as u8).rev().filter_map(|row| {
        let y = field.motion.area(Cell { column: 0, row }).bottom() - 1;
        let x = match field.motion.way(row) {
            0 => x_at(y),
            way => (x_at(y) - way * (from.y - y) * 16 / rise / TICKS_PER_SLIDE as i32)
                .rem_euclid(COURT.width),
        };
        let kind = field.brick_at(Point::new(x, y))?.1.kind;
        // Day and night will have swapped by then.
        (kind.is_solid(!field.is_night) || matches!(kind, Kind::Portal(_))).then_some(kind)
    });
    match (kinds.next(), &round.boss) {
        (Some(Kind::Portal(_)), _) => true,
        (Some(Kind::Shield), _) => round.powers.has(Drop::Fireball),
        (Some(kind), Some(_)) => matches!(kind, Kind::Key | Kind::Gift),
        (Some(kind), None) => kind.is_breakable(),
        (None, Some(boss))
            if matches!(boss.phase().guard, Guard::Keys | Guard::Portals)
                && boss.is_guarded(field) =>
        {
            false
        }
        // What has a shield must be got round.
        (None, Some(boss)) => {
            let area = boss.area();
            area.contains(Point::new(x_at(area.bottom()), area.y)) != boss.has_a_shield()
        }
        (None, None) => field.find(Kind::Shield, 0).is_some(),
    }
}

/// Whether the beam is worth firing from a paddle whose middle is at `x`.
pub fn beam_would_help(round: &Round, x: i32) -> bool {
    let path = round.beam_path(x);
    match (&round.boss, path.target) {
        (Some(boss), _)
            if boss.phase().guard == Guard::Portals && boss.is_guarded(&round.field) =>
        {
            path.to_a_portal.is_some()
        }
        (Some(boss), Some(Target::Boss)) => !boss.is_guarded(&round.field) && !boss.has_a_shield(),
        (_, target) => target.is_some(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_folds_at_each_wall() {
        assert_eq!([100, -7, 231, 449].map(folded), [100, 13, 211, 13]);
        assert_eq!((slope(Heading::new(-45, true)) * 100).round(), -100);
    }
}
