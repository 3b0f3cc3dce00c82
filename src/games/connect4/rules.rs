//! The row of pieces and what may be done to it. It knows indexes and nothing else.
//!
//! The build script reads this file too, so it may import nothing else of ours.

use core::ops::RangeInclusive;

/// Only the even ones.
pub const SIZES: RangeInclusive<u8> = 6..=20;
pub const BLOCK: usize = 3;
pub const WINNING_RUN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Blue,
    Green,
}

impl Side {
    pub const fn other(self) -> Side {
        match self {
            Side::Blue => Side::Green,
            Side::Green => Side::Blue,
        }
    }

    pub const fn letter(self) -> char {
        match self {
            Side::Blue => 'B',
            Side::Green => 'G',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Left,
    Right,
}

impl End {
    /// The middle of a block that has been moved here, in a row of `size`.
    pub const fn center(self, size: usize) -> usize {
        match self {
            End::Left => 1,
            End::Right => size - 2,
        }
    }
}

/// The block round `center`, to `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub center: usize,
    pub end: End,
}

impl Move {
    /// The index of the end piece that it goes to.
    pub const fn end_index(self, size: usize) -> usize {
        match self.end {
            End::Left => 0,
            End::Right => size - 1,
        }
    }

    /// Where the piece at `index` of a row of `size` goes.
    pub const fn destination(self, index: usize, size: usize) -> usize {
        let first = self.center - 1;
        match (self.end, self.carries(index)) {
            (End::Left, true) => index - first,
            (End::Right, true) => index - first + size - BLOCK,
            (End::Left, false) if index < first => index + BLOCK,
            (End::Right, false) if index > first => index - BLOCK,
            _ => index,
        }
    }

    pub const fn carries(self, index: usize) -> bool {
        index.abs_diff(self.center) <= 1
    }
}

/// Why a block may not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    HoldsAnEnd,
    LacksOwnPiece,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub side: Side,
    /// The run's leftmost piece.
    pub first: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// A bit for each green piece, the leftmost lowest.
    green: u32,
    size: u8,
}

impl Row {
    pub fn alternating(size: u8, leftmost: Side) -> Self {
        [leftmost, leftmost.other()]
            .into_iter()
            .cycle()
            .take(size.into())
            .collect()
    }

    /// With a bit of `green` for each green piece, the leftmost lowest.
    pub const fn from_bits(green: u32, size: u8) -> Self {
        Row { green, size }
    }

    pub const fn green_bits(self) -> u32 {
        self.green
    }

    pub fn is_valid(self) -> bool {
        SIZES.step_by(2).any(|size| size == self.size) && self.green >> self.size == 0
    }

    pub const fn size(self) -> usize {
        self.size as usize
    }

    pub fn sides(self) -> impl Iterator<Item = Side> + Clone {
        (0..self.size).map(move |index| match self.green >> index & 1 {
            0 => Side::Blue,
            _ => Side::Green,
        })
    }

    pub const fn end_at(self, index: usize) -> Option<End> {
        match index {
            0 => Some(End::Left),
            _ if index == self.size() - 1 => Some(End::Right),
            _ => None,
        }
    }

    /// Whether `player` may move the block round the interior piece `center`.
    pub const fn judge(self, center: usize, player: Side) -> Result<(), Illegal> {
        if self.end_at(center - 1).is_some() || self.end_at(center + 1).is_some() {
            Err(Illegal::HoldsAnEnd)
        } else if self.pieces(player) & block(center) == 0 {
            Err(Illegal::LacksOwnPiece)
        } else {
            Ok(())
        }
    }

    /// Every move that `player` may make.
    pub fn moves(self, player: Side) -> impl Iterator<Item = Move> + Clone {
        let all = (2 * 2..2 * (self.size() - 2)).map(|index| Move {
            center: index / 2,
            end: [End::Left, End::Right][index % 2],
        });
        all.filter(move |play| self.judge(play.center, player).is_ok())
    }

