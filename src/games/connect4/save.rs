//! Connect Four's chunk of a save. These types are the format, so they change only with its version.
//!
//! It holds a `StoredRound`, the list of earlier positions, a `StoredSession`, a `StoredComputer`, a
//! `StoredMarks`, a `StoredProgress` and the rival, as an optional `StoredOpponent`.

use super::{
    history::History,
    play::{Mode, Numbered, Play, Scoring},
    progress::Progress,
    puzzles::{self, Puzzle, Solved},
    rival::{Opponent, Rival},
    round::{Outcome, Position, Round},
    rules::{End, Row, SIZES, Side, Win},
    solver::Skill,
};
use crate::game::{Decoder, Encoder, TooLarge, stored_enum};
use serde::{Deserialize, Serialize};

stored_enum!(StoredSide for Side { Blue, Green });
stored_enum!(StoredSkill for Skill { Easy, Normal, Perfect });
stored_enum!(StoredEnd for End { Left, Right });
stored_enum!(StoredScoring for Scoring { Open, Counted, Void });

#[derive(Serialize, Deserialize)]
pub struct StoredRound {
    position: StoredPosition,
    selection: Option<u8>,
    outcome: Option<StoredOutcome>,
    refused: bool,
}

#[derive(Serialize, Deserialize)]
pub struct StoredSession {
    is_begun: bool,
    is_bonus: bool,
    cursor: u8,
}

