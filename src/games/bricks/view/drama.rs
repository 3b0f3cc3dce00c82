//! A boss's entrance and its death, which the rules know nothing of.

use crate::engine::{rect::Rect, timer::Timer};
use embedded_graphics::geometry::Point;

/// It has come down before a ball that is served at once could reach it, and then roars.
const DESCENT_TICKS: i32 = 44;
const ENTRANCE_TICKS: u16 = 90;
/// It shakes among explosions, and then flies apart.
const SHAKING_TICKS: i32 = 80;
const DEATH_TICKS: u16 = 124;
const TICKS_PER_EXPLOSION: i32 = 8;
const FIREBALL_TICKS: i32 = 14;
/// Where they are, in eighths of its size from its middle.
const EXPLOSIONS: [[i32; 2]; 5] = [[-3, -2], [2, 3], [-1, 1], [3, -3], [0, -1]];

#[derive(Clone, Copy, Default)]
pub struct Drama {
    entrance: Timer,
    death: Timer,
}

/// What is to be heard and seen in one tick.
pub enum Cue {
    Roar,
    Explosion(Point),
    Shatter,
    Over,
}

impl Drama {
    pub const ENTRANCE: Self = Drama {
        entrance: Timer::start(ENTRANCE_TICKS),
        death: Timer::start(0),
    };
    pub const DEATH: Self = Drama {
        entrance: Timer::start(0),
        death: Timer::start(DEATH_TICKS),
    };

    pub fn tick(&mut self, boss: Rect) -> Option<Cue> {
        self.entrance.tick();
        if self.death.tick() {
            return Some(Cue::Over);
        }
        match self.dying_for() {
            Some(SHAKING_TICKS) => Some(Cue::Shatter),
            Some(age @ ..SHAKING_TICKS) if age % TICKS_PER_EXPLOSION == 1 => {
                Some(Cue::Explosion(place_of(age / TICKS_PER_EXPLOSION, boss)))
            }
            _ => (self.entering_for() == DESCENT_TICKS).then_some(Cue::Roar),
        }
    }

    pub const fn is_moving(self) -> bool {
        self.entrance.is_running() || self.is_dying()
    }

    pub const fn is_dying(self) -> bool {
        self.death.is_running()
    }

    /// How far from its place it is drawn, in units, where its bottom edge is so far down. `roar` counts the
    /// ticks of one that the rules have.
    pub fn offset(self, bottom: i32, roar: u8) -> Point {
        let shake = |ticks: i32| [-2, 0, 2, 0][(ticks / 2 % 4) as usize];
        match (self.dying_for(), DESCENT_TICKS - self.entering_for()) {
            (Some(age), _) => Point::new(
                if age < SHAKING_TICKS { shake(age) } else { 0 },
                age.min(SHAKING_TICKS) / 4,
            ),
            (_, to_go @ 1..) => Point::new(0, -bottom * to_go * to_go / DESCENT_TICKS.pow(2)),
            _ if self.entrance.is_running() => Point::new(shake(self.entering_for()), 0),
            _ if roar > 0 => Point::new(shake(roar.into()), 0),
            _ => Point::zero(),
        }
    }

    /// Of its health bar's `width`, as that fills.
    pub const fn filled(self, width: i32) -> i32 {
        width * self.entering_for() / ENTRANCE_TICKS as i32
    }

    /// The fireballs on a `boss` that is dying, which swell and shrink. The last is as large as the boss.
    pub fn fireballs(self, boss: Rect) -> impl Iterator<Item = Rect> {
        let (age, last) = (
            self.dying_for().unwrap_or(-1),
            SHAKING_TICKS / TICKS_PER_EXPLOSION,
        );
        (0..=last).filter_map(move |number| {
            let since = age - number * TICKS_PER_EXPLOSION;
            let (center, widest) = match number == last {
                true => (boss.center(), boss.width),
                false => (place_of(number, boss), boss.height),
            };
            let side = 4 * widest * since * (FIREBALL_TICKS - since) / FIREBALL_TICKS.pow(2);
            (side > 0).then(|| Rect::around(center, side, side))
        })
    }

    /// Whether a boss that is dying is lit up by an explosion.
    pub fn flashes(self) -> bool {
        self.dying_for()
            .is_some_and(|age| age < SHAKING_TICKS && age / (2 * TICKS_PER_EXPLOSION) % 2 == 0)
    }

    /// The ticks since it flew apart, or 0.
    pub fn scattered_for(self) -> i32 {
        self.dying_for()
            .map_or(0, |age| (age - SHAKING_TICKS).max(0))
    }

    const fn entering_for(self) -> i32 {
        (ENTRANCE_TICKS - self.entrance.left()) as i32
    }

    fn dying_for(self) -> Option<i32> {
        self.is_dying()
            .then(|| (DEATH_TICKS - self.death.left()).into())
    }
}

/// Of the explosion with this `number`.
fn place_of(number: i32, boss: Rect) -> Point {
    let [x, y] = EXPLOSIONS[number as usize % EXPLOSIONS.len()];
    boss.center() + Point::new(x * boss.width / 8, y * boss.height / 8)
}
