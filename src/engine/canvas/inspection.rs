//! What a drawing tells of itself: its lines of text, what covers them, its controls and where the play is.

use crate::engine::{rect::Rect, text::Pen};
use std::prelude::rust_2024::*;

pub enum Mark {
    Line {
        text: String,
        /// From the top of its capitals to its baseline.
        area: Rect,
        /// What it must stay within.
        room: Rect,
        pen: Pen,
    },
    /// Something lies over this on purpose.
    Cover(Rect),
    Control(Rect),
    /// A cursor or the focus is on this.
    Chosen(Rect),
    /// The box of a form's field.
    Field {
        area: Rect,
        caption: String,
        text: String,
        /// Whether typing replaces the text.
        is_selected: bool,
        /// Whether it has the focus, and is not for a number with arrows.
        takes_text: bool,
    },
    /// A picture, whose letters mean nothing.
    Ornament(Rect),
    /// The board or the court of a game.
    Play(Rect),
}

pub struct Inspection {
    /// In the order of drawing.
    pub marks: Vec<Mark>,
    /// The screen, and then each box that the drawing is now inside.
    pub(super) rooms: Vec<Rect>,
}

impl Inspection {
    pub fn new(screen: Rect) -> Self {
        Inspection {
            marks: Vec::new(),
            rooms: Vec::from([screen]),
        }
    }

    pub(super) fn add_line(&mut self, text: &str, area: Rect, pen: Pen) {
        let room = self.rooms.iter().copied().reduce(Rect::intersection);
        self.marks.push(Mark::Line {
            text: text.to_owned(),
            area,
            room: room.unwrap_or_default(),
            pen,
        });
    }
}
