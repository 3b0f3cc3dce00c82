//! Our own embedded-graphics shapes, for where its primitives look ragged or are too slow.
//!
//! Each works out only the rows that the target has, since it is drawn once for every strip.

mod arrow;
mod bevel;
mod checker;
mod disc;
mod rounded;
mod skyline;
mod sprite;
mod stencil;

pub use arrow::Arrow;
pub use bevel::Bevel;
pub use checker::Checker;
pub use disc::Disc;
pub use rounded::Rounded;
pub use skyline::{Silhouette, Skyline};
pub(crate) use sprite::sprite;
pub use sprite::{Enlarged, Sprite, SpriteImage};
pub use stencil::{Stencil, inked};

use super::{color::Color, rect::Rect};
use core::hash::Hash;
use embedded_graphics::Drawable;

/// A drawable whose hash stands for all that it draws.
pub trait Shape: Drawable<Color = Color, Output = ()> + Hash {
    /// It draws nothing outside this.
    fn bounds(&self) -> Rect;
}

/// In `rows`, `#` is white, `.` is untouched, and `R`, `G` and `B` are pure colours.
#[cfg(test)]
fn assert_draws(shape: &impl Shape, rows: &[&str]) {
    use embedded_graphics::{mock_display::MockDisplay, prelude::*};

    let mut display = MockDisplay::<Color>::new();
    display.set_allow_overdraw(true);
    display.set_allow_out_of_bounds_drawing(true);
    shape.draw(&mut display).unwrap();
    let rows = rows
        .iter()
        .map(|row| row.replace('#', "W").replace('.', " "));
    let rows: Vec<String> = rows.collect();
    display.assert_pattern(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    let mut drawn = display.affected_area().points();
    assert!(drawn.all(|at| shape.bounds().contains(at)));
}
