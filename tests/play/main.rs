//! The product as a user meets it: through the binary, its scripts and its files.

#[path = "../support/mod.rs"]
pub mod support;

#[path = "../../docs/examples/ports/mod.rs"]
mod ports;

mod arcade;
mod autoplay;
mod board_saves;
mod bonus;
mod bricks;
mod campaign;
mod cases;
mod command_line;
mod connect4;
mod controls;
mod copies;
mod daily;
mod demo;
mod displays;
mod e_paper;
mod editor;
mod endings;
mod fingers;
mod first_minute;
mod folders;
mod hints;
mod host_rates;
mod kills;
mod library;
mod lineups;
mod mangled;
mod modes;
mod modes_played;
mod monkey;
mod music;
mod nameless;
mod outputs;
mod own_game;
mod port;
mod puzzles;
mod ranking_file;
mod recording;
mod released;
mod results;
mod reverse;
mod robot;
mod saving;
mod scripts;
mod scrolling;
mod seat;
mod set_changes;
mod set_upkeep;
mod sets;
mod settings;
mod slips;
mod testing;
mod three_buttons;
mod top_tens;
mod touch;
mod transfer;
mod turning;
mod twenty48;

use serde_json::Value;
use support::{ANOTHER_GAME, FUSE, level_set};

/// Several fields of a state at once, to compare with one `json!` list.
fn pick<const N: usize>(state: &Value, fields: [&str; N]) -> Value {
    fields.iter().map(|&field| state[field].clone()).collect()
}
