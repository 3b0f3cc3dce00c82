//! Holds the arcade to what a display board relies on.

use super::{
    error::{Result, fail},
    legibility,
};
use crate::{arcade::Arcade, engine::screen::Colors, host::Frame};
use embedded_graphics::{prelude::*, primitives::Rectangle};
use std::vec;

/// No screen uses it, so a pixel that is never painted shows.
const MAGENTA: u16 = 0xF81F;

/// `frame` has just been refreshed.
pub fn check_frame(arcade: &Arcade, frame: &Frame) -> Result<()> {
    let mut redrawn = vec![MAGENTA; frame.pixels().len()];
    let screen = frame.bounding_box();
    if arcade.paint(screen, &mut redrawn) != frame.pixels() {
        let pairs = redrawn.iter().zip(frame.pixels());
        let index = pairs.take_while(|(a, b)| a == b).count() as u32;
        let (x, y) = (index % screen.size.width, index / screen.size.width);
        fail!("audit: the damage strips differ from a full redraw at {x}, {y}");
    }
    let is_one_bit = |&pixel: &u16| pixel == 0 || pixel == u16::MAX;
    if arcade.look().platform.theme.colors == Colors::Mono && !frame.pixels().iter().all(is_one_bit)
    {
        fail!("audit: a pixel of a one-bit screen is neither black nor white");
    }
    legibility::check_layout(arcade)
}

/// `frame` has just been refreshed. These checks are too slow for every tick.
pub fn check_shot(arcade: &Arcade, frame: &Frame) -> Result<()> {
    // A strip may end anywhere, so each row must come out the same when it is painted alone.
    let width = frame.bounding_box().size.width;
    let mut redrawn = vec![MAGENTA; width as usize];
    for (y, shown) in (0..).zip(frame.pixels().chunks(width as usize)) {
        let row = Rectangle::new(Point::new(0, y), Size::new(width, 1));
        if arcade.paint(row, &mut redrawn) != shown {
            fail!("audit: row {y}, painted alone, differs from a full redraw");
        }
    }
    legibility::check_picture(arcade, frame)
}
