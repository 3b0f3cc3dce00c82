//! Connect Four's fields in a script's `state`.

use super::{
    round::Outcome,
    rules::{SIZES, Side},
    texts,
    view::View,
};
use heapless::{String, Vec};
use serde::ser::SerializeMap;

const MOST_PIECES: usize = *SIZES.end() as usize;

pub fn write<M: SerializeMap>(view: View, fields: &mut M) -> Result<(), M::Error> {
    let View {
        play,
        stage,
        computer,
    } = view;
    let round = play.round();
    let (row, win) = (round.position.row, round.win());
    let board: String<MOST_PIECES> = row.sides().map(Side::letter).collect();
    let centers = (0..row.size()).map(|index| stage.layout().piece(index, row.size()).center());
    let centers: Vec<_, MOST_PIECES> = centers.map(|at| [at.x, at.y]).collect();
    let hint = computer
        .hint()
        .map(|advice| [advice.play.center, advice.play.end_index(row.size())]);
    fields.serialize_entry("board", board.as_str())?;
    fields.serialize_entry("player", &round.position.player.letter())?;
    fields.serialize_entry("selection", &round.selection)?;
    fields.serialize_entry("message", texts::message(play, computer).as_str())?;
    fields.serialize_entry("winner", &win.map(|win| win.side.letter()))?;
    fields.serialize_entry("run", &win.map(|win| win.first))?;
    fields.serialize_entry("bonus", &play.is_bonus())?;
    fields.serialize_entry("draw", &(round.outcome == Some(Outcome::Drawn)))?;
    fields.serialize_entry("centers", centers.as_slice())?;
    fields.serialize_entry("opponent", texts::opponent_name(computer.skill()))?;
    fields.serialize_entry("hint", &hint)?;
    fields.serialize_entry("puzzle", &play.is_puzzle())
}
