//! Scales the frame on the graphics adapter, through pixels.

use super::{panics::contain_panic, viewport::Viewport};
use anyhow::Result;
use embedded_graphics::{prelude::*, primitives::Rectangle};
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture, wgpu};
use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};
use tricade::host::Frame;
use winit::{dpi::PhysicalSize, window::Window};

/// Colours pass through untouched, which is exact and costs a software adapter least.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;
const WATCHDOG_PATIENCE: Duration = Duration::from_millis(200);

type Watchdog = (Sender<Option<PhysicalSize<u32>>>, JoinHandle<()>);

pub struct Gpu {
    pixels: Pixels<'static>,
    size: PhysicalSize<u32>,
    /// Whether it scales by a whole step, which costs a software adapter less than filling does.
    is_whole: bool,
    /// Gets the surface's size before each render, and `None` after it.
    watchdog: Option<Watchdog>,
}

impl Gpu {
    /// `needs_watchdog` where the window's size can change in the middle of a frame.
    pub fn open(window: &Arc<Window>, frame: Size, needs_watchdog: bool) -> Result<Self> {
        let size = window.inner_size();
        let build = |backends| {
            let surface =
                SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
            let builder = PixelsBuilder::new(frame.width, frame.height, surface)
                .wgpu_backend(backends)
                .texture_format(FORMAT)
                .surface_texture_format(FORMAT)
                .blend_state(wgpu::BlendState::REPLACE);
            contain_panic(|| Ok(builder.build()?))
        };
        // OpenGL takes long to start, so it is loaded only if all else fails.
        let pixels = match wgpu::Backends::from_env() {
            Some(backends) => build(backends),
            None => build(wgpu::Backends::PRIMARY).or_else(|_| build(wgpu::Backends::SECONDARY)),
        }?;
        // The default is to panic. `render` reports what matters.
        pixels.device().on_uncaptured_error(Arc::new(drop));
        let watchdog = needs_watchdog.then(|| {
            let (sender, renders) = mpsc::channel();
            let (window, device) = (window.clone(), pixels.device().clone());
            (
                sender,
                thread::spawn(move || watch(&renders, &window, &device)),
            )
        });
        Ok(Gpu {
            pixels,
            size,
            is_whole: true,
            watchdog,
        })
    }

    /// Gives itself back, unless it has failed and is of no more use.
    pub fn show(
        mut self,
        frame: &Frame,
        changed: &[Rectangle],
        viewport: Viewport,
    ) -> Result<Self> {
        match contain_panic(|| self.render(frame, changed, viewport)) {
            Ok(()) => Ok(self),
            // wgpu may panic in freeing a surface whose device was lost in the middle of a frame.
            Err(error) => contain_panic(|| {
                drop(self);
                Err(error)
            }),
        }
    }

    fn render(&mut self, frame: &Frame, changed: &[Rectangle], viewport: Viewport) -> Result<()> {
        let (target, _) = self.pixels.frame_mut().as_chunks_mut();
        for (start, row) in changed.iter().flat_map(|&area| frame.rows(area)) {
            let start = (start.y * frame.size().width as i32 + start.x) as usize;
            for (pixel, [red, green, blue]) in target[start..].iter_mut().zip(row) {
                *pixel = [blue, green, red, u8::MAX];
            }
        }
        let (size, is_whole) = (viewport.window, viewport.is_whole());
        if (size, is_whole) != (self.size, self.is_whole) {
            // A new mode takes effect only with a resize.
            self.pixels.set_scaling_mode(if is_whole {
                ScalingMode::PixelPerfect
            } else {
                ScalingMode::Fill
            });
            self.pixels.resize_surface(size.width, size.height)?;
            (self.size, self.is_whole) = (size, is_whole);
        }
        self.tell_watchdog(Some(size));
        let result = self.pixels.render();
        self.tell_watchdog(None);
        Ok(result?)
    }

    fn tell_watchdog(&self, size: Option<PhysicalSize<u32>>) {
        if let Some((renders, _)) = &self.watchdog {
            renders.send(size).ok();
        }
    }
}

/// The watchdog holds the device too, and must not be letting go of it as the program exits.
impl Drop for Gpu {
    fn drop(&mut self) {
        if let Some((renders, thread)) = self.watchdog.take() {
            drop(renders);
            thread.join().ok();
        }
    }
}

/// `render` in pixels 0.17 retries for as long as the surface's size is not the window's, and has
/// no way to be told of a new one. Losing its device is the one thing that makes it return.
fn watch(renders: &Receiver<Option<PhysicalSize<u32>>>, window: &Window, device: &wgpu::Device) {
    while let Ok(Some(size)) = renders.recv() {
        while renders.recv_timeout(WATCHDOG_PATIENCE) == Err(RecvTimeoutError::Timeout) {
            // winit panics if the window has been destroyed, which also keeps `render` retrying.
            let now = panic::catch_unwind(AssertUnwindSafe(|| window.inner_size()));
            if now.ok() != Some(size) {
                return device.destroy();
            }
        }
    }
}
