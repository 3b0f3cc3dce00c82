//! `--audit`: holds the arcade to what a display board relies on.

use crate::session::Session;
use anyhow::{Result, anyhow, bail, ensure};
use embedded_graphics::prelude::*;
use std::collections::HashMap;
use tricade::Wake;

/// WCAG's level AA for small text.
const LEAST_CONTRAST: f64 = 4.5;

#[derive(Default)]
pub struct Audit {
    redrawn: Vec<u16>,
    /// Whether a host that sleeps as told would sleep through the next tick.
    asleep: bool,
}

impl Audit {
    pub fn after_input(&mut self, session: &mut Session) -> Result<()> {
        session.refresh();
        self.compare(session)
    }

    pub fn after_tick(&mut self, session: &mut Session) -> Result<()> {
        let changed = !session.refresh().is_empty();
        ensure!(
            !(changed && self.asleep),
            "audit: the picture changed while the host was told to sleep"
        );
        self.compare(session)
    }

    /// Of the colours that fill much of each text's area, the lightest and the darkest must be
    /// far enough apart. A text that is hidden has only one.
    pub fn check_contrast(session: &Session) -> Result<()> {
        let Session { arcade, frame, .. } = session;
        let pixels: Vec<[u8; 3]> = frame.rgb().collect();
        let mut result = Ok(());
        arcade.read_text(|text, area| {
            let mut counts = HashMap::<[u8; 3], u32>::new();
            for at in area.points() {
                *counts
                    .entry(pixels[at.y as usize * frame.size.width as usize + at.x as usize])
                    .or_default() += 1;
            }
            let common = counts
                .iter()
                .filter(|&(_, &count)| count * 25 >= area.size.width * area.size.height);
            let mut shades: Vec<f64> = common.map(|(&color, _)| luminance(color) + 0.05).collect();
            shades.sort_by(f64::total_cmp);
            if let [darkest, .., lightest] = shades[..]
                && lightest / darkest < LEAST_CONTRAST
            {
                result = Err(anyhow!(
                    "audit: `{text}` has a contrast of only {:.1}",
                    lightest / darkest
                ));
            }
        });
        result
    }

    fn compare(&mut self, session: &Session) -> Result<()> {
        let Session { arcade, frame, .. } = session;
        self.asleep = arcade.wake() > Wake::After(1);

        // A colour that no screen uses, so that a pixel which is never painted shows.
        self.redrawn.clear();
        self.redrawn.resize(frame.pixels().len(), 0xF81F);
        let screen = frame.area();
        if arcade.paint(screen, &mut self.redrawn) != frame.pixels() {
            let index = self
                .redrawn
                .iter()
                .zip(frame.pixels())
                .take_while(|(a, b)| a == b)
                .count();
            let (x, y) = (
                index as u32 % frame.size.width,
                index as u32 / frame.size.width,
            );
            bail!("audit: the damage strips differ from a full redraw at {x}, {y}");
        }

        let mut clipped = None;
        arcade.read_text(|text, area| {
            if screen.intersection(&area) != area && !area.is_zero_sized() {
                clipped = Some(text.to_owned());
            }
        });
        clipped.map_or(Ok(()), |text| bail!("audit: `{text}` runs off the screen"))
    }
}

/// WCAG's relative luminance.
fn luminance(color: [u8; 3]) -> f64 {
    let linear = color.map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        bright => ((bright + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_palest_grey_that_passes_on_white_is_the_known_one() {
        let on_white = |grey| 1.05 / (luminance([grey; 3]) + 0.05);
        assert!(on_white(0x76) >= LEAST_CONTRAST && on_white(0x77) < LEAST_CONTRAST);
    }
}
