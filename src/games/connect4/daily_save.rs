//! A try at the daily puzzle as it is stored: the tries, the oldest position that is remembered, and a byte for each
//! move since. That leaves room in a board's flash for the other two daily games.

use super::{
    history::{History, REMEMBERED_MOVES},
    play::{Mode, Play},
    round::{Position, Round},
    save::StoredPosition,
};
use crate::game::{Decoder, Encoder, Stored, TooLarge};

pub struct Saved {
    pub play: Play,
    pub tries: u16,
}

pub fn start_at(position: Position) -> Play {
    Play::new(
        Round::at(position),
        Some(History::default()),
        Mode::Puzzle(None),
    )
}

impl Stored for Saved {
    type Room = [u8; 3 + 5 + REMEMBERED_MOVES];

    /// A move is its place among those that were legal.
    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        let positions = self
            .play
            .history()
            .positions()
            .chain([self.play.position()]);
        let first = positions.clone().next().map(StoredPosition::from);
        encoder.write(&(self.tries, first.ok_or(TooLarge)?))?;
        for (Position { row, player }, next) in positions.clone().zip(positions.skip(1)) {
            let place = row
                .moves(player)
                .position(|play| row.after(play) == next.row);
            encoder.bytes(&[place.ok_or(TooLarge)? as u8])?;
        }
        Ok(())
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let mut decoder = Decoder::new(bytes);
        let (tries, first): (u16, StoredPosition) = decoder.read()?;
        let mut play =
            Some(start_at(first.into())).filter(|it| tries > 0 && it.round().is_valid())?;
        for &place in decoder.rest() {
            let Position { row, player } = play.position();
            let made = row.moves(player).nth(place.into())?;
            play.click(made.center);
            play.click(made.end_index(row.size()))?;
        }
        Some(Saved { play, tries })
    }
}

/// The longest that is saved: a row of 20, after more moves than are remembered.
#[cfg(test)]
pub fn largest() -> Saved {
    use super::rules::Side;

    let mut random = crate::engine::random::Random::stream(1, "test");
    let mut play = start_at(Round::new(20, Side::Blue).position);
    while play.history().positions().len() < REMEMBERED_MOVES {
        let Position { row, player } = play.position();
        let made = row
            .moves(player)
            .nth(random.index(row.moves(player).count()))
            .unwrap();
        play.click(made.center);
        play.click(made.end_index(20));
        if play.is_over() {
            play.undo();
        }
    }
    Saved {
        play,
        tries: u16::MAX,
    }
}
