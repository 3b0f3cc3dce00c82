//! The product as a user meets it: through the binary, its scripts and its files.

#[path = "../support/mod.rs"]
pub mod support;

mod arcade;
mod autoplay;
mod bonus;
mod bricks;
mod cases;
mod command_line;
mod connect4;
mod demo;
mod displays;
mod host_rates;
mod kills;
mod layers;
mod library;
mod mangled;
mod monkey;
mod outputs;
mod port;
mod ranking_file;

mod recording;
mod released;
mod reverse;
mod saving;
mod scripts;
mod seat;
mod testing;
mod touch;
mod twenty48;

use serde_json::Value;

/// Several fields of a state at once, to compare with one `json!` list.
fn pick<const N: usize>(state: &Value, fields: [&str; N]) -> Value {
    fields.iter().map(|&field| state[field].clone()).collect()
}

/// A level set. Each level is a bottom row of bricks, and nothing else.
fn level_set(bottom_rows: &[&str]) -> Vec<u8> {
    let blank = "..............\n";
    let level = |row| {
        format!(
            "Level:\nTricade\nTest\nBricks:\n{}{row}\nBonus:\n{}",
            blank.repeat(17),
            blank.repeat(18)
        )
    };
    bottom_rows.iter().map(level).collect::<String>().into()
}

/// One touch of the ball clears it, for 700 points and a time bonus of 2360.
const FUSE: &str = "**************";

/// Wins a last level of `FUSE`, and starts it again.
const ANOTHER_GAME: &str = "key space; wait 30; key space; key esc; key enter; key enter; ";
