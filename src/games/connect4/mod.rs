//! One-Dimensional Connect Four.

mod computer;
mod controls;
mod demo;
mod game;
mod history;
mod layout;

mod play;
mod print;
mod report;
mod round;
mod rules;
mod save;
pub mod skin;
mod solver;
mod stage;
mod texts;
mod view;

pub use demo::Demo;
pub use game::Connect4;

#[cfg(test)]
pub use save::largest;

use super::common::{About, Edition};

pub static ABOUT: About = About {
    name: "connect4",
    title: "Connect Four",
    blurb: "Two players and one row of pieces",
    short_blurb: "Four in one row",
    picture: view::draw_picture,
    help: texts::HELP,
    since: Edition::First,
    chunk: save::FORMAT,
};
