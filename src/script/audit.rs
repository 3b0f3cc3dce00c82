//! Holds the arcade to what a display board relies on.

use super::{
    error::{Result, fail},
    frame::Frame,
    legibility,
};
use crate::{
    arcade::Arcade,
    engine::{scheduler::Wake, screen::Colors},
};
use embedded_graphics::{prelude::*, primitives::Rectangle};
use std::prelude::rust_2024::*;

/// No screen uses it, so a pixel that is never painted shows.
const MAGENTA: u16 = 0xF81F;

#[derive(Default)]
pub struct Audit {
    redrawn: Vec<u16>,
    /// Whether a host that sleeps as told would sleep through the next tick.
    is_asleep: bool,
}

impl Audit {
    /// `frame` has just been refreshed, and `has_changed` by it.
    pub fn after_tick(&mut self, arcade: &Arcade, frame: &Frame, has_changed: bool) -> Result<()> {
        if has_changed && self.is_asleep {
            fail!("audit: the picture changed while the host was told to sleep");
        }
        self.after_input(arcade, frame)
    }

    /// `frame` has just been refreshed.
    pub fn after_input(&mut self, arcade: &Arcade, frame: &Frame) -> Result<()> {
        self.is_asleep = arcade.wake() > Wake::NEXT_TICK;
        self.redrawn.clear();
        self.redrawn.resize(frame.pixels().len(), MAGENTA);
        let screen = frame.bounding_box();
        if arcade.paint(screen, &mut self.redrawn) != frame.pixels() {
            let pairs = self.redrawn.iter().zip(frame.pixels());
            let index = pairs.take_while(|(a, b)| a == b).count() as u32;
            let (x, y) = (index % screen.size.width, index / screen.size.width);
            fail!("audit: the damage strips differ from a full redraw at {x}, {y}");
        }
        let is_one_bit = |&pixel: &u16| pixel == 0 || pixel == u16::MAX;
        if arcade.platform().theme.colors == Colors::Mono && !frame.pixels().iter().all(is_one_bit)
        {
            fail!("audit: a pixel of a one-bit screen is neither black nor white");
        }
        legibility::check_layout(arcade)
    }

    /// `frame` has just been refreshed. These checks are too slow for every tick.
    pub fn at_shot(&mut self, arcade: &Arcade, frame: &Frame) -> Result<()> {
        // A strip may end anywhere, so each row must come out the same when it is painted alone.
        let width = frame.bounding_box().size.width;
        self.redrawn.resize(width as usize, MAGENTA);
        for (y, shown) in (0..).zip(frame.pixels().chunks(width as usize)) {
            let row = Rectangle::new(Point::new(0, y), Size::new(width, 1));
            if arcade.paint(row, &mut self.redrawn) != shown {
                fail!("audit: row {y}, painted alone, differs from a full redraw");
            }
        }
        legibility::check_picture(arcade, frame)
    }
}
