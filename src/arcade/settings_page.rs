//! The dialog that changes the settings.

use super::settings::{Settings, Switch};
use crate::{
    engine::{
        canvas::Canvas,
        input::Action,
        platform::Platform,
        widgets::{Dialog, Item, Menu},
    },
    games::common::{Change, Edition},
};
use heapless::Vec;

type Switches<T> = Vec<T, { Switch::ALL.len() }>;

pub struct SettingsPage {
    edition: Edition,
    menu: Menu,
}

impl SettingsPage {
    pub fn new(edition: Edition) -> Self {
        SettingsPage {
            edition,
            menu: Menu::default(),
        }
    }

    pub fn act(&mut self, action: Action, settings: &mut Settings, platform: &Platform) {
        let switches = self.offered(platform);
        let items = items(&switches, *settings);
        if dialog(&switches, &items)
            .act(&mut self.menu, action, platform)
            .is_some()
        {
            settings.flip(switches[self.menu.cursor()]);
        }
    }

    /// `behind` draws the screen that it lies over.
    pub fn draw(&self, canvas: &mut Canvas, settings: Settings, behind: &dyn Fn(&mut Canvas)) {
        let switches = self.offered(canvas.platform);
        dialog(&switches, &items(&switches, settings)).draw(canvas, &self.menu, behind);
    }

    fn offered(&self, platform: &Platform) -> Switches<Switch> {
        let has_a_window = platform.device.has_keyboard();
        let is_offered = |switch: &Switch| match switch {
            Switch::Sound | Switch::ReducedMotion => true,
            Switch::FullScreen => has_a_window,
            Switch::WholeSteps => has_a_window && self.edition.has(Change::WholeStepsSetting),
        };
        Switch::ALL.into_iter().filter(is_offered).collect()
    }
}

fn items(switches: &[Switch], settings: Settings) -> Switches<Item> {
    let item = |&switch| {
        let label = match switch {
            Switch::Sound => "Sound",
            Switch::ReducedMotion => "Reduced motion",
            Switch::FullScreen => "Full screen",
            Switch::WholeSteps => "Whole steps",
        };
        Item::switch(label, settings.is_on(switch))
    };
    switches.iter().map(item).collect()
}

fn dialog<'a>(switches: &[Switch], items: &'a [Item]) -> Dialog<'a> {
    Dialog {
        title: "Settings",
        note: None,
        items,
        added: switches.contains(&Switch::WholeSteps).into(),
    }
}
