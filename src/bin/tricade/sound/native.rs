//! Plays through the system's own audio, by cpal.

use super::synth;
use anyhow::{Context, Result, ensure};
use cpal::{
    ErrorKind,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};
use tricade::Sound;

pub struct Output {
    _stream: cpal::Stream,
    rate: u32,
    /// All the sounds, mixed, from the next sample on.
    ahead: Arc<Mutex<VecDeque<f32>>>,
    failed: Arc<AtomicBool>,
}

impl Output {
    pub fn open() -> Result<Self> {
        let device = cpal::default_host()
            .default_output_device()
            .context("no sound device")?;
        let config = device.default_output_config()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let (ahead, failed) = (
            Arc::<Mutex<VecDeque<f32>>>::default(),
            Arc::<AtomicBool>::default(),
        );
        let (source, on_error) = (ahead.clone(), failed.clone());
        let feed = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let mut ahead = source.lock().unwrap_or_else(PoisonError::into_inner);
            for frame in samples.chunks_mut(channels) {
                frame.fill(ahead.pop_front().unwrap_or(0.0));
            }
        };
        let report = move |error: cpal::Error| {
            if !is_harmless(error.kind()) {
                on_error.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, feed, report, None)?;
        stream.play()?;
        Ok(Output {
            _stream: stream,
            rate,
            ahead,
            failed,
        })
    }

    pub fn play(&mut self, sound: Sound) -> Result<()> {
        ensure!(
            !self.failed.load(Ordering::Relaxed),
            "the sound device failed"
        );
        let samples = synth::samples(sound, self.rate);
        let mut ahead = self.ahead.lock().unwrap_or_else(PoisonError::into_inner);
        let length = ahead.len().max(samples.len());
        ahead.resize(length, 0.0);
        ahead
            .iter_mut()
            .zip(samples)
            .for_each(|(mixed, sample)| *mixed += sample);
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
