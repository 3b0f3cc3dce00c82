//! The rows of Endless: what is in each, and how fast they come down.

use super::{Ball, Bonus, Brick, COLUMNS, Cell, Field, Kind, Motion, ROWS, field::Fits, paddle};
use crate::engine::random::Random;

/// A row that gets this low has reached the paddle: there is no room left for a ball between them.
pub const DEADLINE: i32 = paddle::TOP - Ball::SIZE;
const FIRST_ROWS: u8 = 6;
/// What is left after a row has reached the paddle.
const SPARED_ROWS: u8 = 7;
/// Paces are in 256ths of a step for each tick, and a step moves one row by a unit. At first, the wall
/// takes nine seconds to come down by a row.
const FIRST_PACE: u32 = 102;
const TICKS_PER_QUICKENING: u32 = 120;
const FASTEST_PACE: u32 = 256 * ROWS as u32;
/// While the bricks end above this, they hurry, so that a good player is never kept waiting.
const HURRY_LINE: i32 = 48;
const HURRY_PACE: u32 = 512;
/// Every so many rows one is empty, which lets a ball in among the others.
const ROWS_PER_GAP: u16 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feed {
    /// With a row's number it decides that row, whatever happens in play.
    pub(super) seed: u32,
    /// How many have been made.
    pub(super) rows: u16,
    /// The part of a step that is owed, in 256ths.
    pub(super) credit: u8,
}

impl Feed {
    /// Fills the top of an empty `field`.
    pub fn start(seed: u32, field: &mut Field) -> Self {
        let mut feed = Feed {
            seed,
            ..Feed::default()
        };
        field.motion = Motion::Sinking { depth: 0, ahead: 0 };
        (0..FIRST_ROWS).rev().for_each(|row| feed.fill(field, row));
        feed
    }

    /// How many rows have come since the start.
    pub const fn rows(self) -> u16 {
        self.rows.saturating_sub(FIRST_ROWS as u16)
    }

    /// One tick. Says whether a new row has come.
    pub fn advance(&mut self, field: &mut Field, ticks_played: u32, fits: Fits) -> bool {
        let hurry = if field.lowest_edge() < HURRY_LINE {
            HURRY_PACE
        } else {
            0
        };
        let pace = (FIRST_PACE + ticks_played / TICKS_PER_QUICKENING + hurry).min(FASTEST_PACE);
        let (owed, before) = (u32::from(self.credit) + pace, self.rows);
        self.credit = owed as u8;
        for _ in 0..owed / 256 {
            if field.lowest_edge() < DEADLINE && field.sink(fits) {
                self.fill(field, 0);
            }
        }
        self.rows != before
    }

    /// Gives room to play in again, after a row has reached the paddle.
    pub fn push_back(field: &mut Field) {
        Cell::all()
            .filter(|cell| cell.row >= SPARED_ROWS)
            .for_each(|cell| field.set(cell, None));
    }

    /// Each row is the same from both ends, and later ones have more armour.
    fn fill(&mut self, field: &mut Field, row: u8) {
        self.rows = self.rows.wrapping_add(1);
        let mut random = Random::stream(u64::from(self.seed) << 16 | u64::from(self.rows), "row");
        let armored = i32::from(self.rows.min(100)) / 2;
        for column in 0..COLUMNS as u8 / 2 {
            let kind = match random.within(0..=99) {
                _ if self.rows.is_multiple_of(ROWS_PER_GAP) => continue,
                ..25 => continue,
                25..29 => Kind::Explosive,
                roll if roll < 29 + armored / 3 => Kind::Armored(3),
                roll if roll < 29 + armored => Kind::Armored(2),
                _ => Kind::Plain(self.rows as u8 % 8),
            };
            for column in [column, COLUMNS as u8 - 1 - column] {
                field.set(Cell { column, row }, Some(Brick::new(kind, Bonus::Chance)));
            }
        }
    }
}
