//! What an edition decides about a round.

use super::{COLUMNS, Fights};

/// From the top down. Each is `<` or `>` if it slides and otherwise `|`, and then a letter for each brick.
pub type Rows = &'static [[u8; 1 + COLUMNS]];

pub struct RoundRules {
    /// Whether a level that is cleared as the last ball goes costs no life.
    pub clearing_spares_a_life: bool,
    /// Whether the campaign and Endless have the beam.
    pub has_beam: bool,
    pub fights: &'static Fights,
    /// For each world: what is added to its levels' speed, in units a second.
    pub extra_speed: [u8; 5],
    /// The campaign's levels that are not laid out as they were designed, by their numbers.
    pub other_rows: &'static [(u32, Rows)],
    /// Whether Endless passes through the worlds.
    pub endless_has_worlds: bool,
    /// Whether a loaded set's drops last as long as LBreakout's, and not as long as ours.
    pub has_set_drop_times: bool,
}
