//! Scales the frame on the processor, through softbuffer, and only where it has changed.

use super::viewport::Viewport;
use anyhow::{Result, anyhow};
use embedded_graphics::{prelude::*, primitives::Rectangle};
use softbuffer::{Context, SoftBufferError, Surface};
use std::{mem, num::NonZeroU32, sync::Arc};
use tricade::script::Frame;
use winit::{dpi::PhysicalSize, window::Window};

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    size: PhysicalSize<u32>,
    /// What the last frame changed, which the other of two alternating buffers lacks. `None` after
    /// a change of size.
    previous: Option<Vec<Rectangle>>,
}

impl Software {
    pub fn open(window: &Arc<Window>) -> Result<Self> {
        let context = Context::new(window.clone()).map_err(failure)?;
        Ok(Software {
            surface: Surface::new(&context, window.clone()).map_err(failure)?,
            size: PhysicalSize::default(),
            previous: None,
        })
    }

    /// The window `is_blank` if the system has not kept what it showed.
    pub fn show(
        &mut self,
        frame: &Frame,
        changed: &[Rectangle],
        size: PhysicalSize<u32>,
        is_blank: bool,
    ) -> Result<()> {
        let is_resized = mem::replace(&mut self.size, size) != size;
        if let (true, Some(width), Some(height)) = (
            is_resized,
            NonZeroU32::new(size.width),
            NonZeroU32::new(size.height),
        ) {
            self.surface.resize(width, height).map_err(failure)?;
        }
        let previous = mem::replace(&mut self.previous, (!is_resized).then(|| changed.to_vec()));
        let viewport = Viewport::new(frame.size(), size);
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
            scale(frame, area, &viewport, &mut buffer, size.width as usize);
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

fn scale(frame: &Frame, area: Rectangle, viewport: &Viewport, target: &mut [u32], stride: usize) {
    for (start, row) in frame.rows(area) {
        let line = viewport.to_window(Rectangle::new(start, (area.size.width, 1).into()));
        if line.is_zero_sized() {
            continue;
        }
        let skipped = viewport.to_frame(<(i32, i32)>::from(line.top_left).into()) - start;
        let Point { x, y } = line.top_left;
        let first = y as usize * stride + x as usize;
        let span = first..first + line.size.width as usize;
        let blocks = target[span.clone()].chunks_mut(viewport.scale as usize);
        for (block, [red, green, blue]) in blocks.zip(row.skip(skipped.x as usize)) {
            block.fill(u32::from_be_bytes([0, red, green, blue]));
        }
        for copy in 1..line.size.height as usize {
            target.copy_within(span.clone(), first + copy * stride);
        }
    }
}

/// Its own errors cannot cross threads, as anyhow's must.
fn failure(error: SoftBufferError) -> anyhow::Error {
    anyhow!("{error}")
}
