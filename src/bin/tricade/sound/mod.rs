//! Sound, on a thread of its own, so that a slow or missing device never holds up play.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod output;
mod synth;

use output::Output;
use std::{
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::{Duration, Instant},
};
use tricade::Sound;

const MOST_WAITING: usize = 8;
/// A sound that is later than this would only confuse.
const LATEST: Duration = Duration::from_millis(300);
const BETWEEN_ATTEMPTS: Duration = Duration::from_secs(3);
/// An open stream wakes the processor even in silence. A PulseAudio connection does not.
const CLOSES_AFTER: Duration = match cfg!(target_os = "linux") {
    true => Duration::MAX,
    false => Duration::from_secs(10),
};

pub struct Speaker(SyncSender<(Sound, Instant)>);

impl Speaker {
    /// The device is not opened until the first sound.
    pub fn new() -> Self {
        let (sender, sounds) = mpsc::sync_channel(MOST_WAITING);
        thread::spawn(move || play_all(&sounds));
        Speaker(sender)
    }

    pub fn play(&self, sound: Sound) {
        self.0.try_send((sound, Instant::now())).ok();
    }
}

/// A device that is missing or fails means silence, and another try a little later.
fn play_all(sounds: &Receiver<(Sound, Instant)>) {
    let mut retry_at = Instant::now();
    for first in sounds {
        if Instant::now() < retry_at {
            continue;
        }
        let played = Output::open().and_then(|mut output| {
            let later = std::iter::from_fn(|| sounds.recv_timeout(CLOSES_AFTER).ok());
            let mut timely = [first]
                .into_iter()
                .chain(later)
                .filter(|(_, at)| at.elapsed() <= LATEST);
            timely.try_for_each(|(sound, _)| output.play(sound))
        });
        if played.is_err() {
            retry_at = Instant::now() + BETWEEN_ATTEMPTS;
        }
    }
}
