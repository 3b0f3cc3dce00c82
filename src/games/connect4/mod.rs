//! One-Dimensional Connect Four.

mod command;
mod computer;
mod controls;
mod daily;
mod daily_save;
mod demo;
mod edition;
mod finger;
mod game;
mod history;
mod kept;
mod layout;
mod lesson;
mod menu;
mod merge;
mod message;
mod migrate;
mod play;
mod playfield;
mod print;
mod progress;
mod puzzles;
mod report;
mod rival;
mod round;
mod rules;
mod save;
mod scoreboard;
mod setup;
mod skin;
mod solver;
mod table;
mod texts;
mod view;
mod visuals;

pub use daily::DailyPuzzle;
#[cfg(test)]
pub use daily_save::largest as largest_daily;
pub use game::Connect4;
#[cfg(test)]
pub use save::largest;
pub use solver::Skill;
