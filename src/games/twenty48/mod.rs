//! 2048.

mod animation;
pub mod board;
mod computer;
mod controls;
mod demo;
mod end_card;
mod game;
mod grids;
mod journal;
mod layout;
mod merge;
mod panels;
mod places;
mod play;
mod report;
mod round;
mod rules;
mod save;
mod search;
pub mod skin;
mod stage;
mod table;
mod texts;
mod tile;
mod top_ten;
mod view;

pub use computer::COMPUTER;
pub use demo::Demo;
pub use game::Twenty48;
pub use merge::FORMAT;
#[cfg(test)]
pub use save::largest;
pub use texts::HELP;

use super::common::{About, Edition};

pub static ABOUT: About = About {
    name: "2048",
    title: "2048",
    blurb: "Slide the tiles and merge the twins",
    short_blurb: "Merge the twins",
    best: texts::best,
    picture: view::draw_picture,

    since: Edition::First,
    shows_names: false,
};
