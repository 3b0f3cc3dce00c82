//! Today's date, and the results of the daily games.

use super::{
    chunk::{ChunkFormat, Encoder, Tag, TooLarge},
    leaderboard::{Leaderboard, Ranked},
    outcome::Outcome,
};
use crate::engine::date::Date;

/// Three games a day for five weeks: the four that are shown, and one for a clock that has been ahead.
const LINES: usize = 3 * 35;

/// One game's result on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    date: Date,
    /// The last letter of its tag.
    game: u8,
    outcome: Outcome,
    /// The days in a row up to this one, which carries a streak on when its first days are no longer kept.
    streak: u16,
}

impl Entry {
    const BYTES: usize = 11;
    /// Of the seconds as they are stored.
    const WON_BIT: u16 = 1 << 15;

    pub const fn new(date: Date, game: Tag, outcome: Outcome) -> Self {
        Entry {
            date,
            game: game[3],
            outcome,
            streak: 1,
        }
    }

    fn read(&[a, b, game, c, d, e, f, g, h, i, j]: &[u8; Entry::BYTES]) -> Option<Self> {
        let seconds = u16::from_le_bytes([g, h]);
        Some(Entry {
            date: Date::numbered(u16::from_le_bytes([a, b]))?,
            game,
            outcome: Outcome {
                score: u32::from_le_bytes([c, d, e, f]),
                seconds: seconds & !Entry::WON_BIT,
                is_won: seconds & Entry::WON_BIT != 0,
            },
            streak: u16::from_le_bytes([i, j]),
        })
    }

    fn write(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        let Outcome {
            score,
            seconds,
            is_won,
        } = self.outcome;
        let seconds = seconds.min(!Entry::WON_BIT) | (Entry::WON_BIT * u16::from(is_won));
        encoder.write(&(
            self.date.number().to_le_bytes(),
            self.game,
            score.to_le_bytes(),
            seconds.to_le_bytes(),
            self.streak.to_le_bytes(),
        ))
    }
}

/// The latest days stay, and of two tries at one game the earlier.
impl Ranked for Entry {
    fn score(&self) -> u64 {
        self.date.number().into()
    }

    fn is_same_game(&self, other: &Self) -> bool {
        (self.date, self.game) == (other.date, other.game)
    }
}

/// A result belongs to its game's date, and not to the moment of play. So no change of the clock can move one.
#[derive(Default)]
pub struct Calendar {
    /// `None` until the host gives it. It is not saved.
    pub today: Option<Date>,
    entries: Leaderboard<Entry, LINES>,
}

impl Calendar {
    pub const FORMAT: ChunkFormat = ChunkFormat::new(*b"DAYS", LINES * Entry::BYTES, |chunk| {
        let (lines, rest) = chunk.bytes.as_chunks();
        rest.is_empty() && lines.iter().all(|line| Entry::read(line).is_some())
    });

    /// Of the try that counted.
    pub fn outcome(&self, date: Date, game: Tag) -> Option<Outcome> {
        let entry = self.on(date).find(|entry| entry.game == game[3])?;
        Some(entry.outcome)
    }

    /// Whether a try would count. One at a day that is too old to be kept does not, since it may not be the first.
    pub fn is_open(&self, date: Date, game: Tag) -> bool {
        let has_room = self.entries.place_for(date.number().into()).is_some();
        has_room && self.outcome(date, game).is_none()
    }

    /// Says whether it counts.
    pub fn add(&mut self, mut entry: Entry) -> bool {
        let before = entry.date.plus(-1).map_or(0, |day| self.streak_to(day));
        entry.streak = entry.streak.max(before.saturating_add(1));
        self.entries.add(entry).is_some()
    }

    pub fn has(&self, date: Date) -> bool {
        self.on(date).next().is_some()
    }

    /// The days in a row with a result. Today's may be yet to come, and a clock that was ahead may have added some.
    pub fn streak(&self) -> u16 {
        let near = [0, -1, 1].map(|days| self.today?.plus(days));
        let start = near.into_iter().flatten().find(|&day| self.has(day));
        let later = core::iter::successors(start, |day| day.plus(1).filter(|&it| self.has(it)));
        later.last().map_or(0, |last| self.streak_to(last))
    }

    /// The days in a row with a result, that end on the `last`.
    pub fn streak_to(&self, last: Date) -> u16 {
        let days = (0..).map_while(|back: u16| {
            let entries = self.on(last.plus(-i32::from(back))?);
            Some(back.saturating_add(entries.map(|entry| entry.streak).max()?))
        });
        days.max().unwrap_or(0)
    }

    /// Replaces the results by those in `bytes`, which are valid.
    pub fn load(&mut self, bytes: &[u8]) {
        self.entries = Leaderboard::default();
        self.merge(bytes);
    }

    /// Adds the results in `bytes`, where it has none of its own.
    pub fn merge(&mut self, bytes: &[u8]) {
        let lines = bytes.as_chunks().0.iter();
        self.entries.extend(lines.filter_map(Entry::read));
    }

    pub fn store(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        self.entries.iter().try_for_each(|it| it.write(encoder))
    }

    fn on(&self, date: Date) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.date == date)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAMES: [Tag; 3] = [*b"DLYA", *b"DLYB", *b"DLYC"];

    fn day(number: i32) -> Date {
        Date::new(2027, 1, 4).unwrap().plus(number).unwrap()
    }

    fn play(calendar: &mut Calendar, number: i32, game: Tag, score: u32) -> bool {
        let outcome = Outcome {
            score,
            seconds: 999,
            is_won: score.is_multiple_of(2),
        };
        let was_open = calendar.is_open(day(number), game);
        assert_eq!(
            calendar.add(Entry::new(day(number), game, outcome)),
            was_open
        );
        was_open
    }

    fn streak_on(calendar: &mut Calendar, number: i32) -> u16 {
        calendar.today = Some(day(number));
        calendar.streak()
    }

    fn stored(calendar: &Calendar) -> Vec<u8> {
        let mut space = [0; Calendar::FORMAT.capacity];
        let mut encoder = Encoder::new(&mut space);
        calendar.store(&mut encoder).unwrap();
        encoder.written().to_vec()
    }

    #[test]
    fn a_streak_outlasts_the_days_that_are_kept_and_no_day_counts_twice() {
        let mut calendar = Calendar::default();
        for number in 0..400 {
            assert!(
                GAMES
                    .iter()
                    .all(|&game| play(&mut calendar, number, game, 7))
            );
            calendar.load(&stored(&calendar));
        }
        assert!((0..400).all(|number| !play(&mut calendar, number, GAMES[1], 8)));
        assert_eq!(calendar.outcome(day(365), GAMES[1]).unwrap().score, 7);
        let streaks = [380, 399, 400, 401].map(|number| streak_on(&mut calendar, number));
        assert_eq!(streaks, [400, 400, 400, 0]);
    }

    #[test]
    fn a_day_that_was_played_elsewhere_joins_two_streaks() {
        let (mut here, mut there) = (Calendar::default(), Calendar::default());
        for number in (0..200).filter(|&number| number != 195) {
            play(&mut here, number, GAMES[number as usize % 3], 1);
        }
        play(&mut there, 195, GAMES[0], 2);
        play(&mut there, 199, GAMES[1], 2);
        assert_eq!(streak_on(&mut here, 199), 4);
        here.merge(&stored(&there));
        assert_eq!(here.streak(), 200);
        assert_eq!(
            here.outcome(day(195), GAMES[0]),
            there.outcome(day(195), GAMES[0])
        );
        assert_eq!(here.outcome(day(199), GAMES[1]).unwrap().score, 1);
    }
}
