//! The lesson: four tasks, each learnt by doing it. It has a playfield of its own, and so touches no game.

use super::{
    history::History,
    play::{Mode, Play},
    playfield::{Match, Playfield},
    rival::Opponent,
    round::{Position, Round},
    rules::{Illegal, Row, Side},
    solver::Skill,
};
use crate::{
    engine::{
        device::Device,
        platform::Platform,
        scheduler::Wake,
        search::SearchBudget,
        sound::Sound,
        timer::{Timer, seconds},
    },
    game::Effects,
};

pub const LEARNER: Side = Side::Blue;
/// How long a result stays in view, once all has come to rest.
const RESULT_TICKS: u16 = seconds(2);
/// How long the learner is left to think before a move is shown.
const PATIENCE_TICKS: u16 = seconds(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Task {
    Pick,
    Move,
    Win,
    Block,
}

impl Task {
    pub const COUNT: usize = Task::Block as usize + 1;

    pub const fn title(self) -> &'static str {
        ["Pick a block", "Move it", "Win in one", "Block a threat"][self as usize]
    }

    pub const fn advice(self) -> &'static str {
        match self {
            Task::Pick => "A block is a piece and its two neighbors. One must be yours.",
            Task::Move => "It may go to either end of the row. The gap closes behind it.",
            Task::Win => "Four in a row win. Move your three next to the fourth.",
            Task::Block => "They are one move from four. Move a block to spoil that.",
        }
    }

    /// `B` is one of the learner's pieces.
    fn row(self) -> Row {
        let letters = match self {
            Task::Pick | Task::Move => "BGBGBGBG",
            Task::Win => "BGGBGBBBGG",
            Task::Block => "BGGGBGBGBB",
        };
        let side = |letter| {
            if letter == b'B' {
                LEARNER
            } else {
                LEARNER.other()
            }
        };
        letters.bytes().map(side).collect()
    }

    /// Whether a move that has led to `position` does it.
    fn is_done_by(self, Position { row, player }: Position) -> bool {
        let wins = |row: Row, mover, side| row.winner(mover) == Some(side);
        match self {
            Task::Pick | Task::Move => true,
            Task::Win => wins(row, LEARNER, LEARNER),
            Task::Block => {
                !row.moves(player)
                    .any(|play| wins(row.after(play), player, player))
                    && !wins(row, LEARNER, player)
            }
        }
    }
}

pub struct Lesson {
    playfield: Playfield,
    task: Task,
    /// Whether the move was right, once it is made.
    result: Option<bool>,
    /// Until the result has been seen, or else until a move is shown.
    timer: Timer,
}

impl Lesson {
    pub fn new(playfield: Playfield, platform: &Platform) -> Self {
        let mut lesson = Lesson {
            playfield,
            task: Task::Pick,
            result: None,
            timer: Timer::default(),
        };
        lesson.begin(Task::Pick, platform);
        lesson
    }

    pub const fn playfield(&self) -> &Playfield {
        &self.playfield
    }

    pub const fn playfield_mut(&mut self) -> &mut Playfield {
        &mut self.playfield
    }

    pub const fn task(&self) -> Task {
        self.task
    }

    /// What to do now, or what has come of it; and whether that was right.
    pub fn prompt(&self, device: Device) -> (&'static str, Option<bool>) {
        let words = match (
            self.result,
            self.task,
            self.playfield.play().round().verdict(),
        ) {
            (Some(true), Task::Block, _) => "Blocked! Now for a real game",
            (Some(true), Task::Win, _) => "Four in a row: you win!",
            (Some(true), ..) => "That is a move",
            (Some(false), Task::Block, _) => "That lets them win. Try again",
            (Some(false), ..) => "Not four yet. Try again",
            (None, _, Some(Ok(()))) if device.has_only_keys() => "Now Enter on an end",
            (None, _, Some(Ok(()))) => device.pick([
                "Now click an end piece",
                "Now press A on an end",
                "Now tap an end piece",
            ]),
            (None, _, Some(Err(Illegal::HoldsAnEnd))) => {
                return ("Pick further from the end", Some(false));
            }
            (None, _, Some(Err(Illegal::LacksOwnPiece))) => {
                return ("One piece must be yours", Some(false));
            }
            (None, Task::Win, None) => "Make four in a row",
            (None, Task::Block, None) => "Stop their next move",
            (None, ..) if device.has_only_keys() => "Enter on a middle piece",
            (None, ..) => device.pick([
                "Click a middle piece",
                "Press A on a middle piece",
                "Tap a middle piece",
            ]),
        };
        (words, self.result)
    }

