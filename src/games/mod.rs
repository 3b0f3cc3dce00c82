//! The games. To add one, name its folder here and add it to the end of the list.

pub mod bricks;
pub mod connect4;
pub mod twenty48;

mod catalog;
pub mod common;
pub mod lineup;
mod list;
mod registry;

pub use catalog::{Catalog, Validators};
pub use list::{Both, GameList};

use crate::engine::{platform::Kit, widgets::Topic};

registry::register! {
    /// One-Dimensional Connect Four.
    connect4::Connect4,
    /// 2048.
    twenty48::Twenty48,
    /// The brick breaker.
    bricks::Bricks,
}
