//! The cursor on the grid, the chosen brush, and the stroke that is being drawn.

use super::{Brush, Sheet, brush::Slot, layout::Layout};
use crate::{
    engine::{
        input::{Action, Button, Direction, Held, Intent, Key},
        widgets::wrapped,
    },
    games::bricks::{
        rules::{COLUMNS, Cell, ROWS},
        workshop::{Edit, exchange::Asks},
    },
};
use embedded_graphics::geometry::Point;

pub struct Stylus {
    pub cell: Cell,
    pub slot: Slot,
    /// Whether the arrows move in the palette, and not on the grid.
    pub is_in_palette: bool,
    /// Under the pointer.
    pub hovered: Option<Slot>,
    pub is_mirrored: bool,
    /// What goes on being painted while the button is held.
    stroke: Option<Brush>,
}

impl Default for Stylus {
    fn default() -> Self {
        Stylus {
            cell: Cell { column: 3, row: 3 },
            slot: Slot::default(),
            is_in_palette: false,
            hovered: None,
            is_mirrored: false,
            stroke: None,
        }
    }
}

impl Stylus {
    pub const fn lift(&mut self) {
        self.stroke = None;
    }

    pub fn act(
        &mut self,
        action: Action,
        held: &Held,
        sheet: &Sheet,
        layout: &Layout,
        asks: &mut Asks,
    ) {
        if let Some(at) = action.pointer() {
            return self.point(action, at, sheet, layout, asks);
        }
        self.hovered = None;
        let switches = matches!(action.key(), Some(Key::Tab | Key::BackTab))
            || action.button() == Some(Button::B);
        match action.intent() {
            _ if switches => (self.is_in_palette, self.stroke) = (!self.is_in_palette, None),
            Some(Intent::Go(way)) if self.is_in_palette => self.slot = self.slot.next(way),
            Some(Intent::Confirm) if self.is_in_palette => self.is_in_palette = false,
            Some(Intent::Go(way)) => {
                self.stroke.take_if(|_| !held.is_confirming());
                self.go_to(self.neighbour(way), asks);
            }
            Some(Intent::Confirm) => self.press(sheet, asks),
            _ if action.key() == Some(Key::Backspace) => {
                self.lift();
                self.paint(self.slot.brush().eraser(), self.cell, false, asks);
            }
            _ => {}
        }
    }

    fn point(
        &mut self,
        action: Action,
        at: Point,
        sheet: &Sheet,
        layout: &Layout,
        asks: &mut Asks,
    ) {
        if !matches!(action, Action::Drag { .. }) {
            self.lift();
        }
        self.hovered = layout.slot_at(at).filter(|_| self.stroke.is_none());
        if layout.grid.contains(at) || self.stroke.is_some() {
            self.is_in_palette = false;
            self.go_to(layout.cell_nearest(at), asks);
            if action.is_click() {
                self.press(sheet, asks);
            }
        } else if let Some(slot) = self.hovered.filter(|_| action.is_click()) {
            self.slot = slot;
        }
    }

    /// A stroke that begins on what it would paint erases.
    fn press(&mut self, sheet: &Sheet, asks: &mut Asks) {
        let brush = self.slot.brush();
        let is_there = sheet.get(brush.layer, self.cell) == brush.letter;
        let brush = *self
            .stroke
            .insert(if is_there { brush.eraser() } else { brush });
        self.paint(brush, self.cell, false, asks);
    }

    fn go_to(&mut self, cell: Cell, asks: &mut Asks) {
        let from = core::mem::replace(&mut self.cell, cell);
        if let Some(brush) = self.stroke.filter(|_| from != cell) {
            self.paint(brush, from, true, asks);
        }
    }

    /// Round the edges, except in a stroke.
    fn neighbour(&self, way: Direction) -> Cell {
        let step = |index: u8, count: usize| match self.stroke {
            Some(_) => (i32::from(index) + way.sign()).clamp(0, count as i32 - 1) as u8,
            None => wrapped(index.into(), way.sign(), count) as u8,
        };
        match way.is_horizontal() {
            true => Cell {
                column: step(self.cell.column, COLUMNS),
                ..self.cell
            },
            false => Cell {
                row: step(self.cell.row, ROWS),
                ..self.cell
            },
        }
    }

    fn paint(&self, brush: Brush, from: Cell, goes_on: bool, asks: &mut Asks) {
        asks.edit(
            Edit::Paint {
                brush,
                line: [from, self.cell],
                is_mirrored: self.is_mirrored,
            },
            goes_on,
        );
    }
}
