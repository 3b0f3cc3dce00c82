//! What an edition means for Bricks, as plain data.

use super::pages::{Choice, Focus};
use crate::game::{
    ByEdition, Edition,
    Line::{self, Help, Leave, Own, Restart, Resume, Settings},
};

/// The game's own lines in the pause menu.
#[derive(Clone, Copy, strum::FromRepr)]
#[repr(u8)]
pub enum MenuLine {
    SkipLevel,
    EndGame,
    Home,
}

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
    /// Whether the Ranking has a page for each mode, and the Start page a picture of its level.
    pub has_modes: bool,
    /// Whether a game whose set is gone can be played to the end of its level.
    pub continues_without_its_set: bool,
    /// What is said when a level must be loaded from a set that is gone.
    pub advice_without_its_set: &'static str,
    /// Whether there are a picker and an editor for level sets, and a top ten for each.
    pub has_workshop: bool,
    /// Whether the player is asked before a game or a level that is under way is given up.
    pub asks_before_a_loss: bool,
    /// Whether the set that was picked is still chosen in the next run.
    pub remembers_the_set: bool,
    /// Whether the campaign and Endless have pages of their own, and are not chosen on the Start page.
    pub modes_have_pages: bool,
    /// Whether the editor is reached from the picker, and not by a button beside Home's menu.
    pub picker_leads_to_editor: bool,
    /// The pause menu.
    pub menu: &'static [Line],
    /// The menu on the first page.
    pub home: &'static [Choice],
    /// The Start page, in the order that Tab goes through it.
    pub form: &'static [Focus],
}

const FIRST: Rules = Rules {
    paddle_sweeps: false,
    passed_ball_is_lost: false,
    clearing_spares_a_life: false,
    ranks_practice: true,
    places_by_mode: false,
    has_lbreakout_rules: false,
    opens_on_furthest_level: false,
    has_modes: false,
    continues_without_its_set: false,
    advice_without_its_set: "Your game is kept. Load the set again with --levels.",
    has_workshop: false,
    asks_before_a_loss: false,
    remembers_the_set: false,
    modes_have_pages: false,
    picker_leads_to_editor: false,
    form: &[Focus::Name, Focus::Level],
    menu: &[
        Resume,
        Restart,
        Own(MenuLine::SkipLevel as u8),
        Own(MenuLine::EndGame as u8),
        Own(MenuLine::Home as u8),
        Settings,
        Help,
        Leave,
    ],
    home: &[
        Choice::Continue,
        Choice::Start,
        Choice::Ranking,
        Choice::Help,
        Choice::Quit,
    ],
};

const SECOND: Rules = Rules {
    paddle_sweeps: true,
    passed_ball_is_lost: true,
    has_lbreakout_rules: true,
    opens_on_furthest_level: true,
    has_modes: true,
    has_workshop: true,
    form: &[
        Focus::Name,
        Focus::Level,
        Focus::Map,
        Focus::Mode,
        Focus::Difficulty,
        Focus::Sets,
    ],
    ..FIRST
};

const THIRD: Rules = Rules {
    clearing_spares_a_life: true,
    ranks_practice: false,
    places_by_mode: true,
    continues_without_its_set: true,
    advice_without_its_set: "Your game waits here until the set is opened again.",
    asks_before_a_loss: true,
    remembers_the_set: true,
    modes_have_pages: true,
    picker_leads_to_editor: true,
    home: &[
        Choice::Continue,
        Choice::Start,
        Choice::Campaign,
        Choice::Endless,
        Choice::LevelSets,
        Choice::Ranking,
        Choice::Help,
        Choice::Quit,
    ],
    form: &[Focus::Name, Focus::Level, Focus::Difficulty, Focus::Play],
    ..SECOND
};

impl ByEdition for Rules {
    fn of(edition: Edition) -> &'static Self {
        match edition {
            #[cfg(feature = "script")]
            Edition::First => &FIRST,
            #[cfg(feature = "script")]
            Edition::Second => &SECOND,
            Edition::Third => &THIRD,
        }
    }
}
