//! A level set's file: its levels, and the bytes that they came from.

mod level;
mod source;

pub use level::Level;
pub(super) use source::plain_text;
pub use source::{SetSource, SourceError};
