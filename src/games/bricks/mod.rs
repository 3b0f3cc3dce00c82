//! The brick breaker.

mod computer;
mod controls;
mod court;
mod demo;
mod game;
mod layout;
pub mod levels;
mod pages;
mod play;
mod report;
mod rules;
mod run;
mod save;
pub mod skin;
mod sounds;
mod stage;
mod texts;
mod view;

pub use computer::{Buttons, Pilot};
pub use demo::Demo;
pub use game::Bricks;
#[cfg(test)]
pub use save::largest;

use super::common::{About, Edition};

pub static ABOUT: About = About {
    name: "bricks",
    title: "Bricks",
    blurb: "Keep the ball up and clear the wall",
    short_blurb: "Clear the wall",
    picture: view::draw_picture,
    help: texts::HELP,
    since: Edition::First,
    chunk: save::FORMAT,
};
