//! Level sets in memory: those in play, the one that is being edited, and the bytes that they came from.

mod draft;
mod level;
mod library;
mod source;

pub use level::Level;
pub use library::Library;
pub use source::{SetSource, SourceError};
