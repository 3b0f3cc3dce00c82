//! What keys, buttons and clicks do.

use super::{
    Connect4, SLIDE_TICKS, Slide,
    computer::Mind,
    layout::Layout,
    round::{Outcome, Prompt, Round},
    rules::SIZES,
    texts,
};
use crate::{
    engine::{
        input::{Action, Button, Direction, Intent, Key},
        sound::Sound,
        timer::Timer,
        widgets::{Confetti, wrapped},
    },
    games::{Effect, Effects, Game},
};

const SLIDE: Sound = Sound::new(&[[60, 40, 4], [64, 40, 4], [67, 40, 4], [72, 60, 3]]);

impl Connect4 {
    pub(super) fn respond(&mut self, action: Action, effects: &mut Effects) {
        let may_move = self.skill_to_move().is_none();
        if let Action::Click(at) = action {
            let size = self.round.position.row.size();
            if let Some(index) = self.layout.piece_at(at, size).filter(|_| may_move) {
                self.click(index, effects);
            }
            return;
        }
        match (action.intent(), action.button()) {
            (Some(Intent::Confirm), _) if self.cursor_shown && may_move => {
                self.click(self.cursor, effects)
            }
            (Some(Intent::Confirm), _) => self.cursor_shown = true,
            (Some(Intent::Go(way)), Some(_)) if way.is_horizontal() => self.move_cursor(way.sign()),
            (Some(Intent::Go(way)), None) if !action.is_repeat() => {
                self.resize(if matches!(way, Direction::Up | Direction::Right) {
                    1
                } else {
                    -1
                });
            }
            (_, Some(Button::Up)) if self.bonus && !action.is_repeat() => self.ask_for_hint(),
            (_, Some(Button::B)) if self.bonus => self.undo(effects),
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
                (self.begun, self.mind, self.is_puzzle) = (true, Mind::Idle, false);
            }
            (_, Some('c')) if self.round.selection.is_some() => {
                self.round.recolor_selection();
                (self.tentative, self.mind, self.is_puzzle) = (false, Mind::Idle, false);
            }
            (_, Some('!')) => self.toggle_bonus(effects),
            _ if !self.bonus => {}
            (_, Some('u')) => self.undo(effects),
            (_, Some('o')) => self.change_opponent(1),
            (_, Some('?')) => self.ask_for_hint(),
            (_, Some('z')) => self.set_puzzle(),
            _ => {}
        }
    }

    pub(super) fn click(&mut self, index: usize, effects: &mut Effects) {
        let before = self.round.position;
        (self.slide, self.begun, self.mind) = (None, true, Mind::Idle);
        let Some(play) = self.round.click(index) else {
            return effects.play(match self.round.prompt() {
                Prompt::Over(_) => None,
                Prompt::SelectEnd => Some(Sound::STEP),
                _ => Some(Sound::REFUSE),
            });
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
        effects.play(match self.round.outcome {
            None => SLIDE,
            Some(_) if self.a_player_has_won() => {
                self.confetti = Confetti::THROWN;
                Sound::WIN
            }
            Some(_) => Sound::LOSE,
        });
    }

    fn move_cursor(&mut self, step: i32) {
        self.cursor = wrapped(self.cursor, step, self.size().into());
        self.cursor_shown = true;
    }

    /// Against the computer, back to the player's own turn.
    fn undo(&mut self, effects: &mut Effects) {
        while let Some(position) = self.history.pop() {
            self.lay_out(Round::at(position));
            effects.play(Sound::BACK);
            if self.skill_to_move().is_none() {
                break;
            }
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
        (self.slide, self.mind) = (None, Mind::Idle);
        (self.opponent, self.is_puzzle) = (None, false);
        // Standard mode has no draws.
        self.round
            .outcome
            .take_if(|outcome| *outcome == Outcome::Drawn);
        if self.bonus {
            effects.push(Effect::Print(texts::BONUS_DESCRIPTION));
        }
    }
}
