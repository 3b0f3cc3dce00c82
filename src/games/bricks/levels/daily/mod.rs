//! Makes a day's level: a figure, in one world's colours, with that world's idea round it.
//!
//! Nothing in it is random. The figures, the worlds, their palettes and their settings turn like gears, so no level
//! comes twice in 765 days. Every release must make the same, so the tables never change.

mod figures;
mod themes;

use crate::{
    engine::{
        date::Date,
        fixed::Fixed,
        scheduler::TICKS_PER_SECOND,
        text::{Label, label},
    },
    games::bricks::{
        mode::{Category, Difficulty, Mode},
        rules::{Bonus, Brick, COLUMNS, Cell, Kind, Level},
    },
};
use figures::{FIGURE_ROWS, FIGURES, Figure};
use themes::{CHOICES, FOOT_ROWS, Setting, THEMES, Theme};

/// A save has room for no more.
#[cfg(test)]
pub const MOST_BRICKS: usize = 112;
const SECONDS: u32 = 420;

pub struct Plan {
    /// From 0.
    pub world: usize,
    figure: &'static Figure,
    theme: &'static Theme,
    palette: usize,
    setting: &'static Setting,
}

impl Plan {
    pub fn of(date: Date) -> Self {
        let (day, pairs) = (usize::from(date.number()), FIGURES.len() * THEMES.len());
        // It differs from one day to the next, and each time that a figure comes back to a world.
        let variant = day / pairs + day % pairs;
        let world = day % THEMES.len();
        Plan {
            world,
            figure: &FIGURES[day % FIGURES.len()],
            theme: &THEMES[world],
            palette: variant / CHOICES % CHOICES,
            setting: &THEMES[world].settings[variant % CHOICES],
        }
    }

    pub fn name(&self) -> Label {
        label!(
            "{} {}",
            self.theme.palettes[self.palette].0,
            self.figure.name
        )
    }

    /// It is played by the campaign's rules, and so with the beam.
    pub fn level(&self) -> Level {
        let mut level = Level {
            speed: Fixed::ratio(self.theme.speed, TICKS_PER_SECOND as i32),
            seconds: SECONDS,
            category: Category {
                mode: Mode::Campaign,
                difficulty: Difficulty::Medium,
            },
            ..Level::default()
        };
        for row in 0..FIGURE_ROWS + FOOT_ROWS {
            let [way, letters @ ..] = self.half_row(row);
            level.field.motion.set_way(row as u8, way);
            for (left, letter) in letters.into_iter().enumerate() {
                for (side, column) in [left, COLUMNS - 1 - left].into_iter().enumerate() {
                    let (column, row) = (column as u8, row as u8);
                    level
                        .field
                        .set(Cell { column, row }, self.brick(letter, side));
                }
            }
        }
        level
    }

    fn half_row(&self, row: usize) -> [u8; 1 + COLUMNS / 2] {
        let Some(&[c, d, e, f, g]) = self.figure.rows.get(row) else {
            return self.setting.foot[row - FIGURE_ROWS];
        };
        let [a, b] = self.setting.sides[row];
        [b'|', a, b, c, d, e, f, g]
    }

    /// The `side` is 0 for the left, and 1 for the right.
    fn brick(&self, letter: u8, side: usize) -> Option<Brick> {
        let letter = match letter {
            b'1' => {
                return Some(Brick::new(
                    Kind::Gift,
                    Bonus::Given(self.setting.gifts[side]),
                ));
            }
            b'a'..=b'c' => self.theme.palettes[self.palette].1[usize::from(letter - b'a')],
            _ => letter,
        };
        Kind::from_own_letter(letter).map(|kind| Brick::new(kind, Bonus::Chance))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::random::digest, games::bricks::rules::save::pack};
    use std::collections::HashSet;

    /// Players on different releases must get the same levels.
    #[test]
    fn they_never_change() {
        let hash = (0..765).fold(0, |hash, days| {
            let level = Plan::of(Date::new(2027, 1, 1).unwrap().plus(days).unwrap()).level();
            let ways = (0..11).map(|row| level.field.motion.way(row) as u8);
            let bytes = Vec::from_iter(pack(&level.field).into_iter().chain(ways));
            digest(
                digest(hash, &bytes),
                &(level.speed * 60).round().to_le_bytes(),
            )
        });
        assert_eq!(hash, 3_983_532_552_550_758_949);
    }

    #[test]
    fn two_years_of_levels_all_differ_and_are_symmetric_and_whole() {
        let (first, mut seen) = (Date::new(2027, 1, 1).unwrap(), HashSet::new());
        for date in (0..765).map(|days| first.plus(days).unwrap()) {
            let mut field = Plan::of(date).level().field;
            let kinds: Vec<_> = field
                .bricks()
                .map(|(at, it)| (at.row, at.column, it.kind))
                .collect();
            let has_its_twin = |&(row, column, kind): &(u8, u8, Kind)| {
                kinds.contains(&(row, COLUMNS as u8 - 1 - column, kind))
            };
            assert!(kinds.iter().all(has_its_twin), "{date}");
            assert!(
                (34..=110).contains(&field.breakable()),
                "{date}: {}",
                field.breakable()
            );
            assert!(kinds.len() <= MOST_BRICKS, "{date}: {}", kinds.len());
            assert!(seen.insert(kinds), "{date}");

            while let Some(key) = field.find(Kind::Key, 0) {
                field.unlock(key.area().center().x);
            }
            (0..100).for_each(|_| field.burn_fuses(&mut |_| {}));
            assert_eq!(field.find(Kind::Lock, 0), None, "{date}");
        }
    }
}
