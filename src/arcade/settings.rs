//! The player's settings, and the page that changes them.

use crate::engine::{
    canvas::Canvas,
    input::Action,
    platform::{Device, Platform},
    widgets::{Dialog, Item, Menu},
};

const SOUND: u8 = 0;
const REDUCED_MOTION: u8 = 1;
const FULL_SCREEN: u8 = 2;
/// In that order, with each one's default.
const SWITCHES: [(&str, bool); 3] = [
    ("Sound", true),
    ("Reduced motion", false),
    ("Full screen", false),
];

/// A bit for each switch that is not at its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    in_force: u8,
    /// A host's flag holds for one run, so this changes only when the player flips a switch.
    chosen: u8,
}

impl Settings {
    pub const fn has_sound(self) -> bool {
        self.is_on(SOUND)
    }

    pub const fn has_reduced_motion(self) -> bool {
        self.is_on(REDUCED_MOTION)
    }

    pub const fn is_full_screen(self) -> bool {
        self.is_on(FULL_SCREEN)
    }

    pub const fn mute_for_now(&mut self) {
        self.in_force |= 1 << SOUND;
    }

    pub const fn set_full_screen_for_now(&mut self, on: bool) {
        self.in_force = self.in_force & !(1 << FULL_SCREEN) | (on as u8) << FULL_SCREEN;
    }

    pub const fn flip_full_screen(&mut self) {
        self.flip(FULL_SCREEN);
    }

    pub const fn to_byte(self) -> u8 {
        self.chosen
    }

    /// A save from before there were settings has no bytes.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        match *bytes {
            [] => Some(Settings::default()),
            [chosen] if chosen >> SWITCHES.len() == 0 => Some(Settings {
                in_force: chosen,
                chosen,
            }),
            _ => None,
        }
    }

    pub fn act(&mut self, menu: &mut Menu, action: Action, platform: Platform) {
        let items = self.items();
        if dialog(&items, platform.device)
            .act(menu, action, platform.screen)
            .is_some()
        {
            self.flip(menu.cursor as u8);
        }
    }

    pub fn draw(self, canvas: &mut Canvas, menu: &Menu) {
        dialog(&self.items(), canvas.platform.device).draw(canvas, menu);
    }

    const fn is_on(self, switch: u8) -> bool {
        SWITCHES[switch as usize].1 != (self.in_force >> switch & 1 == 1)
    }

    const fn flip(&mut self, switch: u8) {
        let bit = 1 << switch;
        self.in_force ^= bit;
        self.chosen = self.chosen & !bit | self.in_force & bit;
    }

    fn items(self) -> [Item; SWITCHES.len()] {
        core::array::from_fn(|switch| Item::switch(SWITCHES[switch].0, self.is_on(switch as u8)))
    }
}

/// A board's screen is always full.
fn dialog(items: &[Item], device: Device) -> Dialog<'_> {
    let items = device.pick(items, &items[..usize::from(FULL_SCREEN)]);
    Dialog {
        title: "Settings",
        note: None,
        items,
    }
}