    pub fn click(&mut self, index: usize, effects: &mut Effects) {
        if self.result.is_some() {
            return;
        }
        if self.playfield.click(index, effects) {
            return self.judge(effects);
        }
        match self.task {
            Task::Pick | Task::Move => {
                let is_picked = self.playfield.play().round().verdict() == Some(Ok(()));
                self.task = if is_picked { Task::Move } else { Task::Pick };
            }
            Task::Win | Task::Block => self.timer = Timer::start(PATIENCE_TICKS),
        }
    }

    pub fn ask_for_hint(&mut self) {
        if self.result.is_none() && matches!(self.task, Task::Win | Task::Block) {
            self.playfield.ask_for_hint();
        }
    }

    /// Says whether the last task is done.
    pub fn tick(
        &mut self,
        budget: SearchBudget,
        effects: &mut Effects,
        platform: &Platform,
    ) -> bool {
        self.playfield.advance(budget, effects);
        if !self.is_at_rest() || !self.timer.tick() {
            return false;
        }
        match (self.result, self.task) {
            (Some(true), Task::Block) => return true,
            (Some(true), Task::Win) => self.begin(Task::Block, platform),
            (Some(true), _) => self.begin(Task::Win, platform),
            (Some(false), task) => {
                self.begin(task, platform);
                self.ask_for_hint();
            }
            (None, _) => self.ask_for_hint(),
        }
        false
    }

    pub fn wake(&self) -> Wake {
        self.playfield.wake().min(self.timer.wake())
    }

    fn is_at_rest(&self) -> bool {
        self.playfield.visuals().slide().is_none()
            && !self.playfield.computer().is_to_move(self.playfield.play())
    }

    fn begin(&mut self, task: Task, platform: &Platform) {
        let round = Round::at(Position {
            row: task.row(),
            player: LEARNER,
        });
        let play = Play::new(round, Some(History::default()), Mode::Bonus);
        self.playfield.load(
            Match {
                play,
                opponent: None,
            },
            0,
            platform,
        );
        self.playfield.interrupt();
        self.playfield.visuals_mut().settle();
        (self.task, self.result) = (task, None);
        self.timer = Timer::start(if task == Task::Pick {
            0
        } else {
            PATIENCE_TICKS
        });
    }

    fn judge(&mut self, effects: &mut Effects) {
        let is_right = self.task.is_done_by(self.playfield.play().position());
        (self.result, self.timer) = (Some(is_right), Timer::start(RESULT_TICKS));
        match (is_right, self.task) {
            // The threat is carried out, which shows what it was.
            (false, Task::Block) => self.playfield.seat(Opponent {
                skill: Skill::Perfect,
                side: LEARNER.other(),
            }),
            (false, _) => effects.play_only(Sound::REFUSE),
            (true, _) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_task_has_right_and_wrong_moves_and_the_threat_is_real() {
        let count = |task: Task| {
            let (row, player) = (task.row(), LEARNER.other());
            let after = row.moves(LEARNER).map(|play| Position {
                row: row.after(play),
                player,
            });
            (
                after.clone().filter(|&it| task.is_done_by(it)).count(),
                after.count(),
            )
        };
        assert_eq!([Task::Win, Task::Block].map(count), [(1, 12), (5, 10)]);
        let unanswered = Position {
            row: Task::Block.row(),
            player: LEARNER.other(),
        };
        assert!(!Task::Block.is_done_by(unanswered));
    }
}
