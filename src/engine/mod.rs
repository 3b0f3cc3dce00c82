//! Time, input, numbers and drawing. Nothing here knows a game.

pub mod canvas;
pub mod color;
pub mod fixed;
pub mod input;
pub mod platform;
pub mod random;
pub mod recent;
pub mod rect;
pub mod scheduler;
pub mod search;
pub mod shapes;
pub mod sound;
pub mod text;
pub mod timer;
pub mod widgets;
