//! What the arcade asks of a game, and what it gives a game in return.

mod about;
mod bests;
mod chunk;
mod context;
mod edition;
mod effect;
mod game;
mod levels;
mod medals;
mod mode;
mod mode_tens;
mod options;
mod ranking;
mod record;
mod records;
mod set_tens;
mod setup;
mod top_tens;

pub use about::{About, CardFacts, ChunkFormat, Conflict, Resolution};
pub use bests::{Best, Bests};
pub(crate) use chunk::stored_enum;
pub use chunk::{Chunk, Decoder, Encoder, TooLarge, copy, encode};
pub use context::{Context, Replacement, SavedGame};
pub use edition::{Change, Edition};
pub use effect::{Effect, Effects, Reply};
#[cfg(feature = "script")]
pub use game::News;
pub use game::{
    Appearance, Controls, Demo, Game, Lifecycle, Persistent, PointerGrab, Report, Request, Restart,
    SetUp, Store, Timed,
};
pub use levels::LevelLibrary;
pub use medals::{CAMPAIGN_LEVELS, CampaignProgress, Medal, Medals};
pub use mode::{Category, Difficulty, Mode};
pub use mode_tens::{ModeTens, Placing};
pub use options::{Lines, Offer, Options};
pub use ranking::{PLACES, Ranking, StoredRanking};
pub use record::{NAME_BYTES, Name, NameError, Record, check_name, is_name_character};
pub use records::{BrickRecords, OwnRecords, Records};
pub use set_tens::{SetTen, SetTens};
pub use setup::{Setup, SetupError};
pub use top_tens::{Finish, TopTens};
