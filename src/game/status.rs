//! What the arcade must know of the game on screen.

use super::question::Question;
use crate::engine::{
    input::Action,
    music::Music,
    platform::Platform,
    rect::Rect,
    text::Label,
    widgets::{Hint, HintBar, NoticePlace},
};
use embedded_graphics::{geometry::Point, primitives::Rectangle};

/// How a game stands, as far as that concerns the arcade. Each field begins at what suits a simple game.
#[non_exhaustive]
pub struct Status {
    /// Whether there is a game to come back to, which the launcher then says. At first there is none.
    pub is_unfinished: bool,
    /// What it would mean to restart now. At first it is costly.
    pub restart: Restart,
    /// What is asked before a costly restart.
    pub restart_question: &'static Question,
    /// Whether a card ends the game or a level. The arcade keeps stray presses from it.
    pub ending: Ending,
    /// Whether an action leaves that card in view, and so need not be kept from it. At first none does.
    pub spares_the_ending: fn(Action) -> bool,
    /// Tells the game's pages apart, so that a double click does not fall through from one to the next.
    pub page: u8,
    /// The pause menu, from the top. The arcade leaves out each line that it cannot offer.
    pub menu: &'static [Line],
    /// Whether even a short stall would cost the player something, so that a board must not save now.
    pub is_urgent: bool,
    /// Whether letters are text at the moment, and not shortcuts.
    pub wants_text: bool,
    /// Whether Backspace erases at the moment. Otherwise it is Esc.
    pub erases: bool,
    /// Whether an action opens the pause menu. At first, Esc and Menu do.
    pub pauses_on: fn(Action) -> bool,
    /// Whether a dial's steps come as they are. Otherwise each is a press of Left or Right.
    pub follows_the_dial: bool,
    /// Whether a browser's Back comes as it is, since Esc would not lead back.
    pub(crate) takes_back: bool,
    /// The loop that plays. A game that names one must wake at every tick, so that a still screen is silent.
    pub(crate) music: Option<Music>,
    pub(crate) pointer_grab: Option<PointerGrab>,
    pub(crate) hints: HintBar,
    /// The line that a warning may cover, if this page has one.
    pub(crate) warning_line: Option<Rect>,
    /// The game's own warning: in full, and then shorter.
    pub(crate) warning: Option<[Label; 2]>,
    /// Where a notice hides the least, and never a title.
    pub(crate) notice_place: NoticePlace,
}

impl Status {
    pub(crate) fn new(platform: &Platform) -> Self {
        use Line::*;
        Status {
            is_unfinished: false,
            restart: self::Restart::Costly,
            menu: &[Resume, Restart, TopTen, Settings, Help, Leave],
            restart_question: &Question::NEW_GAME,
            ending: Ending::None,
            spares_the_ending: |_| false,
            page: 0,
            erases: false,
            is_urgent: false,
            wants_text: false,
            pauses_on: Action::is_menu,
            follows_the_dial: false,
            takes_back: false,
            music: None,
            pointer_grab: None,
            hints: HintBar::footer(platform, &[Hint::MENU]),
            warning_line: None,
            warning: None,
            notice_place: NoticePlace::foot(platform),
        }
    }
}

/// How far a card is that ends a game or a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Play goes on.
    None,
    /// It will come by itself, once the last move has been shown.
    Coming,
    /// It is on screen.
    Shown,
}

/// What it would mean to restart a game now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    /// The pause menu does not offer it.
    Impossible,
    /// It happens at once.
    Harmless,
    /// The player is asked first.
    Costly,
}

/// A line of the pause menu, which has room for twelve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Line {
    /// Closes the menu.
    Resume,
    /// Leads to [`Event::Restart`](super::Event::Restart).
    Restart,
    /// Shows the game's [`TopTen`](super::TopTen), if it keeps one.
    TopTen,
    /// Opens the arcade's settings.
    Settings,
    /// Opens the game's pages of help, if it has any.
    Help,
    /// Goes to the launcher, if there is one.
    Leave,
    /// The game's own [item](super::Game::menu_item) with this id. Choosing it closes the menu, and stepping it
    /// does not.
    Own(u8),
    /// As `Own`, but only while W, A, S and D are arrows: it stands in for one of those keys.
    ForWasd(u8),
}

/// Asks a host to hide the pointer and to keep it in the window, while it steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PointerGrab {
    /// Where to put the pointer as the grab begins, so that nothing jumps when it next moves.
    pub home: Point,
    /// Where moving it has an effect. A host that adds up relative motion should keep within this.
    pub area: Rectangle,
}
