//! Colours by their roles, and the look of the parts that all screens share.
//!
//! Views never name a colour. They ask the theme for a role, or have a skin draw the part: this
//! module's `Skin` for what all screens share, and a game's own for its pieces.

pub mod full;
pub mod mono;

use super::{canvas::Canvas, color::Color, rect::Rect, screen::Colors, text::Font};

pub struct Theme {
    pub colors: Colors,
    pub background: Color,
    /// Inside an outline.
    pub panel: Color,
    /// Behind text that floats over anything.
    pub shadow: Color,
    /// The outline of a dialog.
    pub edge: Color,
    pub text: Color,
    /// Captions and hints.
    pub muted: Color,
    /// Titles, and what has the focus.
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    /// For stripes and confetti, to go round as often as is needed.
    pub series: &'static [Color],
    pub skin: &'static dyn Skin,
}

impl Theme {
    /// Inlined, so that constant colours leave the other theme unlinked.
    #[inline(always)]
    pub const fn of(colors: Colors) -> &'static Theme {
        match colors {
            Colors::Full => &full::THEME,
            Colors::Mono => &mono::THEME,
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
    /// Stands for a key.
    KeyCap,
    /// Is under the cursor, or calls for attention.
    Chosen,
}

/// Draws the parts that all screens share. Those that give a colour give the one for text on them.
pub trait Skin: Sync {
    fn surface(&self, canvas: &mut Canvas, area: Rect, radius: usize, surface: Surface) -> Color;

    /// A panel that floats above the screen.
    fn plate(&self, canvas: &mut Canvas, area: Rect, outline: Color);

    /// Behind a page. Its last `footer` rows are left plain, for hints.
    fn backdrop(&self, canvas: &mut Canvas, area: Rect, footer: i32);

    /// The bar at the top of a page.
    fn header(&self, canvas: &mut Canvas, area: Rect) -> Color;

    /// One of the launcher's cards, with a `well` in it for a picture.
    fn card(&self, canvas: &mut Canvas, area: Rect, well: Rect, is_chosen: bool);

    /// The box of a form's field. One that has not been judged is neither valid nor invalid.
    fn field(&self, canvas: &mut Canvas, area: Rect, is_valid: Option<bool>, is_focused: bool);

    /// Lettering for a name, in the middle of `area`.
    fn lettering(&self, canvas: &mut Canvas, text: &str, area: Rect, font: &'static Font);

    /// The mark of a first, second or third place, from 0.
    fn medal(&self, canvas: &mut Canvas, area: Rect, place: usize, is_on_chosen: bool) -> Color;

    /// The shades of a small picture on a header: its face, its highlight and its shade.
    fn emblem_shades(&self) -> [Color; 3];
}
