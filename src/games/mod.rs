//! The games. To add one, name its folder here and add it to the end of the list.

pub mod bricks;
pub mod connect4;
pub mod twenty48;

pub mod common;
mod registry;

registry::register! {
    /// One-Dimensional Connect Four.
    connect4::Connect4,
    /// 2048.
    twenty48::Twenty48,
    /// The brick breaker.
    bricks::Bricks,
}
