//! `--audit`: holds the arcade to what a display board relies on.

use crate::session::Session;
use anyhow::{Result, bail, ensure};
use embedded_graphics::{geometry::Point, primitives::Rectangle};
use tricade::Wake;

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
        let changed = session.refresh();
        ensure!(
            !(changed && self.asleep),
            "audit: the picture changed while the host was told to sleep"
        );
        self.compare(session)
    }

    fn compare(&mut self, session: &Session) -> Result<()> {
        let Session { arcade, frame, .. } = session;
        self.asleep = arcade.wake() > Wake::After(1);

        // A colour that no screen uses, so that a pixel which is never painted shows.
        self.redrawn.clear();
        self.redrawn.resize(frame.pixels().len(), 0xF81F);
        let screen = Rectangle::new(Point::zero(), frame.size);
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
