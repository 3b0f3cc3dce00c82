//! What is on screen besides the position: the cursor, a sliding block and confetti.

use super::{
    layout::Layout,
    rules::{Move, Row},
};
use crate::engine::{
    fixed::Fixed,
    timer::Timer,
    widgets::{Confetti, wrapped},
};

const SLIDE_TICKS: u16 = 24;

/// A move that has been made, and is still being shown.
pub struct Slide {
    pub from: Row,
    pub play: Move,
    timer: Timer,
}

impl Slide {
    /// From 0 to 1.
    pub fn progress(&self) -> Fixed {
        let elapsed = SLIDE_TICKS - self.timer.left() + 1;
        Fixed::ratio(elapsed.into(), SLIDE_TICKS.into()).ease_out()
    }
}

/// Marks the piece that Enter or A clicks.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub index: usize,
    /// With a keyboard, it stays hidden until it is first used.
    pub is_shown: bool,
}

pub struct Visuals {
    layout: Layout,
    cursor: Cursor,
    /// The piece that the pointer is over.
    hover: Option<usize>,
    slide: Option<Slide>,
    confetti: Confetti,
}

impl Visuals {
    pub fn new(layout: Layout, cursor: Cursor) -> Self {
        Visuals {
            layout,
            cursor,
            hover: None,
            slide: None,
            confetti: Confetti::default(),
        }
    }

    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    pub const fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// The piece that a click, or else Enter, would be for.
    pub fn aim(&self) -> Option<usize> {
        self.hover
            .or(self.cursor.is_shown.then_some(self.cursor.index))
    }

    pub const fn hover(&self) -> Option<usize> {
        self.hover
    }

    pub const fn set_hover(&mut self, piece: Option<usize>) {
        self.hover = piece;
    }

    pub const fn slide(&self) -> Option<&Slide> {
        self.slide.as_ref()
    }

    pub const fn confetti(&self) -> Confetti {
        self.confetti
    }

    pub const fn is_moving(&self) -> bool {
        self.slide.is_some() || self.confetti.is_flying()
    }

    pub const fn set_layout(&mut self, layout: Layout) {
        (self.layout, self.hover) = (layout, None);
    }

    /// Shows the cursor, `step` pieces further along a row of `size`.
    pub const fn move_cursor(&mut self, step: i32, size: u8) {
        let index = wrapped(self.cursor.index, step, size as usize);
        self.cursor = Cursor {
            index,
            is_shown: true,
        };
        self.hover = None;
    }

    /// Moves the cursor, and leaves it shown or hidden as it was.
    pub const fn put_cursor(&mut self, index: usize) {
        (self.cursor.index, self.hover) = (index, None);
    }

    pub const fn start_slide(&mut self, from: Row, play: Move) {
        let timer = Timer::start(SLIDE_TICKS);
        self.slide = Some(Slide { from, play, timer });
    }

    pub const fn end_slide(&mut self) {
        self.slide = None;
    }

    pub const fn celebrate(&mut self) {
        self.confetti = Confetti::THROWN;
    }

    /// Jumps to the end of all motion.
    pub fn settle(&mut self) {
        (self.slide, self.confetti) = (None, Confetti::default());
    }

    /// For when a menu opens over the row, which the pointer then leaves unseen.
    pub fn suspend(&mut self) {
        self.settle();
        self.set_hover(None);
    }

    /// Confetti waits for the block to land.
    pub fn tick(&mut self) {
        if self.slide.is_none() {
            self.confetti.tick();
        }
        self.slide.take_if(|slide| slide.timer.tick());
    }
}
