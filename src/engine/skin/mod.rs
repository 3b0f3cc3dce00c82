//! How the parts that all screens share look, in each theme.

mod full;
mod mono;

pub use mono::draw_dotted;

use super::{canvas::Skin, screen::Colors};

/// Inlined, so that constant colours leave the other skin unlinked.
#[inline(always)]
pub const fn of(colors: Colors) -> &'static dyn Skin {
    match colors {
        Colors::Full => &full::Full,
        Colors::Mono => &mono::Mono,
    }
}
