//! From sounds and music to samples, for a host that mixes them. Each is one channel of 16 bits.

use super::{
    music::{Music, Step, Tone},
    scheduler::TICKS_PER_SECOND,
    sound::{GAINS, Note, QUARTERS_PER_HERTZ, Sound, quarter_hertz},
};

/// A wave's peak, and the share of anything that is all of it.
const FULL: i32 = 1 << 15;
/// The peak of the loudest effect. Several sounds at once must not clip.
const LOUDEST: i32 = FULL * 18 / 100;
/// The peaks of the music's voices, which together stay under the effects.
const MELODY: i32 = FULL * 36 / 1000;
const BASS: i32 = FULL * 55 / 1000;
const KICK: i32 = FULL * 60 / 1000;
const SNARE: i32 = FULL * 30 / 1000;
const HI_HAT: i32 = FULL * 14 / 1000;
/// How long an effect's volume takes to follow a note, which keeps its edges from clicking.
const GLIDE_MICROS: u32 = 1500;
const TAIL_MILLIS: u8 = 10;
/// How long a note of the music takes to swell, and to die away.
const ATTACK_MILLIS: u32 = 4;
const RELEASE_MILLIS: u32 = 30;

impl Sound {
    /// At `rate` samples a second, which is from 8,000 to 384,000.
    pub fn samples(self, rate: u32) -> impl Iterator<Item = i16> {
        let tail = self.notes().last().map(|note| Note {
            millis: TAIL_MILLIS,
            strength: 0,
            ..note
        });
        let glide = (rate / 1000 * GLIDE_MICROS / 1000) as i32;
        let each_sample = self.notes().chain(tail).flat_map(move |note| {
            let stride = stride(u32::from(note.hertz) * QUARTERS_PER_HERTZ, rate);
            let peak = LOUDEST * i32::from(note.strength) / i32::from(Note::FULL_STRENGTH);
            (0..rate * u32::from(note.millis) / 1000).map(move |_| (stride, peak))
        });
        // The level is in 256ths, so that it comes all the way to each peak.
        each_sample.scan((0_u32, 0), move |(phase, level), (stride, peak)| {
            *level += ((peak << 8) - *level) / glide;
            *phase = phase.wrapping_add(stride);
            Some((square(*phase, stride) * (*level >> 8) / FULL) as i16)
        })
    }
}

impl Music {
    /// All its voices, from the step that it has reached: for ever if it [loops](Self::loops). The `rate` is in
    /// samples a second, from 8,000 to 384,000.
    pub fn samples(self, rate: u32) -> impl Iterator<Item = i16> + Send {
        let (tune, gain) = (self.tune, self.gain());
        let per_step = rate * u32::from(tune.ticks_per_step) / TICKS_PER_SECOND;
        let end = if tune.loops { u32::MAX } else { tune.steps() };
        let steps = self.ticks / u32::from(tune.ticks_per_step)..end;
        let mixed = steps.flat_map(move |number| {
            let step = tune.step(number);
            (0..per_step).map(move |sample| mix(step, sample, per_step, rate))
        });
        // It may begin in the middle of a note.
        let attack = rate * ATTACK_MILLIS / 1000;
        let swell = (0..attack).chain(core::iter::repeat(attack));
        mixed.zip(swell).map(move |(sample, age)| {
            (sample * share(age, attack) / FULL * gain / i32::from(GAINS[0])) as i16
        })
    }
}

/// One `sample` of a step. Every voice is silent at the end of its note, so a loop has no seam.
fn mix(step: Step, sample: u32, per_step: u32, rate: u32) -> i32 {
    let voice = |tone: Option<Tone>, wave: fn(u32, u32) -> i32, peak: i32| {
        let Some(tone) = tone else { return 0 };
        let (age, length) = (tone.steps_past * per_step + sample, tone.steps * per_step);
        let stride = stride(quarter_hertz(tone.pitch), rate);
        let level = share(age, rate * ATTACK_MILLIS / 1000)
            .min(share(length - age, rate * RELEASE_MILLIS / 1000))
            .min(FULL - share(age, rate / 2) / 2);
        wave(age.wrapping_mul(stride), stride) * level / FULL * peak / FULL
    };
    voice(step.melody, square, MELODY)
        + voice(step.bass, |phase, _| triangle(phase), BASS)
        + drum(step.drum, sample, rate)
}

fn drum(sign: u8, age: u32, rate: u32) -> i32 {
    let (peak, millis) = match sign {
        b'k' => (KICK, 95),
        b's' => (SNARE, 90),
        b'h' => (HI_HAT, 30),
        _ => return 0,
    };
    let past = share(age, rate * millis / 1000);
    let wave = match sign {
        // Seven waves, each slower than the last.
        b'k' => triangle(((FULL - past).pow(2) as u32).wrapping_mul(7 << 2)),
        _ => noise(age),
    };
    wave * (FULL - past).min(share(age, rate / 1000)) / FULL * peak / FULL
}

/// `part` of `whole`, up to `FULL`.
fn share(part: u32, whole: u32) -> i32 {
    (u64::from(part.min(whole)) * FULL as u64 / u64::from(whole)) as i32
}

/// How far a wave's phase goes in one sample. A whole wave is all of a `u32`.
fn stride(quarter_hertz: u32, rate: u32) -> u32 {
    ((u64::from(quarter_hertz) << 32) / u64::from(rate * QUARTERS_PER_HERTZ)) as u32
}

const fn triangle(phase: u32) -> i32 {
    FULL - ((phase as i32).unsigned_abs() >> 15) as i32
}

/// A triangle, clipped so that its edges take two samples: sheer ones would alias.
fn square(phase: u32, stride: u32) -> i32 {
    let steepness = ((1 << 30) / stride.max(1)).max(1);
    triangle(phase)
        .saturating_mul(steepness as i32)
        .clamp(-FULL, FULL)
}

const fn noise(sample: u32) -> i32 {
    let mixed = sample.wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) as i32 >> 16
}
