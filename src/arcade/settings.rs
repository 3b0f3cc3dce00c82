//! The player's settings.

use crate::games::common::{Chunk, ChunkFormat, Conflict, Resolution, TooLarge, copy};

/// Version 1 lacks `WholeSteps`.
pub const FORMAT: ChunkFormat = ChunkFormat {
    resolve: |_| Resolution::Combine(combine),
    ..ChunkFormat::new(*b"SETS", 2, 1, |chunk| Settings::read(chunk).is_some())
};

/// Each one's value is its bit in a save.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Switch {
    Sound = 1,
    ReducedMotion = 2,
    FullScreen = 4,
    WholeSteps = 8,
}

impl Switch {
    pub const ALL: [Switch; 4] = [
        Switch::Sound,
        Switch::ReducedMotion,
        Switch::FullScreen,
        Switch::WholeSteps,
    ];

    const fn is_on_at_first(self) -> bool {
        matches!(self, Switch::Sound)
    }
}

/// A bit for each switch that is not as it was at first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    in_force: u8,
    /// A host's flag holds for one run, so this changes only when the player flips a switch.
    chosen: u8,
}

impl Settings {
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

    pub const fn mute_for_now(&mut self) {
        self.set_for_now(Switch::Sound, false);
    }

    pub const fn set_full_screen_for_now(&mut self, on: bool) {
        self.set_for_now(Switch::FullScreen, on);
    }

    pub const fn flip_full_screen(&mut self) {
        self.flip(Switch::FullScreen);
    }

    pub const fn to_bytes(self) -> [u8; 1] {
        [self.chosen]
    }

    pub fn read(chunk: Chunk) -> Option<Self> {
        let switches = if chunk.version == 1 {
            3
        } else {
            Switch::ALL.len()
        };
        match *chunk.bytes {
            [chosen] if chosen >> switches == 0 => Some(Settings {
                in_force: chosen,
                chosen,
            }),
            _ => None,
        }
    }

    pub const fn is_on(self, switch: Switch) -> bool {
        switch.is_on_at_first() != (self.in_force & switch as u8 != 0)
    }

    const fn set_for_now(&mut self, switch: Switch, on: bool) {
        if self.is_on(switch) != on {
            self.in_force ^= switch as u8;
        }
    }

    pub const fn flip(&mut self, switch: Switch) {
        let bit = switch as u8;
        self.in_force ^= bit;
        self.chosen = self.chosen & !bit | self.in_force & bit;
    }
}

/// Flips the stored switches that this copy has flipped.
fn combine(
    Conflict {
        ours,
        before,
        theirs,
    }: Conflict,
    space: &mut [u8],
) -> Result<usize, TooLarge> {
    let [ours, before, theirs] = [Some(ours), before, Some(theirs)]
        .map(|chunk| chunk.and_then(Settings::read).unwrap_or_default().chosen);
    let flipped = ours ^ before;
    copy(&[ours & flipped | theirs & !flipped], space)
}
