//! The rows of Endless: what is in each, and how fast they come down.

use super::{Ball, Bonus, Brick, COLUMNS, Cell, Field, Kind, ROWS, Sinking, field::Fits, paddle};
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

/// A portal closes as it sinks into this row.
const CLOSING_ROW: u8 = 12;

/// The left halves of the rows between two gaps, for each world, from the top down. They are written as a level's
/// are, and each `?` is left to chance.
#[rustfmt::skip]
const BLOCKS: [[[u8; 1 + COLUMNS / 2]; ROWS_PER_GAP as usize - 1]; 5] = [
    [*b"|???????", *b"|???????", *b"<..?????", *b"|???????", *b"|???????", *b">?????.."],
    [*b"|???????", *b"|???????", *b"|???????", *b"|???????", *b"|.......", *b"|.LLKL.."],
    [*b"|???????", *b"|??...OO", *b"|???????", *b"|???????", *b"|???????", *b"|OO....."],
    [*b"|???????", *b"|???????", *b"|...????", *b"|.....UU", *b"|..??...", *b"|..UU..."],
    [*b"|???????", *b"|MMMSSSS", *b"|MMMSSSS", *b"|???????", *b"|SSSSMMM", *b"|SSSSMMM"],
];
const BY_CHANCE: [u8; 1 + COLUMNS / 2] = *b"|???????";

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
    pub fn start(seed: u32, field: &mut Field, has_worlds: bool) -> Self {
        let mut feed = Feed {
            seed,
            ..Feed::default()
        };
        field.motion.sinking = Some(Sinking::default());
        (0..FIRST_ROWS)
            .rev()
            .for_each(|row| feed.fill(field, row, has_worlds));
        feed
    }

    /// How many rows have come since the start.
    pub const fn rows(self) -> u16 {
        self.rows.saturating_sub(FIRST_ROWS as u16)
    }

    /// The world of the newest rows. The first has two blocks, since one of them is there from the start.
    pub const fn world(self) -> u8 {
        ((self.rows / ROWS_PER_GAP).saturating_sub(1) % BLOCKS.len() as u16) as u8
    }

    /// One tick. Says whether a new row has come.
    pub fn advance(
        &mut self,
        field: &mut Field,
        ticks_played: u32,
        has_worlds: bool,
        fits: Fits,
    ) -> bool {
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
                self.fill(field, 0, has_worlds);
                for column in 0..COLUMNS as u8 {
                    let cell = Cell {
                        column,
                        row: CLOSING_ROW,
                    };
                    field.set(
                        cell,
                        field
                            .get(cell)
                            .filter(|brick| !matches!(brick.kind, Kind::Portal(_))),
                    );
                }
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
    fn fill(&mut self, field: &mut Field, row: u8, has_worlds: bool) {
        self.rows = self.rows.wrapping_add(1);
        let mut random = Random::stream(u64::from(self.seed) << 16 | u64::from(self.rows), "row");
        let armored = i32::from(self.rows.min(100)) / 2;
        let [mark, letters @ ..] = match usize::from(self.rows % ROWS_PER_GAP) {
            0 => return,
            place if has_worlds => BLOCKS[usize::from(self.world())][BLOCKS[0].len() - place],
            _ => BY_CHANCE,
        };
        field.motion.set_way(row, mark);
        for (column, letter) in (0..).zip(letters) {
            let kind = match random.within(0..=99) {
                _ if letter != b'?' => match Kind::from_own_letter(letter) {
                    Some(kind) => kind,
                    None => continue,
                },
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
