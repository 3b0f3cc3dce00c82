//! What a host's [`Setup`] asks of the Start page.

use super::levels::Course;
use crate::{
    game::check_name,
    games::{
        bricks::mode::{Difficulty, Mode},
        setup::{Setup, SetupError},
    },
};

/// What is `None` stays as it is on the page.
#[derive(Clone, Copy)]
pub struct Preset<'a> {
    pub name: Option<&'a str>,
    pub level: Option<u32>,
    pub mode: Option<Mode>,
    pub difficulty: Option<Difficulty>,
    /// Of the set that Classic is played on.
    pub last_level: u32,
}

impl<'a> Preset<'a> {
    /// `last_level` is that of the set which is chosen now.
    pub fn of(setup: &Setup<'a>, last_level: u32, has_campaign: bool) -> Result<Self, SetupError> {
        let name = setup.name.map(check_name).transpose()?;
        let set = setup.lent_levels;
        let last_level = set.map_or(last_level, |set| set.last());
        let means_classic = set.is_some() || setup.level.is_some();
        let mode = setup.mode.or(means_classic.then_some(Mode::Classic));
        let last = Course::last_in(mode.unwrap_or_default(), last_level);
        match (mode, setup.level) {
            (Some(mode), _) if set.is_some() && mode != Mode::Classic => {
                Err(SetupError::ModeWithLevels(mode))
            }
            (Some(Mode::Campaign), _) if !has_campaign => Err(SetupError::LeftOut("the campaign")),
            (_, Some(asked)) if asked > last => Err(SetupError::Level { asked, last }),
            (_, level) => Ok(Preset {
                name,
                level,
                mode,
                difficulty: setup.difficulty,
                last_level,
            }),
        }
    }

    /// Whether it says enough to open on the court.
    pub fn starts_a_game(&self) -> bool {
        self.name.is_some() && (self.level.is_some() || self.mode == Some(Mode::Endless))
    }
}
