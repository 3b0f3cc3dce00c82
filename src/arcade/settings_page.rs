//! The dialog that changes the settings.

use super::settings::{Settings, Switch, VOLUMES};
use crate::{
    engine::{
        canvas::Canvas,
        input::Action,
        platform::Platform,
        widgets::{Dialog, Item, Menu, Pick},
    },
    games::common::{Change, Edition},
};
use heapless::Vec;

#[derive(Clone, Copy)]
enum Line {
    Switch(&'static str, Switch),
    Volume,
}

const LINES: [Line; 6] = [
    Line::Switch("Sound", Switch::Sound),
    Line::Switch("Reduced motion", Switch::ReducedMotion),
    Line::Switch("Full screen", Switch::FullScreen),
    Line::Switch("Whole steps", Switch::WholeSteps),
    Line::Volume,
    Line::Switch("WASD keys", Switch::Wasd),
];

impl Line {
    /// What added it, unless release 1 had it.
    const fn added_by(self) -> Option<Change> {
        match self {
            Line::Switch(_, Switch::WholeSteps) => Some(Change::WholeStepsSetting),
            Line::Switch(_, Switch::Wasd) | Line::Volume => Some(Change::VolumeAndWasdSettings),
            Line::Switch(..) => None,
        }
    }

    const fn needs_a_desktop(self) -> bool {
        matches!(
            self,
            Line::Switch(_, Switch::FullScreen | Switch::WholeSteps | Switch::Wasd)
        )
    }

    fn item(self, settings: Settings) -> Item {
        let item = match self {
            Line::Switch(label, switch) => Item::switch(label, settings.is_on(switch)),
            Line::Volume => Item::stepper("Volume", settings.volume(), VOLUMES),
        };
        if self.added_by().is_some() {
            item.added()
        } else {
            item
        }
    }
}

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
        let pick = dialog(&self.items(*settings, platform)).act(&mut self.menu, action, platform);
        match (self.offered(platform).nth(self.menu.cursor()), pick) {
            (Some(Line::Switch(_, switch)), Some(_)) => settings.flip(switch),
            (Some(Line::Volume), Some(Pick::Step(step))) => {
                settings.set_volume(settings.volume().saturating_add_signed(step as i8))
            }
            (Some(Line::Volume), Some(Pick::Choose)) => {
                settings.set_volume(settings.volume() % VOLUMES.end() + 1)
            }
            _ => {}
        }
    }

    /// `behind` draws the screen that it lies over.
    pub fn draw(&self, canvas: &mut Canvas, settings: Settings, behind: &dyn Fn(&mut Canvas)) {
        dialog(&self.items(settings, canvas.platform)).draw(canvas, &self.menu, behind);
    }

    fn offered(&self, platform: &Platform) -> impl Iterator<Item = Line> {
        LINES.into_iter().filter(|line| {
            (platform.device.has_keyboard() || !line.needs_a_desktop())
                && line
                    .added_by()
                    .is_none_or(|change| self.edition.has(change))
        })
    }

    fn items(&self, settings: Settings, platform: &Platform) -> Vec<Item, { LINES.len() }> {
        self.offered(platform)
            .map(|line| line.item(settings))
            .collect()
    }
}

fn dialog(items: &[Item]) -> Dialog<'_> {
    Dialog {
        title: "Settings",
        note: None,
        items,
    }
}
