//! The Start page's picture of the chosen level.

use crate::{
    engine::{canvas::Canvas, rect::Rect, text::Label},
    games::bricks::{
        levels::{Course, campaign},
        mode::Difficulty,
        records::Records,
        rules::{Cell, Kind},
        view::Miniature,
    },
};
use core::ops::Range;

/// Where a boss is shown.
const BOSS_ROWS: Range<u8> = 2..4;
const BOSS_COLUMNS: Range<u8> = 5..9;

/// It is kept, since a loaded set is at hand only during an input.
#[derive(Default)]
pub struct Preview {
    /// The set, or `None` for the campaign; and the level.
    shown: Option<(Option<u64>, u32)>,
    name: Label,
    /// What a loaded set has stored.
    best: u32,
    bricks: Miniature,
}

impl Preview {
    pub fn show(&mut self, level: Option<(Course, u32)>) {
        let (course, number, set) = match level {
            Some((course @ Course::Set(set, _), number)) => (course, number, Some(set)),
            Some((course @ Course::Campaign(_), number)) => (course, number, None),
            _ => return self.shown = None,
        };
        let wanted = Some((set.map(|set| set.id()), number));
        if self.shown == wanted {
            return;
        }
        let (level, name) = course.load(number, Difficulty::default(), Default::default());
        let best = set.map_or(0, |set| set.stored_best(number).score as u32);
        *self = Preview {
            shown: wanted,
            name,
            best,
            ..Preview::default()
        };
        for (cell, brick) in level.field.bricks() {
            self.bricks.set(cell, brick.kind);
        }
        if set.is_none() && campaign::has_a_boss(number) {
            for row in BOSS_ROWS {
                BOSS_COLUMNS
                    .for_each(|column| self.bricks.set(Cell { column, row }, Kind::Explosive));
            }
        }
    }

    pub fn name(&self) -> &str {
        if self.shown.is_some() { &self.name } else { "" }
    }

    /// 0 where there is none.
    pub fn best(&self, records: &Records) -> u64 {
        match self.shown {
            Some((Some(set_id), level)) => records.bests.get(set_id, level).max(self.best.into()),
            Some((None, level)) => records.kept.campaign.best(level).into(),
            None => 0,
        }
    }

    /// As large as fits in `room`, in whole pixels for each brick.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        if self.shown.is_some() {
            self.bricks.draw(canvas, room);
        }
    }
}
