//! The scores that outlast a game, which the arcade keeps for all of them.

use super::{bests::Bests, ranking::Ranking};

#[derive(Default)]
pub struct Records {
    pub bests: Bests,
    pub ranking: Ranking,
}
