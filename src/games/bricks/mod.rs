//! The brick breaker.

mod computer;
mod controls;
mod court;
mod demo;
mod edition;
mod game;
mod layout;
pub mod levels;
mod pages;
mod play;
mod preset;
mod report;
mod rules;
mod run;
mod save;
pub mod skin;
mod sounds;
mod stage;
mod texts;
mod view;
#[cfg_attr(not(feature = "script"), path = "workshop/absent.rs")]
pub mod workshop;

pub use computer::{Buttons, Pilot};
pub use demo::Demo;
pub use game::Bricks;
pub use save::FORMAT;
#[cfg(test)]
pub use save::largest;
pub use texts::HELP;
#[cfg(feature = "script")]
pub use view::Miniature;

use super::common::{About, Edition};

pub static ABOUT: About = About {
    name: "bricks",
    title: "Bricks",
    blurb: "Keep the ball up and clear the wall",
    short_blurb: "Clear the wall",
    best: texts::best,
    picture: view::draw_picture,

    since: Edition::First,
    shows_names: true,
};

/// Play itself has no use for the autopilot, so it is linked only with the demo or by a host.
pub static COMPUTER: () = ();
