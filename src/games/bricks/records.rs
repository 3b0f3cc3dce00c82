//! The scores that outlast a game.

use super::{medals::CampaignProgress, mode_tens::ModeTens, prizes::Prizes, set_tens::SetTens};
use crate::game;

pub type Records<'a> = game::Records<'a, BrickRecords>;

#[derive(Default)]
pub struct BrickRecords {
    pub tens: ModeTens,
    pub campaign: CampaignProgress,
    pub prizes: Prizes,
    pub sets: SetTens,
}
