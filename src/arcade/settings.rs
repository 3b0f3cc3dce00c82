//! The player's settings, and the page that changes them.

use crate::{
    engine::{
        canvas::Canvas,
        input::Action,
        platform::{Device, Platform},
        widgets::{Dialog, Item, Menu},
    },
    games::common::{Chunk, ChunkFormat, Conflict, Resolution, TooLarge, copy},
};
use heapless::Vec;

pub const FORMAT: ChunkFormat = ChunkFormat {
    resolve: |_| Resolution::Combine(combine),
    ..ChunkFormat::new(*b"SETS", 1, 1, |chunk| Settings::read(chunk).is_some())
};

/// Each one's value is its bit in a save.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Switch {
    Sound = 1,
    ReducedMotion = 2,
    FullScreen = 4,
}

impl Switch {
    const ALL: [Switch; 3] = [Switch::Sound, Switch::ReducedMotion, Switch::FullScreen];

    /// A board's screen is always full.
    fn offered(device: Device) -> impl Iterator<Item = Switch> {
        let has_a_window = device.pick(true, false);
        Switch::ALL
            .into_iter()
            .filter(move |&switch| switch != Switch::FullScreen || has_a_window)
    }

    const fn label(self) -> &'static str {
        match self {
            Switch::Sound => "Sound",
            Switch::ReducedMotion => "Reduced motion",
            Switch::FullScreen => "Full screen",
        }
    }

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
        match *chunk.bytes {
            [chosen] if chosen >> Switch::ALL.len() == 0 => Some(Settings {
                in_force: chosen,
                chosen,
            }),
            _ => None,
        }
    }

    pub fn act(&mut self, menu: &mut Menu, action: Action, platform: Platform) {
        let pick = dialog(&self.items(platform.device)).act(menu, action, platform.screen);
        if let Some(switch) = pick.and(Switch::offered(platform.device).nth(menu.cursor)) {
            self.flip(switch);
        }
    }

    pub fn draw(self, canvas: &mut Canvas, menu: &Menu) {
        dialog(&self.items(canvas.platform.device)).draw(canvas, menu);
    }

    const fn is_on(self, switch: Switch) -> bool {
        switch.is_on_at_first() != (self.in_force & switch as u8 != 0)
    }

    const fn set_for_now(&mut self, switch: Switch, on: bool) {
        if self.is_on(switch) != on {
            self.in_force ^= switch as u8;
        }
    }

    const fn flip(&mut self, switch: Switch) {
        let bit = switch as u8;
        self.in_force ^= bit;
        self.chosen = self.chosen & !bit | self.in_force & bit;
    }

    fn items(self, device: Device) -> Vec<Item, { Switch::ALL.len() }> {
        let item = |switch: Switch| Item::switch(switch.label(), self.is_on(switch));
        Switch::offered(device).map(item).collect()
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

const fn dialog(items: &[Item]) -> Dialog<'_> {
    Dialog {
        title: "Settings",
        note: None,
        items,
    }
}
