//! Baked typefaces, and laying text out in them.

mod accents;

mod font;
mod label;
mod number;
mod paragraph;
mod pen;

pub use accents::composed;
#[cfg(feature = "script")]
pub use accents::unaccented;
pub use font::{Font, faces};
pub(crate) use label::label;
pub use label::{Label, decoded, truncated};
pub use paragraph::Paragraph;
pub use pen::{Align, Pen};
