//! The one surface that every screen draws on.
//!
//! A screen is a pure function from its state to calls on a [`Canvas`]. Running that function with
//! a different canvas paints a strip, finds what changed, lists the text, or feeds the audit.

mod damage;
mod fingerprint;
#[cfg(feature = "script")]
mod inspection;
mod marks;
mod shapes;
mod strip;
mod target;

pub use damage::Damage;
pub use fingerprint::{FEW_CELLS, MANY_CELLS};
#[cfg(feature = "script")]
pub use inspection::{Inspection, Mark};
pub use strip::Strip;

use super::{
    color::Color,
    platform::{GameSkin, Platform},
    rect::Rect,
    screen::Colors,
    shapes::Shape,
    text::{Align, Font, Pen},
    theme::Surface,
};
use core::{any::Any, convert::Infallible, hash::Hash, ops::Range};
use embedded_graphics::{
    geometry::{Dimensions, Point},
    text::{Baseline, renderer::TextRenderer},
};
use fingerprint::{Fingerprints, fingerprint};

/// Part of a picture that depends on its own fields alone.
///
/// Its hash then stands for all that it draws, so finding damage never looks inside it, and neither
/// does painting a strip that it does not touch.
pub trait Figure: Hash {
    /// Drawing is clipped to this.
    fn bounds(&self) -> Rect;
    fn draw(&self, canvas: &mut Canvas);
}

trait AnyFigure {
    fn fingerprint(&self) -> u32;
    fn draw_on(&self, canvas: &mut Canvas);
}

impl<F: Figure> AnyFigure for F {
    fn fingerprint(&self) -> u32 {
        // Two kinds of figure may hold equal fields; the code that draws them differs.
        let kind: fn(&F, &mut Canvas) = F::draw_on;
        fingerprint(&(kind as usize, self))
    }

    fn draw_on(&self, canvas: &mut Canvas) {
        self.draw(canvas);
    }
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
    fn podium(&self, canvas: &mut Canvas, area: Rect, place: usize, is_on_chosen: bool) -> Color;

    /// The shades of a small picture on a header: its face, its highlight and its shade.
    fn emblem_shades(&self) -> [Color; 3];
}

/// What a canvas is made from.
#[derive(Clone, Copy)]
pub struct Look {
    pub platform: Platform,
    pub skin: &'static dyn Skin,
}

/// What a game draws on: an embedded-graphics `DrawTarget` as large as the screen, in RGB565.
pub struct Canvas<'a> {
    pub(crate) platform: &'a Platform,
    pub(crate) skin: &'static dyn Skin,
    /// The skin of the game that is being drawn.
    pub(crate) game_skin: GameSkin,
    /// Whether a dialog lies over what is being drawn.
    pub(crate) is_behind: bool,
    /// Whether the player has asked for reduced motion. Figures do not inherit it.
    pub(crate) is_calm: bool,
    /// What a dialog is about to cover, so that figures and text there can be left out.
    hidden: Option<Rect>,
    pass: Pass<'a>,
}

