//! Plays in a window. It sleeps until input comes or the arcade asks to be woken.

mod display;
mod keyboard;
mod viewport;

use crate::{cli::Cli, console, files::RankingStore, launch::Launch, session::Session};
use anyhow::{Result, anyhow};
use directories::ProjectDirs;
use display::Display;
use keyboard::Keyboard;
use std::{
    hash::{BuildHasher, RandomState},
    time::Instant,
};
use tricade::Input;
use winit::{
    application::ApplicationHandler,
    event::{ElementState, MouseButton, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop},
    window::WindowId,
};

pub fn run(cli: &Cli) -> Result<()> {
    let session = launch(cli).start(cli)?;
    let event_loop = EventLoop::new().map_err(|_| {
        anyhow!(
            "cannot open a window: no display was found (to play without one, use --script FILE)"
        )
    })?;
    event_loop.listen_device_events(DeviceEvents::Never);
    let mut app = App {
        cli,
        session,
        started: Instant::now(),
        keyboard: Keyboard::default(),
        display: None,
        result: Ok(()),
    };
    event_loop.run_app(&mut app)?;
    app.result
}

fn launch(cli: &Cli) -> Launch {
    let usual = ProjectDirs::from("", "", "Tricade")
        .map(|places| RankingStore::in_folder(places.data_dir()));
    if usual.is_none() && cli.data_dir.is_none() {
        console::warn("there is no home folder to keep scores in; give one with --data-dir");
    }
    Launch {
        // The standard library seeds its hashers from the system's randomness.
        seed: RandomState::new().hash_one(()),
        ranking: usual.unwrap_or_default(),
        ..Launch::default()
    }
}

struct App<'a> {
    cli: &'a Cli,
    session: Session,
    started: Instant,
    keyboard: Keyboard,
    display: Option<Display>,
    result: Result<()>,
}

impl App<'_> {
    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.result = result;
            event_loop.exit();
        }
    }

    fn input_from(&mut self, event: WindowEvent) -> Option<Input> {
        match event {
            // Synthetic presses are keys that were already down when the focus came.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.keyboard.input(&event),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.keyboard.modifiers = modifiers.state();
                None
            }
            WindowEvent::CursorMoved { position, .. } => Some(Input::PointerMove(
                self.display.as_ref()?.viewport().to_frame(position),
            )),
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => Some(match state {
                ElementState::Pressed => Input::PointerPress,
                ElementState::Released => Input::PointerRelease,
            }),
            WindowEvent::Focused(false) => Some(Input::Blur),
            _ => None,
        }
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            self.session.refresh();
            let opened = Display::open(event_loop, self.session.frame.size, self.cli);
            let result = opened.map(|display| self.display = Some(display));
            self.stop_on_error(event_loop, result);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.display) {
            (WindowEvent::CloseRequested, _) => event_loop.exit(),
            (WindowEvent::Resized(_), Some(display)) => display.request_redraw(),
            (WindowEvent::RedrawRequested, Some(display)) => {
                let result = display.show(&self.session.frame);
                self.stop_on_error(event_loop, result);
            }
            (event, _) => {
                if let Some(input) = self.input_from(event) {
                    self.session.advance(self.started.elapsed());
                    self.session.input(input);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.session.advance(self.started.elapsed());
        if self.session.refresh()
            && let Some(display) = &self.display
        {
            display.request_redraw();
        }
        event_loop.set_control_flow(match self.session.deadline() {
            Some(deadline) => ControlFlow::WaitUntil(self.started + deadline),
            None => ControlFlow::Wait,
        });
    }

    /// The surface must go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}
