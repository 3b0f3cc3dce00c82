//! 2048's fields in a script's `state`.

use super::{
    board::Board,
    rules::{self, MOST_CELLS, SIZES},
    view::View,
};
use crate::engine::input::Direction;
use heapless::Vec;
use serde::ser::SerializeMap;

pub fn write<M: SerializeMap>(view: View, fields: &mut M) -> Result<(), M::Error> {
    let Board { grid, score } = &view.round.board;
    let values: Vec<u32, MOST_CELLS> = grid
        .cells()
        .iter()
        .map(|&rank| rules::value(rank))
        .collect();
    let rows: Vec<&[u32], { *SIZES.end() as usize }> = values.chunks(grid.size()).collect();
    fields.serialize_entry("grid", rows.as_slice())?;
    fields.serialize_entry("score", score)?;
    fields.serialize_entry("best", &view.best.unwrap_or(0))?;
    fields.serialize_entry("hint", &view.computer.hint().map(Direction::name))?;
    fields.serialize_entry("autoplay", &view.computer.is_playing())?;
    fields.serialize_entry("over", &view.round.over)
}
