//! Saves when the program is ended from inside the event loop: by Windows at a log-off, or by Xlib when
//! the X server dies.
//!
//! Xlib calls C's `exit`, which returns to none of our code, but does drop the calling thread's locals.

use crate::{
    console,
    files::{Task, Worker},
    host::Session,
};
use std::{cell::RefCell, thread};
use tricade::host::Job;

struct LastSave {
    worker: Worker,
    save: Option<Vec<u8>>,
}

thread_local! {
    static LAST_SAVE: RefCell<Option<LastSave>> = const { RefCell::new(None) };
}

impl Drop for LastSave {
    fn drop(&mut self) {
        if let Some(save) = self.save.take() {
            let worker = self.worker.clone();
            // Channels use thread locals, which this thread can no longer be sure of.
            thread::spawn(move || {
                worker.send(Task::Store(Job::Save(save)));
                worker.finish();
            })
            .join()
            .ok();
            console::flush(console::LAST_WAIT);
        }
    }
}

pub fn arm(worker: Worker) {
    LAST_SAVE.set(Some(LastSave { worker, save: None }));
}

/// Call it whenever the arcade may have changed, before the display is next spoken to.
pub fn update(session: &Session) {
    LAST_SAVE.with_borrow_mut(|last| {
        if let Some(last) = last {
            last.save = Some(session.snapshot());
        }
    });
}

/// The program is about to be ended. Nothing is saved after this.
pub fn save_now() {
    drop(LAST_SAVE.take());
}

/// The program is ending in the usual way.
pub fn disarm() {
    LAST_SAVE
        .take()
        .iter_mut()
        .for_each(|last| last.save = None);
}
