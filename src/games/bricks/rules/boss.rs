//! The boss at the end of each world: how it moves, what it throws, and what gets past its guard.

use super::{Ball, COURT, Field, Kind};
use crate::engine::{random::Random, rect::Rect};
use embedded_graphics::geometry::Point;
use heapless::Vec;

const WIDTH: i32 = 48;
const HEIGHT: i32 = 24;
/// After a hit it cannot be hurt for this long, so that a ball that rattles against it counts less.
const FLINCH_TICKS: u8 = 20;
/// It shows for this long that it is about to throw.
const WIND_UP_TICKS: u8 = 30;
const TICKS_PER_HOP: u32 = 150;
pub const MOST_SHOTS: usize = 6;
/// In units a tick, down.
pub const SHOT_SPEED: i32 = 2;
/// It throws only as a ball falls through these heights. The shots then land after that ball has,
/// so a player never has to choose between them.
const THROWING_HEIGHTS: core::ops::Range<i32> = 120..135;
/// Between the shots of a volley, where they land. A paddle fits between them.
const SPREAD: i32 = 72;

#[derive(Clone, Copy)]
enum Gait {
    /// From wall to wall.
    Pace,
    /// It keeps above the paddle.
    Stalk,
    /// It paces, and now and then is suddenly elsewhere.
    Hop,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Guard {
    None,
    /// Until every key has been caught.
    Keys,
    /// Against all that comes from below, but fire.
    Shield,
    Daylight,
}

struct Nature {
    top: u8,
    health: u8,
    gait: Gait,
    guard: Guard,
    /// Ticks between volleys, and the shots in each.
    reload: u8,
    volley: u8,
}

/// For each world.
#[rustfmt::skip]
static NATURES: [Nature; 5] = [
    Nature { top: 12, health: 20, gait: Gait::Pace, guard: Guard::None, reload: 250, volley: 1 },
    Nature { top: 12, health: 20, gait: Gait::Stalk, guard: Guard::Keys, reload: 220, volley: 1 },
    Nature { top: 12, health: 24, gait: Gait::Hop, guard: Guard::None, reload: 240, volley: 2 },
    Nature { top: 24, health: 14, gait: Gait::Pace, guard: Guard::Shield, reload: 230, volley: 2 },
    Nature { top: 12, health: 18, gait: Gait::Hop, guard: Guard::Daylight, reload: 240, volley: 3 },
];

/// It freezes the paddle that it hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// In 16ths of a unit, as is `across`, which it moves by at each tick.
    pub(super) x: i16,
    pub(super) y: u8,
    pub(super) across: i8,
}

impl Shot {
    pub const fn area(self) -> Rect {
        self.area_after(0)
    }

