//! The event loop. It sleeps until input comes or the arcade asks to be woken.

use super::{
    date,
    display::{Display, System},
    events::{Events, asks_for_screenshot},
    full_screen::FullScreen,
    last_save,
    news::NewsWatch,
    visibility::Visibility,
    watch::Watcher,
};
use crate::{
    cli::Cli,
    files::Task,
    host::{self, Session},
    launch::Opening,
    system,
};
use anyhow::Result;
use std::{
    mem,
    time::{Duration, Instant},
};
use tricade::{
    Control, Input, Key,
    host::{Job, OwnedReply},
};
use winit::{
    application::ApplicationHandler,
    event::{DeviceEvent, DeviceId, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    window::WindowId,
};

/// From another thread.
pub enum UserEvent {
    /// The file writer has a reply.
    Reply,
    Quit,
    #[cfg_attr(not(feature = "gamepad"), expect(dead_code))]
    Pad(Input),
}

pub struct App<'a> {
    cli: &'a Cli,
    session: Session,
    /// Until the window has opened.
    opening: Option<Opening>,
    /// If there is one, it plays instead of the player.
    watcher: Option<Watcher>,
    started: Instant,
    events: Events,
    display: Option<Display>,
    visibility: Visibility,
    is_hidden: bool,
    news: NewsWatch,
    full_screen: FullScreen,
    result: Result<()>,
}

impl<'a> App<'a> {
    pub fn new(cli: &'a Cli, session: Session, opening: Opening, watcher: Option<Watcher>) -> Self {
        App {
            cli,
            full_screen: FullScreen::new(
                cli.fullscreen
                    || (watcher.is_none() && session.driver().arcade().wants_full_screen()),
            ),
            session,
            opening: Some(opening),
            watcher,
            started: Instant::now(),
            events: Events::default(),
            display: None,
            visibility: Visibility::default(),
            is_hidden: false,
            news: NewsWatch::default(),
            result: Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<()> {
        host::close(&mut self.session);
        last_save::disarm();
        // It is still here only if the loop has panicked, and freeing it could panic again.
        mem::forget(self.display.take());
        self.result
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.result = result;
            event_loop.exit();
        }
    }

    fn take(&mut self, input: Input, event_loop: &ActiveEventLoop) {
        match (&self.watcher, input) {
            (None, _) => {
                self.advance();
                self.follow_the_date();
                let is_still = self.session.driver().deadline().is_none();
                if input.is_a_press() && self.news.take_press(Instant::now(), is_still) {
                    host::catch_up(&mut self.session);
                }
                self.session.input(input);
                last_save::update(&self.session);
            }
            (Some(_), Input::Press(Control::Key(Key::Escape))) => event_loop.exit(),
            (Some(_), Input::Press(Control::Key(Key::F11))) => {
                self.set_full_screen(!self.full_screen.is_wanted())
            }
            (Some(_), _) => {}
        }
    }

    fn set_full_screen(&mut self, on: bool) {
        if let (true, Some(display)) = (self.full_screen.want(on), &self.display) {
            display.set_full_screen(on);
        }
    }

    /// No event tells of it: on macOS, winit learns that full screen has ended only after the last resize.
    fn follow_full_screen(&mut self) {
        let Some(display) = &self.display else { return };
        let on = display.window.fullscreen().is_some();
        if self.full_screen.see(on) && self.watcher.is_none() {
            self.session.reply([OwnedReply::FullScreen(on)]);
        }
    }

    /// Says when to look again, if the day is the clock's to tell.
    fn follow_the_date(&mut self) -> Option<Instant> {
        if self.cli.date.is_some() || self.watcher.is_some() || self.opening.is_some() {
            return None;
        }
        // One reading, or midnight could pass between two and go unseen for an hour.
        let now = chrono::Local::now();
        self.session.set_date(date::today(now)?);
        Some(Instant::now() + date::until_next_look(now))
    }

    /// Runs the ticks that are due, and gives the reading of the session's clock, which wraps.
    fn advance(&mut self) -> (Instant, u32) {
        let now = Instant::now();
        let reading = (now - self.started).as_micros() as u32;
        self.session.advance(reading);
        (now, reading)
    }

    fn hold_pointer(&mut self) {
        let Some(display) = &self.display else { return };
        let grab = self
            .session
            .driver()
            .arcade()
            .pointer_grab()
            .filter(|_| self.watcher.is_none());
        let moved = self.events.hold_mouse(grab, display);
        moved
            .into_iter()
            .for_each(|input| self.session.input(input));
    }

    fn take_replies(&mut self) {
        let replies = self.session.host.files.collect();
        self.session.reply(replies);
        if self.session.take_is_behind() {
            host::catch_up(&mut self.session);
        }
        last_save::update(&self.session);
    }

    /// Plays and shows up to now, and says when to go on.
    fn play(&mut self) -> Result<Option<Instant>> {
        if let Some(watcher) = &mut self.watcher {
            let next = watcher.advance(&mut self.session, self.started.elapsed());
            self.show_changes()?;
            return Ok(next.map(|time| self.started + time));
        }
        let (now, reading) = self.advance();
        // After the ticks, or they would count against a notice that a reply has only just put up.
        self.take_replies();
        self.set_full_screen(self.session.driver().arcade().wants_full_screen());
        self.hold_pointer();
        self.show_changes()?;
        let sleep = self
            .session
            .driver()
            .deadline()
            .map(|at| at.wrapping_sub(reading) as i32);
        Ok(sleep.map(|micros| now + Duration::from_micros(micros.max(0) as u64)))
    }

    /// Of the frame as it was last shown.
    fn save_screenshot(&mut self) {
        let replies = match self.session.frame().to_png() {
            Ok(png) => self.session.host.files.send(Task::Screenshot(png)),
            Err(error) => vec![OwnedReply::ScreenshotNotSaved(error.to_string())],
        };
        self.session.reply(replies);
    }

    fn show_changes(&mut self) -> Result<()> {
        let Some(display) = &mut self.display else {
            return Ok(());
        };
        let changed = self.session.refresh();
        if changed.is_empty() && display.retry_at.is_none_or(|at| at > Instant::now()) {
            return Ok(());
        }
        display.note_changes(changed);
        display.by_whole_steps = self.session.driver().arcade().wants_whole_steps();
        // On X11 a redraw that we ask for cannot be told from one that needs the whole window.
        if display.system == System::X11 {
            return display.show(self.session.frame(), false);
        }
        display.retry_at = None;
        display.window.request_redraw();
        self.visibility.await_redraw();
        Ok(())
    }
}

impl ApplicationHandler<UserEvent> for App<'_> {
    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        match event {
            UserEvent::Quit => event_loop.exit(),
            // A pad has no focus of its own, and may be in use in another program.
            UserEvent::Pad(input) if self.events.focused => self.take(input, event_loop),
            UserEvent::Pad(_) | UserEvent::Reply => {}
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            self.session.refresh();
            let opened = Display::open(
                event_loop,
                &self.session,
                self.cli,
                self.full_screen.is_wanted(),
            );
            let result = opened.map(|display| {
                system::on_log_off(&self.display.insert(display).window, last_save::save_now);
            });
            let finish = |opening: Opening| opening.finish(self.cli, &mut self.session);
            let result = result.and_then(|()| self.opening.take().map_or(Ok(()), finish));
            self.stop_on_error(event_loop, result);
            self.started = Instant::now();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(display) = &mut self.display else {
            return;
        };
        self.visibility.hear(&event);
        if event == WindowEvent::Focused(true) && self.watcher.is_none() {
            self.news.gain_focus(Instant::now());
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            // On macOS the first frame counts as occluded, and pixels skips it without a word.
            WindowEvent::Resized(_) | WindowEvent::Occluded(false) => {
                display.window.request_redraw()
            }
            WindowEvent::ScaleFactorChanged {
                scale_factor,
                inner_size_writer,
            } => display.correct_first_size(scale_factor, inner_size_writer),
            WindowEvent::RedrawRequested => {
                let result = display.show(self.session.frame(), display.system != System::Wayland);
                self.stop_on_error(event_loop, result);
            }
            WindowEvent::DroppedFile(file) if self.watcher.is_none() => {
                self.advance();
                self.session.store(Job::Open(file, None));
            }
            event if asks_for_screenshot(&event) && self.watcher.is_none() => {
                self.advance();
                self.save_screenshot();
            }
            event => {
                let wants_text = self.session.driver().arcade().wants_text();
                for input in self
                    .events
                    .translate(event, &display.viewport(), wants_text)
                {
                    self.take(input, event_loop);
                }
            }
        }
    }

