//! What the arcade asks of a game, and what it gives a game in return.

mod about;
mod bests;
mod chunk;
mod context;
mod edition;
mod effect;
mod game;
mod levels;
mod options;
mod ranking;
mod record;
mod records;
mod setup;

pub use about::{About, ChunkFormat, Conflict, Resolution};
pub use bests::{Best, Bests};
pub(crate) use chunk::stored_enum;
pub use chunk::{Chunk, Decoder, Encoder, TooLarge, copy, encode};
pub use context::{Context, Replacement, SavedGame};
pub use edition::{Change, Edition};
pub use effect::{Effect, Effects, Reply};
pub use game::{
    Appearance, Controls, Demo, Game, Lifecycle, Persistent, PointerGrab, Report, Request, Restart,
    Store, Timed,
};
pub use levels::{KeptLevels, LevelLibrary, Levels};
pub use options::{Lines, Options};
pub use ranking::{PLACES, Ranking, StoredRanking};
pub use record::{NAME_BYTES, Name, NameError, Record, check_name, is_name_character};
pub use records::Records;
pub use setup::{Setup, SetupError};
