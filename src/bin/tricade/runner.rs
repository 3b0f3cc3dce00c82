//! `--script`: runs a script at full speed.

use crate::{
    cli::Cli,
    console,
    files::{self, Protected},
    host::{self, Session},
    launch, system,
};
use anyhow::{Context, Result};
use std::{
    io::Read,
    path::Path,
    process,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};
use tricade::{
    host::{Host, Job},
    script::{Output, Script, Step},
};

/// On the wall's clock, since a script's own runs far faster.
const BETWEEN_SAVES: Duration = Duration::from_secs(1);
/// In a long wait, the ticks between two chances to save or to be interrupted.
const TICKS_AT_A_STRETCH: u32 = 1000;
const INTERRUPTED_CODE: i32 = 130;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static IS_TIME_TO_SAVE: AtomicBool = AtomicBool::new(false);

pub fn run(cli: &Cli, path: &Path) -> Result<()> {
    let (mut script, header) = launch::open_script(path)?;
    let (mut session, opening) = launch::start(cli, header, cli.data_dir.as_deref())?;
    opening.finish(cli, &mut session)?;
    let recording = session.host.recording.clone();
    if cli.audit {
        session.start_auditing()?;
    }
    let session = Shared(Arc::new(Mutex::new(session)));
    if cli.data_dir.is_some() || cli.record.is_some() {
        session.guard()?;
    }
    let mut protected = launch::protected_files(cli)?;
    protected.add(cli.input_board(), "the board that is being read");
    let result = play(&mut script, &session, &mut protected);
    host::close(&mut session.lock());
    // All is saved, and a signal still ends the program, so a slow reader may take its time.
    recording.inspect(|recording| _ = recording.drain(Duration::MAX));
    console::flush(Duration::MAX);
    result
}

fn play(script: &mut Script<impl Read>, session: &Shared, protected: &mut Protected) -> Result<()> {
    while let Some(step) = script.next_step()? {
        take(step, session, protected).with_context(|| script.place())?;
        // A line's output is written before the next line is read.
        console::flush(Duration::MAX);
    }
    Ok(())
}

fn take(mut step: Step, session: &Shared, protected: &mut Protected) -> Result<()> {
    while let Step::Wait(ticks) = &mut step
        && *ticks > TICKS_AT_A_STRETCH
    {
        session.lock().play(Step::Wait(TICKS_AT_A_STRETCH))?;
        *ticks -= TICKS_AT_A_STRETCH;
    }
    // The lock is let go before any writing, since a full pipe must not hold up a save.
    let output = session.lock().play(step)?;
    match output {
        Some(Output::State(line)) => console::print(line),
        Some(Output::Shot(path)) => {
            let png = session.lock().frame().to_png()?;
            Ok(files::write_output(&path, &png, protected)?)
        }
        Some(Output::Drop(path)) => {
            let mut session = session.lock();
            protected.add(Some(&path), "a file that has been opened");
            session.save();
            // As steps, so that the audit knows of them.
            for reply in session.host.store(Job::Open(path, None)) {
                session.play(Step::Reply(reply))?;
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

/// The session, within reach of other threads while this one waits for a line.
#[derive(Clone)]
struct Shared(Arc<Mutex<Session>>);

impl Shared {
    /// Whichever thread gets it first does what the others have asked for: a save, or after a
    /// signal a last save and the program's end.
    fn lock(&self) -> MutexGuard<'_, Session> {
        let mut session = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if IS_INTERRUPTED.load(Ordering::SeqCst) {
            host::close(&mut session);
            console::flush(console::LAST_WAIT);
            process::exit(INTERRUPTED_CODE);
        }
        if IS_TIME_TO_SAVE.swap(false, Ordering::SeqCst) {
            session.save_changes();
            let replies = session.host.files.collect();
            session.reply(replies);
        }
        session
    }

    /// Saves on time, and on Ctrl-C or SIGTERM, as the window does.
    fn guard(&self) -> Result<()> {
        let (on_signal, on_time) = (self.clone(), self.clone());
        system::on_interrupt(move || {
            IS_INTERRUPTED.store(true, Ordering::SeqCst);
            drop(on_signal.lock());
        })?;
        thread::spawn(move || {
            loop {
                thread::sleep(BETWEEN_SAVES);
                IS_TIME_TO_SAVE.store(true, Ordering::SeqCst);
                drop(on_time.lock());
            }
        });
        Ok(())
    }
}
