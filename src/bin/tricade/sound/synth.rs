//! From notes to samples.

use tricade::{Note, Sound};

/// Of full scale. Several sounds at once must not clip.
const LOUDEST: f32 = 0.18;
/// How long the volume takes to follow a note, which keeps its edges from clicking.
const GLIDE_SECONDS: f32 = 0.0015;
const TAIL_MILLIS: u8 = 10;

/// One channel, from -1 to 1, at `rate` samples a second.
pub fn samples(sound: Sound, rate: u32) -> Vec<f32> {
    let notes = sound
        .notes()
        .map(|note| (note.hertz, note.millis, note.strength));
    let tail = sound
        .notes()
        .last()
        .map(|note| (note.hertz, TAIL_MILLIS, 0));
    let (mut samples, mut phase, mut level) = (Vec::new(), 0.0_f32, 0.0);
    for (hertz, millis, strength) in notes.chain(tail) {
        let step = f32::from(hertz) / rate as f32;
        let wanted = LOUDEST * f32::from(strength) / f32::from(Note::FULL_STRENGTH);
        for _ in 0..rate * u32::from(millis) / 1000 {
            level += (wanted - level) / (GLIDE_SECONDS * rate as f32);
            phase = (phase + step).fract();
            // A triangle, clipped to a square whose edges take two samples: sheer ones would alias.
            let triangle = 4.0 * (phase - 0.5).abs() - 1.0;
            samples.push(level * (triangle / (4.0 * step)).clamp(-1.0, 1.0));
        }
    }
    samples
}
