//! What keys, buttons and clicks do.

use super::{
    Connect4, SLIDE_TICKS, Slide,
    layout::Layout,
    round::{Outcome, Round},
    rules::SIZES,
    texts,
};
use crate::{
    engine::{
        input::{Action, Button, Direction, Intent, Key},
        timer::Timer,
    },
    games::{Effect, Effects, Game},
};

impl Connect4 {
    pub(super) fn respond(&mut self, action: Action, effects: &mut Effects) {
        if let Action::Click(at) = action {
            let size = self.round.position.row.size();
            if let Some(index) = self.layout.piece_at(at, size) {
                self.click(index);
            }
            return;
        }
        match (action.intent(), action.button()) {
            (Some(Intent::Confirm), _) if self.cursor_shown => self.click(self.cursor),
            (Some(Intent::Confirm), _) => self.cursor_shown = true,
            (Some(Intent::Go(way)), Some(_)) if way.is_horizontal() => self.move_cursor(way.sign()),
            (Some(Intent::Go(way)), None) if !action.is_repeat() => {
                self.resize(if matches!(way, Direction::Up | Direction::Right) {
                    1
                } else {
                    -1
                });
            }
            (_, Some(Button::B)) => self.undo(),
            _ => self.respond_to_key(action, effects),
        }
    }

    fn respond_to_key(&mut self, action: Action, effects: &mut Effects) {
        match (action.key(), action.shortcut()) {
            // The first Tab only shows the cursor, on the first piece.
            (Some(Key::Tab), _) => self.move_cursor(self.cursor_shown.into()),
            (Some(Key::BackTab), _) => self.move_cursor(-1),
            (_, Some('r')) => self.restart(),
            (_, Some('p')) => {
                self.round.switch_player();
                self.begun = true;
            }
            (_, Some('c')) => {
                self.round.recolor_selection();
                self.tentative &= self.round.selection.is_none();
            }
            (_, Some('u')) => self.undo(),
            (_, Some('!')) => self.toggle_bonus(effects),
            _ => {}
        }
    }

    fn click(&mut self, index: usize) {
        let before = self.round.position;
        (self.slide, self.begun) = (None, true);
        let Some(play) = self.round.click(index) else {
            return;
        };
        self.tentative = false;
        self.history.push(before);
        if self.bonus {
            if self.round.outcome.is_none() && self.history.repeats(self.round.position) {
                self.round.outcome = Some(Outcome::Drawn);
            }
            self.slide = Some(Slide {
                from: before.row,
                play,
                timer: Timer::start(SLIDE_TICKS),
            });
        }
    }

    fn move_cursor(&mut self, step: i32) {
        let size = i32::from(self.size());
        self.cursor = (self.cursor as i32 + step).rem_euclid(size) as usize;
        self.cursor_shown = true;
    }

    fn undo(&mut self) {
        if self.bonus
            && let Some(position) = self.history.pop()
        {
            (self.round, self.slide) = (Round::at(position), None);
        }
    }

    /// One size up or down, unless that is past a limit.
    pub(super) fn resize(&mut self, step: i32) {
        let size = (i32::from(self.size()) + 2 * step) as u8;
        if SIZES.contains(&size) {
            self.start(size);
        }
    }

    pub(super) fn toggle_bonus(&mut self, effects: &mut Effects) {
        self.bonus = !self.bonus;
        self.layout = Layout::new(self.platform, self.bonus);
        self.slide = None;
        // Standard mode has no draws.
        self.round
            .outcome
            .take_if(|outcome| *outcome == Outcome::Drawn);
        if self.bonus {
            effects.push(Effect::Print(texts::BONUS_DESCRIPTION));
        }
    }
}
