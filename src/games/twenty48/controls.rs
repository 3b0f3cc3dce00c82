//! What keys, buttons and drags do.

use super::{Twenty48, computer::Autoplay};
use crate::{
    engine::input::{Action, Button, Direction, Intent},
    games::{Effect, Effects, Request},
};
use embedded_graphics::geometry::Point;

/// How far a drag must go to be a move, in pixels.
const SWIPE_DISTANCE: i32 = 10;

impl Twenty48 {
    pub(super) fn respond(&mut self, action: Action, effects: &mut Effects) -> Option<Request> {
        if action.is_deliberate() && self.stop_autoplay() {
            return None;
        }
        if let Some(toward) = self.direction(action) {
            self.play(toward, effects);
            return None;
        }
        match (action.shortcut(), action.button()) {
            (Some('s'), _) => effects.push(Effect::SaveBoard(self.round.board.clone())),
            (Some('r'), _) => return Some(Request::Restart),
            (Some('u'), _) | (_, Some(Button::B)) => self.undo(effects),
            (Some('a'), _) => self.start_autoplay(Autoplay::FAST),
            // A keyboard has `r`. There, a stray Enter must not wipe a board that could be saved.
            (_, Some(Button::A)) if self.round.over => return Some(Request::Restart),
            (Some('?'), _) => self.ask_for_hint(),
            (_, Some(Button::A)) if !self.has_just_won => self.ask_for_hint(),
            _ if action.intent() == Some(Intent::Confirm) || action.is_click() => {
                self.has_just_won = false;
            }
            _ => {}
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