#[derive(Default, Serialize, Deserialize)]
pub struct StoredComputer {
    pub opponent: Option<StoredOpponent>,
    is_puzzle: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct StoredOpponent(StoredSkill, StoredSide);

#[derive(Serialize, Deserialize)]
pub struct StoredMarks {
    last_move: Option<StoredEnd>,
    scoring: StoredScoring,
    /// The puzzle's number, and the chosen size and opponent.
    numbered: Option<(u8, u8, Option<StoredSkill>)>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct StoredProgress {
    /// Wins, draws and losses, against easy, normal and perfect.
    tallies: [[u16; 3]; 3],
    /// A bit for each puzzle, the first lowest.
    solved: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct StoredPosition {
    green: u32,
    size: u8,
    player: StoredSide,
}

#[derive(Serialize, Deserialize)]
enum StoredOutcome {
    /// With the run's leftmost piece.
    Won(StoredSide, u8),
    Drawn,
}

impl Default for StoredMarks {
    fn default() -> Self {
        StoredMarks {
            last_move: None,
            scoring: StoredScoring::Open,
            numbered: None,
        }
    }
}

impl From<Position> for StoredPosition {
    fn from(Position { row, player }: Position) -> Self {
        StoredPosition {
            green: row.green_bits(),
            size: row.size() as u8,
            player: player.into(),
        }
    }
}

impl From<StoredPosition> for Position {
    fn from(stored: StoredPosition) -> Self {
        Position {
            row: Row::from_bits(stored.green, stored.size),
            player: stored.player.into(),
        }
    }
}

impl From<Opponent> for StoredOpponent {
    fn from(Opponent { skill, side }: Opponent) -> Self {
        StoredOpponent(skill.into(), side.into())
    }
}

impl From<StoredOpponent> for Opponent {
    fn from(StoredOpponent(skill, side): StoredOpponent) -> Self {
        Opponent {
            skill: skill.into(),
            side: side.into(),
        }
    }
}

/// What the chunk holds, as live types.
#[derive(Clone)]
pub struct Saved {
    pub play: Play,
    pub cursor: usize,
    pub opponent: Option<Opponent>,
    pub progress: Progress,
}

pub fn write(saved: &Saved, encoder: &mut Encoder) -> Result<(), TooLarge> {
    let &Saved {
        ref play,
        cursor,
        opponent,
        progress,
    } = saved;
    let round = match play.is_begun() {
        true => play.round().clone(),
        false => Round::new(play.size(), Side::Blue),
    };
    let stored = StoredRound {
        position: round.position.into(),
        selection: round.selection.map(|center| center as u8),
        outcome: round.outcome.map(|outcome| match outcome {
            Outcome::Won(win) => StoredOutcome::Won(win.side.into(), win.first as u8),
            Outcome::Drawn => StoredOutcome::Drawn,
        }),
        refused: round.refused,
    };
    let session = StoredSession {
        is_begun: play.is_begun(),
        is_bonus: play.is_bonus(),
        cursor: cursor as u8,
    };
    let computer = StoredComputer {
        opponent: opponent.map(StoredOpponent::from),
        is_puzzle: play.is_puzzle(),
    };

    encoder.write(&stored)?;
    encoder.list(
        play.history()
            .positions()
            .iter()
            .map(|&it| StoredPosition::from(it)),
    )?;
    encoder.write(&(session, computer))?;
    encoder.write(&StoredMarks {
        last_move: play.last_move.map(End::into),
        scoring: play.scoring.into(),
        numbered: play
            .numbered()
            .map(|it| (it.puzzle.number(), it.size, it.opponent.map(Skill::into))),
    })?;
    encoder.write(&StoredProgress {
        tallies: progress.tallies,
        solved: progress.solved.0,
    })?;
    encoder.write(&play.rival.0.map(StoredOpponent::from))
}

/// `None` unless play could have led here.
pub fn read(bytes: &[u8]) -> Option<Saved> {
    let decoder = &mut Decoder::new(bytes);
    let stored: StoredRound = decoder.read()?;
    let history = History::new(decoder.list(|it: StoredPosition| it.into())?);
    let (session, computer): (StoredSession, StoredComputer) = (decoder.read()?, decoder.read()?);
    let (marks, StoredProgress { tallies, solved }): (StoredMarks, _) = decoder.read()?;
    let opponent = computer.opponent.map(Opponent::from);
    let rival = decoder
        .read::<Option<StoredOpponent>>()?
        .map(Opponent::from);
    let round = Round {
        position: stored.position.into(),
        selection: stored.selection.map(usize::from),
        outcome: stored.outcome.map(|outcome| match outcome {
            StoredOutcome::Won(side, first) => Outcome::Won(Win {
                side: side.into(),
                first: first.into(),
            }),
            StoredOutcome::Drawn => Outcome::Drawn,
        }),
        refused: stored.refused,
    };
    let size = round.position.row.size();
    let fits = |&Position { row, player }: &Position| {
        row.size() == size && row.is_valid() && row.win(player).is_none()
    };
    let is_valid = decoder.is_at_end()
        && round.is_valid()
        && history.positions().iter().all(fits)
        && usize::from(session.cursor) < size
        && solved >> puzzles::COUNT == 0;
    let mode = match (
        session.is_bonus,
        computer.opponent,
        computer.is_puzzle,
        marks.numbered,
    ) {
        (false, None, false, None) => Mode::Standard,
        (true, _, false, None) => Mode::Bonus,
        (true, Some(_), true, None) if session.is_begun => Mode::Puzzle(None),
        (true, Some(_), true, Some((number, size, opponent))) if session.is_begun => {
            Mode::Puzzle(Some(Numbered {
                puzzle: Puzzle::numbered(number.into())?,
                size: SIZES.step_by(2).find(|&known| known == size)?,
                opponent: opponent.map(Skill::from),
            }))
        }
        _ => return None,
    };
    let mut play = Play::new(round, session.is_begun.then_some(history), mode);
    (play.last_move, play.scoring) = (marks.last_move.map(End::from), marks.scoring.into());
    play.rival = Rival(rival);
    is_valid.then(|| Saved {
        play,
        progress: Progress {
            tallies,
            solved: Solved(solved),
        },
        cursor: session.cursor.into(),
        opponent,
    })
}

/// The longest chunk of an unfinished game: a puzzle of 20 pieces, after many moves.
#[cfg(test)]
pub fn largest() -> Saved {
    let row = Row::alternating(20, Side::Blue);
    let mut history = History::default();
    (0..super::history::REMEMBERED_MOVES).for_each(|_| {
        history.push(Position {
            row,
            player: Side::Blue,
        })
    });
    let mut round = Round::at(Position {
        row,
        player: Side::Green,
    });
    round.click(2);
    round.recolor_selection();
    round.click(5);
    let opponent = Opponent {
        skill: Skill::Perfect,
        side: Side::Blue,
    };

    let numbered = Numbered {
        puzzle: Puzzle::numbered(60).unwrap(),
        size: 20,
        opponent: Some(Skill::Easy),
    };
    let mut play = Play::new(round, Some(history), Mode::Puzzle(Some(numbered)));
    (play.last_move, play.rival) = (Some(End::Left), Rival(Some(opponent)));
    let progress = Progress {
        tallies: [[u16::MAX; 3]; 3],
        solved: Solved((1 << puzzles::COUNT) - 1),
    };
    Saved {
        play,
        cursor: 19,
        opponent: Some(opponent),
        progress,
    }
}
