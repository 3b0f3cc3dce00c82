//! The drops that last for a while, and what they change.

use super::Drop;
use crate::engine::{
    fixed::Fixed,
    timer::{Timer, seconds},
};
use heapless::Vec;

/// Each timed drop, how long it lasts, and the drop that it cancels.
const TIMED: [(Drop, u16, Option<Drop>); 10] = [
    (Drop::Fireball, seconds(7), None),
    (Drop::FastPaddle, seconds(15), Some(Drop::SlowPaddle)),
    (Drop::SlowPaddle, seconds(8), Some(Drop::FastPaddle)),
    (Drop::Wide, seconds(20), Some(Drop::Narrow)),
    (Drop::Narrow, seconds(10), Some(Drop::Wide)),
    (Drop::SlowBall, seconds(10), Some(Drop::FastBall)),
    (Drop::FastBall, seconds(10), Some(Drop::SlowBall)),
    (Drop::Sticky, seconds(15), None),
    (Drop::Laser, seconds(10), None),
    (Drop::Floor, seconds(12), None),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Power {
    pub drop: Drop,
    pub(super) timer: Timer,
    pub(super) duration: u16,
}

impl Power {
    pub const fn share_left(self) -> Fixed {
        Fixed::ratio(self.timer.left() as i32, self.duration as i32)
    }
}

/// In the order that they were caught.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Powers(pub(super) Vec<Power, { TIMED.len() }>);

impl Powers {
    /// Starts `drop`, or starts it again, if it is a timed one.
    pub fn grant(&mut self, drop: Drop) {
        let Some(&(_, duration, cancels)) = TIMED.iter().find(|timed| timed.0 == drop) else {
            return;
        };
        self.0
            .retain(|power| power.drop != drop && Some(power.drop) != cancels);
        let timer = Timer::start(duration);
        self.0.extend([Power {
            drop,
            timer,
            duration,
        }]);
    }

    pub fn is_valid(&self) -> bool {
        self.0.iter().all(|power| {
            let alike = self.0.iter().filter(|other| other.drop == power.drop);
            TIMED.iter().any(|timed| timed.0 == power.drop)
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

    /// In pixels a tick.
    pub fn paddle_speed(&self) -> i32 {
        self.choose(5, [(Drop::FastPaddle, 8), (Drop::SlowPaddle, 3)])
    }

    pub fn paddle_width(&self) -> i32 {
        self.choose(36, [(Drop::Wide, 54), (Drop::Narrow, 24)])
    }

    /// What the level's ball speed is multiplied by.
    pub fn ball_pace(&self) -> Fixed {
        Fixed::ratio(
            self.choose(10, [(Drop::FastBall, 13), (Drop::SlowBall, 7)]),
            10,
        )
    }

    fn choose(&self, normal: i32, changes: [(Drop, i32); 2]) -> i32 {
        let change = changes.into_iter().find(|&(drop, _)| self.has(drop));
        change.map_or(normal, |(_, value)| value)
    }
}
