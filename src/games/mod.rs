//! The three games, a folder each. The files beside those folders know all three, and add to the arcade
//! and the port what a host needs to name one and to set it up.

pub mod bricks;
pub mod connect4;
pub mod twenty48;

mod autopilot;
mod open;
#[cfg(test)]
pub mod save_tests;
pub mod setup;

pub use autopilot::Autopilot;
pub use open::GameId;

use crate::{
    arcade::{
        Daily,
        lineup::{Calendars, Everything, Selection},
    },
    game::Calendar,
};

type Ordinary = (connect4::Connect4, twenty48::Twenty48, bricks::Bricks);
type Dailies = (
    Daily<connect4::DailyPuzzle>,
    Daily<twenty48::DailyGrid>,
    Daily<bricks::DailyLevel>,
);

impl Selection for Everything {
    type List = <(Ordinary, Dailies) as Selection>::List;
    type Ordinary = <Ordinary as Selection>::List;
    type Calendars<Rest: Calendars> = [Calendar; 1];
}
