//! The window itself, and whichever way of drawing in it works.

use super::{gpu::Gpu, icon::icon, software::Software, viewport::Viewport};
use crate::{cli::Cli, console, host::Session};
use anyhow::{Context, Result};
use embedded_graphics::{prelude::*, primitives::Rectangle};
use std::{
    mem,
    sync::Arc,
    time::{Duration, Instant},
};
use tricade::host::Frame;
use winit::{
    dpi::{self, LogicalSize, PhysicalSize},
    event::InnerSizeWriter,
    event_loop::ActiveEventLoop,
    monitor::MonitorHandle,
    raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
    window::{Fullscreen, Window},
};

/// For a monitor of unknown size.
const USUAL_SCALE: u32 = 3;
/// On X11 the adapter draws only once the size has held this long, so that the watchdog is seldom
/// needed.
const SETTLING: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum System {
    X11,
    Wayland,
    Windows,
    Other,
}

enum Painter {
    /// `None` from a failure until the next frame.
    Gpu(Option<Box<Gpu>>),
    Software(Software),
}

pub struct Display {
    painter: Painter,
    pub window: Arc<Window>,
    pub system: System,
    frame: Size,
    size: PhysicalSize<u32>,
    /// The size that it was meant to open at, until it has learnt its scale factor.
    meant_size: Option<PhysicalSize<u32>>,
    /// Whether the picture is scaled only by whole steps, and not to fill the window.
    pub by_whole_steps: bool,
    /// Of the frame, since it was last shown.
    changed: Vec<Rectangle>,
    /// When to try again to show it, if that had to be put off.
    pub retry_at: Option<Instant>,
}

