//! What keys, buttons and drags do.

use super::{Twenty48, animation::Animation};
use crate::{
    engine::{
        input::{Action, Direction, Intent, Key},
        widgets::{Entry, Hint, Topic},
    },
    games::{Effect, Effects, Request},
};
use embedded_graphics::geometry::Point;

/// How far a drag must go to be a move, in pixels.
const SWIPE_DISTANCE: i32 = 10;

const SAVE: Hint = Hint::new("s", "", "Save").clicking(Key::Char('s'));
const NEW_GAME: Hint = Hint::new("r", "", "New game").clicking(Key::Char('r'));
pub const HINTS: &[Hint] = &[
    Hint::new("Arrows", "D-pad", "Move"),
    SAVE,
    NEW_GAME,
    Hint::MENU,
];
pub const HINTS_WHEN_OVER: &[Hint] = &[SAVE, NEW_GAME, Hint::new("", "A", "New game"), Hint::MENU];

pub const HELP: &[Topic] = &[
    Topic {
        title: "Controls",
        entries: &[
            Entry::Control("Arrows", "D-pad", "Slide the tiles"),
            Entry::Control("h j k l", "", "Left, down, up, right"),
            Entry::Control("Drag", "", "Slide the tiles that way"),
            Entry::Control("s", "", "Save the board to a file"),
            Entry::Control("r", "", "New game"),
            Entry::Control("Esc", "Menu", "Pause, restart or change the grid size"),
        ],
    },
    Topic {
        title: "Rules",
        entries: &[
            Entry::Text("A move slides every tile as far as it can go."),
            Entry::Text("Two equal tiles that meet become one, and you score its number."),
            Entry::Text("After each move a new tile appears."),
            Entry::Text("Make 2048 to win. The game is over when nothing can move."),
            Entry::Text("Each grid size keeps its own game."),
        ],
    },
];

impl Twenty48 {
    pub(super) fn respond(&mut self, action: Action, effects: &mut Effects) -> Option<Request> {
        if let Some(toward) = self.direction(action) {
            self.play(toward, effects);
        } else if action.shortcut() == Some('s') {
            effects.push(Effect::SaveBoard(self.round().board.clone()));
        } else if action.shortcut() == Some('r') {
            return Some(Request::Restart);
        } else if action.intent() == Some(Intent::Confirm) || action.is_click() {
            self.celebrating = false;
            // A keyboard has `r`. There, a stray Enter must not wipe a board that could be saved.
            return (self.round().over && action.button().is_some()).then_some(Request::Restart);
        }
        None
    }

    fn direction(&mut self, action: Action) -> Option<Direction> {
        match (action, action.intent(), action.shortcut()) {
            (Action::Click(_), ..) => {
                self.may_swipe = true;
                None
            }
            (Action::Drag { from, to }, ..) if self.may_swipe => {
                swipe(to - from).inspect(|_| self.may_swipe = false)
            }
            (Action::Press(_), Some(Intent::Go(toward)), _) => Some(toward),
            (.., Some('h')) => Some(Direction::Left),
            (.., Some('j')) => Some(Direction::Down),
            (.., Some('k')) => Some(Direction::Up),
            (.., Some('l')) => Some(Direction::Right),
            _ => None,
        }
    }

    fn play(&mut self, toward: Direction, effects: &mut Effects) {
        (self.animation, self.celebrating) = (None, false);
        self.notice.dismiss_if_good();
        let table = self.table_mut();
        let had_won = table.round.board.grid.has_won();
        let mut animation = Animation::new(table.round.board.grid.clone());
        let Some(moved) = table.round.play(toward, |journey| animation.add(journey)) else {
            return;
        };
        if table.round.ranked {
            table.best = table.best.max(table.round.board.score);
        }
        self.celebrating = !had_won && table.round.board.grid.has_won();
        self.displaced = None;
        self.animation = Some(animation.ending_in(moved));
        effects.push(Effect::Print(match toward {
            Direction::Up => "Moving Up",
            Direction::Down => "Moving Down",
            Direction::Left => "Moving Left",
            Direction::Right => "Moving Right",
        }));
    }
}

fn swipe(by: Point) -> Option<Direction> {
    let toward = match (by.x.abs() > by.y.abs(), by.x < 0, by.y < 0) {
        (true, true, _) => Direction::Left,
        (true, false, _) => Direction::Right,
        (false, _, true) => Direction::Up,
        (false, _, false) => Direction::Down,
    };
    (by.x.abs().max(by.y.abs()) >= SWIPE_DISTANCE).then_some(toward)
}
