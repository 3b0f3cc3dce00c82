//! Connect Four's fields in a script's `state`.

use super::{
    Connect4,
    computer::Mind,
    round::Outcome,
    rules::{SIZES, Side},
    texts,
};
use heapless::{String, Vec};
use serde::ser::SerializeMap;

const MOST_PIECES: usize = *SIZES.end() as usize;

pub fn write<M: SerializeMap>(game: &Connect4, fields: &mut M) -> Result<(), M::Error> {
    let (row, win) = (game.round.position.row, game.round.win());
    let board: String<MOST_PIECES> = row.sides().map(Side::letter).collect();
    let centers = (0..row.size()).map(|index| game.layout.piece(index, row.size()).center());
    let centers: Vec<_, MOST_PIECES> = centers.map(|at| [at.x, at.y]).collect();
    let hint = match game.mind {
        Mind::Hinting(advice) => Some([advice.play.center, advice.play.end_index(row.size())]),
        _ => None,
    };
    fields.serialize_entry("board", board.as_str())?;
    fields.serialize_entry("player", &game.round.position.player.letter())?;
    fields.serialize_entry("selection", &game.round.selection)?;
    fields.serialize_entry("message", game.message().as_str())?;
    fields.serialize_entry("winner", &win.map(|win| win.side.letter()))?;
    fields.serialize_entry("run", &win.map(|win| win.first))?;
    fields.serialize_entry("bonus", &game.bonus)?;
    fields.serialize_entry("draw", &(game.round.outcome == Some(Outcome::Drawn)))?;
    fields.serialize_entry("centers", centers.as_slice())?;
    fields.serialize_entry("opponent", texts::OPPONENTS[game.opponent_index()])?;
    fields.serialize_entry("hint", &hint)?;
    fields.serialize_entry("puzzle", &game.is_puzzle)
}