impl Display {
    pub fn open(
        event_loop: &ActiveEventLoop,
        session: &Session,
        cli: &Cli,
        full_screen: bool,
    ) -> Result<Self> {
        let frame = session.frame();
        let system = match event_loop.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(_) | RawDisplayHandle::Xcb(_)) => System::X11,
            Ok(RawDisplayHandle::Wayland(_)) => System::Wayland,
            Ok(RawDisplayHandle::Windows(_)) => System::Windows,
            _ => System::Other,
        };
        let monitor = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next());
        let size = first_size(monitor.as_ref(), frame.size(), cli.scale);
        // Wayland takes a size in its own units. A monitor's factor is rounded up there, so this is a guess.
        let guessed_factor = monitor
            .map(|monitor| monitor.scale_factor())
            .filter(|&factor| system == System::Wayland && factor > 1.0);
        let attributes = Window::default_attributes()
            .with_title("Tricade")
            .with_visible(system != System::X11)
            .with_window_icon(icon())
            .with_inner_size(guessed_factor.map_or(size.into(), |factor| in_units_of(factor, size)))
            .with_min_inner_size(PhysicalSize::new(frame.size().width, frame.size().height))
            .with_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        // Desktops find the .desktop file by this name. It serves X11 and Wayland alike.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes, "tricade", "tricade",
        );
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .context("cannot open a window")?,
        );
        let mut display = Display {
            painter: match cli.no_gpu {
                true => Painter::Software(Software::open(&window)?),
                false => Painter::Gpu(None),
            },
            size: window.inner_size(),
            meant_size: guessed_factor.map(|_| size),
            by_whole_steps: session.driver().arcade().wants_whole_steps(),
            window,
            system,
            frame: frame.size(),
            changed: vec![frame.bounding_box()],
            retry_at: None,
        };
        // The first frame is slow. A key pressed while the news of the focus waited behind it would
        // be taken for one that was down already.
        if system == System::X11 {
            display.show(frame, true)?;
            display.window.set_visible(true);
        }
        Ok(display)
    }

    pub fn viewport(&self) -> Viewport {
        Viewport::new(self.frame, self.size, self.by_whole_steps)
    }

    pub fn set_full_screen(&self, on: bool) {
        self.window
            .set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }

    /// The scale factor has changed. The first time, that is the true one in the place of a guess.
    pub fn correct_first_size(&mut self, factor: f64, mut writer: InnerSizeWriter) {
        if let Some(size) = self.meant_size.take() {
            let size = in_units_of(factor, size).to_physical(factor);
            writer.request_inner_size(size).ok();
        }
    }

    pub fn note_changes(&mut self, areas: Vec<Rectangle>) {
        self.changed.extend(areas);
    }

    /// The window `is_blank` if the system has not kept what it showed.
    pub fn show(&mut self, frame: &Frame, is_blank: bool) -> Result<()> {
        if self.frame != frame.size() {
            self.take_the_shape_of(frame);
        }
        // Asked afresh, since the news of a resize may still be on its way.
        let size = self.window.inner_size();
        let is_resized = mem::replace(&mut self.size, size) != size;
        if is_resized && self.system == System::X11 && matches!(self.painter, Painter::Gpu(_)) {
            self.retry_at = Some(Instant::now() + SETTLING);
        }
        self.retry_at.take_if(|at| *at <= Instant::now());
        if self.retry_at.is_some() || size.width == 0 || size.height == 0 {
            self.changed = vec![frame.bounding_box()];
            return Ok(());
        }
        self.try_the_adapter(frame)?;
        let viewport = self.viewport();
        if let Painter::Software(software) = &mut self.painter {
            self.window.pre_present_notify();
            let changed = mem::take(&mut self.changed);
            software
                .show(frame, &changed, viewport, is_blank)
                .context("cannot draw in the window")?;
        }
        Ok(())
    }

    /// A script that is watched has resized the frame.
    fn take_the_shape_of(&mut self, frame: &Frame) {
        let (Size { width, height }, scale) = (frame.size(), self.viewport().scale);
        let [across, down] = [width, height].map(|side| (f64::from(side) * scale) as u32);
        self.window
            .set_min_inner_size(Some(PhysicalSize::new(width, height)));
        _ = self
            .window
            .request_inner_size(PhysicalSize::new(across, down));
        (self.frame, self.changed) = (frame.size(), vec![frame.bounding_box()]);
        // The adapter's texture has the old size.
        if let Painter::Gpu(slot) = &mut self.painter {
            *slot = None;
        }
    }

    /// Shows the frame if the adapter is in use, and changes to the processor if it does not work.
    fn try_the_adapter(&mut self, frame: &Frame) -> Result<()> {
        let viewport = self.viewport();
        let Painter::Gpu(slot) = &mut self.painter else {
            return Ok(());
        };
        let has_worked = slot.is_some();
        let open = || Gpu::open(&self.window, self.frame, self.system == System::X11).map(Box::new);
        let shown = slot.take().map_or_else(open, Ok).and_then(|gpu| {
            self.window.pre_present_notify();
            gpu.show(frame, &self.changed, viewport)
        });
        *slot = shown.ok().map(Box::new);
        if slot.is_some() {
            self.changed.clear();
            // Wine loses a new surface's first frame, and a still screen would never draw another.
            if cfg!(windows) && !has_worked {
                self.retry_at = Some(Instant::now() + SETTLING);
            }
            return Ok(());
        }
        self.changed = vec![frame.bounding_box()];
        // One that has worked, or that a resize caught, gets another chance.
        if has_worked || self.window.inner_size() != self.size {
            self.retry_at = Some(Instant::now() + SETTLING);
        } else {
            console::complain(
                "note",
                "no graphics adapter works, so the processor draws instead",
            );
            self.painter = Painter::Software(Software::open(&self.window)?);
        }
        Ok(())
    }
}

/// Without a `scale`, the largest that leaves a fifth of the monitor free.
fn first_size(
    monitor: Option<&MonitorHandle>,
    frame: Size,
    scale: Option<u32>,
) -> PhysicalSize<u32> {
    let comfortable = monitor.map_or(USUAL_SCALE, |monitor| {
        let PhysicalSize { width, height } = monitor.size();
        let room = PhysicalSize::new(width * 4 / 5, height * 4 / 5);
        Viewport::new(frame, room, true).scale as u32
    });
    let Size { width, height } = frame * scale.unwrap_or(comfortable);
    PhysicalSize::new(width, height)
}

/// Rounded up, so that the picture still fits.
fn in_units_of(factor: f64, size: PhysicalSize<u32>) -> dpi::Size {
    let logical = |length| (f64::from(length) / factor).ceil();
    LogicalSize::new(logical(size.width), logical(size.height)).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_factor_a_size_in_whole_units_just_holds_the_picture() {
        for factor in (20..=60).map(|twentieths| f64::from(twentieths) / 20.0) {
            let size = in_units_of(factor, PhysicalSize::new(960, 720)).to_physical::<u32>(factor);
            let is_right = (960..=963).contains(&size.width) && (720..=723).contains(&size.height);
            assert!(is_right, "{factor}: {size:?}");
        }
    }
}
