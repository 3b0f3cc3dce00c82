//! What the window and the web page share: a [`Session`], and the [`Store`] that keeps its games.
//!
//! This module needs the `script` feature, and `std`. A session turns play into [`Job`]s, a store does
//! them with the [`Files`] that its host provides, and the [replies](OwnedReply) go back to the
//! session. So a host only decides when and where the jobs are done. `docs/saving.md` has the rules.

mod config;
mod draft;
mod fingers;
mod frame;
mod job;
mod library;
mod link;
mod list;
mod outline;
mod ranking;
mod reply;
mod report;
mod session;
mod sets;
mod store;
mod text;
mod workshop_link;

pub use config::Config;
pub use fingers::Fingers;
pub use frame::Frame;
pub use job::{Job, SetRequest};
pub use list::{SetCard, SetList};
pub use outline::{Labelled, Outline, TextField};
pub use reply::OwnedReply;
pub use report::{Failure, Log, Severity, SkipWarnings};
pub(crate) use session::Recording;
pub use session::{ConfigError, Host, Session};
pub use sets::{Level, SetSource, SourceError};
pub use store::{Files, Places, Store, check_size};
pub use text::{BOARD_LIMIT_MIB, Codec, NotText, read_board};