    pub const fn area_after(self, ticks: i32) -> Rect {
        let x = (self.x as i32 + self.across as i32 * ticks) >> 4;
        Rect::around(Point::new(x, self.y as i32 + SHOT_SPEED * ticks), 6, 6)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boss {
    pub world: u8,
    pub health: u8,
    pub shots: Vec<Shot, MOST_SHOTS>,
    /// Its left edge.
    pub(super) x: u8,
    pub(super) goes_right: bool,
    pub(super) flinch: u8,
    /// Ticks until its next volley.
    pub(super) reload: u8,
}

impl Boss {
    pub fn of_world(world: u8) -> Self {
        let Nature { health, reload, .. } = NATURES[usize::from(world)];
        Boss {
            world,
            health,
            shots: Vec::new(),
            x: ((COURT.width - WIDTH) / 2) as u8,
            goes_right: true,
            flinch: 0,
            reload,
        }
    }

    pub fn is_valid(&self) -> bool {
        usize::from(self.world) < NATURES.len()
            && self.health <= self.full_health()
            && COURT.encloses(self.area())
            && self.shots.iter().all(|shot| shot.area().overlaps(COURT))
    }

    pub fn area(&self) -> Rect {
        Rect::new(self.x.into(), self.nature().top.into(), WIDTH, HEIGHT)
    }

    pub fn full_health(&self) -> u8 {
        self.nature().health
    }

    pub const fn is_flinching(&self) -> bool {
        self.flinch > FLINCH_TICKS / 2
    }

    pub const fn is_winding_up(&self) -> bool {
        self.reload < WIND_UP_TICKS
    }

    pub fn has_a_shield(&self) -> bool {
        self.nature().guard == Guard::Shield
    }

    /// Whether nothing at all can hurt it.
    pub fn is_guarded(&self, field: &Field) -> bool {
        match self.nature().guard {
            Guard::Keys => field.find(Kind::Key, 0).is_some(),
            Guard::Daylight => !field.is_night,
            Guard::None | Guard::Shield => false,
        }
    }

    /// Says whether that hurt it. A shield stops what is `from_below`.
    pub fn take_hit(&mut self, from_below: bool, field: &Field) -> bool {
        let is_hurt = self.health > 0
            && self.flinch == 0
            && !self.is_guarded(field)
            && !(from_below && self.has_a_shield());
        if is_hurt {
            (self.health, self.flinch) = (self.health - 1, FLINCH_TICKS);
        }
        is_hurt
    }

    /// One tick. It goes only where it `fits` between the balls, and twice as fast once it is half beaten.
    pub fn advance(
        &mut self,
        ticks_played: u32,
        paddle: Rect,
        random: &mut Random,
        fits: &dyn Fn(Rect) -> bool,
    ) {
        let (area, last) = (self.area(), COURT.width - WIDTH);
        self.flinch = self.flinch.saturating_sub(1);
        self.goes_right = area.x == 0 || (self.goes_right && area.x < last);
        let x = match self.nature().gait {
            Gait::Hop if ticks_played.is_multiple_of(TICKS_PER_HOP) => random.within(0..=last),
            _ if !self.is_enraged() && ticks_played.is_multiple_of(2) => area.x,
            Gait::Stalk => area.x + (paddle.center().x - area.center().x).signum(),
            Gait::Pace | Gait::Hop => area.x + if self.goes_right { 1 } else { -1 },
        };
        if (0..=last).contains(&x) && fits(Rect { x, ..area }) {
            self.x = x as u8;
        }
    }

    /// Counts down to its next volley, at the `paddle`. Says whether it threw one.
    pub fn throw(&mut self, paddle: Rect, balls: &[Ball]) -> bool {
        self.reload = self.reload.saturating_sub(1);
        let gives_the_cue =
            |ball: &Ball| !ball.heading.rising && THROWING_HEIGHTS.contains(&ball.center().y);
        if self.reload > 0 || !balls.iter().any(gives_the_cue) {
            return false;
        }
        let &Nature { reload, volley, .. } = self.nature();
        self.reload = if self.is_enraged() {
            reload - reload / 4
        } else {
            reload
        };
        let (x, y) = (self.area().center().x, self.area().bottom());
        for index in 0..i32::from(volley) {
            let aim = paddle.center().x + (2 * index + 1 - i32::from(volley)) * SPREAD / 2;
            let across = ((aim - x) << 4) * SHOT_SPEED / (paddle.y - y);
            self.shots
                .push(Shot {
                    x: (x << 4) as i16,
                    y: y as u8,
                    across: across as i8,
                })
                .ok();
        }
        true
    }

    /// Says whether one has hit the `paddle`.
    pub fn move_shots(&mut self, paddle: Option<Rect>) -> bool {
        let mut has_hit = false;
        self.shots.retain_mut(|shot| {
            (shot.x, shot.y) = (shot.x + i16::from(shot.across), shot.y + SHOT_SPEED as u8);
            let hits = paddle.is_some_and(|paddle| paddle.overlaps(shot.area()));
            has_hit |= hits;
            !hits && shot.area().overlaps(COURT)
        });
        has_hit
    }

    fn is_enraged(&self) -> bool {
        self.health <= self.full_health() / 2
    }

    fn nature(&self) -> &'static Nature {
        &NATURES[usize::from(self.world)]
    }
}