    pub const fn after(self, play: Move) -> Row {
        let first = play.center - 1;
        let carried = (self.green & block(play.center)) >> first;
        let rest = self.green & ((1 << first) - 1) | self.green >> (first + BLOCK) << first;
        let green = match play.end {
            End::Left => rest << BLOCK | carried,
            End::Right => rest | carried << (self.size() - BLOCK),
        };
        Row { green, ..self }
    }

    /// Whether the sides have equally many pieces, as they do unless a block has been recoloured.
    pub const fn is_balanced(self) -> bool {
        2 * self.green.count_ones() == self.size as u32
    }

    /// The same number, of at most 21 bits, for rows that differ only by a mirror or by which
    /// colour the `mover` has.
    pub fn key(self, mover: Side) -> u32 {
        let pieces = self.pieces(mover);
        1 << self.size | pieces.min(pieces.reverse_bits() >> (32 - self.size))
    }

    pub const fn recolored(self, center: usize, side: Side) -> Row {
        let green = match side {
            Side::Blue => self.green & !block(center),
            Side::Green => self.green | block(center),
        };
        Row { green, ..self }
    }

    /// Whoever has a run; if both have, the `mover`.
    pub const fn winner(self, mover: Side) -> Option<Side> {
        if self.runs(mover) != 0 {
            Some(mover)
        } else if self.runs(mover.other()) != 0 {
            Some(mover.other())
        } else {
            None
        }
    }

    /// The run of the [`winner`](Self::winner).
    pub fn win(self, mover: Side) -> Option<Win> {
        let side = self.winner(mover)?;
        let first = self.runs(side).trailing_zeros() as usize;
        Some(Win { side, first })
    }

    /// A bit for the leftmost piece of each winning run that `side` has.
    const fn runs(self, side: Side) -> u32 {
        const { assert!(WINNING_RUN == 4) };
        let pairs = self.pieces(side) & self.pieces(side) >> 1;
        pairs & pairs >> 2
    }

    /// Whether either side has enough pieces for a run.
    pub const fn can_be_won(self) -> bool {
        let green = self.green.count_ones() as usize;
        green >= WINNING_RUN || self.size() - green >= WINNING_RUN
    }

    const fn pieces(self, side: Side) -> u32 {
        match side {
            Side::Blue => !self.green & ((1 << self.size) - 1),
            Side::Green => self.green,
        }
    }
}

const fn block(center: usize) -> u32 {
    0b111 << (center - 1)
}

impl FromIterator<Side> for Row {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        sides
            .into_iter()
            .fold(Row { green: 0, size: 0 }, |row, side| Row {
                green: row.green | u32::from(side == Side::Green) << row.size,
                size: row.size + 1,
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Side::{Blue, Green};

    fn row(letters: &str) -> Row {
        letters
            .chars()
            .map(|c| if c == 'B' { Blue } else { Green })
            .collect()
    }

    #[test]
    fn a_block_keeps_its_order_and_the_gap_closes() {
        let after = |end| row("GGBBGBGB").after(Move { center: 3, end });
        assert_eq!(after(End::Left), row("BBGGGBGB"));
        assert_eq!(after(End::Right), row("GGBGBBBG"));
    }

    #[test]
    fn a_run_wins_for_its_colour_whoever_moved() {
        let win = Some(Win {
            side: Green,
            first: 2,
        });
        assert_eq!(row("GBGGGGGB").win(Blue), win);
        assert_eq!(row("BBBGGGBB").win(Blue), None);
    }

    #[test]
    fn of_two_runs_the_movers_wins() {
        assert_eq!(
            row("BBBBGGGG").win(Blue),
            Some(Win {
                side: Blue,
                first: 0
            })
        );
        assert_eq!(
            row("BBBBGGGG").win(Green),
            Some(Win {
                side: Green,
                first: 4
            })
        );
    }

    #[test]
    fn each_piece_slides_to_where_the_move_puts_it() {
        let before = row("GGBBGBGBBG");
        for play in before.moves(Blue) {
            let after: Vec<Side> = before.after(play).sides().collect();
            for (index, side) in before.sides().enumerate() {
                assert_eq!(after[play.destination(index, 10)], side, "{play:?}");
            }
        }
    }
}
