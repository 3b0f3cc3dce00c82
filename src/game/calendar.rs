//! Today's date, and the results of the daily games.

use super::{
    chunk::{ChunkFormat, Encoder, Tag, TooLarge},
    leaderboard::{Leaderboard, Ranked},
    outcome::Outcome,
};
use crate::engine::date::Date;

/// The four weeks that are shown, and one for a clock that has been ahead.
const DAYS_KEPT: usize = 35;
const GAMES: usize = 3;
/// A stored outcome is its score in three bytes, and its seconds under these bits in two.
const PLAYED_BIT: u16 = 1 << 15;
const WON_BIT: u16 = 1 << 14;
const OUTCOME_BYTES: usize = 5;
const DAY_BYTES: usize = 4 + GAMES * OUTCOME_BYTES;

/// One game's result on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub date: Date,
    pub game: Tag,
    pub outcome: Outcome,
}

#[derive(Clone, Copy)]
struct Day {
    date: Date,
    /// The days in a row up to this one, which carries a streak on when its first days are no longer kept.
    streak: u16,
    outcomes: [Option<Outcome>; GAMES],
}

impl Day {
    fn read(&[a, b, c, d, ref outcomes @ ..]: &[u8; DAY_BYTES]) -> Option<Self> {
        let read = |&[a, b, c, d, e]: &[u8; OUTCOME_BYTES]| {
            let rest = u16::from_le_bytes([d, e]);
            (rest & PLAYED_BIT != 0).then(|| Outcome {
                score: u32::from_le_bytes([a, b, c, 0]),
                seconds: rest % WON_BIT,
                is_won: rest & WON_BIT != 0,
            })
        };
        Some(Day {
            date: Date::numbered(u16::from_le_bytes([a, b]))?,
            streak: u16::from_le_bytes([c, d]),
            outcomes: core::array::from_fn(|game| read(&outcomes.as_chunks().0[game])),
        })
    }

    fn write(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        let bytes = |it: Outcome| {
            let [a, b, c, _] = it.score.min(u32::MAX >> 8).to_le_bytes();
            let rest = PLAYED_BIT | (WON_BIT * u16::from(it.is_won)) | it.seconds.min(WON_BIT - 1);
            let [d, e] = rest.to_le_bytes();
            [a, b, c, d, e]
        };
        encoder.bytes(
            [self.date.number(), self.streak]
                .map(u16::to_le_bytes)
                .as_flattened(),
        )?;
        encoder.bytes(
            self.outcomes
                .map(|it| it.map(bytes).unwrap_or_default())
                .as_flattened(),
        )
    }
}

/// The latest days stay.
impl Ranked for Day {
    fn score(&self) -> u64 {
        self.date.number().into()
    }
}

/// A result belongs to its game's date, and not to the moment of play. So no change of the clock can move one.
#[derive(Default)]
pub struct Calendar {
    /// `None` until the host gives it. It is not saved.
    pub today: Option<Date>,
    days: Leaderboard<Day, DAYS_KEPT>,
}

impl Calendar {
    pub const FORMAT: ChunkFormat = ChunkFormat::new(*b"DAYS", DAYS_KEPT * DAY_BYTES, |chunk| {
        let (days, rest) = chunk.bytes.as_chunks();
        rest.is_empty() && days.iter().all(|day| Day::read(day).is_some())
    });

    /// Of the try that counted.
    pub fn outcome(&self, date: Date, game: Tag) -> Option<Outcome> {
        self.day(date)?.outcomes[place_of(game)]
    }

    /// Whether a try would count. One at a day that is too old to be kept does not, since it may not be the first.
    pub fn is_open(&self, date: Date, game: Tag) -> bool {
        match self.day(date) {
            Some(day) => day.outcomes[place_of(game)].is_none(),
            None => self.days.place_for(date.number().into()).is_some(),
        }
    }

    /// It changes nothing unless that game [is open](Self::is_open).
    pub fn add(
        &mut self,
        Entry {
            date,
            game,
            outcome,
        }: Entry,
    ) {
        let (mut outcomes, before) = ([None; GAMES], date.plus(-1));
        outcomes[place_of(game)] = Some(outcome);
        let streak = before
            .map_or(0, |day| self.streak_to(day))
            .saturating_add(1);
        self.join(Day {
            date,
            streak,
            outcomes,
        });
    }

    pub fn has(&self, date: Date) -> bool {
        self.day(date).is_some()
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
        let streaks = (0..).map_while(|back: u16| {
            let day = self.day(last.plus(-i32::from(back))?)?;
            Some(day.streak.saturating_add(back))
        });
        streaks.max().unwrap_or(0)
    }

    /// Replaces the results by those in `bytes`, which are valid.
    pub fn load(&mut self, bytes: &[u8]) {
        self.days = Leaderboard::default();
        self.merge(bytes);
    }

    /// Adds the results in `bytes`, where it has none of its own.
    pub fn merge(&mut self, bytes: &[u8]) {
        let days = bytes.as_chunks().0.iter().filter_map(Day::read);
        days.for_each(|day| self.join(day));
    }

    pub fn store(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        self.days.iter().try_for_each(|day| day.write(encoder))
    }

    fn day(&self, date: Date) -> Option<&Day> {
        self.days.iter().find(|day| day.date == date)
    }

    fn join(&mut self, mut new: Day) {
        if let Some(old) = self.day(new.date) {
            new.streak = new.streak.max(old.streak);
            new.outcomes = core::array::from_fn(|game| old.outcomes[game].or(new.outcomes[game]));
        }
        self.days.withdraw(|day| day.date == new.date);
        self.days.add(new);
    }
}

/// A daily game's tag ends in its number, from 1.
const fn place_of(game: Tag) -> usize {
    (game[3] - b'1') as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAMES: [Tag; 3] = [*b"DLY1", *b"DLY2", *b"DLY3"];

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
        let (date, before) = (day(number), calendar.outcome(day(number), game));
        calendar.add(Entry {
            date,
            game,
            outcome,
        });
        assert_eq!(
            calendar.outcome(date, game),
            if was_open { Some(outcome) } else { before }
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
