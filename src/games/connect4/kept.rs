//! What stays in memory while another game is played.

use super::{demo::Demo, edition::Rules, playfield::PlayfieldState, progress::Progress, texts};
use crate::{
    engine::{platform::Platform, text::Label},
    game::{self, Edition, Records},
};

pub type Context<'a> = game::Context<'a, Kept>;

/// As it was when the game was put away.
pub struct Kept {
    pub rules: &'static Rules,
    pub playfield: PlayfieldState,
    pub progress: Progress,
}

impl game::Kept for Kept {
    type Demo = Demo;

    fn new(platform: &Platform, seed: u64, edition: Edition) -> Self {
        Kept {
            rules: Rules::of(edition),
            playfield: PlayfieldState::new(platform, seed),
            progress: Progress::default(),
        }
    }

    fn add_computer(&mut self) {
        self.playfield.add_computer();
    }

    fn best(records: Records<Self>, is_short: bool) -> Option<Label> {
        texts::best(&records.kept.progress, is_short)
    }
}
