//! What a game implements, and what the arcade gives it in return.
//!
//! Implement [`Game`], and name your type in a [lineup](crate::lineup). It then has a card in the launcher,
//! the pause menu, saving, a top ten and partial redraws. `docs/examples/own_game.rs` is a whole game to
//! start from.

mod about;
mod bests;
mod board;
mod calendar;
mod challenge;
mod chunk;
mod context;
mod contract;
mod demo;
mod edition;
mod effect;
mod event;
mod kept;
mod leaderboard;
mod levels;
mod outcome;
mod question;
mod ranking;
mod record;
mod status;
mod stored;
mod top_ten;

pub use crate::engine::{
    canvas::Canvas,
    input::{Action, Direction, Intent},
    random::Random,
    theme::Theme,
    widgets::{Item, Pick},
};
pub use about::About;
pub use context::{Context, Records};
pub use contract::Game;
pub use event::Event;
pub use question::Question;
pub use status::{Ending, Line, Restart, Status};
pub use top_ten::TopTen;

pub(crate) use about::Skins;
pub(crate) use bests::{Best, Bests};
pub(crate) use board::Board;
pub(crate) use calendar::{Calendar, Entry};
pub(crate) use challenge::{Challenge, Occasion};
pub(crate) use chunk::{Chunk, ChunkFormat, Decoder, Encoder, Tag, TooLarge, stored_enum};
pub(crate) use context::{Cover, Request, Shelved};
pub(crate) use contract::{Conflict, News, Resolution};
pub(crate) use demo::Demo;
pub(crate) use edition::{ByEdition, Edition, InForce};
pub(crate) use effect::{Effect, Effects, Reply};
pub(crate) use kept::Kept;
pub(crate) use leaderboard::{Leaderboard, PLACES, Ranked};
pub(crate) use levels::{LevelLibrary, LevelSet};
pub(crate) use outcome::{DailyResult, Outcome};
pub(crate) use ranking::{Ranking, StoredRanking};
pub(crate) use record::{
    LONGEST_NAME, NAME_BYTES, Name, NameError, Record, check_name, is_name_character,
};
pub(crate) use status::PointerGrab;
pub(crate) use stored::Stored;

/// For the crate's front page, which is where hosts look for them.
pub(crate) mod for_hosts {
    pub use super::{
        board::Board,
        chunk::TooLarge,
        edition::Edition,
        effect::{Effect, Reply},
        levels::{LevelLibrary, LevelSet},
        outcome::DailyResult,
        ranking::Ranking,
        record::{NameError, Record},
        status::PointerGrab,
    };
}
