//! What hitting bricks yields: score, a multiplier, and drops.

use super::{Bonus, Drop, Falling, Kind, Powers, Rulebook, Spot, field::Strike, odds::Terms};
use crate::{engine::random::Random, games::bricks::mode::Mode};
use embedded_graphics::geometry::Point;
use heapless::Vec;

const POINTS_PER_HIT: u16 = 50;
/// A hit on a boss counts as so many.
const HITS_PER_BOSS_HIT: u8 = 4;
/// A brick with no bonus letter releases a random drop one time in this many. The help says so.
const BRICKS_PER_DROP: usize = 8;
const BOSS_HITS_PER_DROP: usize = 4;
const HITS_PER_MULTIPLE: u8 = 2;
const HIGHEST_MULTIPLIER: u8 = 8;
const LONGEST_STREAK: u8 = HITS_PER_MULTIPLE * (HIGHEST_MULTIPLIER - 1);
/// What each brick drops in a gold shower.
const GOLD: Drop = Drop::Points(2);
pub const MOST_DROPS: usize = 64;

/// Something worth showing, or sounding. The rules do not care whether it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Off the paddle.
    Returned,
    /// Off anything else.
    Bounced,
    /// Through a portal.
    Warped,
    Chipped,
    /// With the points for it.
    Broke(Spot, Kind, u16),
    /// With the points for it.
    HurtBoss(Spot, u16),
    /// It has thrown, or marked where it will strike.
    BossAttacked,
    BossStruck,
    /// It has begun another phase.
    BossChanged,
    BeamCharged,
    BeamFired,
    /// The multiplier has risen to this.
    Multiplied(u8),
    Caught(Drop),
    LostALife,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewards {
    pub score: u32,
    pub falling: Vec<Falling, MOST_DROPS>,
    /// The hits since a ball last touched the paddle, as far as they raise the multiplier.
    pub(super) streak: u8,
    pub(super) random: Random,
}

impl Rewards {
    pub const fn new(score: u32, random: Random) -> Self {
        Rewards {
            score,
            falling: Vec::new(),
            streak: 0,
            random,
        }
    }

    pub fn is_valid(&self) -> bool {
        self.streak <= LONGEST_STREAK && self.falling.iter().all(|falling| falling.is_valid())
    }

    pub const fn multiplier(&self) -> u8 {
        1 + self.streak / HITS_PER_MULTIPLE
    }

    pub const fn award(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    /// With the court full of drops, one fewer is not missed.
    pub fn release(&mut self, from: Point, drop: Drop) {
        self.falling.push(Falling::from(from, drop)).ok();
    }
}

/// Turns the hits of one tick into rewards and events.
pub struct Scorer<'a> {
    rewards: &'a mut Rewards,
    terms: Terms,
    has_gold_shower: bool,
    on_event: &'a mut dyn FnMut(Event),
}

impl<'a> Scorer<'a> {
    pub fn new(
        rewards: &'a mut Rewards,
        terms: Terms,
        powers: &Powers,
        on_event: &'a mut dyn FnMut(Event),
    ) -> Self {
        Scorer {
            rewards,
            terms,
            has_gold_shower: powers.has(Drop::GoldShower),
            on_event,
        }
    }

    pub fn collect(
        &mut self,
        Strike {
            at,
            brick,
            hits,
            broke,
        }: Strike,
    ) {
        let points = self.score(hits);
        (self.on_event)(if broke {
            Event::Broke(Spot::nearest(at), brick.kind, points)
        } else {
            Event::Chipped
        });
        let is_its_key =
            |falling: &Falling| falling.drop == Drop::Key && falling.area().center().x == at.x;
        let drop = match brick.bonus {
            _ if hits == 0 && !self.rewards.falling.iter().any(is_its_key) => Drop::Key,
            _ if !broke => return,
            Bonus::Given(drop) => drop,
            Bonus::Chance if self.has_gold_shower => GOLD,
            Bonus::Chance if self.terms.rulebook == Rulebook::Lbreakout => return,
            Bonus::Chance if !self.rewards.random.one_in(BRICKS_PER_DROP) => return,
            Bonus::Chance | Bonus::Surprise => Drop::random(&mut self.rewards.random, self.terms),
        };
        self.rewards.release(at, drop);
    }

    pub fn collect_from_boss(&mut self, at: Point) {
        let points = self.score(HITS_PER_BOSS_HIT);
        (self.on_event)(Event::HurtBoss(Spot::nearest(at), points));
        if self.rewards.random.one_in(BOSS_HITS_PER_DROP) {
            let drop = Drop::random(&mut self.rewards.random, self.terms);
            self.rewards.release(at, drop);
        }
    }

    fn score(&mut self, hits: u8) -> u16 {
        let before = self.rewards.multiplier();
        let points = u16::from(hits) * POINTS_PER_HIT * u16::from(before);
        self.rewards.award(points.into());
        if hits > 0 && self.terms.category.mode != Mode::Classic {
            self.rewards.streak = LONGEST_STREAK.min(self.rewards.streak + 1);
        }
        if self.rewards.multiplier() > before {
            (self.on_event)(Event::Multiplied(self.rewards.multiplier()));
        }
        points
    }
}
