//! Colours by their roles.
//!
//! Views never name a colour. They ask the theme for a role, or have a skin draw the part: the canvas's
//! for what all screens share, and a game's own for its pieces.

pub mod full;
pub mod mono;

use super::{color::Color, screen::Colors};

/// A colour for each role. In one bit, each is black or white.
#[non_exhaustive]
pub struct Theme {
    pub(crate) colors: Colors,
    /// Behind everything.
    pub background: Color,
    /// Inside an outline.
    pub panel: Color,
    /// Behind text that floats over anything.
    pub shadow: Color,
    /// The outline of a dialog.
    pub edge: Color,
    /// Most text.
    pub text: Color,
    /// Captions and hints.
    pub muted: Color,
    /// Titles, and what has the focus.
    pub accent: Color,
    /// What has gone well.
    pub good: Color,
    /// What has gone wrong.
    pub bad: Color,
    /// For stripes and confetti, to go round as often as is needed.
    pub series: &'static [Color],
}

static FULL: Theme = Theme {
    colors: Colors::Full,
    background: full::NIGHT,
    panel: full::PANEL,
    shadow: full::SHADOW,
    edge: full::EDGE,
    text: full::WHITE,
    muted: full::MUTED,
    accent: full::GOLD,
    good: full::GOOD,
    bad: full::BAD,
    series: &full::RAINBOW,
};

static MONO: Theme = Theme {
    colors: Colors::Mono,
    background: mono::DARK,
    panel: mono::DARK,
    shadow: mono::DARK,
    edge: mono::LIT,
    text: mono::LIT,
    muted: mono::LIT,
    accent: mono::LIT,
    good: mono::LIT,
    bad: mono::LIT,
    series: &[mono::LIT],
};

impl Theme {
    /// Inlined, so that constant colours leave the other theme unlinked.
    #[inline(always)]
    pub(crate) const fn of(colors: Colors) -> &'static Theme {
        match colors {
            Colors::Full => &FULL,
            Colors::Mono => &MONO,
        }
    }
}

/// What a flat area under some text is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Surface {
    /// Groups things, but they read well enough without it.
    Quiet,
    /// Holds figures.
    Panel,
    /// Can be pressed.
    Button,
    /// Can be pressed, and lies on a card.
    Inset,
    /// Stands for a key.
    KeyCap,
    /// Is under the cursor, or calls for attention.
    Chosen,
}
