//! A level set's file: its levels, and the bytes that they came from.

mod level;
mod source;

pub use level::Level;
pub use source::{SetSource, SourceError};
