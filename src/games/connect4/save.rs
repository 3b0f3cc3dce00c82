//! Connect Four's chunk of a save. These types are the format, so they change only with its version.

use super::{
    computer::Opponent,
    history::{History, REMEMBERED_MOVES},
    play::{FIRST_SIZE, Mode, Play},
    round::{Outcome, Position, Round},
    rules::{Row, Side, Win},
    solver::Skill,
};
use crate::games::common::{Chunk, ChunkFormat, TooLarge, encode, stored_enum};
use heapless::Vec;
use serde::{Deserialize, Serialize};

pub const FORMAT: ChunkFormat = ChunkFormat {
    tag: *b"CON4",
    version: 1,
    capacity: 340,
    is_valid: |chunk| read(chunk).is_some(),
};

stored_enum!(StoredSide for Side { Blue, Green });
stored_enum!(StoredSkill for Skill { Easy, Normal, Perfect });

#[derive(Serialize, Deserialize)]
struct StoredGame {
    position: StoredPosition,
    selection: Option<u8>,
    outcome: Option<StoredOutcome>,
    refused: bool,
    history: Vec<StoredPosition, REMEMBERED_MOVES>,
    is_begun: bool,
    is_bonus: bool,
    cursor: u8,
}

/// Follows the game, except in a save of format 1.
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

impl Default for Saved {
    fn default() -> Self {
        let play = Play::new(Round::new(FIRST_SIZE, Side::Blue), None, Mode::Standard);
        Saved {
            play,
            cursor: 0,
            opponent: None,
        }
    }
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
    let game = StoredGame {
        position: round.position.into(),
        selection: round.selection.map(|center| center as u8),
        outcome: round.outcome.map(|outcome| match outcome {
            Outcome::Won(win) => StoredOutcome::Won(win.side.into(), win.first as u8),
            Outcome::Drawn => StoredOutcome::Drawn,
        }),
        refused: round.refused,
        history: play.history().positions().map(Into::into).collect(),
        is_begun: play.is_begun(),
        is_bonus: play.is_bonus(),
        cursor: cursor as u8,
    };
    let computer = StoredComputer {
        opponent: opponent.map(|it| (it.skill.into(), it.side.into())),
        is_puzzle: play.is_puzzle(),
    };
    encode(&(game, computer), space)
}

/// `None` unless play could have led to `chunk`.
pub fn read(chunk: Chunk) -> Option<Saved> {
    let (game, rest) = chunk.split::<StoredGame>()?;
    let computer: StoredComputer = rest.decode_or_default()?;
    let round = Round {
        position: game.position.into(),
        selection: game.selection.map(usize::from),
        outcome: game.outcome.map(|outcome| match outcome {
            StoredOutcome::Won(side, first) => Outcome::Won(Win {
                side: side.into(),
                first: first.into(),
            }),
            StoredOutcome::Drawn => Outcome::Drawn,
        }),
        refused: game.refused,
    };
    let mut history = History::default();
    for &position in &game.history {
        let Position { row, player } = position.into();
        if position.size != game.position.size || !row.is_valid() || row.win(player).is_some() {
            return None;
        }
        history.push(position.into());
    }
    let mode = match (game.is_bonus, computer.opponent, computer.is_puzzle) {
        (false, None, false) => Mode::Standard,
        (true, Some(_), true) if game.is_begun => Mode::Puzzle,
        (true, _, false) => Mode::Bonus,
        _ => return None,
    };
    (round.is_valid() && game.cursor < game.position.size).then(|| Saved {
        play: Play::new(round, game.is_begun.then_some(history), mode),
        cursor: game.cursor.into(),
        opponent: computer.opponent.map(|(skill, side)| Opponent {
            skill: skill.into(),
            side: side.into(),
        }),
    })
}

/// The longest chunk that play can lead to: a won puzzle of 20 pieces, after many moves.
#[cfg(test)]
pub fn largest() -> std::vec::Vec<u8> {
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
    round.recolor_selection();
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
