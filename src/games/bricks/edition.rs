//! What an edition means for Bricks, as plain data.

use crate::games::common::{Change, Edition};

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether the paddle may go straight to the pointer, and not at its own speed.
    pub paddle_sweeps: bool,
    /// Whether restarting or skipping a level loses a ball that has passed the paddle.
    pub passed_ball_is_lost: bool,
    /// Whether a level that is cleared as the last ball goes costs no life.
    pub clearing_spares_a_life: bool,
    /// Whether a game on a locked level of the campaign enters the campaign's top ten.
    pub ranks_practice: bool,
    /// Whether a game of the campaign or of Endless is shown its place in its own mode's top ten.
    pub places_by_mode: bool,
    /// Whether a loaded set is played by LBreakout's rules, and not by Classic's.
    pub has_lbreakout_rules: bool,
    /// Whether a loaded set opens on the furthest level reached.
    pub opens_on_furthest_level: bool,
    /// Whether the Start and Ranking pages offer the modes.
    pub has_modes: bool,
    /// Whether a game whose set is gone can be played to the end of its level.
    pub continues_without_its_set: bool,
    /// What is said when a level must be loaded from a set that is gone.
    pub advice_without_its_set: &'static str,
}

impl Rules {
    pub fn of(edition: Edition) -> Self {
        Rules {
            paddle_sweeps: edition.has(Change::PaddleSweepsToPointer),
            passed_ball_is_lost: edition.has(Change::PassedBallIsLost),
            clearing_spares_a_life: edition.has(Change::ClearingSparesALife),
            ranks_practice: !edition.has(Change::PlacesAreFair),
            places_by_mode: edition.has(Change::PlacesAreFair),
            has_lbreakout_rules: edition.has(Change::LbreakoutRules),
            opens_on_furthest_level: edition.has(Change::LevelSetPages),
            has_modes: edition.has(Change::BrickModes),
            continues_without_its_set: edition.has(Change::ContinuesWithoutItsSet),
            advice_without_its_set: match edition.has(Change::ContinuesWithoutItsSet) {
                true => "Your game waits here until the set is opened again.",
                false => "Your game is kept. Load the set again with --levels.",
            },
        }
    }
}
