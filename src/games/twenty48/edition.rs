//! What an edition means for 2048, as plain data.

use super::controls::MenuLine::*;
use crate::game::{
    ByEdition, Edition,
    Line::{self, ForWasd, Help, Leave, Own, Restart, Resume, Settings},
};

pub struct Rules {
    /// Whether the banner for a win stays up for a second. Otherwise any key takes it down, even unseen.
    pub win_banner_stays: bool,
    /// Whether undoing the computer's moves lets a game set a best score again.
    pub undo_restores_best: bool,
    /// Whether there is a page of top tens, and whether the end card's buttons can be clicked.
    pub has_top_tens: bool,
    /// Whether a game that is given up takes its place in the top ten.
    pub ranks_given_up: bool,
    /// Whether the player is asked before the computer plays, if that would cost a game its place.
    pub asks_before_autoplay: bool,
    pub menu: &'static [Line],
}

const FIRST: Rules = Rules {
    win_banner_stays: false,
    undo_restores_best: false,
    has_top_tens: false,
    ranks_given_up: false,
    asks_before_autoplay: false,
    menu: &[
        Resume,
        Restart,
        Own(Size as u8),
        Own(Hint as u8),
        Own(Autoplay as u8),
        Settings,
        Help,
        ForWasd(SaveBoard as u8),
        Leave,
    ],
};

const SECOND: Rules = Rules {
    win_banner_stays: true,
    undo_restores_best: true,
    has_top_tens: true,
    menu: &[
        Resume,
        Restart,
        Own(Size as u8),
        Own(Hint as u8),
        Own(Autoplay as u8),
        Settings,
        Help,
        Own(TopTen as u8),
        ForWasd(SaveBoard as u8),
        Leave,
    ],
    ..FIRST
};

const THIRD: Rules = Rules {
    ranks_given_up: true,
    asks_before_autoplay: true,
    menu: &[
        Resume,
        Own(Undo as u8),
        Restart,
        Own(Size as u8),
        Own(Hint as u8),
        Own(Autoplay as u8),
        Own(TopTen as u8),
        ForWasd(SaveBoard as u8),
        Settings,
        Help,
        Leave,
    ],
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
