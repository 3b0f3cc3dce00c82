//! What happens to a game.

use crate::engine::{input::Action, widgets::Pick};

/// Something that has happened to a game, which may ignore any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player has done this. What opens the pause menu never gets here.
    Input(Action),
    /// A 60th of a second has passed. Ticks that the game has asked to sleep through may not all come.
    Tick,
    /// The player has come from the launcher.
    Enter,
    /// The player has come by the [shortcut](super::About::with_shortcuts) in this place, from 0.
    Shortcut(u8),
    /// Something has taken the game's place on screen, and it gets no ticks meanwhile.
    Suspend,
    /// The pause menu has closed.
    Resume,
    /// The player wants to begin again, and has been [asked](super::Restart) if that was called for.
    Restart,
    /// The player has picked the game's [own line](super::Line::Own) with this id in the pause menu.
    Menu(u8, Pick),
    /// The player has said yes to the [question](super::Question) that has this for its event.
    Confirmed(u8),
    /// The player is leaving for the launcher.
    Leave,
    /// There is nothing to do but to say when to wake. A key may have been let go, for example.
    Refresh,
}
