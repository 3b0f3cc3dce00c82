//! What an edition means for the arcade, as plain data.

use super::{
    guard::GuardTimes,
    settings::Switch::*,
    settings_page::{
        Line::{self, Export, Import, NextSubject, Switch, Volume},
        SettingsPage,
    },
};
use crate::{
    engine::timer::seconds,
    game::{ByEdition, Edition},
};

pub struct Rules {
    /// The settings, from the top.
    pub settings: &'static [Line],
    /// Whether the launcher opens on the last game played, and not on the first.
    pub launcher_remembers: bool,
    /// Whether the launcher's cards show their shortcuts.
    pub has_shortcuts: bool,
    /// Whether Backspace is Esc wherever it does not erase. Otherwise it does nothing there.
    pub backspace_goes_back: bool,
    /// Whether a dialog is centred without the lines that were added to it, and so grows downward.
    pub dialogs_grow_downward: bool,
    pub guard: GuardTimes,
}

const FIRST: Rules = Rules {
    settings: &[Switch(Sound), Switch(ReducedMotion), Switch(FullScreen)],
    launcher_remembers: false,
    has_shortcuts: false,
    backspace_goes_back: false,
    dialogs_grow_downward: true,
    guard: GuardTimes::NONE,
};

const SECOND: Rules = Rules {
    settings: &[
        Switch(Sound),
        Switch(ReducedMotion),
        Switch(FullScreen),
        Switch(WholeSteps),
        Volume,
        Switch(Wasd),
    ],
    launcher_remembers: true,
    ..FIRST
};

const THIRD: Rules = Rules {
    settings: &[
        Switch(Sound),
        Switch(Music),
        Volume,
        NextSubject,
        Switch(FullScreen),
        Switch(WholeSteps),
        Switch(ReducedMotion),
        NextSubject,
        Switch(Wasd),
        NextSubject,
        Export,
        Import,
    ],
    has_shortcuts: true,
    backspace_goes_back: true,
    dialogs_grow_downward: false,
    guard: GuardTimes {
        least: seconds(1) / 2,
        quiet: seconds(1) / 3,
        most: seconds(3),
        double_click: seconds(1) / 2,
    },
    ..SECOND
};

impl Rules {
    pub fn settings_page(&self) -> SettingsPage {
        SettingsPage::new(self.settings, self.dialogs_grow_downward)
    }
}

impl ByEdition for Rules {
    fn of(edition: Edition) -> &'static Self {
        match edition {
            #[cfg(feature = "script")]
            Edition::First => &FIRST,
            #[cfg(feature = "script")]
            Edition::Second => &SECOND,
            Edition::Third => &THIRD,
        }
    }
}
