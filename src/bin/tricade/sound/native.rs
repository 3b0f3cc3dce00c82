//! Plays through the system's own audio, by cpal.

use anyhow::{Context, Result, ensure};
use cpal::{
    ErrorKind, Sample,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::Duration,
};
use tricade::{Music, Sound};

/// How often a stream of music is checked for a fault.
const CHECK_EVERY: Duration = Duration::from_secs(1);

pub struct Output {
    stream: Stream,
    /// All the sounds, mixed, from the next sample on.
    ahead: Arc<Mutex<VecDeque<i16>>>,
}

impl Output {
    pub fn open() -> Result<Self> {
        let ahead = Arc::<Mutex<VecDeque<i16>>>::default();
        let source = ahead.clone();
        let next = move || {
            source
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .pop_front()
        };
        Ok(Output {
            stream: Stream::open(|_| std::iter::from_fn(next))?,
            ahead,
        })
    }

    pub fn play(&mut self, sound: Sound) -> Result<()> {
        self.stream.check()?;
        let samples: Vec<i16> = sound.samples(self.stream.rate).collect();
        let mut ahead = self.ahead.lock().unwrap_or_else(PoisonError::into_inner);
        let length = ahead.len().max(samples.len());
        ahead.resize(length, 0);
        ahead
            .iter_mut()
            .zip(samples)
            .for_each(|(mixed, sample)| *mixed = mixed.saturating_add(sample));
        Ok(())
    }
}

/// Plays `music` until the other end of `stop` is dropped.
pub fn stream(music: Music, stop: &Receiver<()>) -> Result<()> {
    let stream = Stream::open(|rate| music.samples(rate))?;
    while stop.recv_timeout(CHECK_EVERY) == Err(RecvTimeoutError::Timeout) {
        stream.check()?;
    }
    Ok(())
}

struct Stream {
    _playing: cpal::Stream,
    rate: u32,
    failed: Arc<AtomicBool>,
}

impl Stream {
    /// `samples` is told the device's rate. Wherever it gives none, there is silence.
    fn open<I: Iterator<Item = i16> + Send + 'static>(
        samples: impl FnOnce(u32) -> I,
    ) -> Result<Self> {
        let device = cpal::default_host()
            .default_output_device()
            .context("no sound device")?;
        let config = device.default_output_config()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let (mut samples, failed) = (samples(rate), Arc::<AtomicBool>::default());
        let feed = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for frame in frames.chunks_mut(channels) {
                frame.fill(samples.next().unwrap_or(0).to_sample());
            }
        };
        let on_error = failed.clone();
        let report = move |error: cpal::Error| {
            if !is_harmless(error.kind()) {
                on_error.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, feed, report, None)?;
        stream.play()?;
        Ok(Stream {
            _playing: stream,
            rate,
            failed,
        })
    }

    fn check(&self) -> Result<()> {
        ensure!(
            !self.failed.load(Ordering::Relaxed),
            "the sound device failed"
        );
        Ok(())
    }
}

/// After these, the stream plays on.
const fn is_harmless(error: ErrorKind) -> bool {
    matches!(
        error,
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
    )
}
