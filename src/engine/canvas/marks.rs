//! What a drawing says of its parts, for the audit and for a screen reader. In firmware each call is nothing.
#![cfg_attr(not(feature = "script"), expect(unused_variables))]

use super::Canvas;
#[cfg(feature = "script")]
use super::{Mark, Pass};
use crate::engine::rect::Rect;

impl Canvas<'_> {
    /// What follows may hide the text that `area` has so far.
    pub(crate) fn cover(&mut self, area: Rect) {
        #[cfg(feature = "script")]
        self.note(|| Mark::Cover(area));
    }

    /// A click or a tap in `area` does something.
    pub(crate) fn control(&mut self, area: Rect) {
        #[cfg(feature = "script")]
        self.note(|| Mark::Control(area));
    }

    /// A cursor or the focus is on `area`.
    pub(crate) fn chosen(&mut self, area: Rect) {
        #[cfg(feature = "script")]
        self.note(|| Mark::Chosen(area));
    }

    /// Any letters in `area` are only a picture.
    pub(crate) fn ornament(&mut self, area: Rect) {
        #[cfg(feature = "script")]
        self.note(|| Mark::Ornament(area));
    }

    /// The play goes on in `area`, so no sign may be put there.
    pub(crate) fn play_area(&mut self, area: Rect) {
        #[cfg(feature = "script")]
        self.note(|| Mark::Play(area));
    }

    #[cfg(feature = "script")]
    pub(crate) fn note(&mut self, mark: impl FnOnce() -> Mark) {
        if let Pass::Inspect(inspection) = &mut self.pass {
            inspection.marks.push(mark());
        }
    }
}
