//! What an edition means for Bricks, as plain data.

use super::{
    levels::campaign::Design,
    mode::Difficulty,
    pages::{Choice, Focus},
    rules::{Attack::Volley, FIGHTS, Gait, Guard, Phase, RoundRules, Rows, Tuning},
};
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
    MoveOn,
}

pub struct Rules {
    /// Whether the paddle may go straight to the pointer, and not at its own speed.
    pub paddle_sweeps: bool,
    /// Whether restarting or skipping a level loses a ball that has passed the paddle.
    pub passed_ball_is_lost: bool,
    pub round: RoundRules,
    /// The most seconds of play that earn a level's medal, on medium.
    pub par: fn(&Design) -> u32,
    /// Whether a loaded level may be left once four fifths of it are gone.
    pub offers_to_move_on: bool,
    /// Whether the card of a lost game of the campaign offers another try first.
    pub offers_another_try: bool,
    /// Whether the map's path runs back along every second world.
    pub path_winds: bool,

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

impl Rules {
    pub fn par_for(&self, design: &Design, difficulty: Difficulty) -> u32 {
        Tuning::of(difficulty).seconds((self.par)(design))
    }
}

/// The 29th level, whose suns and moons in turn are noise on a small screen.
#[rustfmt::skip]
const CHEQUERED_TOTALITY: Rows = &[
    *b"|SMSM#bbbb#MSMS",
    *b"|MSMS#f2ff#SMSM",
    *b"|S1SM#ffff#MSMS",
    *b"|.OO.#LKLL#.QQ.",
    *b"|UUUU......UUUU",
    *b"|..............",
    *b">SSSS.MMMM.cc*c",
    *b"<MMMM.SSSS.c*cc",
    *b"|..............",
    *b"|QQ..........OO",
];

/// A boss's only phase.
const fn throwing(gait: Gait, guard: Guard, shots: u8, reload: u8) -> [Phase; 1] {
    [Phase {
        gait,
        guard,
        attack: Volley(shots),
        reload,
        wall: &[],
    }]
}

const FIRST: Rules = Rules {
    paddle_sweeps: false,
    passed_ball_is_lost: false,
    round: RoundRules {
        clearing_spares_a_life: false,
        has_beam: false,
        fights: &[
            &throwing(Gait::Pace, Guard::None, 1, 250),
            &throwing(Gait::Stalk, Guard::Keys, 1, 220),
            &throwing(Gait::Hop, Guard::None, 2, 240),
            &throwing(Gait::Pace, Guard::Shield, 2, 230),
            &throwing(Gait::Hop, Guard::Day, 3, 240),
        ],
        extra_speed: [0; 5],
        other_rows: &[(28, CHEQUERED_TOTALITY)],
        endless_has_worlds: false,
        has_set_drop_times: false,
    },
    par: |design| (u32::from(design.seconds) - 150) / 3,
    offers_to_move_on: false,
    offers_another_try: false,
    path_winds: false,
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
    round: RoundRules {
        clearing_spares_a_life: true,
        has_beam: true,
        fights: &FIGHTS,
        extra_speed: [10, 14, 14, 10, 26],
        other_rows: &[],
        endless_has_worlds: true,
        has_set_drop_times: true,
    },
    par: |design| design.par.into(),
    offers_to_move_on: true,
    offers_another_try: true,
    path_winds: true,
    menu: &[
        Resume,
        Own(MenuLine::MoveOn as u8),
        Restart,
        Own(MenuLine::SkipLevel as u8),
        Own(MenuLine::EndGame as u8),
        Own(MenuLine::Home as u8),
        Settings,
        Help,
        Leave,
    ],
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

impl ByEdition for RoundRules {
    fn of(edition: Edition) -> &'static Self {
        &Rules::of(edition).round
    }
}
