//! The dialog that changes the settings.

use super::settings::{Settings, Switch, VOLUMES};
use crate::engine::{
    canvas::Canvas,
    input::Action,
    platform::Platform,
    widgets::{Dialog, Item, Menu, Pick},
};
use heapless::Vec;

const MOST_LINES: usize = 6;

#[derive(Clone, Copy)]
pub enum Line {
    Switch(Switch),
    Volume,
}

impl Line {
    const fn needs_a_desktop(self) -> bool {
        matches!(
            self,
            Line::Switch(Switch::FullScreen | Switch::WholeSteps | Switch::Wasd)
        )
    }

    fn item(self, settings: Settings) -> Item {
        let switch = |label, switch| Item::switch(label, settings.is_on(switch));
        match self {
            Line::Switch(it @ Switch::Sound) => switch("Sound", it),
            Line::Switch(it @ Switch::ReducedMotion) => switch("Reduced motion", it),
            Line::Switch(it @ Switch::FullScreen) => switch("Full screen", it),
            Line::Switch(it @ Switch::WholeSteps) => switch("Whole steps", it).added(),
            Line::Switch(it @ Switch::Wasd) => switch("WASD keys", it).added(),
            Line::Volume => Item::stepper("Volume", settings.volume(), VOLUMES).added(),
        }
    }
}

pub struct SettingsPage {
    lines: &'static [Line],
    menu: Menu,
}

impl SettingsPage {
    pub fn new(lines: &'static [Line]) -> Self {
        SettingsPage {
            lines,
            menu: Menu::default(),
        }
    }

    pub fn act(&mut self, action: Action, settings: &mut Settings, platform: &Platform) {
        let pick = dialog(&self.items(*settings, platform)).act(&mut self.menu, action, platform);
        match (self.offered(platform).nth(self.menu.cursor()), pick) {
            (Some(Line::Switch(switch)), Some(_)) => settings.flip(switch),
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
        let is_offered = |line: &Line| platform.device.has_keyboard() || !line.needs_a_desktop();
        self.lines.iter().copied().filter(is_offered)
    }

    fn items(&self, settings: Settings, platform: &Platform) -> Vec<Item, MOST_LINES> {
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
