//! The beam: good play charges it, the serve key fires it, and the paddle aims it.

use super::{Cell, Event, Field, Kind, ROWS};
use crate::engine::rect::Rect;
use embedded_graphics::geometry::Point;

const FULL_CHARGE: u8 = 120;
/// What a hit, a return and a good drop add to the charge.
const PER_HIT: u8 = 7;
const PER_RETURN: u8 = 10;
const PER_DROP: u8 = 20;
/// What each tick adds in a surge.
const PER_SURGE_TICK: u8 = 2;
const FIRING_TICKS: u8 = 36;
const TICKS_PER_HIT: u8 = 4;
/// It meets what is this far to either side of its middle.
pub const BEAM_REACH: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Beam {
    pub(super) charge: u8,
    /// While it fires.
    pub(super) ticks_left: u8,
}

impl Beam {
    pub const fn is_valid(self) -> bool {
        self.charge <= FULL_CHARGE && self.ticks_left <= FIRING_TICKS
    }

    pub const fn is_ready(self) -> bool {
        self.charge == FULL_CHARGE
    }

    pub const fn is_firing(self) -> bool {
        self.ticks_left > 0
    }

    /// Its charge, or what is left of a shot, as a part of `whole`.
    pub const fn share_of(self, whole: i32) -> i32 {
        match self.ticks_left {
            0 => whole * self.charge as i32 / FULL_CHARGE as i32,
            left => whole * left as i32 / FIRING_TICKS as i32,
        }
    }

    /// What `event` adds to the charge.
    pub(super) const fn earned_by(event: Event) -> u8 {
        match event {
            Event::Chipped | Event::Broke(..) | Event::HurtBoss(..) => PER_HIT,
            Event::Returned => PER_RETURN,
            Event::Caught(drop) if drop.is_good() => PER_DROP,
            _ => 0,
        }
    }

    /// Says whether it did.
    pub(super) const fn fire(&mut self) -> bool {
        let is_ready = self.is_ready();
        if is_ready {
            (self.charge, self.ticks_left) = (0, FIRING_TICKS);
        }
        is_ready
    }

    /// Whether it lands a hit in this tick.
    pub(super) const fn hits_now(self) -> bool {
        self.is_firing() && self.ticks_left.is_multiple_of(TICKS_PER_HIT)
    }

    /// One tick. It gains nothing while it fires, or it would feed itself.
    pub(super) fn advance(&mut self, earned: u8, is_surging: bool) -> Option<Event> {
        if self.is_firing() {
            self.ticks_left -= 1;
            return (self.ticks_left + 1 == FIRING_TICKS).then_some(Event::BeamFired);
        }
        let (was_ready, surge) = (self.is_ready(), PER_SURGE_TICK * u8::from(is_surging));
        self.charge = FULL_CHARGE.min(self.charge.saturating_add(earned).saturating_add(surge));
        (self.is_ready() && !was_ready).then_some(Event::BeamCharged)
    }
}

/// A straight part of the beam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub from: Point,
    pub top: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Brick(Cell),
    Boss,
}

/// Where the beam goes: straight up, and through one portal at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    pub to_a_portal: Option<Leg>,
    pub last: Leg,
    /// What it ends on, if it can hit that.
    pub target: Option<Target>,
}

impl Path {
    /// One that `pierces` passes through all that need not be cleared, and hits all else: ice too, and what is out of play.
    pub fn trace(field: &Field, boss: Option<Rect>, from: Point, pierces: bool) -> Self {
        let mut path = Path {
            to_a_portal: None,
            last: Leg { from, top: 0 },
            target: None,
        };
        while let Some((cell, kind)) = path.first_brick(field, pierces) {
            path.last.top = field.motion.area(cell).bottom();
            let Kind::Portal(_) = kind else {
                let can_hit = kind.is_breakable() && (pierces || kind != Kind::Shield);
                path.target = can_hit.then_some(Target::Brick(cell));
                return path;
            };
            path.to_a_portal = Some(path.last);
            path.last = Leg {
                from: field.exit_of(cell).unwrap_or(from),
                top: 0,
            };
        }
        if let Some(boss) = boss.filter(|boss| {
            (boss.x - BEAM_REACH..boss.right() + BEAM_REACH).contains(&path.last.from.x)
        }) {
            (path.last.top, path.target) = (boss.bottom(), Some(Target::Boss));
        }
        path
    }

    fn first_brick(&self, field: &Field, pierces: bool) -> Option<(Cell, Kind)> {
        let from = self.last.from;
        let stops = |kind: Kind| match kind {
            _ if pierces => kind.is_breakable(),
            Kind::Portal(_) => self.to_a_portal.is_none(),
            _ => kind.is_solid(field.is_night),
        };
        let rows = (0..ROWS as u8).rev().filter(|&row| !field.is_empty(row));
        rows.map(|row| field.motion.area(Cell { column: 0, row }).bottom() - 1)
            .filter(|&y| y < from.y)
            .flat_map(|y| [0, -BEAM_REACH, BEAM_REACH].map(|side| Point::new(from.x + side, y)))
            .filter_map(|point| field.brick_at(point))
            .map(|(cell, brick)| (cell, brick.kind))
            .find(|&(_, kind)| stops(kind))
    }
}
