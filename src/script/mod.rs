//! Scripts: reading, playing, recording and auditing them. `docs/scripts.md` has the language.
//!
//! This module needs the `script` feature, and `std`. A [`Script`] is read into [`Step`]s, which a
//! [`Session`] plays through the same [`Driver`](crate::Driver) as a window or a board:
//!
//! ```
//! use tricade::script::{Output, Script, Session};
//!
//! let text = "seed 7\ngame 2048\nkey left\nwait 30\nstate";
//! let (mut script, header) = Script::read("example", text.as_bytes())?;
//! let mut session = Session::new(&header, ())?;
//! session.open(&header)?;
//! session.start_auditing()?;
//!
//! while let Some(step) = script.next_step()? {
//!     if let Some(Output::State(json)) = session.play(step)? {
//!         assert!(json.contains(r#""screen":"2048","tick":31"#));
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![allow(
    clippy::float_arithmetic,
    reason = "contrast is judged on a host, never on a board"
)]

mod audit;
mod command;
mod error;
mod header;
mod json;
mod legibility;
mod lines;
mod play;
mod reader;
mod recorder;

/// What plays a script's steps.
pub use crate::host::Session;
pub use command::{Step, parse_screen};
pub use error::Error;
pub use header::{parse_colors, parse_device, parse_difficulty, parse_mode, parse_opponent};
pub use play::Output;
pub use reader::Script;
pub use recorder::Recorder;
