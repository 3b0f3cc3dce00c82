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
    TICKS_PER_SECOND,
    script::{Output, Step},
};

const MOST_STEPS: usize = 4_000_000;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a stall it makes up so much time, and forgets the rest.
const MOST_LATE: Duration = Duration::from_millis(100);

pub struct Watcher {
    steps: VecDeque<Step>,
    next_tick: Duration,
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

        let (session, opening) = launch::start(cli, header, None)?;
        Ok((
            session,
            opening,
            Watcher {
                steps,
                next_tick: TICK,
            },
        ))
    }

    /// Plays up to `now`, and says when to go on; `None` at the script's end.
    pub fn advance(&mut self, session: &mut Session, now: Duration) -> Option<Duration> {
        self.next_tick = self.next_tick.max(now.saturating_sub(MOST_LATE));
        loop {
            match self.steps.pop_front()? {
                Step::Shot(_) | Step::Wait(0) => {}
                Step::Wait(ticks) if now < self.next_tick => {
                    self.steps.push_front(Step::Wait(ticks));
                    return Some(self.next_tick);
                }
                Step::Wait(ticks) => {
                    session.play(Step::Wait(1)).ok()?;
                    self.next_tick += TICK;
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
