//! `--watch`: plays a script at the speed of life, for a window to show.

use super::{Script, command::Step};
use crate::{
    cli::Cli,
    console,
    session::{MICROS_PER_SECOND, Session},
};
use anyhow::{Result, ensure};
use std::{collections::VecDeque, path::Path, time::Duration};
use tricade::{Scheduler, Wake};

const MOST_STEPS: usize = 4_000_000;

pub struct Watcher {
    steps: VecDeque<Step>,
    scheduler: Scheduler,
}

impl Watcher {
    /// Reads the whole script, so that a bad line is found before the window opens.
    pub fn open(cli: &Cli, path: &Path) -> Result<(Session, Watcher)> {
        let (mut script, launch) = Script::open(path)?;
        let mut steps = VecDeque::new();
        while let Some(more) = script.next_steps()? {
            steps.extend(more);
            ensure!(
                steps.len() <= MOST_STEPS,
                "{}: only {MOST_STEPS} steps can be watched",
                script.place()
            );
        }
        let scheduler = Scheduler::new(MICROS_PER_SECOND, 0);
        Ok((launch.start(cli)?, Watcher { steps, scheduler }))
    }

    /// Plays up to `now`, and says when to go on; `None` at the script's end.
    pub fn advance(&mut self, session: &mut Session, now: Duration) -> Option<Duration> {
        let mut due = self
            .scheduler
            .ticks_due(now.as_micros() as u32, Wake::After(1));
        loop {
            match self.steps.pop_front()? {
                Step::Input(input) => session.input(input),
                Step::Reply(answer) => session.hear([answer]),
                Step::State => drop(super::json_line(&session.arcade.state()).map(console::print)),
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
                    session.advance_a_tick();
                    due -= 1;
                    self.steps.push_front(Step::Wait(ticks - 1));
                }
            }
        }
    }
}
