//! 2048's fields in a script's `state`.

use super::{
    round::{Position, Round},
    rules::{self, HIGHEST_RANK, MOST_CELLS, SIZES},
    view::View,
};
use crate::{game::PLACES, games::twenty48::top_tens::Records};
use heapless::Vec;
use serde::ser::SerializeMap;

pub fn write_position<M: SerializeMap>(round: &Round, fields: &mut M) -> Result<(), M::Error> {
    let Position { grid, score } = &round.position;
    let values: Vec<u32, MOST_CELLS> = grid
        .cells()
        .iter()
        .map(|&rank| rules::value(rank))
        .collect();
    let rows: Vec<&[u32], { *SIZES.end() as usize }> = values.chunks(grid.size()).collect();
    fields.serialize_entry("grid", rows.as_slice())?;
    fields.serialize_entry("score", score)
}

pub fn write<M: SerializeMap>(
    view: View,
    records: &Records,
    fields: &mut M,
) -> Result<(), M::Error> {
    let round = view.play.round();
    write_position(round, fields)?;
    fields.serialize_entry("best", &view.play.best(records.bests))?;
    fields.serialize_entry("hint", &view.computer.hint().map(<&str>::from))?;
    fields.serialize_entry("autoplay", &view.computer.is_playing())?;
    fields.serialize_entry("moves", &round.move_count)?;
    fields.serialize_entry("place", &view.play.place(records.kept))?;
    let top_ten = records
        .kept
        .of(round.size())
        .iter()
        .map(|finish| [finish.score, rules::value(finish.highest.min(HIGHEST_RANK))]);
    fields.serialize_entry("top_ten", top_ten.collect::<Vec<_, PLACES>>().as_slice())?;
    let ten = records.kept.of(round.size());
    let helped = (1..)
        .zip(ten.iter())
        .filter(|(_, finish)| finish.was_hinted);
    let helped: Vec<u8, PLACES> = helped.map(|(place, _)| place).collect();
    fields.serialize_entry("helped", helped.as_slice())?;
    fields.serialize_entry("goal", &rules::value(round.position.grid.goal()))?;
    fields.serialize_entry("over", &round.over)
}
