//! One level's letters, as its file has them.

use super::Brush;
use crate::engine::random::digest;
use crate::games::bricks::{
    levels::{EMPTY, LEVEL, Layer},
    rules::{Brick, COLUMNS, Cell, ROWS, Rulebook},
};
use core::fmt;

pub type Grid = [[u8; COLUMNS]; ROWS];

/// Its letters are ASCII. One that means nothing to us stays until it is painted over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sheet([Grid; 2]);

impl Default for Sheet {
    fn default() -> Self {
        Sheet([[[EMPTY; COLUMNS]; ROWS]; 2])
    }
}

impl Sheet {
    pub const fn get(&self, layer: Layer, cell: Cell) -> u8 {
        self.0[layer as usize][cell.row as usize][cell.column as usize]
    }

    pub const fn set(&mut self, layer: Layer, cell: Cell, letter: u8) {
        self.0[layer as usize][cell.row as usize][cell.column as usize] = letter;
    }

    pub fn rows(&self, layer: Layer) -> [&str; ROWS] {
        self.0[layer as usize]
            .each_ref()
            .map(|row| str::from_utf8(row).unwrap_or_default())
    }

    pub fn visible_bricks(&self) -> usize {
        let bricks = self.bricks(Rulebook::Lbreakout);
        bricks.filter(|brick| brick.kind.is_visible()).count()
    }

    /// Whether it has anything to break, as a set's reader judges that.
    pub fn is_playable(&self) -> bool {
        self.bricks(Rulebook::Own)
            .any(|brick| brick.kind.is_breakable())
    }

    /// A hash of its letters, which is stored and so must never change.
    pub fn fingerprint(&self) -> u32 {
        (digest(0, self.0.as_flattened().as_flattened()) >> 32) as u32
    }

    fn bricks(&self, rulebook: Rulebook) -> impl Iterator<Item = Brick> {
        let letters = self.0[Layer::Bricks as usize].as_flattened().iter();
        letters.filter_map(move |&letter| rulebook.brick(letter))
    }

    /// Every cell on the straight way between the two, so that a quick drag leaves no gaps.
    pub fn paint(&mut self, brush: Brush, [from, to]: [Cell; 2], is_mirrored: bool) {
        let steps = i32::from(
            from.column
                .abs_diff(to.column)
                .max(from.row.abs_diff(to.row))
                .max(1),
        );
        for step in 0..=steps {
            let between = |from: u8, to: u8| {
                ((i32::from(from) * (steps - step) + i32::from(to) * step + steps / 2) / steps)
                    as u8
            };
            let cell = Cell {
                column: between(from.column, to.column),
                row: between(from.row, to.row),
            };
            self.dab(brush, cell);
            if is_mirrored {
                self.dab(brush, mirrored(cell));
            }
        }
    }

    /// Left for right.
    pub fn flip(&mut self) {
        self.0
            .as_flattened_mut()
            .iter_mut()
            .for_each(|row| row.reverse());
    }

    /// As a level of a set's file. Neither name may hold a line end.
    pub fn write(&self, author: &str, name: &str, out: &mut dyn fmt::Write) -> fmt::Result {
        writeln!(out, "{LEVEL}\n{author}\n{name}")?;
        for layer in [Layer::Bricks, Layer::Bonus] {
            writeln!(out, "{}", layer.keyword())?;
            self.rows(layer)
                .iter()
                .try_for_each(|row| writeln!(out, "{row}"))?;
        }
        Ok(())
    }

    fn dab(&mut self, brush: Brush, cell: Cell) {
        self.set(brush.layer, cell, brush.letter);
        // A brick's drop goes with it.
        if brush.letter == EMPTY {
            self.set(Layer::Bonus, cell, EMPTY);
        }
    }
}

pub const fn mirrored(cell: Cell) -> Cell {
    Cell {
        column: COLUMNS as u8 - 1 - cell.column,
        ..cell
    }
}
