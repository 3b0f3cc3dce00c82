//! One-Dimensional Connect Four.

mod computer;
mod controls;
mod demo;
mod edition;
mod game;
mod history;
mod kept;
mod layout;
mod menu;
mod merge;
mod migrate;
mod rival;

mod play;
mod playfield;
mod print;
mod progress;
mod puzzles;
mod report;
mod round;
mod rules;
mod save;
mod scoreboard;
mod setup;
mod skin;
mod solver;
mod texts;
mod view;
mod visuals;

pub use game::Connect4;
#[cfg(test)]
pub use save::largest;
pub use solver::Skill;
