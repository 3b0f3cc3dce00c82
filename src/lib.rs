//! Three retro games that run alike in a window, in a script and on a microcontroller's display.
//!
//! The library holds everything that a player sees. It needs no `std`, allocator, floating point or
//! clock. A host gives an [`Arcade`] input and ticks, carries out its [`Effect`]s, and shows the
//! strips of the picture that changed:
//!
//! ```
//! use tricade::{Arcade, Control, Damage, Device, Input, Key, Screen};
//!
//! let mut arcade = Arcade::new(Screen::Wide, Device::Desktop, 7);
//! let mut damage = Damage::new();
//! let mut pixels = [0; 320 * 8];
//!
//! arcade.input(Input::Press(Control::Key(Key::Enter)));
//! arcade.tick();
//!
//! arcade.find_damage(&mut damage);
//! while let Some(area) = damage.take_strip(pixels.len()) {
//!     let strip = arcade.paint(area, &mut pixels);
//!     // Send `strip` to `area` of the display.
//!     # assert_eq!(strip.len(), 320 * 8);
//! }
//! ```
//!
//! | To | Start at |
//! | --- | --- |
//! | run on a board with a display, blocking or async | [`Port`] and [`FittedPanel`] |
//! | choose a display's size, its colours and its controls | [`Screen`] and [`Device`] |
//! | leave out games, the demo, the daily games or the computer players | the [`lineup`] module |
//! | add a game of your own | the [`game`] module |
//! | write any other host | [`Driver`] |
//! | keep a data folder, as the window and the web page do | the `host` module, behind the `script` feature |
//! | draw the picture on any target | [`Arcade`] |
//! | write a snapshot test, or test a port | the `testing` module, behind the feature of that name |
//! | run, record or audit scripts | the `script` module, behind the feature of that name |
//! | keep games between runs | [`Arcade::try_save`], or a [`FlashStore`] |
//! | have the computer play | [`Autopilot`] and [`SearchBudget`] |
//!
//! Depend on it with `default-features = false`, which leaves out the desktop program.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic, missing_docs)]

#[cfg(all(feature = "script", not(test)))]
extern crate std;

mod arcade;
mod engine;
pub mod game;
mod games;
#[cfg(feature = "script")]
pub mod host;
pub mod lineup;
#[cfg(test)]
#[path = "../tests/support/mangle.rs"]
mod mangle;
mod port;
#[cfg(feature = "script")]
pub mod script;
#[cfg(feature = "testing")]
pub mod testing;

pub use arcade::{Arcade, Save, SaveError};
/// The version that this crate draws through, so that a port need not match it by hand.
pub use embedded_graphics;
pub use engine::{
    canvas::Damage,
    date::{Date, DateError},
    device::Device,
    input::{Button, Control, Input, Key},
    music::Music,
    scheduler::{TICKS_PER_SECOND, Wake},
    screen::{Colors, Screen, ScreenError, ScreenFormat},
    search::SearchBudget,
    sound::{Note, Sound},
};
pub use game::for_hosts::*;
pub use games::{
    Autopilot, GameId,
    bricks::{
        levels::{LevelSetError, LevelWarning},
        mode::{Difficulty, Mode},
    },
    connect4::Skill,
    setup::{Setup, SetupError},
    twenty48::board::BoardError,
};
pub use port::{
    AsyncHardware, AsyncStripSink, BlockingFlash, Driver, FittedPanel, FlashError, FlashStore,
    Hardware, NoFlush, NoMap, PanelError, Port, SavePolicy, StripSink,
};
