//! What the campaign's medals open.

use crate::game::{Chunk, ChunkFormat, Encoder, TooLarge};
use core::num::NonZeroU16;

/// A look for the paddle and the ball. Its place in the list is stored.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::FromRepr, strum::IntoStaticStr,
)]
#[repr(u8)]
pub enum Style {
    #[default]
    Silver,
    Jade,
    Neon,
    Frost,
    Gold,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prize {
    Style(Style),
    BossRun,
}

/// With the medals that each takes, from the fewest up.
pub const PRIZES: [(u8, Prize); 6] = [
    (0, Prize::Style(Style::Silver)),
    (10, Prize::Style(Style::Jade)),
    (25, Prize::Style(Style::Neon)),
    (45, Prize::BossRun),
    (60, Prize::Style(Style::Frost)),
    (80, Prize::Style(Style::Gold)),
];

impl Prize {
    /// Those that so many `medals` have opened.
    pub fn open(medals: u8) -> impl Iterator<Item = Prize> {
        let won = PRIZES
            .into_iter()
            .take_while(move |prize| prize.0 <= medals);
        won.map(|prize| prize.1)
    }
}

/// What the player has done with the prizes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prizes {
    pub style: Style,
    /// The fewest seconds that a boss run has been won in.
    pub best_boss_run: Option<NonZeroU16>,
}

impl Prizes {
    /// The style, and then the seconds or 0. It is empty until either is set.
    pub const FORMAT: ChunkFormat = ChunkFormat::new(*b"PRIZ", 3, is_valid);

    /// To the next of the styles that so many `medals` have opened, or the one before.
    pub fn step_style(&mut self, step: i32, medals: u8) {
        let count = Prize::open(medals)
            .filter(|&prize| prize != Prize::BossRun)
            .count();
        let place = (self.style as i32 + step).rem_euclid(count as i32);
        self.style = Style::from_repr(place as u8).unwrap_or_default();
    }

    pub fn add_boss_run(&mut self, seconds: u32) {
        let time = NonZeroU16::new(seconds.try_into().unwrap_or(u16::MAX));
        self.best_boss_run = self.best_boss_run.into_iter().chain(time).min();
    }

    /// Takes another copy's better time, and its style if it has changed that since `before`.
    pub fn add_stored(&mut self, bytes: &[u8], before: &[u8]) {
        let [theirs, before] = [bytes, before].map(|bytes| Prizes::read(bytes).unwrap_or_default());
        if theirs.style != before.style {
            self.style = theirs.style;
        }
        self.add_boss_run(theirs.best_boss_run.map_or(0, |time| time.get().into()));
    }

    pub fn store(self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        let [low, high] = self.best_boss_run.map_or(0, NonZeroU16::get).to_le_bytes();
        match self == Prizes::default() {
            true => Ok(()),
            false => encoder.bytes(&[self.style as u8, low, high]),
        }
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let &[style, low, high] = bytes else {
            return None;
        };
        Some(Prizes {
            style: Style::from_repr(style)?,
            best_boss_run: NonZeroU16::new(u16::from_le_bytes([low, high])),
        })
    }
}

fn is_valid(chunk: Chunk) -> bool {
    chunk.bytes.is_empty() || Prizes::read(chunk.bytes).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_open_styles_can_be_chosen() {
        let mut prizes = Prizes::default();
        let mut step = |(step, medals)| {
            prizes.step_style(step, medals);
            prizes.style
        };
        let steps = [(1, 9), (1, 10), (1, 24), (-1, 59), (1, 60), (1, 90)];
        use Style::*;
        assert_eq!(
            steps.map(&mut step),
            [Silver, Jade, Silver, Neon, Frost, Gold]
        );
    }

    #[test]
    fn two_copies_keep_the_better_time_and_the_style_that_was_changed() {
        let mut ours = Prizes::read(&[2, 200, 0]).unwrap();
        ours.add_stored(&[1, 250, 0], &[1, 0, 0]);
        assert_eq!(Some(ours), Prizes::read(&[2, 200, 0]));
        ours.add_stored(&[3, 190, 0], &[1, 250, 0]);
        assert_eq!(Some(ours), Prizes::read(&[3, 190, 0]));
    }
}
