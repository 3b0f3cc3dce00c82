//! What hitting bricks yields: score, and drops.

use super::{Bonus, Cell, Drop, Falling, Kind, field::Strike};
use crate::engine::random::Random;
use heapless::Vec;

const POINTS_PER_HIT: u16 = 50;
/// A brick with no bonus letter releases a random drop one time in this many. The help says so.
const BRICKS_PER_DROP: usize = 8;
pub const MOST_DROPS: usize = 64;

/// Something worth showing, or sounding. The rules do not care whether it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Off the paddle.
    Returned,
    /// Off anything else.
    Bounced,
    Chipped,
    /// With the points for it.
    Broke(Cell, Kind, u16),
    Caught(Drop),
    LostALife,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewards {
    pub score: u32,
    pub falling: Vec<Falling, MOST_DROPS>,
    pub(super) random: Random,
}

impl Rewards {
    pub const fn new(score: u32, random: Random) -> Self {
        let falling = Vec::new();
        Rewards {
            score,
            falling,
            random,
        }
    }

    pub fn is_valid(&self) -> bool {
        self.falling.iter().all(|falling| falling.is_valid())
    }

    pub const fn award(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    pub fn collect(&mut self, strike: Strike, on_event: &mut dyn FnMut(Event)) {
        let points = u16::from(strike.hits) * POINTS_PER_HIT;
        self.award(points.into());
        if !strike.broke {
            return on_event(Event::Chipped);
        }
        on_event(Event::Broke(strike.cell, strike.brick.kind, points));
        let drop = match strike.brick.bonus {
            Bonus::Given(drop) => drop,
            Bonus::Chance if !self.random.one_in(BRICKS_PER_DROP) => return,
            Bonus::Chance | Bonus::Surprise => Drop::random(&mut self.random),
        };
        // With the court that full of drops, one fewer is not missed.
        self.falling.push(Falling::from(strike.cell, drop)).ok();
    }
}
