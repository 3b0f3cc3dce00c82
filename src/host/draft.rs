//! A level set that is being edited, with all that can be undone.

use super::sets::{Level, SetSource};
use crate::{
    engine::text::truncated,
    games::bricks::workshop::{Edit, OpenLevel, Sheet},
};
use std::{collections::VecDeque, mem, prelude::rust_2024::*, sync::Arc};

const MOST_UNDOS: usize = 1000;
const NEW_NAME: &str = "Untitled";
const NEW_AUTHOR: &str = "Unknown";

fn blank(author: &str) -> Arc<Level> {
    Arc::new(Level {
        author: author.to_owned(),
        name: NEW_NAME.to_owned(),
        sheet: Sheet::default(),
        origin: None,
    })
}

/// The set at one moment. It shares its levels with the others, so that it is cheap to keep.
#[derive(Clone)]
struct State {
    /// Never empty.
    levels: Vec<Arc<Level>>,
    shown: usize,
}

impl State {
    fn level_mut(&mut self) -> &mut Level {
        Arc::make_mut(&mut self.levels[self.shown])
    }

    fn insert(&mut self, level: Arc<Level>) {
        self.shown += 1;
        self.levels.insert(self.shown, level);
    }
}

/// One change, as it is undone or redone.
struct Step {
    /// What taking it leads to.
    state: State,
    /// The level that taking it back again shows.
    shown_on_return: usize,
}

/// Unlike a [`LevelSet`](crate::LevelSet), it may have levels with nothing to break, and nothing else.
pub struct Draft {
    now: State,
    undos: VecDeque<Step>,
    redos: VecDeque<Step>,
    /// Whether the last of `undos` is of the stroke or the typing that is going on.
    is_step_open: bool,
}

impl Draft {
    /// A `source` with no level gives one empty level.
    pub fn of(source: &SetSource) -> Draft {
        let mut levels = Vec::from_iter(source.levels().cloned().map(Arc::new));
        if levels.is_empty() {
            levels.push(blank(NEW_AUTHOR));
        }
        Draft {
            now: State { levels, shown: 0 },
            undos: VecDeque::new(),
            redos: VecDeque::new(),
            is_step_open: false,
        }
    }

    pub fn levels(&self) -> Vec<Arc<Level>> {
        self.now.levels.clone()
    }

    /// Says whether the file has changed.
    pub fn apply(&mut self, edit: Edit, goes_on: bool) -> bool {
        self.is_step_open &= goes_on;
        let (before, now) = (self.now.clone(), &mut self.now);
        let (count, current) = (now.levels.len(), now.levels[now.shown].clone());
        match edit {
            Edit::Undo => return take_step(&mut self.undos, now, &mut self.redos),
            Edit::Redo => return take_step(&mut self.redos, now, &mut self.undos),
            Edit::Paint {
                brush,
                line,
                is_mirrored,
            } => now.level_mut().sheet.paint(brush, line, is_mirrored),
            Edit::Flip => now.level_mut().sheet.flip(),
            Edit::Name(name) => now.level_mut().name = name.as_str().to_owned(),
            Edit::Author(author) => now.level_mut().author = author.as_str().to_owned(),
            Edit::Turn(step) => {
                now.shown = (now.shown + count).wrapping_add_signed(step as isize) % count
            }
            Edit::Move(step) => {
                now.shown = now
                    .shown
                    .saturating_add_signed(step as isize)
                    .min(count - 1);
                now.levels.swap(before.shown, now.shown);
            }
            Edit::Add => now.insert(blank(&current.author)),
            Edit::Copy => now.insert(current),
            Edit::Delete if count == 1 => now.levels[0] = blank(&current.author),
            Edit::Delete => {
                now.levels.remove(now.shown);
                now.shown = now.shown.min(count - 2);
            }
        }
        let is_same = |(a, b): (&Arc<Level>, _)| Arc::ptr_eq(a, b) || a == b;
        if now.levels.len() == count && now.levels.iter().zip(&before.levels).all(is_same) {
            return false;
        }
        self.redos.clear();
        if !mem::replace(&mut self.is_step_open, true) {
            self.undos.push_back(Step {
                state: before,
                shown_on_return: now.shown,
            });
            self.undos
                .drain(..self.undos.len().saturating_sub(MOST_UNDOS));
        }
        true
    }

    pub fn shown(&self) -> &Level {
        &self.now.levels[self.now.shown]
    }

    pub fn open_level(&self, set_name: &str) -> OpenLevel {
        let Level {
            author,
            name,
            sheet,
            ..
        } = self.shown();
        let earlier = self.now.levels[..self.now.shown].iter();
        OpenLevel {
            set_name: truncated(format_args!("{set_name}")),
            index: self.now.shown,
            number: earlier.filter(|level| level.sheet.is_playable()).count() as u32,
            count: self.now.levels.len(),
            name: truncated(format_args!("{name}")),
            author: truncated(format_args!("{author}")),
            sheet: sheet.clone(),
            can_undo: !self.undos.is_empty(),
            can_redo: !self.redos.is_empty(),
        }
    }
}

/// Takes the last step of `from`, and gives `to` the step back. Either shows the level that it changes.
fn take_step(from: &mut VecDeque<Step>, now: &mut State, to: &mut VecDeque<Step>) -> bool {
    let Some(Step {
        state,
        shown_on_return,
    }) = from.pop_back()
    else {
        return false;
    };
    let left = mem::replace(now, state);
    to.push_back(Step {
        state: State {
            shown: shown_on_return,
            ..left
        },
        shown_on_return: now.shown,
    });
    true
}
