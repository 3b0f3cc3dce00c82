//! Baked typefaces, and laying text out in them.

mod accents;
mod emboss;
mod font;
mod label;
mod number;
mod paragraph;
mod pen;

pub use accents::composed;
pub use font::{BOLD, BOLD_2X, BOLD_3X, Font, NARROW, NARROW_2X};
pub(crate) use label::label;
pub use label::{Label, truncated};
pub use paragraph::Paragraph;
pub use pen::{Align, Pen};
