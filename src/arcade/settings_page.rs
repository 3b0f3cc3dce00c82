//! The dialog that changes the settings.

use super::settings::{Settings, Switch, VOLUMES};
use crate::{
    engine::{
        canvas::Canvas,
        input::Action,
        platform::Platform,
        widgets::{Dialog, Item, Menu, Pick},
    },
    game::{Effect, Effects},
};
use core::mem;
use heapless::Vec;

/// Two are for a browser, and would cost firmware some stack.
const MOST_LINES: usize = if cfg!(feature = "script") { 9 } else { 7 };

#[derive(Clone, Copy)]
pub enum Line {
    Switch(Switch),
    Volume,
    Export,
    Import,
    /// Parts the lines above it from those below.
    NextSubject,
}

impl Line {
    /// `None` if it is no setting on this platform.
    fn item(self, settings: Settings, platform: &Platform) -> Option<Item> {
        let switch = |label, switch| Item::switch(label, settings.is_on(switch));
        Some(match self {
            Line::Volume => Item::stepper("Volume", settings.volume(), VOLUMES).added(),
            Line::Switch(it @ Switch::Sound) => switch("Sound", it),
            Line::Switch(it @ Switch::ReducedMotion) => switch("Reduced motion", it),
            Line::Switch(it @ Switch::Music) if platform.build.extras.music => switch("Music", it),
            Line::Switch(Switch::Music) | Line::NextSubject => return None,
            Line::Switch(Switch::Wasd) if !platform.device.has_keyboard() => return None,
            Line::Switch(it @ Switch::FullScreen)
                if (platform.device.is_desktop() || platform.is_a_phone())
                    && !settings.lacks_full_screen() =>
            {
                switch("Full screen", it)
            }
            Line::Switch(Switch::FullScreen) => return None,
            Line::Switch(Switch::WholeSteps) if !platform.device.is_desktop() => return None,
            Line::Export | Line::Import if !platform.is_in_a_browser() => return None,
            Line::Export => Item::new("Export games"),
            Line::Import => Item::new("Import games"),
            Line::Switch(it @ Switch::WholeSteps) => switch("Whole steps", it).added(),
            Line::Switch(it @ Switch::Wasd) => switch("WASD keys", it).added(),
        })
    }
}

pub struct SettingsPage {
    lines: &'static [Line],
    grows_downward: bool,
    menu: Menu,
}

impl SettingsPage {
    pub fn new(lines: &'static [Line], grows_downward: bool) -> Self {
        SettingsPage {
            lines,
            grows_downward,
            menu: Menu::default(),
        }
    }

    pub fn act(
        &mut self,
        action: Action,
        settings: &mut Settings,
        platform: &Platform,
        effects: &mut Effects,
    ) {
        let pick = dialog(&self.items(*settings, platform)).act(&mut self.menu, action, platform);
        let is_offered = |line: &&Line| line.item(*settings, platform).is_some();
        match (
            self.lines.iter().filter(is_offered).nth(self.menu.cursor()),
            pick,
        ) {
            (Some(&Line::Switch(switch)), Some(_)) => settings.flip(switch),
            (Some(Line::Volume), Some(Pick::Step(step))) => {
                settings.set_volume(settings.volume().saturating_add_signed(step as i8))
            }
            (Some(Line::Volume), Some(Pick::Choose)) => {
                settings.set_volume(settings.volume() % VOLUMES.end() + 1)
            }
            (Some(Line::Export), Some(_)) if platform.is_in_a_browser() => {
                effects.push(Effect::Export)
            }
            (Some(Line::Import), Some(_)) if platform.is_in_a_browser() => {
                effects.push(Effect::ChooseFile)
            }
            _ => {}
        }
    }

    /// `behind` draws the screen that it lies over.
    pub fn draw(&self, canvas: &mut Canvas, settings: Settings, behind: &dyn Fn(&mut Canvas)) {
        dialog(&self.items(settings, canvas.platform)).draw(canvas, &self.menu, behind);
    }

    fn items(&self, settings: Settings, platform: &Platform) -> Vec<Item, MOST_LINES> {
        let mut is_new_subject = false;
        let item = |line: &Line| {
            is_new_subject |= matches!(line, Line::NextSubject);
            let mut item = line.item(settings, platform)?;
            item.begins_a_group = mem::take(&mut is_new_subject);
            item.is_added &= self.grows_downward;
            Some(item)
        };
        self.lines.iter().filter_map(item).collect()
    }
}

fn dialog(items: &[Item]) -> Dialog<'_> {
    Dialog {
        title: "Settings",
        note: None,
        items,
    }
}
