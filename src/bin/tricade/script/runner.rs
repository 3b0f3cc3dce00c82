//! `--script`: runs a script at full speed.

use super::{Script, audit::Audit, command::Step, json_line};
use crate::{
    cli::Cli,
    console, files,
    session::{SAVE_DELAY, Session},
};
use anyhow::{Context, Result};
use std::{
    path::Path,
    process,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

/// Between looks at the wall's clock and for signals, in a long wait.
const TICKS_AT_A_STRETCH: u32 = 1000;
const INTERRUPTED_CODE: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(cli: &Cli, path: &Path) -> Result<()> {
    let (mut script, launch) = Script::open(path)?;
    let mut runner = Runner {
        session: Shared(Arc::new(Mutex::new(launch.start(cli)?))),
        audit: cli.audit.then(Audit::default),
    };
    if cli.data_dir.is_some() || cli.record.is_some() {
        runner.session.guard()?;
    }
    let result = runner.run(&mut script);
    runner.session.lock().close();
    result
}

/// The session, within reach of other threads while this one waits for a line.
#[derive(Clone)]
struct Shared(Arc<Mutex<Session>>);

impl Shared {
    /// After a signal, this saves and ends the program instead.
    fn lock(&self) -> MutexGuard<'_, Session> {
        let mut session = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if INTERRUPTED.load(Ordering::SeqCst) {
            session.close();
            process::exit(INTERRUPTED_CODE);
        }
        session
    }

    /// Saves on time, and on Ctrl-C or SIGTERM, as the window does.
    fn guard(&self) -> Result<()> {
        let (on_signal, on_time) = (self.clone(), self.clone());
        ctrlc::set_handler(move || {
            INTERRUPTED.store(true, Ordering::SeqCst);
            drop(on_signal.lock());
        })?;
        thread::spawn(move || {
            loop {
                thread::sleep(SAVE_DELAY / 2);
                on_time.lock().attend_to_files();
            }
        });
        Ok(())
    }
}

struct Runner {
    session: Shared,
    audit: Option<Audit>,
}

impl Runner {
    fn run(&mut self, script: &mut Script) -> Result<()> {
        self.change(|_| {})?;
        while let Some(steps) = script.next_steps()? {
            steps
                .into_iter()
                .try_for_each(|step| self.take(step))
                .with_context(|| script.place())?;
        }
        Ok(())
    }

    fn take(&mut self, step: Step) -> Result<()> {
        match step {
            Step::Input(input) => self.change(|session| session.input(input)),
            Step::Reply(answer) => self.change(|session| session.hear([answer])),
            Step::Wait(ticks) => {
                let mut starts = (0..ticks).step_by(TICKS_AT_A_STRETCH as usize);
                starts.try_for_each(|start| self.wait(TICKS_AT_A_STRETCH.min(ticks - start)))
            }
            Step::Shot(path) => {
                let mut session = self.session.lock();
                session.refresh();
                files::replace(&path, &session.frame.to_png()?)?;
                self.audit
                    .as_ref()
                    .map_or(Ok(()), |_| Audit::check_contrast(&session))
            }
            Step::State => {
                // Printed without the lock, since a full pipe must not hold up a save.
                let line = json_line(&self.session.lock().arcade.state())?;
                console::print(line)
            }
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Session)) -> Result<()> {
        let mut session = self.session.lock();
        change(&mut session);
        self.audit
            .as_mut()
            .map_or(Ok(()), |audit| audit.after_input(&mut session))
    }

    fn wait(&mut self, ticks: u32) -> Result<()> {
        self.change(Session::attend_to_files)?;
        let mut session = self.session.lock();
        (0..ticks).try_for_each(|_| {
            session.advance_a_tick();
            self.audit
                .as_mut()
                .map_or(Ok(()), |audit| audit.after_tick(&mut session))
        })
    }
}
