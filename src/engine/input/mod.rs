//! Input as hosts report it, and as the screens read it.

mod action;
mod event;
mod held;
mod long_press;
mod pointer;
mod wasd;

pub use action::{Action, Direction, Intent};
pub use event::{Button, Control, Input, Key};
pub use held::Held;
#[cfg(feature = "script")]
pub use pointer::has_wandered;
pub use wasd::Wasd;
