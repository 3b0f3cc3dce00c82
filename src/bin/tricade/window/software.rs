//! Shows the frame without a graphics adapter, through softbuffer, and only where it has changed.

use super::{scaler::Scaler, viewport::Viewport};
use anyhow::{Result, anyhow};
use embedded_graphics::{prelude::*, primitives::Rectangle};
use softbuffer::{Context, SoftBufferError, Surface};
use std::{mem, num::NonZeroU32, ops::Range, sync::Arc};
use tricade::host::Frame;
use winit::window::Window;

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    /// `None` until the first frame.
    scaler: Option<Scaler>,
    /// What the last frame changed, which the other of two alternating buffers lacks. `None` after
    /// a change of size.
    previous: Option<Vec<Rectangle>>,
}

impl Software {
    pub fn open(window: &Arc<Window>) -> Result<Self> {
        let context = Context::new(window.clone()).map_err(failure)?;
        Ok(Software {
            surface: Surface::new(&context, window.clone()).map_err(failure)?,
            scaler: None,
            previous: None,
        })
    }

    /// The window `is_blank` if the system has not kept what it showed.
    pub fn show(
        &mut self,
        frame: &Frame,
        changed: &[Rectangle],
        viewport: Viewport,
        is_blank: bool,
    ) -> Result<()> {
        self.scaler.take_if(|scaler| scaler.viewport != viewport);
        let (is_resized, size) = (self.scaler.is_none(), viewport.window);
        let scaler = self.scaler.get_or_insert_with(|| Scaler::new(viewport));
        if let (true, Some(width), Some(height)) = (
            is_resized,
            NonZeroU32::new(size.width),
            NonZeroU32::new(size.height),
        ) {
            self.surface.resize(width, height).map_err(failure)?;
        }
        let previous = mem::replace(&mut self.previous, (!is_resized).then(|| changed.to_vec()));

        let mut buffer = self.surface.buffer_mut().map_err(failure)?;
        let lacking = match buffer.age() {
            1 if !is_resized => Some(Vec::new()),
            2 if !is_resized => previous,
            _ => None,
        };
        let is_whole = is_blank || lacking.is_none();
        let lacking = lacking.unwrap_or_else(|| {
            buffer.fill(0);
            vec![frame.bounding_box()]
        });
        for &area in lacking.iter().chain(changed) {
            scaler.paint(area, |y, columns| row_of(frame, y, columns), &mut buffer);
        }
        let damage = changed
            .iter()
            .map(|&area| viewport.to_window(area))
            .filter_map(|area| {
                let (width, height) = (
                    NonZeroU32::new(area.size.width)?,
                    NonZeroU32::new(area.size.height)?,
                );
                Some(softbuffer::Rect {
                    x: area.top_left.x as u32,
                    y: area.top_left.y as u32,
                    width,
                    height,
                })
            });
        match is_whole {
            true => buffer.present(),
            false => buffer.present_with_damage(&damage.collect::<Vec<_>>()),
        }
        .map_err(failure)
    }
}

fn row_of(frame: &Frame, y: usize, columns: Range<usize>) -> Vec<u32> {
    let area = Rectangle::new(
        Point::new(columns.start as i32, y as i32),
        Size::new(columns.len() as u32, 1),
    );
    let pixels = frame.rows(area).flat_map(|(_, row)| row);
    pixels
        .map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]))
        .collect()
}

/// Its own errors cannot cross threads, as anyhow's must.
fn failure(error: SoftBufferError) -> anyhow::Error {
    anyhow!("{error}")
}
