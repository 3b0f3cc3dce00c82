//! The brick breaker.

mod buttons;
mod choices;
mod computer;
mod controls;
mod court;
mod daily;
mod demo;
mod edition;
mod flow;
mod game;
mod journey;
mod kept;
mod layout;
pub mod levels;
pub mod medals;
mod migrate;
pub mod mode;
mod mode_tens;
mod pages;
mod play;
mod preset;
mod prizes;
mod questions;
mod records;
mod report;
mod rules;
mod run;
mod save;
mod scoring;
pub mod set_tens;
mod setup;
mod skin;
mod solo;
mod sounds;
mod texts;
mod tunes;
mod view;
mod visuals;
#[cfg(feature = "script")]
pub mod workshop;

pub use computer::{Buttons, Pilot};
pub use daily::DailyLevel;
#[cfg(test)]
pub use daily::largest as largest_daily;
pub use game::Bricks;
#[cfg(test)]
pub use save::largest;
#[cfg(feature = "script")]
pub use view::Miniature;
