//! What an edition means for the arcade, as plain data.

use super::{
    settings::Switch::*,
    settings_page::Line::{self, Switch, Volume},
};
use crate::game::Edition;

pub struct Rules {
    /// The settings, from the top.
    pub settings: &'static [Line],
    /// Whether the launcher opens on the last game played, and not on the first.
    pub launcher_remembers: bool,
}

const FIRST: Rules = Rules {
    settings: &[Switch(Sound), Switch(ReducedMotion), Switch(FullScreen)],
    launcher_remembers: false,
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
};

impl Rules {
    pub const fn of(edition: Edition) -> &'static Self {
        match edition {
            Edition::First => &FIRST,
            Edition::Second | Edition::Third => &SECOND,
        }
    }
}
