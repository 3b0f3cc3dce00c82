//! Holds the arcade to what a display board, and a reader, rely on.

use super::{
    error::{Result, fail},
    frame::Frame,
};
use crate::{
    arcade::Arcade,
    engine::{canvas::Canvas, color::Color, rect::Rect, scheduler::Wake},
};
use embedded_graphics::{
    pixelcolor::{Rgb888, raw::RawU16},
    prelude::*,
    primitives::Rectangle,
};
use std::{collections::HashMap, prelude::rust_2024::*};

/// WCAG's level AA for small text.
const LEAST_CONTRAST: f64 = 4.5;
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
        let mut clipped = None;
        arcade.read_text(|text, area| {
            if screen.intersection(&area) != area && !area.is_zero_sized() {
                clipped = Some(text.to_owned());
            }
        });
        match clipped {
            Some(text) => fail!("audit: `{text}` runs off the screen"),
            None => Ok(()),
        }
    }
}

pub fn check_contrast(arcade: &Arcade, frame: &Frame) -> Result<()> {
    let mut faint = None;
    let mut judge = |text: &str, area: Rect, ink| {
        let pixel =
            |at: Point| frame.pixels()[at.y as usize * frame.size().width as usize + at.x as usize];
        let colors = Rectangle::from(area)
            .points()
            .map(|at| RawU16::new(pixel(at)).into());
        if let Some(ratio) = contrast(ink, colors).filter(|&ratio| ratio < LEAST_CONTRAST) {
            faint = Some((text.to_owned(), ratio));
        }
    };
    arcade.draw_on(&mut Canvas::reading(arcade.platform(), &mut judge));
    match faint {
        Some((text, ratio)) => fail!("audit: `{text}` has a contrast of only {ratio:.1}"),
        None => Ok(()),
    }
}

/// Between the lightest and the darkest of a text's `ink` and the colours that fill much of its
/// `area`. `None` if no ink shows, since something else lies over the text.
fn contrast(ink: Color, area: impl Iterator<Item = Color>) -> Option<f64> {
    let mut counts = HashMap::<Color, usize>::new();
    area.for_each(|color| *counts.entry(color).or_default() += 1);
    counts.get(&ink)?;
    let total: usize = counts.values().sum();
    let shown = counts
        .iter()
        .filter(|&(&color, &count)| color == ink || count * 25 >= total);
    let shades = shown.map(|(&color, _)| luminance(color.into()) + 0.05);
    Some(shades.clone().reduce(f64::max)? / shades.reduce(f64::min)?)
}

/// WCAG's relative luminance.
fn luminance(color: Rgb888) -> f64 {
    let linear =
        [color.r(), color.g(), color.b()].map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::color::{NIGHT, PANEL, WHITE};
    use std::iter::repeat_n;

    #[test]
    fn the_palest_grey_that_passes_on_white_is_the_known_one() {
        let on_white = |grey| 1.05 / (luminance(Rgb888::new(grey, grey, grey)) + 0.05);
        assert!(on_white(0x76) >= LEAST_CONTRAST && on_white(0x77) < LEAST_CONTRAST);
    }

    #[test]
    fn text_in_the_colour_of_its_background_fails_and_so_does_a_faint_thin_one() {
        let on_night = |ink, inked| contrast(ink, repeat_n(ink, inked).chain(repeat_n(NIGHT, 100)));
        assert_eq!(on_night(NIGHT, 30), Some(1.0));
        assert!(on_night(PANEL, 2).unwrap() < LEAST_CONTRAST);
        assert!(on_night(WHITE, 2).unwrap() > LEAST_CONTRAST);
        assert_eq!(on_night(WHITE, 0), None, "covered text is not judged");
    }
}
