//! Plays in a window.

mod app;
mod date;
mod display;
mod events;
mod full_screen;
#[cfg(feature = "gamepad")]
mod gamepad;
mod gpu;
mod icon;
mod keyboard;
mod last_save;
mod news;
mod panics;
mod pointer;
mod scaler;
mod software;
mod viewport;
mod visibility;
mod watch;
mod wheel;

use crate::{
    cli::Cli,
    clipboard::Clipboard,
    console,
    host::Session,
    launch::{self, Opening},
    sound::Speaker,
    system,
};
use anyhow::{Context, Result, anyhow};
use app::{App, UserEvent};
use panics::contain_panic;
use std::env;
use tricade::{SavePolicy, host::Config};
use watch::Watcher;
use winit::event_loop::{DeviceEvents, EventLoop};

const LIBRARIES_ADVICE: &str = "if a library is missing, install it; on Debian or Ubuntu: \
    sudo apt install libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libwayland-client0";

pub fn run(cli: &Cli) -> Result<()> {
    system::close_own_console();
    let (mut session, opening, watcher) = match &cli.watch {
        Some(script) => Watcher::open(cli, script)
            .map(|(session, opening, watcher)| (session, opening, Some(watcher)))?,
        None => start(cli).map(|(session, opening)| (session, opening, None))?,
    };
    let event_loop = connect()?;
    // The mouse's own motion stands in where a grab is refused. On X11, winit would not heed a later
    // request for it until the focus changed.
    event_loop.listen_device_events(DeviceEvents::WhenFocused);
    let (on_reply, on_signal) = (event_loop.create_proxy(), event_loop.create_proxy());
    system::on_interrupt(move || drop(on_signal.send_event(UserEvent::Quit)))?;
    if watcher.is_none() {
        let wake = move || drop(on_reply.send_event(UserEvent::Reply));
        session
            .host
            .files
            .move_to_background(wake)
            .into_iter()
            .for_each(last_save::arm);
    }
    #[cfg(feature = "gamepad")]
    {
        let on_pad = event_loop.create_proxy();
        gamepad::listen(move |input| drop(on_pad.send_event(UserEvent::Pad(input))));
    }
    // A player who began muted may turn the sound on; a viewer cannot.
    session.host.speaker = (watcher.is_none() || !cli.mute).then(Speaker::new);
    let mut app = App::new(cli, session, opening, watcher);
    // winit panics where the display, or the window, goes away in the middle of a call.
    let ran = contain_panic(|| Ok(event_loop.run_app(&mut app)?));
    app.finish()
        .and(ran.context("the window or its display has gone"))
}

fn start(cli: &Cli) -> Result<(Session, Opening)> {
    let usual = launch::usual_data_dir();
    if usual.is_none() && cli.data_dir.is_none() {
        console::warn("there is no home folder to keep games in; give one with --data-dir");
    }
    let mut config = Config::default();
    config.seed = launch::random_number();
    config.date = date::today(chrono::Local::now());
    let (mut session, opening) =
        launch::start(cli, config, cli.data_dir.as_deref().or(usual.as_deref()))?;
    session.set_save_policy(SavePolicy::Soon);
    session.host.clipboard = Some(Clipboard::default());
    Ok((session, opening))
}

fn connect() -> Result<EventLoop<UserEvent>> {
    contain_panic(|| Ok(EventLoop::with_user_event().build()?)).map_err(|error| {
        let mut displays = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().flat_map(env::var);
        // winit begins with a path in its own source.
        let cause = error.to_string();
        let cause = cause.split_once(": ").filter(|_| cause.starts_with("os error")).map_or(&*cause, |it| it.1);
        match displays.find(|name| !name.is_empty()) {
            Some(name) => anyhow!(
                "cannot open a window on the display `{name}`: {}. Check that it is running; {LIBRARIES_ADVICE}",
                cause.trim_end_matches('.')
            ),
            None => anyhow!("cannot open a window: no display was found (to play without one, use --script FILE)"),
        }
    })
}
