//! Connect Four's fields in a script's `state`.

use super::{
    message::message,
    playfield::Playfield,
    progress::Progress,
    puzzles::{self, Puzzle},
    round::Outcome,
    rules::{SIZES, Side},
    solver::Skill,
    texts,
};
use heapless::{String, Vec};
use serde::{Serialize, Serializer, ser::SerializeMap};

const MOST_PIECES: usize = *SIZES.end() as usize;

/// Those of the row and its turn.
pub fn write_row<M: SerializeMap>(playfield: &Playfield, fields: &mut M) -> Result<(), M::Error> {
    let (play, visuals) = (playfield.play(), playfield.visuals());
    let round = play.round();
    let (row, win) = (round.position.row, round.win());
    let board: String<MOST_PIECES> = row.sides().map(Side::letter).collect();
    let centers = (0..row.size()).map(|index| visuals.layout().piece(index, row.size()).center());
    let centers: Vec<_, MOST_PIECES> = centers.map(|at| [at.x, at.y]).collect();
    fields.serialize_entry("board", board.as_str())?;
    fields.serialize_entry("player", &round.position.player.letter())?;
    fields.serialize_entry("selection", &round.selection)?;
    fields.serialize_entry("aim", &visuals.aim())?;
    fields.serialize_entry("message", message(playfield).as_str())?;
    fields.serialize_entry("winner", &win.map(|win| win.side.letter()))?;
    fields.serialize_entry("run", &win.map(|win| win.first))?;
    fields.serialize_entry("bonus", &play.is_bonus())?;
    fields.serialize_entry("draw", &(round.outcome == Some(Outcome::Drawn)))?;
    fields.serialize_entry("centers", centers.as_slice())
}

pub fn write<M: SerializeMap>(
    playfield: &Playfield,
    progress: &Progress,
    fields: &mut M,
) -> Result<(), M::Error> {
    let (play, row) = (playfield.play(), playfield.play().position().row);
    let hint = playfield.computer().hint();
    let hint = hint.map(|advice| [advice.play.center, advice.play.end_index(row.size())]);
    write_row(playfield, fields)?;
    fields.serialize_entry(
        "opponent",
        texts::opponent_name(playfield.chosen_opponent()),
    )?;
    fields.serialize_entry("hint", &hint)?;
    let solved = Puzzle::all().filter(|&puzzle| progress.solved.has(puzzle));
    let solved: Vec<_, { puzzles::COUNT }> = solved.map(Puzzle::number).collect();
    fields.serialize_entry("puzzle", &play.is_puzzle())?;
    fields.serialize_entry("puzzle_number", &play.puzzle().map(Puzzle::number))?;
    fields.serialize_entry("solved", solved.as_slice())?;
    let helped = Puzzle::all().filter(|&puzzle| progress.needed_help_with(puzzle));
    let helped: Vec<_, { puzzles::COUNT }> = helped.map(Puzzle::number).collect();
    fields.serialize_entry("helped_puzzles", helped.as_slice())?;
    let helped = Skill::ALL
        .iter()
        .filter(|&&skill| progress.needed_help_against(skill));
    let helped: Vec<_, { Skill::ALL.len() }> = helped.map(|skill| skill.name()).collect();
    fields.serialize_entry("helped_wins", helped.as_slice())?;
    fields.serialize_entry("size", &play.chosen_size())?;
    fields.serialize_entry(
        "last_move",
        &play.last_move.map(|end| end.center(row.size())),
    )?;
    fields.serialize_entry("tally", &Tallies(progress))
}

/// Wins, draws and losses, by the opponent's name.
struct Tallies<'a>(&'a Progress);

impl Serialize for Tallies<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            Skill::ALL
                .iter()
                .map(|&skill| (skill.name(), self.0.tally(skill))),
        )
    }
}
