//! What the pages show of the game and of the arcade.

use super::form::Preview;
use crate::{
    game::Record,
    games::bricks::{medals::CampaignProgress, mode::Category, records::Records, set_tens::SetTen},
};

pub struct Contents<'a> {
    /// The game that can be continued, with its level.
    pub unfinished: Option<(Category, u32)>,
    pub records: &'a Records<'a>,
    pub preview: &'a Preview,
    /// The game that has just ended.
    pub latest: Option<&'a Record>,
    /// Of the level set that new games are played on.
    pub set_id: u64,
}

impl Contents<'_> {
    pub fn campaign(&self) -> &CampaignProgress {
        &self.records.kept.campaign
    }

    /// That of the level set which was chosen or played last.
    pub fn set_ten(&self) -> Option<&SetTen> {
        self.records.kept.sets.latest()
    }
}
