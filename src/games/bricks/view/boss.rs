//! A boss, with its health and what it throws.

use crate::{
    engine::{canvas::Canvas, rect::Rect},
    games::bricks::{
        court::Court,
        rules::{Boss, COURT, Field, Kind},
        skin::{self, BossFace, Role},
    },
};

/// In units.
const HEALTH_BAR: Rect = Rect::new(COURT.width / 4, 3, COURT.width / 2, 4);
const SHIELD_HEIGHT: i32 = 3;
const SHOT_SIDE: i32 = 8;

pub fn draw(canvas: &mut Canvas, court: &Court, boss: &Boss, field: &Field) {
    // It never leaves the top third.
    if boss.health == 0 || !canvas.wants(court.area.top_rows(court.area.height / 3)) {
        return;
    }
    let (skin, area, bar) = (
        skin::of(canvas),
        court.rect(boss.area(), 1),
        court.rect(HEALTH_BAR, 1),
    );
    canvas.fill(bar, skin.color(Role::Track));
    canvas.fill(
        bar.left_columns(bar.width * i32::from(boss.health) / i32::from(boss.full_health())),
        canvas.platform.theme.bad,
    );
    if canvas.wants(area) {
        let is_flashing = boss.is_flinching() && canvas.shows_motion();
        canvas.figure(&BossFace {
            area,
            world: boss.world,
            is_flashing,
            is_guarded: boss.is_guarded(field),
        });
    }
    if boss.has_a_shield() {
        let shield = court.rect(boss.area().moved(0, 1).bottom_rows(SHIELD_HEIGHT), 1);
        canvas.fill(shield, skin.color(Role::Brick(Kind::Shield)));
    }
}

/// One shows under the boss just before it throws.
pub fn draw_shots(canvas: &mut Canvas, court: &Court, boss: &Boss) {
    let next = (boss.health > 0 && boss.is_winding_up()).then(|| boss.area().bottom_rows(0));
    let side = court.side(SHOT_SIDE).max(3);
    for area in boss.shots.iter().map(|shot| shot.area()).chain(next) {
        skin::of(canvas).shot(canvas, Rect::around(court.point(area.center()), side, side));
    }
}
