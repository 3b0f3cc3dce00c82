//! 2048's fields in a script's `state`.

use super::{
    Board, Twenty48,
    rules::{self, MOST_CELLS, SIZES},
};
use crate::engine::input::Direction;
use heapless::Vec;
use serde::ser::SerializeMap;

pub fn write<M: SerializeMap>(game: &Twenty48, fields: &mut M) -> Result<(), M::Error> {
    let Board { grid, score } = &game.round.board;
    let values: Vec<u32, MOST_CELLS> = grid
        .cells()
        .iter()
        .map(|&rank| rules::value(rank))
        .collect();
    let rows: Vec<&[u32], { *SIZES.end() as usize }> = values.chunks(grid.size()).collect();
    fields.serialize_entry("grid", rows.as_slice())?;
    fields.serialize_entry("score", score)?;
    fields.serialize_entry("best", &game.table().best)?;
    fields.serialize_entry("hint", &game.hint().map(Direction::name))?;
    fields.serialize_entry("autoplay", &game.autoplay.is_some())?;
    fields.serialize_entry("over", &game.round.over)
}
