//! Sound effects, as notes for one square-wave voice.

/// From middle C up, in quarters of a hertz.
const OCTAVE: [u16; 12] = [
    1047, 1109, 1175, 1245, 1319, 1397, 1480, 1568, 1661, 1760, 1865, 1976,
];
const MIDDLE_C: u8 = 60;
pub const QUARTERS_PER_HERTZ: u32 = 4;
const FULL_GAIN: u16 = 32;
/// For each step that the volume is turned down by. Each is about 5 dB below the last.
pub const GAINS: [u16; 5] = [FULL_GAIN, 19, 11, 6, 3];

/// A stretch of square wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Its pitch, from 65 to 8,000.
    pub hertz: u16,
    /// How long it lasts.
    pub millis: u8,
    /// How loud it is: from 0, a rest, to [`FULL_STRENGTH`](Self::FULL_STRENGTH).
    pub strength: u16,
}

impl Note {
    /// The strength of the loudest note.
    pub const FULL_STRENGTH: u16 = 8 * FULL_GAIN;

    /// From its MIDI number, milliseconds and volume, and the steps that it is turned down by.
    pub(super) fn new([pitch, millis, volume]: [u8; 3], turned_down: u8) -> Self {
        Note {
            hertz: (quarter_hertz(pitch) / QUARTERS_PER_HERTZ) as u16,
            millis,
            strength: u16::from(volume) * GAINS[usize::from(turned_down)],
        }
    }
}

/// Of a MIDI number.
pub fn quarter_hertz(pitch: u8) -> u32 {
    u32::from(OCTAVE[usize::from(pitch % 12)]) << (pitch / 12) >> (MIDDLE_C / 12)
}

/// A short effect, which an [`Effect::Play`](crate::Effect::Play) asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sound {
    /// Each note's MIDI number, milliseconds and volume, from 0 to 8.
    tune: &'static [[u8; 3]],
    raised: u8,
    turned_down: u8,
}

#[rustfmt::skip]
impl Sound {
    pub(crate) const STEP: Sound = Sound::new(&[[84, 20, 3]]);
    pub(crate) const CHOOSE: Sound = Sound::new(&[[79, 35, 4], [86, 45, 4]]);
    pub(crate) const BACK: Sound = Sound::new(&[[79, 35, 4], [72, 45, 3]]);
    pub(crate) const REFUSE: Sound = Sound::new(&[[48, 50, 5], [48, 20, 0], [46, 80, 5]]);
    pub(crate) const HINT: Sound = Sound::new(&[[88, 40, 3], [93, 40, 4], [93, 60, 2]]);
    pub(crate) const NEW_BEST: Sound = Sound::new(&[
        [79, 60, 5], [84, 60, 5], [88, 60, 5], [91, 60, 6], [96, 120, 6], [96, 120, 3],
    ]);
    pub(crate) const WIN: Sound = Sound::new(&[
        [72, 80, 6], [77, 80, 6], [81, 80, 6], [84, 140, 7], [84, 30, 0],
        [82, 80, 6], [86, 80, 6], [89, 200, 7], [89, 140, 3],
    ]);
    pub(crate) const LOSE: Sound = Sound::new(&[
        [69, 130, 6], [65, 130, 6], [62, 130, 6], [61, 130, 5], [50, 220, 6], [50, 120, 3],
    ]);
}

impl Sound {
    pub(crate) const fn new(tune: &'static [[u8; 3]]) -> Self {
        Sound {
            tune,
            raised: 0,
            turned_down: 0,
        }
    }

    /// Higher by up to two octaves.
    pub(crate) fn raised(self, semitones: u8) -> Self {
        let raised = semitones.min(24);
        Sound { raised, ..self }
    }

    pub(crate) const fn turned_down(self, steps: u8) -> Self {
        Sound {
            turned_down: steps,
            ..self
        }
    }

    /// To be played one after another.
    pub fn notes(self) -> impl Iterator<Item = Note> {
        self.tune.iter().map(move |&[pitch, millis, volume]| {
            Note::new([pitch + self.raised, millis, volume], self.turned_down)
        })
    }

    /// How long it lasts. Where only one sound can play, the longer matters more.
    pub fn millis(self) -> u32 {
        self.tune.iter().map(|note| u32::from(note[1])).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pitches_are_concert_pitch() {
        let sound = Sound::new(&[[45, 10, 1], [69, 20, 1], [72, 30, 1]]);
        let hertz = |sound: Sound| sound.notes().map(|note| note.hertz).collect::<Vec<_>>();
        assert_eq!(hertz(sound), [110, 440, 523]);
        assert_eq!(hertz(sound.raised(12)), [220, 880, 1047]);
        assert_eq!(sound.millis(), 60);
    }
}
