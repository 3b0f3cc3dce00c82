//! Sound and music, on threads of their own, so that a slow or missing device never holds up play.

#[cfg_attr(target_os = "linux", path = "pulse/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod output;

use output::Output;
use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    thread,
    time::{Duration, Instant},
};
use tricade::{Music, Sound};

const MOST_WAITING: usize = 8;
/// A sound that is later than this would only confuse.
const LATEST: Duration = Duration::from_millis(300);
const BETWEEN_ATTEMPTS: Duration = Duration::from_secs(3);
/// An open stream wakes the processor even in silence. A PulseAudio connection does not.
const CLOSES_AFTER: Duration = match cfg!(target_os = "linux") {
    true => Duration::MAX,
    false => Duration::from_secs(10),
};

pub struct Speaker {
    sounds: SyncSender<(Sound, Instant)>,
    /// Nothing is sent. The music plays until this is dropped.
    music: Option<Sender<()>>,
}

impl Speaker {
    /// The device is not opened until the first sound.
    pub fn new() -> Self {
        let (sender, sounds) = mpsc::sync_channel(MOST_WAITING);
        thread::spawn(move || play_all(&sounds));
        Speaker {
            sounds: sender,
            music: None,
        }
    }

    pub fn play(&self, sound: Sound) {
        self.sounds.try_send((sound, Instant::now())).ok();
    }

    /// In the place of any other.
    pub fn play_music(&mut self, music: Option<Music>) {
        self.music = music.map(|music| {
            let (sender, stop) = mpsc::channel();
            thread::spawn(move || keep_playing(music, &stop));
            sender
        });
    }
}

/// A loop that the device has refused or dropped is tried again a little later.
fn keep_playing(music: Music, stop: &Receiver<()>) {
    while output::stream(music, stop).is_err()
        && music.loops()
        && stop.recv_timeout(BETWEEN_ATTEMPTS) == Err(RecvTimeoutError::Timeout)
    {}
}

/// A device that is missing means silence, and another try a little later. One that stops working, as
/// when headphones are plugged in, is opened again for the very sound that found it so.
fn play_all(sounds: &Receiver<(Sound, Instant)>) {
    let (mut output, mut retry_at) = (None::<Output>, Instant::now());
    loop {
        let patience = output.as_ref().map_or(Duration::MAX, |_| CLOSES_AFTER);
        let (sound, asked_at) = match sounds.recv_timeout(patience) {
            Ok(next) => next,
            Err(RecvTimeoutError::Timeout) => {
                output = None;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let play = |mut output: Output| {
            let is_late = asked_at.elapsed() > LATEST;
            (is_late || output.play(sound).is_ok()).then_some(output)
        };
        output = output.and_then(play);
        if output.is_none() && Instant::now() >= retry_at {
            output = Output::open().ok().and_then(play);
            if output.is_none() {
                retry_at = Instant::now() + BETWEEN_ATTEMPTS;
            }
        }
    }
}
