//! What a session starts from, which a script's header, the command line or a page's address gives.

use crate::{
    engine::{date::Date, device::Device, screen::Screen},
    game::{Board, Edition, LevelSet},
    games::{
        GameId,
        bricks::{
            levels::LevelWarning,
            mode::{Difficulty, Mode},
        },
        connect4::Skill,
    },
};
use std::prelude::rust_2024::*;

/// All that a session starts from.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Config {
    /// Decides all that is random.
    pub seed: u64,
    /// The size and the colours of the framebuffer.
    pub screen: Screen,
    /// Whose controls the screens name.
    pub device: Device,
    /// Whether the screens have the buttons that only a web page can serve. A phone's always have.
    pub has_a_browser: bool,
    /// The first for a recording that names none, and otherwise the newest.
    pub edition: Edition,
    /// Whether a script holds every reply, so that no file is needed or touched.
    pub is_recording: bool,
    /// The day that it is at the start. Without one there are no daily games.
    pub date: Option<Date>,
    /// `None` for the launcher.
    pub game: Option<GameId>,
    /// Whether to open that game's daily game, in the ordinary one's place.
    pub is_daily: bool,
    /// Whose daily game it is, if not the `date`'s.
    pub daily_date: Option<Date>,
    /// As in a [`Setup`](crate::Setup).
    pub size: Option<u32>,
    /// As in a [`Setup`](crate::Setup).
    pub opponent: Option<Skill>,
    /// As in a [`Setup`](crate::Setup).
    pub puzzle: Option<u32>,
    /// As in a [`Setup`](crate::Setup).
    pub board: Option<Board>,
    /// As in a [`Setup`](crate::Setup).
    pub name: Option<String>,
    /// As in a [`Setup`](crate::Setup).
    pub level: Option<u32>,
    /// As in a [`Setup`](crate::Setup).
    pub mode: Option<Mode>,
    /// As in a [`Setup`](crate::Setup).
    pub difficulty: Option<Difficulty>,
    /// The set to play.
    pub levels: Option<LevelSet<Vec<u8>>>,
    /// The ids that it had before it was edited.
    pub earlier_levels: Vec<u64>,
    /// The set that the stored brick game was begun on.
    pub resumed_levels: Option<LevelSet<Vec<u8>>>,
    /// All that was left out of either set.
    pub level_warnings: Vec<LevelWarning>,
    /// A save to start from.
    pub stored: Option<Vec<u8>>,
    /// The lines of a ranking file to start from.
    pub ranking: String,
}
