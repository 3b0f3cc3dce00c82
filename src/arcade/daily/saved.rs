//! A daily game's chunk of a save: the try that is unfinished.

use crate::{
    arcade::list::Both,
    engine::date::Date,
    game::{Challenge, Decoder, Encoder, Entry, Outcome, Stored, TooLarge},
};

/// The date's number, the progress, and the outcome's score and seconds. The game's own bytes follow.
type StoredHead = Option<(u16, u32, u32, u16)>;
const HEAD_BYTES: usize = 1 + 3 + 5 + 5 + 3;

pub enum Saved<C: Challenge> {
    /// It has no chunk.
    Unplayed,
    /// It has a chunk all the same, so that a merge can tell that a try has ended.
    Finished,
    Unfinished(Unfinished<C>),
}

pub struct Unfinished<C: Challenge> {
    pub date: Date,
    pub progress: u32,
    pub so_far: Outcome,
    pub game: C::Saved,
}

impl<C: Challenge> Saved<C> {
    /// In an order by which, of two copies' tries, the one that stays is the greater.
    pub const fn standing(&self) -> Option<(Date, u32)> {
        match self {
            Saved::Unfinished(it) => Some((it.date, it.progress)),
            _ => None,
        }
    }
}

impl<C: Challenge> Stored for Saved<C> {
    type Room = Both<[u8; HEAD_BYTES], <C::Saved as Stored>::Room>;

    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        match self {
            Saved::Unplayed => Ok(()),
            Saved::Finished => encoder.write(&StoredHead::None),
            Saved::Unfinished(it) => {
                let Outcome { score, seconds, .. } = it.so_far;
                let head: StoredHead = Some((it.date.number(), it.progress, score, seconds));
                encoder.write(&head)?;
                it.game.encode(encoder)
            }
        }
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let mut decoder = Decoder::new(bytes);
        let Some((date, progress, score, seconds)) = decoder.read::<StoredHead>()? else {
            return decoder.is_at_end().then_some(Saved::Finished);
        };
        Some(Saved::Unfinished(Unfinished {
            date: Date::numbered(date)?,
            progress,
            so_far: Outcome {
                score,
                seconds,
                is_won: false,
            },
            game: C::Saved::decode(decoder.rest())?,
        }))
    }

    fn is_possible(&self) -> bool {
        match self {
            Saved::Unfinished(it) => it.game.is_possible(),
            _ => true,
        }
    }

    fn overtaken_by(&self, other: &Self) -> Option<Entry> {
        match (self, other.standing()) {
            (Saved::Unfinished(it), Some((date, _))) if date != it.date => Some(Entry {
                date: it.date,
                game: C::ABOUT.tag,
                outcome: it.so_far,
            }),
            _ => None,
        }
    }
}
