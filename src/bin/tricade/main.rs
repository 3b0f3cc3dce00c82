//! The desktop host: a command line, a window, a script runner, and files.

#![deny(unsafe_code)]

mod cli;
mod clipboard;
mod console;
mod desktop_entry;
mod files;
mod host;
mod launch;
mod outlet;
mod reverse;
mod runner;
mod sound;
mod system;
mod window;

use cli::{Cli, Command};
use std::process::ExitCode;

fn main() -> ExitCode {
    system::join_terminal();
    let cli = Cli::read();

    let result = match (&cli.command, &cli.script) {
        (Some(Command::Reverse), _) => reverse::run(),
        (Some(Command::Completions { shell }), _) => {
            console::print(cli::completions(*shell).trim_end())
        }
        (Some(Command::DesktopEntry), _) => desktop_entry::print(),
        (_, Some(script)) => runner::run(&cli, script),
        (_, None) => window::run(&cli),
    };
    let code = match result {
        Err(error) if !error.is::<console::Closed>() => {
            console::error(format_args!("{error:#}"));
            system::show_if_unseen(&console::harmless(format_args!("{error:#}")));
            if error.is::<launch::WrongFlag>() {
                2
            } else {
                1
            }
        }
        // In a window the screen has said so, and the player has chosen to go on.
        _ => u8::from(cli.script.is_some() && console::has_reported_an_error()),
    };
    console::flush(console::LAST_WAIT);
    ExitCode::from(code)
}
