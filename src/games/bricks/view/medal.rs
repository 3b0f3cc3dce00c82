//! The campaign's medals: a star, a heart and an hourglass.

use crate::engine::rect::Rect;
use crate::{
    engine::{canvas::Canvas, screen::Colors},
    games::bricks::{
        medals::{Medal, Medals},
        rules::Drop,
        skin::{self, Role, icon},
    },
};
use embedded_graphics::geometry::Point;

/// One that is not `earned` is dull, or in one bit only a dot.
pub fn draw_medal(canvas: &mut Canvas, center: Point, medal: Medal, is_earned: bool) {
    let (platform, skin) = (canvas.platform, skin::of(canvas));
    let drop = match medal {
        Medal::Cleared => Drop::Points(0),
        Medal::NoLifeLost => Drop::Life,
        Medal::UnderPar => Drop::Time,
    };
    let picture = icon::icon(drop, platform.metrics);
    match is_earned {
        true => canvas.sprite(picture, center, &[skin.color(Role::Medal(medal))]),
        false if platform.theme.colors == Colors::Mono => {
            canvas.fill(Rect::around(center, 1, 1), platform.theme.muted)
        }
        false => canvas.sprite(picture, center, &[skin.color(Role::Track)]),
    }
}

/// All three in a row, `pitch` apart.
pub fn draw_medals(canvas: &mut Canvas, center: Point, pitch: i32, medals: Medals) {
    for (index, medal) in (-1..).zip(Medal::ALL) {
        draw_medal(
            canvas,
            center + Point::new(index * pitch, 0),
            medal,
            medals.has(medal),
        );
    }
}
