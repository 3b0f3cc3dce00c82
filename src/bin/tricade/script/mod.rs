//! Runs a script: the same input, scheduler and drawing as the window, with no window.

mod audit;
mod command;
mod header;
mod lines;

use crate::{cli::Cli, console, files, session::Session};
use anyhow::{Context, Result};
use audit::Audit;
use command::Step;
use header::Header;
use lines::Lines;
use std::path::Path;
use tricade::Wake;

pub fn run(cli: &Cli, path: &Path) -> Result<()> {
    let mut lines = Lines::open(path)?;
    let mut header = Header::default();
    let mut line = lines.next_command()?;
    while let Some(text) = &line
        && header.accept(text).with_context(|| lines.place())?
    {
        line = lines.next_command()?;
    }

    let mut runner = Runner {
        session: header.finish()?.start(cli)?,
        audit: cli.audit.then(Audit::default),
    };
    runner.check()?;
    while let Some(text) = line {
        runner.obey(&text).with_context(|| lines.place())?;
        line = lines.next_command()?;
    }
    Ok(())
}

struct Runner {
    session: Session,
    audit: Option<Audit>,
}

impl Runner {
    fn obey(&mut self, line: &str) -> Result<()> {
        command::parse(line)?
            .into_iter()
            .try_for_each(|step| self.take(step))
    }

    fn take(&mut self, step: Step) -> Result<()> {
        match step {
            Step::Input(input) => {
                self.session.input(input);
                self.check()
            }
            Step::Wait(ticks) => (0..ticks).try_for_each(|_| self.tick()),
            Step::Shot(path) => {
                self.session.refresh();
                files::replace(Path::new(path), &self.session.frame.to_png()?)
            }
            Step::State => console::print(state_line(&self.session)?),
        }
    }

    /// The script's clock jumps straight to the next tick.
    fn tick(&mut self) -> Result<()> {
        let next = self.session.time_of(Wake::After(1)).unwrap_or_default();
        self.session.advance(next);
        self.audit
            .as_mut()
            .map_or(Ok(()), |audit| audit.after_tick(&mut self.session))
    }

    fn check(&mut self) -> Result<()> {
        self.audit
            .as_mut()
            .map_or(Ok(()), |audit| audit.after_input(&mut self.session))
    }
}

/// JSON allows some characters raw that terminals obey and that some readers take for line ends.
fn state_line(session: &Session) -> Result<String> {
    let escape = |c: char| match c {
        '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    Ok(serde_json::to_string(&session.arcade.state())?
        .chars()
        .map(escape)
        .collect())
}
