//! Plays in a window. It sleeps until input comes or the arcade asks to be woken.

mod display;
mod events;
mod keyboard;
mod viewport;

use crate::{cli::Cli, console, launch::Launch, script::Watcher, session::Session};
use anyhow::{Result, anyhow};
use directories::ProjectDirs;
use display::Display;
use events::Events;
use std::{
    hash::{BuildHasher, RandomState},
    time::Instant,
};
use tricade::{Control, Input, Key};
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop},
    window::WindowId,
};

pub fn run(cli: &Cli) -> Result<()> {
    let (mut session, watcher) = match &cli.watch {
        Some(script) => {
            Watcher::open(cli, script).map(|(session, watcher)| (session, Some(watcher)))?
        }
        None => (launch(cli).start(cli)?, None),
    };
    let event_loop = EventLoop::with_user_event().build().map_err(|_| {
        anyhow!(
            "cannot open a window: no display was found (to play without one, use --script FILE)"
        )
    })?;
    event_loop.listen_device_events(DeviceEvents::Never);
    let (on_answer, on_signal) = (event_loop.create_proxy(), event_loop.create_proxy());
    ctrlc::set_handler(move || drop(on_signal.send_event(Nudge::Quit)))?;
    if watcher.is_none() {
        session
            .errands
            .move_to_background(move || drop(on_answer.send_event(Nudge::Answer)));
    }
    let mut app = App {
        cli,
        session,
        watcher,
        started: Instant::now(),
        events: Events::default(),
        display: None,
        result: Ok(()),
    };
    let ran = event_loop.run_app(&mut app);
    app.session.close();
    app.result.and(ran.map_err(Into::into))
}

fn launch(cli: &Cli) -> Launch {
    let usual = ProjectDirs::from("", "", "Tricade").map(|places| places.data_dir().to_owned());
    if usual.is_none() && cli.data_dir.is_none() {
        console::warn("there is no home folder to keep games in; give one with --data-dir");
    }
    Launch {
        // The standard library seeds its hashers from the system's randomness.
        seed: RandomState::new().hash_one(()),
        data_dir: usual,
        ..Launch::default()
    }
}

/// From another thread.
enum Nudge {
    Answer,
    Quit,
}

struct App<'a> {
    cli: &'a Cli,
    session: Session,
    /// If there is one, it plays instead of the player.
    watcher: Option<Watcher>,
    started: Instant,
    events: Events,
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

    fn take(&mut self, input: Input, event_loop: &ActiveEventLoop) {
        if self.watcher.is_none() {
            self.session.advance(self.started.elapsed());
            self.session.input(input);
        } else if input == Input::Press(Control::Key(Key::Escape)) {
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Nudge> for App<'_> {
    fn user_event(&mut self, event_loop: &ActiveEventLoop, nudge: Nudge) {
        if let Nudge::Quit = nudge {
            event_loop.exit();
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            self.session.refresh();
            let opened = Display::open(event_loop, self.session.frame.size, self.cli);
            let result = opened.map(|display| self.display = Some(display));
            self.stop_on_error(event_loop, result);
            self.started = Instant::now();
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
            (event, Some(display)) => {
                for input in self.events.translate(event, &display.viewport()) {
                    self.take(input, event_loop);
                }
            }
            (_, None) => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.started.elapsed();
        let deadline = match &mut self.watcher {
            Some(watcher) => watcher
                .advance(&mut self.session, now)
                .map(|time| self.started + time),
            None => {
                self.session.advance(now);
                self.session.attend_to_files();
                self.session.deadline(self.started)
            }
        };
        if self.session.refresh()
            && let Some(display) = &self.display
        {
            display.request_redraw();
        }
        event_loop.set_control_flow(deadline.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// The surface must go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.session.close();
        self.display = None;
    }
}
