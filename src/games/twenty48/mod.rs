//! 2048.

mod animation;
pub mod board;
mod computer;
mod controls;
mod daily;
mod demo;
mod edition;
mod end_card;
mod game;
mod grids;
mod journal;
mod kept;
mod layout;
mod merge;
mod migrate;
mod panels;
mod places;
mod play;
mod playfield;
mod report;
mod round;
mod rules;
mod save;
mod search;
mod setup;
mod skin;
mod texts;
mod tile;
mod top_ten;
pub mod top_tens;
mod trace;
mod view;
mod visuals;

pub use daily::DailyGrid;
#[cfg(test)]
pub use daily::largest as largest_daily;
pub use game::Twenty48;
#[cfg(test)]
pub use save::largest;
#[cfg(feature = "script")]
pub use trace::Trace;
