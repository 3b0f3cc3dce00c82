//! The window itself, and the surface that `pixels` scales the frame onto.

use super::viewport::Viewport;
use crate::{cli::Cli, frame::Frame};
use anyhow::{Context, Result};
use embedded_graphics::geometry::Size;
use pixels::{Pixels, SurfaceTexture};
use std::sync::Arc;
use winit::{
    dpi::PhysicalSize,
    event_loop::ActiveEventLoop,
    window::{Fullscreen, Window},
};

/// For a monitor of unknown size.
const USUAL_SCALE: u32 = 3;

pub struct Display {
    pixels: Pixels<'static>,
    window: Arc<Window>,
    frame: Size,
    surface: PhysicalSize<u32>,
}

impl Display {
    pub fn open(event_loop: &ActiveEventLoop, frame: Size, cli: &Cli) -> Result<Self> {
        let scale = cli
            .scale
            .unwrap_or_else(|| comfortable_scale(event_loop, frame));
        let attributes = Window::default_attributes()
            .with_title("Tricade")
            .with_inner_size(PhysicalSize::new(frame.width * scale, frame.height * scale))
            .with_min_inner_size(PhysicalSize::new(frame.width, frame.height))
            .with_fullscreen(cli.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .context("cannot open a window")?,
        );
        let surface = window.inner_size();
        let texture =
            SurfaceTexture::new(surface.width.max(1), surface.height.max(1), window.clone());
        let pixels = Pixels::new(frame.width, frame.height, texture).context(
            "cannot draw in the window (a Vulkan, Metal, DirectX or OpenGL driver is needed)",
        )?;
        Ok(Display {
            pixels,
            window,
            frame,
            surface,
        })
    }

    pub fn viewport(&self) -> Viewport {
        Viewport::new(self.frame, self.surface)
    }

    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    pub fn show(&mut self, frame: &Frame) -> Result<()> {
        // Asked afresh: `render` retries for as long as the surface's size is not the window's.
        let size = self.window.inner_size();
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        if size != self.surface {
            self.pixels
                .resize_surface(size.width, size.height)
                .context("cannot resize the picture")?;
            self.surface = size;
        }
        let (target, _) = self.pixels.frame_mut().as_chunks_mut();
        for (pixel, [red, green, blue]) in target.iter_mut().zip(frame.rgb()) {
            *pixel = [red, green, blue, u8::MAX];
        }
        self.window.pre_present_notify();
        self.pixels.render().context("cannot draw in the window")
    }
}

/// The largest that leaves a fifth of the monitor free.
fn comfortable_scale(event_loop: &ActiveEventLoop, frame: Size) -> u32 {
    let monitor = event_loop
        .primary_monitor()
        .or_else(|| event_loop.available_monitors().next());
    monitor.map_or(USUAL_SCALE, |monitor| {
        let PhysicalSize { width, height } = monitor.size();
        Viewport::new(frame, PhysicalSize::new(width * 4 / 5, height * 4 / 5)).scale
    })
}
