//! Making a move and taking one back, with all that follows from it.

use super::{Twenty48, animation::Animation, computer::Mind};
use crate::{
    engine::{input::Direction, sound::Sound, widgets::Confetti},
    games::{Effect, Effects},
};

const SLIDE: Sound = Sound::new(&[[55, 18, 3], [58, 18, 2]]);
/// Raised by the points gained.
const MERGE: Sound = Sound::new(&[[60, 30, 4], [67, 30, 4], [67, 30, 2]]);

impl Twenty48 {
    pub(super) fn play(&mut self, toward: Direction, effects: &mut Effects) {
        self.settle();
        self.notice.dismiss_if_good();
        let had_won = self.round.board.grid.has_won();
        let mut animation = Animation::new(self.round.board.grid.clone());
        let Some(moved) = self.round.play(toward, |journey| animation.add(journey)) else {
            return;
        };
        self.table_mut().journal.add(toward);
        (self.displaced, self.mind) = (None, Mind::Idle);
        self.has_just_won = !had_won && self.round.board.grid.has_won();
        let is_new_best = self.raise_best();
        if self.has_just_won || is_new_best {
            self.confetti = Confetti::THROWN;
        }
        effects.play(match moved.points.checked_ilog2() {
            _ if self.has_just_won => Sound::WIN,
            _ if is_new_best => Sound::NEW_BEST,
            _ if self.round.over => Sound::LOSE,
            Some(rank) => MERGE.raised(2 * (rank as u8 - 2)),
            None => SLIDE,
        });
        effects.push(Effect::Print(match toward {
            Direction::Up => "Moving Up",
            Direction::Down => "Moving Down",
            Direction::Left => "Moving Left",
            Direction::Right => "Moving Right",
        }));
        self.animation = Some(animation.ending_in(moved));
    }

    pub(super) fn undo(&mut self, effects: &mut Effects) {
        let undone = self.table_mut().journal.undo();
        effects.play(if undone { Sound::BACK } else { Sound::REFUSE });
        let led = self.leads;
        self.show_size(self.size);
        self.leads = led;
    }

    pub(super) fn holds_the_best(&self) -> bool {
        self.leads && self.round.ranked && self.round.board.score == self.table().best
    }

    /// Says whether to celebrate: on passing an earlier best, and on ending a game with the best.
    fn raise_best(&mut self) -> bool {
        let (score, best) = (self.round.board.score, self.table().best);
        let mut passes = false;
        if self.round.ranked && score > best {
            self.table_mut().best = score;
            passes = !core::mem::replace(&mut self.leads, true) && best > 0;
        }
        passes || (self.round.over && self.holds_the_best())
    }
}
