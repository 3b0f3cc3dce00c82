//! What the court sounds like.

use super::rules::{BRICK_HEIGHT, Drop, Event, Kind, ROWS};
use crate::engine::sound::Sound;

pub const SERVE: Sound = Sound::new(&[[72, 25, 4], [79, 25, 3]]);
const WALL: Sound = Sound::new(&[[62, 22, 3]]);
const PADDLE: Sound = Sound::new(&[[55, 20, 6], [62, 25, 5]]);
const CHIP: Sound = Sound::new(&[[91, 14, 4], [86, 18, 2]]);
/// Raised by the brick's height.
const BREAK: Sound = Sound::new(&[[69, 25, 5], [76, 30, 4]]);
#[rustfmt::skip]
pub const BLAST: Sound = Sound::new(&[
    [52, 16, 8], [41, 16, 8], [49, 16, 7], [38, 24, 7], [45, 24, 5], [36, 50, 4], [37, 50, 2],
]);
const GOOD_DROP: Sound = Sound::new(&[[76, 35, 5], [81, 35, 5], [85, 35, 5], [88, 60, 4]]);
const BAD_DROP: Sound = Sound::new(&[[63, 45, 5], [60, 45, 5], [54, 80, 5]]);
const LIFE_LOST: Sound = Sound::new(&[[64, 60, 6], [59, 60, 6], [55, 60, 5], [47, 160, 5]]);

/// Raised by a whole tone for each step of the multiplier.
const CHIME: Sound = Sound::new(&[[77, 25, 5], [84, 25, 5], [89, 50, 4]]);
const WARP: Sound = Sound::new(&[[60, 14, 4], [72, 14, 4], [66, 14, 4], [84, 24, 3]]);
const UNLOCK: Sound = Sound::new(&[[88, 15, 5], [67, 30, 5], [79, 30, 5], [91, 70, 4]]);
const BOSS_HURT: Sound = Sound::new(&[[57, 20, 7], [50, 20, 7], [45, 45, 5]]);
const BOSS_THROWS: Sound = Sound::new(&[[80, 18, 4], [74, 18, 4], [68, 30, 3]]);

const BOSS_STRIKES: Sound = Sound::new(&[[45, 20, 7], [38, 30, 7], [36, 60, 5]]);
#[rustfmt::skip]
pub const ROAR: Sound = Sound::new(&[
    [40, 50, 6], [43, 40, 7], [41, 40, 7], [46, 40, 8], [43, 40, 8], [47, 40, 7], [42, 60, 6], [38, 90, 4],
]);
#[rustfmt::skip]
pub const SHATTER: Sound = Sound::new(&[
    [72, 30, 8], [48, 30, 8], [66, 30, 8], [44, 40, 7], [58, 40, 6], [40, 70, 6], [50, 70, 4], [36, 200, 3],
]);
const BEAM_CHARGED: Sound = Sound::new(&[[81, 30, 3], [88, 30, 4], [93, 70, 4]]);
#[rustfmt::skip]
const BEAM_FIRED: Sound = Sound::new(&[
    [96, 20, 5], [91, 20, 5], [86, 20, 5], [81, 25, 4], [77, 25, 4], [74, 30, 3],
]);

pub fn of(event: Event) -> Sound {
    match event {
        Event::Returned => PADDLE,
        Event::Bounced => WALL,
        Event::Chipped => CHIP,
        Event::Broke(_, Kind::Explosive, _) => BLAST,
        Event::Broke(at, ..) => {
            BREAK.raised((ROWS as u8).saturating_sub(at.y / BRICK_HEIGHT as u8))
        }
        Event::Warped => WARP,
        Event::HurtBoss(..) => BOSS_HURT,
        Event::BossAttacked => BOSS_THROWS,
        Event::BossStruck => BOSS_STRIKES,
        Event::BossChanged => ROAR,
        Event::BeamCharged => BEAM_CHARGED,
        Event::BeamFired => BEAM_FIRED,
        Event::Multiplied(multiplier) => CHIME.raised(2 * multiplier),
        Event::Caught(Drop::Key) => UNLOCK,
        Event::Caught(drop) if drop.is_bad() => BAD_DROP,
        Event::Caught(_) => GOOD_DROP,
        Event::LostALife => LIFE_LOST,
    }
}
