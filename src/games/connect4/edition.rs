//! What an edition means for Connect Four's results, as plain data.

use crate::games::common::{Change, Edition};

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether a game is against the weakest opponent that moved in it, and not the one chosen last.
    pub counts_against_the_weakest: bool,
}

impl Rules {
    pub fn of(edition: Edition) -> Self {
        Rules {
            counts_against_the_weakest: edition.has(Change::WeakestOpponentCounts),
        }
    }
}
