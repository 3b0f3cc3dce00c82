//! Connect Four's chunk of a save. These types are the format, so they change only with its version.
//!
//! It holds a `StoredRound`, the list of earlier positions, a `StoredSession` and a `StoredComputer`.

use super::{
    computer::Opponent,
    history::History,
    play::{Mode, Play},
    round::{Outcome, Position, Round},
    rules::{Row, Side, Win},
    solver::Skill,
};
use crate::games::common::{
    Chunk, ChunkFormat, Conflict, Encoder, Resolution, TooLarge, stored_enum,
};
use serde::{Deserialize, Serialize};

pub const FORMAT: ChunkFormat = ChunkFormat {
    resolve,
    ..ChunkFormat::new(*b"CON4", 1, 340, |chunk| read(chunk).is_some())
};

stored_enum!(StoredSide for Side { Blue, Green });
stored_enum!(StoredSkill for Skill { Easy, Normal, Perfect });

#[derive(Serialize, Deserialize)]
struct StoredRound {
    position: StoredPosition,
    selection: Option<u8>,
    outcome: Option<StoredOutcome>,
    refused: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredSession {
    is_begun: bool,
    is_bonus: bool,
    cursor: u8,
}

/// A save of format 1 ends before this.
#[derive(Default, Serialize, Deserialize)]
struct StoredComputer {
    opponent: Option<(StoredSkill, StoredSide)>,
    is_puzzle: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct StoredPosition {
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

/// What the chunk holds, as live types.
pub struct Saved {
    pub play: Play,
    pub cursor: usize,
    pub opponent: Option<Opponent>,
}

pub fn write(
    play: &Play,
    cursor: usize,
    opponent: Option<Opponent>,
    space: &mut [u8],
) -> Result<usize, TooLarge> {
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
        opponent: opponent.map(|it| (it.skill.into(), it.side.into())),
        is_puzzle: play.is_puzzle(),
    };
    let mut encoder = Encoder::new(space);
    encoder.write(&stored)?;
    encoder.list(
        play.history()
            .positions()
            .iter()
            .map(|&it| StoredPosition::from(it)),
    )?;
    encoder.write(&(session, computer))?;
    Ok(encoder.length())
}

/// `None` unless play could have led to `chunk`.
pub fn read(chunk: Chunk) -> Option<Saved> {
    let mut decoder = chunk.decoder();
    let stored: StoredRound = decoder.read()?;
    let history = History::new(decoder.list(|it: StoredPosition| it.into())?);
    let (session, computer): (StoredSession, StoredComputer) =
        (decoder.read()?, decoder.read_or_default()?);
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
        && usize::from(session.cursor) < size;
    let mode = match (session.is_bonus, computer.opponent, computer.is_puzzle) {
        (false, None, false) => Mode::Standard,
        (true, Some(_), true) if session.is_begun => Mode::Puzzle,
        (true, _, false) => Mode::Bonus,
        _ => return None,
    };
    is_valid.then(|| Saved {
        play: Play::new(round, session.is_begun.then_some(history), mode),
        cursor: session.cursor.into(),
        opponent: computer.opponent.map(|(skill, side)| Opponent {
            skill: skill.into(),
            side: side.into(),
        }),
    })
}

/// A copy that has only changed the size, the mode or the cursor leaves another's game alone.
fn resolve(
    Conflict {
        ours,
        before,
        theirs,
    }: Conflict,
) -> Resolution {
    let game = |chunk| {
        read(chunk)
            .map(|saved| saved.play)
            .filter(Play::is_unfinished)
            .map(|play| play.position())
    };
    let (ours, before, theirs) = (game(ours), before.and_then(game), game(theirs));
    match theirs.is_some() && theirs != before && (ours.is_none() || ours == before) {
        true => Resolution::Theirs,
        false => Resolution::Ours,
    }
}

/// The longest chunk of an unfinished game: a puzzle of 20 pieces, after many moves.
#[cfg(test)]
pub fn largest() -> Vec<u8> {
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
    let mut space = [0; 4096];
    let length = write(
        &Play::new(round, Some(history), Mode::Puzzle),
        19,
        Some(opponent),
        &mut space,
    );
    space[..length.unwrap()].to_vec()
}
