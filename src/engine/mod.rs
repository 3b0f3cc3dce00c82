//! Time, input, numbers and drawing. Nothing here knows a game.

pub mod canvas;
pub mod color;
pub mod date;
pub mod device;
pub mod fixed;
pub mod input;
pub mod metrics;
pub mod music;
pub mod platform;
pub mod random;
pub mod recent;
pub mod rect;
pub mod scheduler;
pub mod screen;
pub mod search;
pub mod shapes;
pub mod skin;
pub mod sound;
mod synth;
pub mod text;
pub mod theme;
pub mod timer;
pub mod widgets;
