//! The drops that last for a while, and what they change.

use super::{Drop, difficulty::Tuning, field::Force};
use crate::{
    engine::{
        fixed::Fixed,
        timer::{Timer, seconds},
    },
    games::bricks::mode::Difficulty,
};
use heapless::Vec;

/// Each timed drop with its seconds. Those in one group cancel each other.
const GROUPS: [&[(Drop, u8)]; 13] = [
    &[
        (Drop::Fireball, 7),
        (Drop::ExplosiveBall, 10),
        (Drop::WeakBall, 10),
    ],
    &[(Drop::FastPaddle, 15), (Drop::SlowPaddle, 8)],
    &[(Drop::Wide, 20), (Drop::Narrow, 10)],
    &[(Drop::SlowBall, 10), (Drop::FastBall, 10)],
    &[(Drop::GoodMagnet, 20), (Drop::BadMagnet, 20)],
    &[(Drop::Sticky, 15)],
    &[(Drop::Laser, 10)],
    &[(Drop::Floor, 12)],
    &[(Drop::GoldShower, 20)],
    &[(Drop::Frozen, 1)],
    &[(Drop::Ghost, 20)],
    &[(Drop::ChaoticBall, 10)],
    &[(Drop::Darkness, 20)],
];
/// The seconds of those that differ in a loaded set.
const IN_A_SET: [(Drop, u8); 6] = [
    (Drop::Fireball, 5),
    (Drop::Laser, 5),
    (Drop::Floor, 10),
    (Drop::Sticky, 20),
    (Drop::SlowBall, 20),
    (Drop::FastBall, 20),
];
pub const MOST_POWERS: usize = GROUPS.len();
const EXTENSION: u16 = seconds(7);
pub(super) const LONGEST: u16 = seconds(99);

/// How long a timed drop lasts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// Catching it again starts it again.
    Restarting,
    /// Catching it again adds to its time.
    Adding,
    /// As `Adding`, with LBreakout's times.
    OfASet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Power {
    pub drop: Drop,
    pub(super) timer: Timer,
    /// What was left when it was last added to.
    pub(super) duration: u16,
}

impl Power {
    fn lasting(drop: Drop, ticks: u16) -> Self {
        let duration = ticks.min(LONGEST);
        Power {
            drop,
            timer: Timer::start(duration),
            duration,
        }
    }

    pub const fn share_left(self) -> Fixed {
        Fixed::ratio(self.timer.left() as i32, self.duration as i32)
    }
}

/// In the order that they were caught.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Powers(pub(super) Vec<Power, MOST_POWERS>);

/// A timed drop's group, and its ticks.
fn timing(drop: Drop) -> Option<(usize, u16)> {
    GROUPS.iter().enumerate().find_map(|(group, drops)| {
        let timed = drops.iter().find(|timed| timed.0 == drop)?;
        Some((group, seconds(timed.1.into())))
    })
}

fn group(drop: Drop) -> Option<usize> {
    timing(drop).map(|timing| timing.0)
}

impl Powers {
    /// Starts `drop`, if it is a timed one.
    pub fn grant(&mut self, drop: Drop, kind: Timing) {
        let Some((own, ticks)) = timing(drop) else {
            return;
        };
        let in_a_set = IN_A_SET
            .iter()
            .find(|timed| timed.0 == drop && kind == Timing::OfASet);
        let (ticks, adds) = (
            in_a_set.map_or(ticks, |timed| seconds(timed.1.into())),
            kind != Timing::Restarting,
        );
        let same = self
            .0
            .iter()
            .find(|power| power.drop == drop && adds && drop != Drop::Frozen);
        let left = same.map_or(0, |power| power.timer.left());
        self.0.retain(|power| group(power.drop) != Some(own));
        self.0.push(Power::lasting(drop, left + ticks)).ok();
    }

    pub fn extend_all(&mut self) {
        for power in &mut self.0 {
            *power = Power::lasting(power.drop, power.timer.left() + EXTENSION);
        }
    }

    pub fn is_valid(&self) -> bool {
        self.0.iter().all(|power| {
            let alike = self
                .0
                .iter()
                .filter(|other| group(other.drop) == group(power.drop));
            group(power.drop).is_some()
                && power.duration <= LONGEST
                && (1..=power.duration).contains(&power.timer.left())
                && alike.count() == 1
        })
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|power| !power.timer.tick());
    }

    pub fn active(&self) -> &[Power] {
        &self.0
    }

    pub fn has(&self, drop: Drop) -> bool {
        self.0.iter().any(|power| power.drop == drop)
    }

    /// In units a tick, unless it is frozen.
    pub fn paddle_speed(&self) -> i32 {
        [3, 5, 8][self.level(Drop::SlowPaddle, Drop::FastPaddle)]
    }

    pub fn paddle_width(&self, difficulty: Difficulty) -> i32 {
        Tuning::of(difficulty).widths[self.level(Drop::Narrow, Drop::Wide)].into()
    }

    /// What the level's ball speed is multiplied by.
    pub fn ball_pace(&self) -> Fixed {
        Fixed::ratio([7, 10, 13][self.level(Drop::SlowBall, Drop::FastBall)], 10)
    }

    pub fn ball_force(&self) -> Force {
        [Force::Blast, Force::Knock, Force::Burn][self.level(Drop::ExplosiveBall, Drop::Fireball)]
    }

    /// Whether a magnet pulls `drop`. None pulls a key, which must stay in its column.
    pub fn attracts(&self, drop: Drop) -> bool {
        (drop.is_good() && drop != Drop::Key && self.has(Drop::GoodMagnet))
            || (drop.is_bad() && self.has(Drop::BadMagnet))
    }

    /// 0 with the `first` of two opposites, 2 with the `second`, and 1 with neither.
    fn level(&self, first: Drop, second: Drop) -> usize {
        1 + usize::from(self.has(second)) - usize::from(self.has(first))
    }
}
