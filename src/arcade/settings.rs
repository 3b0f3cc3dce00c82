//! The player's settings.

use super::save::migrate;
use crate::engine::{
    music::Music,
    platform::Platform,
    sound::{GAINS, Sound},
};
use crate::game::Chunk;
use core::ops::RangeInclusive;

/// Each one's value is its bit in a save.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Switch {
    Sound = 1,
    ReducedMotion = 2,
    FullScreen = 4,
    WholeSteps = 8,
    Wasd = 16,
    Music = 32,
}

/// Takes the place of reduced motion's own bit while the system asks for that. So a stored bit keeps its meaning.
const MOTION_BY_THE_SYSTEM: u8 = 64;

pub const VOLUMES: RangeInclusive<u8> = 1..=GAINS.len() as u8;

/// A bit for each switch that is not as it was at first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// The switches that are on until they are flipped.
    at_first: u8,
    in_force: u8,
    /// A host's flag holds for one run, so this changes only when the player flips a switch.
    chosen: u8,
    /// The steps that the volume is below its highest.
    turned_down: u8,
    lacks_full_screen: bool,
}

impl Settings {
    /// With the switches that are on at first on this `platform`.
    pub const fn on(mut self, platform: &Platform) -> Self {
        self.at_first =
            Switch::Sound as u8 | (Switch::Music as u8 * platform.starts_with_music as u8);
        self
    }

    pub const fn has_music(self) -> bool {
        self.is_on(Switch::Music)
    }

    pub const fn has_sound(self) -> bool {
        self.is_on(Switch::Sound)
    }

    pub const fn has_reduced_motion(self) -> bool {
        self.is_on(Switch::ReducedMotion)
    }

    pub const fn is_full_screen(self) -> bool {
        self.is_on(Switch::FullScreen)
    }

    pub const fn scales_by_whole_steps(self) -> bool {
        self.is_on(Switch::WholeSteps)
    }

    /// Whether W, A, S and D are directions.
    pub const fn has_wasd(self) -> bool {
        self.is_on(Switch::Wasd)
    }

    pub const fn volume(self) -> u8 {
        *VOLUMES.end() - self.turned_down
    }

    pub fn set_volume(&mut self, volume: u8) {
        self.turned_down = VOLUMES.end() - volume.clamp(*VOLUMES.start(), *VOLUMES.end());
    }

    /// As the player wants to hear it, if at all.
    pub fn heard(self, sound: Sound) -> Option<Sound> {
        self.has_sound()
            .then(|| sound.turned_down(self.turned_down))
    }

    /// As the player wants to hear it, if at all.
    pub fn played(self, music: Music) -> Option<Music> {
        self.has_music().then_some(Music {
            turned_down: self.turned_down,
            ..music
        })
    }

    pub const fn mute_for_now(&mut self) {
        self.set_for_now(Switch::Music, false);
        self.set_for_now(Switch::Sound, false);
    }

    pub const fn set_full_screen_for_now(&mut self, on: bool) {
        self.set_for_now(Switch::FullScreen, on);
    }

    pub const fn go_without_full_screen(&mut self) {
        self.lacks_full_screen = true;
    }

    pub const fn lacks_full_screen(self) -> bool {
        self.lacks_full_screen
    }

    pub const fn follow_the_system(&mut self, asks_for_reduced_motion: bool) {
        self.at_first &= !MOTION_BY_THE_SYSTEM;
        self.at_first |= MOTION_BY_THE_SYSTEM * asks_for_reduced_motion as u8;
    }

    pub const fn flip_full_screen(&mut self) {
        self.flip(Switch::FullScreen);
    }

    pub const fn to_bytes(self) -> [u8; 2] {
        [self.chosen, self.turned_down]
    }

    pub fn read(chunk: Chunk) -> Option<Self> {
        let [chosen, turned_down] = migrate::settings(chunk)?;
        if chosen >= 2 * MOTION_BY_THE_SYSTEM || turned_down >= *VOLUMES.end() {
            return None;
        }
        Some(Settings {
            in_force: chosen,
            chosen,
            turned_down,
            ..Settings::default()
        })
    }

    /// With the switches that `ours` has flipped since `before`, and its volume if it has set that.
    #[cfg(feature = "script")]
    pub const fn with_changes(mut self, before: Settings, ours: Settings) -> Self {
        let flipped = ours.chosen ^ before.chosen;
        self.chosen = ours.chosen & flipped | self.chosen & !flipped;
        if ours.turned_down != before.turned_down {
            self.turned_down = ours.turned_down;
        }
        self
    }

    pub const fn is_on(self, switch: Switch) -> bool {
        (self.at_first ^ self.in_force) & self.bit(switch) != 0
    }

    const fn bit(self, switch: Switch) -> u8 {
        match switch {
            Switch::ReducedMotion if self.at_first & MOTION_BY_THE_SYSTEM != 0 => {
                MOTION_BY_THE_SYSTEM
            }
            _ => switch as u8,
        }
    }

    const fn set_for_now(&mut self, switch: Switch, on: bool) {
        if self.is_on(switch) != on {
            self.in_force ^= switch as u8;
        }
    }

    pub const fn flip(&mut self, switch: Switch) {
        let bit = self.bit(switch);
        self.in_force ^= bit;
        self.chosen = self.chosen & !bit | self.in_force & bit;
    }
}
