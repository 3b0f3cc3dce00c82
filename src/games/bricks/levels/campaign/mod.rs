//! The campaign: five worlds of six levels, of which each one's last has its boss.

mod design;
mod dungeon;
mod eclipse;
mod glacier;
mod harbor;
mod orbit;

pub use design::{Design, LEVELS_PER_WORLD, WORLD_NAMES, World, Worlds};

use crate::{
    engine::{
        fixed::Fixed,
        scheduler::TICKS_PER_SECOND,
        text::{Label, label},
    },
    games::bricks::{
        medals::CAMPAIGN_LEVELS,
        rules::{Boss, Cell, Level},
    },
};

pub const LAST: u32 = CAMPAIGN_LEVELS as u32 - 1;

pub static WORLDS: Worlds = [
    &harbor::WORLD,
    &dungeon::WORLD,
    &orbit::WORLD,
    &glacier::WORLD,
    &eclipse::WORLD,
];

pub const fn world_of(number: u32) -> u8 {
    (number / LEVELS_PER_WORLD) as u8
}

pub const fn has_a_boss(number: u32) -> bool {
    number % LEVELS_PER_WORLD == LEVELS_PER_WORLD - 1
}

/// As the screens show it, from 1-1 to 5-6.
pub fn title_of(number: u32) -> Label {
    label!("{}-{}", world_of(number) + 1, number % LEVELS_PER_WORLD + 1)
}

pub const fn design(worlds: &Worlds, number: u32) -> &'static Design {
    worlds[world_of(number) as usize].level(number)
}

/// Fills in an empty level, and gives its name.
pub(super) fn load(worlds: &Worlds, number: u32, level: &mut Level) -> Label {
    let (design, world) = (design(worlds, number), world_of(number));
    let speed = i32::from(design.speed) + i32::from(level.rules.extra_speed[usize::from(world)]);
    level.speed = Fixed::ratio(speed, TICKS_PER_SECOND as i32);
    level.seconds = design.seconds.into();
    level.boss = has_a_boss(number).then(|| Boss::of_world(world, level.rules));
    let other = level
        .rules
        .other_rows
        .iter()
        .find(|other| other.0 == number);
    for (row, [mark, letters @ ..]) in (0..).zip(other.map_or(design.rows, |other| other.1)) {
        level.field.motion.set_way(row, *mark);
        for (column, &letter) in (0..).zip(letters) {
            level.field.set(Cell { column, row }, design.brick(letter));
        }
    }
    label!("{}", design.name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Difficulty;
    use crate::games::bricks::{
        court::LEAST_ROWS_OF_BRICKS,
        levels::Course,
        rules::{COURT, Kind},
    };

    fn load(number: u32) -> Level {
        Course::CAMPAIGN
            .load(number, Difficulty::default(), Default::default())
            .0
    }

    #[test]
    fn every_letter_is_a_brick_and_every_gift_is_used() {
        for design in (0..=LAST).map(|number| design(&WORLDS, number)) {
            let letters: Vec<u8> = design
                .rows
                .iter()
                .flat_map(|row| &row[1..])
                .copied()
                .collect();
            assert!(
                design.rows.iter().all(|row| b"<|>".contains(&row[0])),
                "{}",
                design.name
            );
            assert!(
                letters
                    .iter()
                    .all(|&it| it == b'.' || design.brick(it).is_some()),
                "{}",
                design.name
            );
            assert!(
                (b'1'..)
                    .zip(design.gifts)
                    .all(|(digit, _)| letters.contains(&digit)),
                "{}",
                design.name
            );
            assert!(
                design.tip.len() <= 23 && design.rows.len() <= LEAST_ROWS_OF_BRICKS.into(),
                "{}",
                design.name
            );
        }
    }

    #[test]
    fn keys_keep_to_a_column_each_and_portals_pair_up_and_a_boss_has_its_lane_to_itself() {
        for number in 0..=LAST {
            let Level { field, boss, .. } = load(number);
            let cells = |kind| {
                field
                    .bricks()
                    .filter(move |it| it.1.kind == kind)
                    .map(|it| it.0)
            };
            for key in cells(Kind::Key) {
                assert_eq!(
                    cells(Kind::Key)
                        .filter(|other| other.column == key.column)
                        .count(),
                    1,
                    "{number}"
                );
                assert_eq!(field.motion.way(key.row), 0, "{number}");
            }
            assert!(
                [0, 1]
                    .iter()
                    .all(|&color| cells(Kind::Portal(color)).count() % 2 == 0),
                "{number}"
            );
            for boss in boss.iter().map(Boss::area) {
                let lane = COURT.below(boss.y).top_rows(boss.height);
                assert!(
                    field.bricks().all(|(cell, _)| !cell.area().overlaps(lane)),
                    "{number}"
                );
            }
        }
    }

    #[test]
    fn every_lock_is_joined_to_a_key() {
        for number in 0..=LAST {
            let mut field = load(number).field;
            while let Some(key) = field.find(Kind::Key, 0) {
                field.unlock(key.area().center().x);
            }
            (0..100).for_each(|_| field.burn_fuses(&mut |_| {}));
            assert_eq!(field.find(Kind::Lock, 0), None, "{number}");
        }
    }
}
