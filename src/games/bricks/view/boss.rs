//! A boss, with its health.

use super::{attacks, drama::Drama};
use crate::{
    engine::{canvas::Canvas, rect::Rect},
    games::bricks::{
        court::Court,
        rules::{Boss, COURT, Drop, Field, Kind},
        skin::{self, BossFace, Role},
    },
};

/// In units.
const HEALTH_BAR: Rect = Rect::new(COURT.width / 4, 3, COURT.width / 2, 4);
const SHIELD_HEIGHT: i32 = 3;
/// While it lives it keeps above this row of bricks.
const LOWEST_ROW: i32 = 7;

pub fn draw(canvas: &mut Canvas, court: &Court, boss: &Boss, field: &Field, drama: Drama) {
    attacks::draw(canvas, court, boss);

    if drama.is_dying()
        || (boss.health > 0 && canvas.wants(court.area.top_rows(court.pitch.y * LOWEST_ROW)))
    {
        draw_body(canvas, court, boss, field, drama);
    }
}

#[inline(never)] // So that a board fetches none of it for the strips below.
fn draw_body(canvas: &mut Canvas, court: &Court, boss: &Boss, field: &Field, drama: Drama) {
    let (is_alive, scattered) = (boss.health > 0, drama.scattered_for());
    if scattered > 0 && !canvas.shows_motion() {
        return;
    }
    if is_alive {
        draw_health(canvas, court.rect(HEALTH_BAR, 1), boss, drama);
    }
    let (mut place, shows_motion) = (boss.area(), canvas.shows_motion());
    if shows_motion {
        let offset = drama.offset(place.bottom(), boss.roar());
        place = place.moved(offset.x, offset.y);
    }
    let area = court.rect(place, 1);
    canvas.figure(&BossFace {
        phase: boss.phase_number(),
        is_flashing: canvas.shows_motion()
            && if is_alive {
                boss.is_flinching()
            } else {
                drama.flashes()
            },
        is_guarded: is_alive && canvas.wants(area) && boss.is_guarded(field),
        scattered,
        ..BossFace::at_rest(area, boss.world)
    });
    for fireball in drama.fireballs(place).filter(|_| shows_motion) {
        let side = court.side(fireball.width);
        let area = Rect::around(court.point(fireball.center()), side, side);
        let skin = skin::of(canvas);
        canvas.disc(area, skin.color(Role::Drop(Drop::Fireball)));
        canvas.disc(area.inset(side / 6, side / 6), canvas.platform.theme.accent);
        canvas.disc(area.inset(side / 3, side / 3), canvas.platform.theme.text);
    }
    if is_alive && boss.has_a_shield() {
        let shield = court.rect(place.moved(0, 1).bottom_rows(SHIELD_HEIGHT), 1);
        canvas.fill(shield, skin::of(canvas).color(Role::Brick(Kind::Shield)));
    }
}

/// With a gap where each phase ends.
fn draw_health(canvas: &mut Canvas, bar: Rect, boss: &Boss, drama: Drama) {
    if !canvas.wants(bar) {
        return;
    }
    let theme = canvas.platform.theme;
    let mut width = bar.width * i32::from(boss.health) / i32::from(boss.full_health());
    if canvas.shows_motion() {
        width = drama.filled(width);
    }
    canvas.fill(bar, skin::of(canvas).color(Role::Track));
    canvas.fill(bar.left_columns(width), theme.bad);
    for phase in 1..i32::from(boss.phases()) {
        let x = bar.width * phase / i32::from(boss.phases());
        canvas.fill(bar.left_columns(2).moved(x - 1, 0), theme.shadow);
    }
}
