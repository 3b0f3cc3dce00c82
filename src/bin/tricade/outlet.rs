//! Output that a thread of its own writes, so that a reader who stalls holds up nothing else.

use std::{
    io::{self, ErrorKind, Write},
    mem,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

/// With this much waiting, nobody is reading. A recording's header can be 50 MiB.
const MOST_WAITING_BYTES: usize = 64 << 20;

#[derive(Default)]
struct State {
    waiting: Vec<u8>,
    is_writing: bool,
    failure: Option<ErrorKind>,
}

/// Writing to it never waits, and never fails: after a failure, all is dropped.
#[derive(Clone, Default)]
pub struct Outlet(Arc<(Mutex<State>, Condvar)>);

impl Outlet {
    /// `on_failure` is called once, on the outlet's thread.
    pub fn new(
        mut out: impl Write + Send + 'static,
        on_failure: impl FnOnce(io::Error) + Send + 'static,
    ) -> Self {
        let outlet = Outlet::default();
        let shared = outlet.clone();
        thread::spawn(move || {
            let error = loop {
                let written = shared
                    .take()
                    .and_then(|bytes| out.write_all(&bytes))
                    .and_then(|()| out.flush());
                if let Err(error) = written {
                    break error;
                }
            };
            let kind = error.kind();
            on_failure(error);
            *shared.state() = State {
                failure: Some(kind),
                ..State::default()
            };
            shared.0.1.notify_all();
        });
        outlet
    }

    pub fn send(&self, bytes: &[u8]) {
        let mut state = self.state();
        if state.failure.is_none() && state.waiting.len() <= MOST_WAITING_BYTES {
            state.waiting.extend(bytes);
            self.0.1.notify_all();
        }
    }

    /// Waits until all has been written, but no longer than `patience`. Gives how it failed, if it has.
    pub fn drain(&self, patience: Duration) -> Option<ErrorKind> {
        let is_busy = |state: &mut State| state.is_writing || !state.waiting.is_empty();
        let waited = self.0.1.wait_timeout_while(self.state(), patience, is_busy);
        waited.unwrap_or_else(PoisonError::into_inner).0.failure
    }

    /// For the outlet's thread: waits for something to write.
    fn take(&self) -> io::Result<Vec<u8>> {
        let mut state = self.state();
        state.is_writing = false;
        self.0.1.notify_all();
        let waited = self.0.1.wait_while(state, |state| state.waiting.is_empty());
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        state.is_writing = true;
        match mem::take(&mut state.waiting) {
            bytes if bytes.len() > MOST_WAITING_BYTES => {
                Err(io::Error::other("nothing is reading it"))
            }
            bytes => Ok(bytes),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Outlet {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.send(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
