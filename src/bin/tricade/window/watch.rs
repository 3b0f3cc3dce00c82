//! `--watch`: plays a script at the speed of life, for a window to show.

use crate::{
    cli::Cli,
    console,
    host::Session,
    launch::{self, Opening},
};
use anyhow::{Result, ensure};
use std::{collections::VecDeque, path::Path, time::Duration};
use tricade::{
    Driver, Scheduler, Wake,
    script::{Output, Step},
};

const MOST_STEPS: usize = 4_000_000;

pub struct Watcher {
    steps: VecDeque<Step>,
    scheduler: Scheduler,
}

impl Watcher {
    /// Reads the whole script, so that a bad line is found before the window opens.
    pub fn open(cli: &Cli, path: &Path) -> Result<(Session, Opening, Watcher)> {
        let (mut script, header) = launch::open_script(path)?;
        let mut steps = VecDeque::new();
        while let Some(step) = script.next_step()? {
            steps.push_back(step);
            ensure!(
                steps.len() <= MOST_STEPS,
                "{}: only {MOST_STEPS} steps can be watched",
                script.place()
            );
        }
        let scheduler = Scheduler::new(Driver::MICROSECONDS, 0);
        let (session, opening) = launch::start(cli, header, None)?;
        Ok((session, opening, Watcher { steps, scheduler }))
    }

    /// Plays up to `now`, and says when to go on; `None` at the script's end.
    pub fn advance(&mut self, session: &mut Session, now: Duration) -> Option<Duration> {
        let mut due = self
            .scheduler
            .ticks_due(now.as_micros() as u32, Wake::After(1));
        loop {
            match self.steps.pop_front()? {
                Step::Shot(_) | Step::Wait(0) => {}
                Step::Wait(ticks) if due == 0 => {
                    self.steps.push_front(Step::Wait(ticks));
                    return Some(
                        now + Duration::from_micros(
                            self.scheduler.sleep_for(Wake::After(1))?.into(),
                        ),
                    );
                }
                Step::Wait(ticks) => {
                    session.play(Step::Wait(1)).ok()?;
                    due -= 1;
                    self.steps.push_front(Step::Wait(ticks - 1));
                }
                step => {
                    if let Some(Output::State(line)) = session.play(step).ok()? {
                        console::announce(line);
                    }
                }
            }
        }
    }
}
