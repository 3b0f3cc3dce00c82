//! What stays in memory while another game is played.

use super::{
    demo::Demo, layout::Layout, playfield::PlayfieldState, progress::Progress, solver::COMPUTER,
    texts,
};
use crate::{
    engine::{
        platform::{Extras, Platform},
        text::Label,
    },
    game::{self, Edition, InForce, Records},
};

pub type Context<'a> = game::Context<'a, Kept>;

/// The playfield and the progress are as they were when the game was put away.
pub struct Kept {
    pub playfield: PlayfieldState,
    pub progress: Progress,
}

impl game::Kept for Kept {
    type Demo = Demo;

    #[inline(always)]
    fn new(platform: &Platform, seed: u64, edition: Edition, extras: Extras) -> Self {
        Kept {
            playfield: PlayfieldState::new(
                platform,
                Layout::new(platform, false),
                seed,
                InForce::under(edition),
                extras.computer.then_some(&COMPUTER),
            ),
            progress: Progress::default(),
        }
    }

    fn resize(&mut self, platform: &Platform) {
        self.playfield.standard_layout = Layout::new(platform, false);
    }

    fn best(records: Records<Self>, is_short: bool) -> Option<Label> {
        texts::best(&records.kept.progress, is_short)
    }
}
