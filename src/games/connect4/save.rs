//! Connect Four's chunk of a save. These types are the format, so they change only with its version.
//!
//! It holds a game, a `StoredProgress`, a `StoredHelp`, the opponent that was chosen last, and whether another
//! game follows, which is the one that waits. A game is a `StoredRound`, the list of earlier positions, a
//! `StoredSession`, a `StoredComputer`, a `StoredMarks`, the rival as an optional `StoredOpponent`, and whether
//! it has had a hint.

use super::{
    history::{History, REMEMBERED_MOVES},
    play::{Mode, Numbered, Play, Scoring},
    playfield::Match,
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
    pub is_puzzle: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct StoredOpponent(pub StoredSkill, StoredSide);

#[derive(Serialize, Deserialize)]
pub struct StoredMarks {
    last_move: Option<StoredEnd>,
    scoring: StoredScoring,
    /// The puzzle's number, and the chosen size and opponent.
    pub numbered: Option<(u8, u8, Option<StoredSkill>)>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct StoredProgress {
    /// Wins, draws and losses, against easy, normal and perfect.
    tallies: [[u16; 3]; 3],
    /// A bit for each puzzle, the first lowest.
    pub solved: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub struct StoredHelp {
    /// How many wins against each opponent had a hint.
    pub wins: [u16; 3],
    /// The puzzles that have been solved without one.
    pub unaided: u64,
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
    pub shown: Match,
    pub cursor: usize,
    /// The ordinary game while a numbered puzzle is shown, and otherwise the last such puzzle.
    pub waiting: Option<Match>,
    pub last_opponent: Option<Skill>,
    pub progress: Progress,
}

pub fn write(saved: &Saved, encoder: &mut Encoder) -> Result<(), TooLarge> {
    let Progress {
        tallies,
        helped_wins,
        solved,
        unaided,
    } = saved.progress;
    write_game(&saved.shown, saved.cursor, encoder)?;
    encoder.write(&StoredProgress {
        tallies,
        solved: solved.0,
    })?;
    encoder.write(&StoredHelp {
        wins: helped_wins,
        unaided: unaided.0,
    })?;
    encoder.write(&(
        saved.last_opponent.map(StoredSkill::from),
        saved.waiting.is_some(),
    ))?;
    saved
        .waiting
        .iter()
        .try_for_each(|game| write_game(game, 0, encoder))
}

fn write_game(
    Match { play, opponent }: &Match,
    cursor: usize,
    encoder: &mut Encoder,
) -> Result<(), TooLarge> {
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
    encoder.list(play.history().positions().map(StoredPosition::from))?;
    encoder.write(&(session, computer))?;
    encoder.write(&StoredMarks {
        last_move: play.last_move.map(End::into),
        scoring: play.scoring.into(),
        numbered: play
            .numbered()
            .map(|it| (it.puzzle.number(), it.size, it.opponent.map(Skill::into))),
    })?;
    encoder.write(&(play.rival.0.map(StoredOpponent::from), play.was_hinted))
}

/// `None` unless play could have led here.
pub fn read(bytes: &[u8]) -> Option<Saved> {
    let decoder = &mut Decoder::new(bytes);
    let (shown, cursor) = read_game(decoder)?;
    let (StoredProgress { tallies, solved }, StoredHelp { wins, unaided }) = decoder.read()?;
    let last_opponent = decoder.read::<Option<StoredSkill>>()?.map(Skill::from);
    let waiting = match decoder.read()? {
        true => Some(read_game(decoder)?.0),
        false => None,
    };
    let is_valid = decoder.is_at_end() && solved >> puzzles::COUNT == 0 && unaided & !solved == 0;
    is_valid.then_some(Saved {
        shown,
        cursor,
        waiting,
        last_opponent,
        progress: Progress {
            tallies,
            helped_wins: wins,
            solved: Solved(solved),
            unaided: Solved(unaided),
        },
    })
}

/// With its cursor.
fn read_game(decoder: &mut Decoder) -> Option<(Match, usize)> {
    let stored: StoredRound = decoder.read()?;
    let size = usize::from(stored.position.size);
    let history = read_history(decoder, size)?;
    let (session, computer): (StoredSession, StoredComputer) = (decoder.read()?, decoder.read()?);
    let (marks, rival, was_hinted): (StoredMarks, Option<StoredOpponent>, bool) = decoder.read()?;
    let opponent = computer.opponent.map(Opponent::from);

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
    let is_valid = round.is_valid() && usize::from(session.cursor) < size;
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
    (play.rival, play.was_hinted) = (Rival(rival.map(Opponent::from)), was_hinted);
    is_valid.then_some((Match { play, opponent }, session.cursor.into()))
}

fn read_history(decoder: &mut Decoder, size: usize) -> Option<History> {
    let mut history = History::default();
    let count = decoder
        .read::<u32>()
        .filter(|&count| count <= REMEMBERED_MOVES as u32)?;
    for _ in 0..count {
        let position @ Position { row, player } = decoder.read::<StoredPosition>()?.into();
        let fits = row.size() == size && row.is_valid() && row.win(player).is_none();
        history.push(fits.then_some(position)?);
    }
    Some(history)
}

/// The longest chunk: a puzzle and a game that waits, both of 20 pieces and after many moves.
#[cfg(test)]
pub fn largest() -> Saved {
    let row = Row::alternating(20, Side::Blue);
    let mut history = History::default();
    (0..REMEMBERED_MOVES).for_each(|_| {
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
    let all = Solved((1 << puzzles::COUNT) - 1);
    let progress = Progress {
        tallies: [[u16::MAX; 3]; 3],
        helped_wins: [u16::MAX; 3],
        solved: all,
        unaided: all,
    };
    let shown = Match {
        play,
        opponent: Some(opponent),
    };
    let mut waiting = shown.clone();
    waiting.play.end_puzzle();
    Saved {
        shown,
        cursor: 19,
        waiting: Some(waiting),
        last_opponent: Some(Skill::Easy),
        progress,
    }
}
