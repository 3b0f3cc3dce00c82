//! How a brick's or a drop's letter looks, in the grid and in the palette.

use super::Brush;
use crate::{
    engine::{
        canvas::Canvas,
        rect::Rect,
        shapes::{Sprite, sprite},
    },
    games::bricks::{
        rules::{Bonus, Drop},
        skin::{self, BrickFace, Role, draw_drop, icon},
    },
};

const ERASER: Sprite = sprite!["00...00", ".00.00.", "..000..", ".00.00.", "00...00"];
const RANDOM: Sprite = sprite![
    ".000.", "00.00", "...00", "..00.", "..00.", ".....", "..00."
];
/// In play all points look alike, but an author must tell them apart.
#[rustfmt::skip]
const POINTS: [Sprite; 6] = [
    sprite!["000.000.000", "..0.0.0.0.0", "000.0.0.0.0", "0...0.0.0.0", "000.000.000"],
    sprite!["000.000.000", "0...0.0.0.0", "000.0.0.0.0", "..0.0.0.0.0", "000.000.000"],
    sprite![".0..0.0", "00..0.0", ".0..00.", ".0..0.0", "000.0.0"],
    sprite!["000.0.0", "..0.0.0", "000.00.", "0...0.0", "000.0.0"],
    sprite!["000.0.0", "0...0.0", "000.00.", "..0.0.0", "000.0.0"],
    sprite![".0.000.0.0", "00.0.0.0.0", ".0.0.0.00.", ".0.0.0.0.0", ".0.000.0.0"],
];

pub fn draw_brick(canvas: &mut Canvas, area: Rect, brush: Brush) {
    if let Some(brick) = brush.brick() {
        skin::draw_brick_face(
            canvas,
            skin::of(canvas),
            &BrickFace {
                damage: brick.damage,
                ..BrickFace::whole(area, brick.kind)
            },
        );
    }
}

/// Over the brick in `area`. Unless it `is_in_full` it is a dot, which lets the brick be seen.
pub fn draw_bonus(canvas: &mut Canvas, area: Rect, brush: Brush, is_in_full: bool) {
    let Some(bonus) = brush.bonus() else { return };
    let (sprite, role) = look(bonus, canvas);
    let (ink, ground) = (
        skin::of(canvas).color(role),
        skin::of(canvas).color(Role::Dark),
    );
    if is_in_full {
        canvas.fill(
            Rect {
                y: area.y,
                height: area.height,
                ..Rect::around(area.center(), sprite.width() + 2, 1)
            },
            ground,
        );
        canvas.sprite(sprite, area.center(), &[ink]);
    } else {
        let dot = Rect::around(area.right_columns(5).center(), 5, 5);
        canvas.rounded(dot, 1, ground);
        canvas.fill(dot.inset(1, 1), ink);
    }
}

/// A brush in the palette, where a brick takes `area`.
pub fn draw_brush(canvas: &mut Canvas, area: Rect, brush: Brush) {
    match brush.bonus() {
        _ if brush == brush.eraser() => {
            canvas.sprite(ERASER, area.center(), &[canvas.platform.theme.text])
        }
        None => draw_brick(canvas, area, brush),
        Some(Bonus::Given(drop)) if drop.points() == 0 => draw_drop(canvas, area.center(), drop),
        Some(bonus) => {
            let ((sprite, role), skin) = (look(bonus, canvas), skin::of(canvas));
            let capsule = icon::capsule(Drop::Joker, canvas.platform.metrics);
            canvas.sprite(capsule, area.center(), &[skin.color(role); 3]);
            canvas.sprite(sprite, area.center(), &[skin.color(Role::Dark)]);
        }
    }
}

fn look(bonus: Bonus, canvas: &Canvas) -> (Sprite, Role) {
    match bonus {
        Bonus::Given(drop @ Drop::Points(grade)) => (POINTS[usize::from(grade)], Role::Drop(drop)),
        Bonus::Given(drop) => (icon::icon(drop, canvas.platform.metrics), Role::Drop(drop)),
        Bonus::Chance | Bonus::Surprise => (RANDOM, Role::Drop(Drop::Time)),
    }
}