enum Pass<'a> {
    Paint(Strip<'a>),
    Fingerprint(Fingerprints<'a>),
    Read(&'a mut dyn FnMut(&str, Rect)),
    #[cfg(feature = "script")]
    Inspect(&'a mut Inspection),
}

impl<'a> Canvas<'a> {
    fn new(platform: &'a Platform, skin: &'static dyn Skin, pass: Pass<'a>) -> Self {
        Canvas {
            platform,
            skin,
            game_skin: &(),
            is_behind: false,
            is_calm: false,
            hidden: None,
            pass,
        }
    }

    pub(crate) fn painting(look: &'a Look, strip: Strip<'a>) -> Self {
        Canvas::new(&look.platform, look.skin, Pass::Paint(strip))
    }

    /// Hands each string to `reader`, with the place that its letters take.
    pub(crate) fn reading(look: &'a Look, reader: &'a mut dyn FnMut(&str, Rect)) -> Self {
        Canvas::new(&look.platform, look.skin, Pass::Read(reader))
    }

    #[cfg(feature = "script")]
    pub(crate) fn inspecting(look: &'a Look, inspection: &'a mut Inspection) -> Self {
        Canvas::new(&look.platform, look.skin, Pass::Inspect(inspection))
    }

    /// Says that what follows is drawn by the game with this `index` in the lineup.
    pub(crate) fn use_skin_of(&mut self, index: usize) {
        self.game_skin = self.platform.build.skins[index];
    }

    /// The skin of the game that is being drawn, as that game's own trait `S`.
    pub(crate) fn own_skin<S: ?Sized>(&self) -> &'static S {
        let skin: &'static dyn Any = self.game_skin;
        skin.downcast_ref::<&S>().expect("a game has its own skin")
    }

    pub(crate) fn figure<F: Figure>(&mut self, figure: &F) {
        self.any_figure(figure.bounds(), figure);
    }

    /// One copy serves every kind, which spares a board's flash and its cache.
    fn any_figure(&mut self, bounds: Rect, figure: &dyn AnyFigure) {
        match &mut self.pass {
            _ if self.hidden.is_some_and(|hidden| hidden.encloses(bounds)) => {}
            Pass::Paint(strip) => {
                if let Some(strip) = strip.clipped(bounds) {
                    figure.draw_on(&mut Canvas {
                        game_skin: self.game_skin,
                        hidden: self.hidden,
                        ..Canvas::new(self.platform, self.skin, Pass::Paint(strip))
                    });
                }
            }
            Pass::Fingerprint(prints) => prints.add(bounds, figure.fingerprint()),
            _ => self.confined(bounds, |canvas| figure.draw_on(canvas)),
        }
    }

    pub(crate) fn shape<S: Shape>(&mut self, shape: &S) {
        // Two kinds of shape may hold equal fields; the code that draws them differs.
        let draw: fn(&S, &mut Strip) -> Result<(), Infallible> = |shape, strip| shape.draw(strip);
        self.mark(shape.bounds(), (draw as usize, shape), |strip| {
            draw(shape, strip)
        });
    }

    /// Writes one line with the top of its capitals at `at`.
    pub(crate) fn text(&mut self, text: &str, at: Point, align: Align, pen: Pen) {
        let rows = pen.font.rows(at.y, self.platform.screen);
        if text.is_empty() || !self.wants(rows) {
            return;
        }
        // Painting needs the width only to align by, and measuring costs as much as a row of it.
        let width = match (&self.pass, align) {
            (Pass::Paint(_), Align::Left) => rows.right() - at.x,
            _ => pen.font.width(text),
        };
        let x = align.left_edge(at.x, width);
        if let Pass::Read(reader) = &mut self.pass {
            reader(text, Rect::new(x, at.y, width, pen.font.capitals));
        }
        #[cfg(feature = "script")]
        if let Pass::Inspect(inspection) = &mut self.pass {
            inspection.add_line(text, Rect::new(x, at.y, width, pen.font.capitals), pen);
        }
        // The margin is for faces whose letters lean out of their advance.
        let bounds = Rect { x, width, ..rows }.inset(-2, 0);
        // Of a line that starts under a dialog, only what comes out at the right is painted.
        let shown = match self.hidden {
            Some(hidden) if hidden.encloses(bounds.left_columns(1)) => Rect {
                x: hidden.right(),
                ..bounds
            },
            _ => bounds,
        };
        self.mark(bounds, (text, pen), |strip| match strip.clipped(shown) {
            Some(mut strip) => pen
                .draw_string(text, Point::new(x, at.y), Baseline::Top, &mut strip)
                .map(drop),
            None => Ok(()),
        });
    }

    /// Writes one line in `area`, halfway down it.
    pub(crate) fn text_in(&mut self, text: &str, area: Rect, align: Align, pen: Pen) {
        let y = area.y + (area.height - pen.font.capitals) / 2;
        let columns = Rect {
            x: area.x,
            width: area.width,
            ..self.platform.screen
        };
        self.confined(columns, |canvas| {
            canvas.text(text, Point::new(align.anchor(area), y), align, pen)
        });
    }

    /// Lists `text` as one string, however many pieces `draw` writes it in.
    pub(crate) fn passage(&mut self, text: &str, area: Rect, draw: impl FnOnce(&mut Self)) {
        match &mut self.pass {
            Pass::Read(reader) => reader(text, area),
            _ => draw(self),
        }
    }

    /// Draws the backdrop of a dialog, which will cover all of `hidden`. It is dimmed, and left out
    /// of the list of text.
    pub(crate) fn behind(&mut self, hidden: Rect, draw: impl FnOnce(&mut Self)) {
        if !matches!(self.pass, Pass::Paint(_) | Pass::Fingerprint(..)) {
            return;
        }
        let Platform { screen, theme, .. } = *self.platform;
        let has_shades = theme.colors == Colors::Full;
        (self.is_behind, self.hidden) = (true, Some(hidden));
        self.set_dimmed(has_shades);
        draw(self);
        self.set_dimmed(false);
        (self.is_behind, self.hidden) = (false, None);
        if !has_shades {
            self.checker(screen, theme.background);
        }
    }

    /// Whether to draw motion that is only decoration. It never changes the game's timing.
    pub const fn shows_motion(&self) -> bool {
        !self.is_calm && !self.is_behind
    }

    /// Whether drawing in `area` can matter: a way to skip costly preparation for other strips.
    pub(crate) fn wants(&self, area: Rect) -> bool {
        match &self.pass {
            Pass::Paint(strip) => strip.touches(area),
            _ => true,
        }
    }

    /// Of `count` rows, each `pitch` high and the first at `top`, those that it [wants](Self::wants).
    pub(crate) fn wanted_rows(&self, top: i32, pitch: i32, count: i32) -> Range<i32> {
        let Pass::Paint(strip) = &self.pass else {
            return 0..count;
        };
        let clip = Rect::from(strip.bounding_box());
        if clip.y >= top + count * pitch || clip.bottom() <= top {
            return 0..0;
        }
        ((clip.y - top) / pitch).max(0)..((clip.bottom() - 1 - top) / pitch + 1).min(count)
    }

    fn set_dimmed(&mut self, is_dimmed: bool) {
        match &mut self.pass {
            Pass::Paint(strip) => strip.set_dimmed(is_dimmed),
            // The same calls give other pixels once they are dimmed.
            Pass::Fingerprint(prints) if is_dimmed => {
                prints.add(self.platform.screen, fingerprint::DIMMING)
            }
            _ => {}
        }
    }

    /// Tells the audit that the text which `draw` writes must lie in `room`.
    #[cfg_attr(not(feature = "script"), expect(unused_variables))]
    fn confined(&mut self, room: Rect, draw: impl FnOnce(&mut Self)) {
        #[cfg(feature = "script")]
        if let Pass::Inspect(inspection) = &mut self.pass {
            inspection.rooms.push(room);
        }
        draw(self);
        #[cfg(feature = "script")]
        if let Pass::Inspect(inspection) = &mut self.pass {
            inspection.rooms.pop();
        }
    }

    /// One primitive. `paint` must keep within `bounds`, and `looks` must hold all else that it
    /// depends on.
    fn mark(
        &mut self,
        bounds: Rect,
        looks: impl Hash,
        paint: impl FnOnce(&mut Strip) -> Result<(), Infallible>,
    ) {
        match &mut self.pass {
            Pass::Paint(strip) if strip.touches(bounds) && !bounds.is_empty() => {
                let Ok(()) = paint(strip);
            }
            Pass::Fingerprint(prints) => prints.add(bounds, fingerprint(&(bounds, looks))),
            _ => {}
        }
    }
}

#[cfg(test)]
impl Look {
    pub fn of(&platform: &Platform) -> Self {
        let skin = super::skin::of(platform.theme.colors);
        Look { platform, skin }
    }
}

/// Paints on black, and gives rows of `#` for what is not black.
#[cfg(test)]
pub fn ascii(width: usize, height: usize, draw: impl FnOnce(&mut Canvas)) -> Vec<String> {
    ascii_on(&Platform::PLAIN, width, height, draw)
}

#[cfg(test)]
pub fn ascii_on(
    platform: &Platform,
    width: usize,
    height: usize,
    draw: impl FnOnce(&mut Canvas),
) -> Vec<String> {
    let mut pixels = vec![0; width * height];
    let strip = Strip::new(Rect::new(0, 0, width as i32, height as i32), &mut pixels);
    draw(&mut Canvas::painting(&Look::of(platform), strip));
    let row = |row: &[u16]| {
        row.iter()
            .map(|&p| if p == 0 { '.' } else { '#' })
            .collect()
    };
    pixels.chunks(width).map(row).collect()
}
