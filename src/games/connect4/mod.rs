//! One-Dimensional Connect Four.

mod computer;
mod controls;
mod demo;
mod edition;
mod game;
mod history;
mod layout;
mod merge;
mod rival;

mod play;
mod print;
mod progress;
mod puzzles;
mod report;
mod round;
mod rules;
mod save;
mod scoreboard;
pub mod skin;
mod solver;
mod stage;
mod table;
mod texts;
mod view;

pub use demo::Demo;
pub use game::Connect4;

pub use merge::FORMAT;
#[cfg(test)]
pub use save::largest;
pub use solver::{COMPUTER, Skill};
pub use texts::HELP;

use super::common::{About, Edition};

pub static ABOUT: About = About {
    name: "connect4",
    title: "Connect Four",
    blurb: "Play the computer, or a friend",
    short_blurb: "Play the computer",
    best: texts::best,
    picture: view::draw_picture,

    since: Edition::First,
    shows_names: false,
};
