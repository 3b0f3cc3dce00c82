//! Which drops come at random, and how often.

use super::{Drop, Rulebook, difficulty::Tuning};
use crate::{
    engine::random::Random,
    games::bricks::mode::{Category, Mode},
};

/// The kinds that come at random, each with its share. Classic has only the first `IN_CLASSIC`.
#[rustfmt::skip]
const ODDS: [(Drop, u8); 26] = {
    use Drop::*;
    [
        (Fireball, 3), (Split, 4), (FastPaddle, 2), (SlowPaddle, 2), (Wide, 3), (Narrow, 2), (SlowBall, 2),
        (FastBall, 2), (Life, 1), (Time, 2), (Points(0), 3), (Sticky, 2), (Laser, 2), (Floor, 2),
        (GoldShower, 2), (Frozen, 1), (Ghost, 1), (ExplosiveBall, 2), (WeakBall, 2), (ChaoticBall, 1),
        (Darkness, 1), (Joker, 1), (Reset, 1), (Longer, 2), (GoodMagnet, 2), (BadMagnet, 1),
    ]
};
const IN_CLASSIC: usize = 14;

/// All that decides which drops a round has, and how it scores.
#[derive(Clone, Copy)]
pub struct Terms {
    pub category: Category,
    pub rulebook: Rulebook,
}

impl Terms {
    /// Whether it has only Classic's drops, whose times do not add up.
    pub fn has_classic_drops(self) -> bool {
        self.category.mode == Mode::Classic && self.rulebook == Rulebook::Own
    }
}

impl Drop {
    pub fn random(random: &mut Random, terms: Terms) -> Drop {
        let category = terms.category;
        let tuning = Tuning::of(category.difficulty);
        let share = |&(drop, share): &(Drop, u8)| match drop {
            Drop::Time if category.mode == Mode::Endless => 0,
            _ if drop.is_bad() => i32::from(share * tuning.bad_weight),
            _ => i32::from(share * tuning.good_weight),
        };
        let odds = if terms.has_classic_drops() {
            &ODDS[..IN_CLASSIC]
        } else {
            &ODDS
        };
        let mut lot = random.within(0..=odds.iter().map(share).sum::<i32>() - 1);
        let drawn = odds.iter().find(|odds| {
            lot -= share(odds);
            lot < 0
        });
        drawn.map_or(Drop::Split, |odds| odds.0)
    }
}
