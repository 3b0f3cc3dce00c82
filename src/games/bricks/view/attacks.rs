//! What a boss attacks with, and the marks that show where it will land.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        rect::Rect,
        shapes::{Sprite, sprite},
    },
    games::bricks::{
        court::Court,
        rules::{Attack, BRICK_HEIGHT, Boss, COURT, Hazard},
        skin::{self, Role, paint_mirrored},
    },
};
use embedded_graphics::geometry::Point;

/// In units.
const SHOT_SIDE: i32 = 8;
const MARK_TOP: i32 = 180;
const PIECE_HEIGHT: i32 = 24;
/// A light comes down in parts, so that a board redraws few of them in one frame.
const LIGHT_TOP: i32 = 41;
const LIGHT_PARTS: i32 = 9;
/// The last ticks of a warning, in which it is seen to come.
const COMING_TICKS: i32 = 14;

// Left halves. 0 is the attack's colour, 1 its highlight and 2 its shade.
#[rustfmt::skip]
const CLAW: Sprite = sprite![".11.", "100.", "10..", "10..", "100.", "1000", ".000", "..00", "...0", "..10", "..10", "...0"];
#[rustfmt::skip]
const MACE: Sprite = sprite!["...1", "...2", "...1", "...2", "1..1", ".110", ".100", "1000", ".000", ".000", "1.00", "...1"];
#[rustfmt::skip]
const BAR: Sprite = sprite!["..10", "1111", "0000", "..10", "..10", "1111", "0000", "..10", "..10", ".110", "..10", "...1"];
#[rustfmt::skip]
const ICICLE: Sprite = sprite!["1100", "1100", ".100", ".100", ".110", "..10", "..10", "..10", "...1", "...1", "...1", "...1"];
#[rustfmt::skip]
const SNOWBALL: Sprite = sprite!["..1.", "1...", "...1", ".1..", "..11", ".111", "1111", "1111", "0111", "0011", ".000", "..00"];
#[rustfmt::skip]
const METEOR: Sprite = sprite!["...0", ".0..", "...0", ".0.0", ".000", ".001", "0011", "0111", "0112", "0122", ".011", "..00"];

pub fn draw(canvas: &mut Canvas, court: &Court, boss: &Boss) {
    if !boss.shots.is_empty() || boss.is_winding_up() {
        draw_shots(canvas, court, boss);
    }
    if let Some(hazard) = boss.hazard {
        draw_hazard(canvas, court, hazard, boss.phase().attack);
    }
}

#[inline(never)] // So that a board fetches none of it between attacks.
fn draw_shots(canvas: &mut Canvas, court: &Court, boss: &Boss) {
    let side = court.side(SHOT_SIDE).max(3);
    // One shows under the boss just before any attack.
    let next = (boss.health > 0 && boss.is_winding_up()).then(|| boss.area().bottom_rows(0));
    for area in boss.shots.iter().map(|shot| shot.area()).chain(next) {
        let area = Rect::around(court.point(area.center()), side, side);
        if canvas.wants(area) {
            skin::of(canvas).shot(canvas, area, boss.world);
        }
    }
    draw_marks(
        canvas,
        court,
        &mut boss.shots.iter().map(|shot| shot.landing()),
    );
}

fn draw_marks(canvas: &mut Canvas, court: &Court, dangers: &mut dyn Iterator<Item = Rect>) {
    let row = court
        .area
        .below(court.point(Point::new(0, MARK_TOP)).y - court.area.y);
    if !canvas.wants(row) {
        return;
    }
    let (bad, rail) = (canvas.platform.theme.bad, (row.height / 8).max(1));
    for danger in dangers {
        let mark = row
            .moved(court.width(danger.x), 0)
            .left_columns(court.width(danger.width));
        canvas.checker(mark.top_rows(2 * rail + 1), bad);
        canvas.fill(mark.bottom_rows(rail), bad);
    }
}

#[inline(never)]
fn draw_hazard(canvas: &mut Canvas, court: &Court, hazard: Hazard, attack: Attack) {
    draw_marks(canvas, court, &mut hazard.lanes());
    if hazard.ticks_to_land() >= COMING_TICKS {
        return;
    }
    let (sprite, from) = match attack {
        Attack::Claws => (CLAW, COURT.height),
        Attack::Hammer => (MACE, LIGHT_TOP),
        Attack::Bars => (BAR, LIGHT_TOP),
        Attack::Icicles => (ICICLE, LIGHT_TOP),
        Attack::Avalanche => (SNOWBALL, LIGHT_TOP),
        Attack::Meteors => (METEOR, LIGHT_TOP),
        _ => return draw_light(canvas, court, hazard, attack),
    };
    let (rest, height) = (
        COURT.height - PIECE_HEIGHT,
        PIECE_HEIGHT * court.pitch.y / BRICK_HEIGHT,
    );
    // The two halves of the court take turns to move, since a board could not redraw both in one frame.
    let rows = [0, 1].map(|half| {
        let to_go = ((hazard.ticks_to_land() + half) & !1) - half;
        let y = rest + (from - rest) * to_go.max(0) / COMING_TICKS;
        Rect {
            y: court.point(Point::new(0, y)).y,
            height,
            ..court.area
        }
    });
    if !canvas.wants(rows[0].union(rows[1])) {
        return;
    }
    for lane in hazard.lanes() {
        let row = rows[usize::from(lane.x >= COURT.center().x)];
        let area = row
            .moved(court.width(lane.x), 0)
            .left_columns(court.pitch.x);
        canvas.figure(&Piece {
            area,
            sprite,
            attack,
        });
    }
}

/// It grows from the top until it lands, and then ends from the top.
fn draw_light(canvas: &mut Canvas, court: &Court, hazard: Hazard, attack: Attack) {
    let (color, ticks) = (
        skin::of(canvas).color(Role::Attack(attack)),
        hazard.ticks_to_land(),
    );
    let top = court.point(Point::new(0, LIGHT_TOP)).y;
    let height = (court.area.bottom() - top) / LIGHT_PARTS + 1;
    let wanted = canvas.wanted_rows(top, height, LIGHT_PARTS);
    for part in wanted.start.max(-ticks - 1)..wanted.end.min(LIGHT_PARTS - ticks) {
        let row = Rect {
            y: top + part * height,
            height,
            ..court.area
        };
        for lane in hazard.lanes() {
            let area = row
                .moved(court.width(lane.x), 0)
                .left_columns(court.pitch.x);
            if canvas.wants(area) {
                skin::of(canvas).light(canvas, area, color);
            }
        }
    }
}

#[derive(Hash)]
struct Piece {
    area: Rect,
    sprite: Sprite,
    attack: Attack,
}

impl Figure for Piece {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (theme, color) = (
            canvas.platform.theme,
            skin::of(canvas).color(Role::Attack(self.attack)),
        );
        paint_mirrored(
            canvas,
            self.sprite,
            self.area,
            &[color, theme.text, theme.shadow],
            0,
        );
    }
}
