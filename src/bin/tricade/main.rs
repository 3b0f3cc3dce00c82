//! The desktop host: a command line, a window, a script runner, and files.

#![forbid(unsafe_code)]

mod cli;
mod console;
mod desktop_entry;
mod files;
mod host;
mod launch;
mod reverse;
mod runner;
mod sound;
mod window;

use cli::{Cli, Command};
use std::process::ExitCode;

fn main() -> ExitCode {
    let cli = Cli::read();
    cli.refuse_to_record_over_an_input();
    let result = match (&cli.command, &cli.script) {
        (Some(Command::Reverse), _) => reverse::run(),
        (Some(Command::Completions { shell }), _) => {
            console::print(cli::completions(*shell).trim_end())
        }
        (Some(Command::DesktopEntry), _) => desktop_entry::print(),
        (_, Some(script)) => runner::run(&cli, script),
        (_, None) => window::run(&cli),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<console::Closed>() => ExitCode::SUCCESS,
        Err(error) => {
            console::complain("error", format_args!("{error:#}"));
            ExitCode::from(if error.is::<launch::WrongFlag>() {
                2
            } else {
                1
            })
        }
    }
}