    fn device_event(&mut self, event_loop: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (DeviceEvent::MouseMotion { delta: (across, _) }, Some(display)) =
            (event, &self.display)
            && let Some(input) = self.events.mouse_moved(across, &display.viewport())
        {
            self.take(input, event_loop);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        // The window may be gone already.
        if event_loop.exiting() {
            return;
        }
        self.follow_full_screen();
        let display = self.display.as_ref();
        let is_hidden = display.is_none_or(|display| self.visibility.is_hidden(&display.window));
        if !mem::replace(&mut self.is_hidden, is_hidden) && is_hidden {
            self.take(Input::Blur, event_loop);
        }
        if self.news.take_look(Instant::now()) {
            // Its reply shows what was played elsewhere, before the player does anything.
            self.session.save();
        }
        let (mut deadline, midnight) = (None, self.follow_the_date());
        if is_hidden {
            // Time stands still, so the driver will never find that it is time to save.
            self.session.save_changes();
            self.hold_pointer();
            self.take_replies();
        } else {
            let result = self.play().map(|next| deadline = next);
            self.stop_on_error(event_loop, result);
            let retry_at = self.display.as_ref().and_then(|display| display.retry_at);
            deadline = deadline.into_iter().chain(retry_at).min();
        }
        let deadline = [deadline, self.news.next_look(), midnight]
            .into_iter()
            .flatten()
            .min();
        event_loop.set_control_flow(deadline.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// The surface must go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        host::close(&mut self.session);
        self.display = None;
    }
}
