//! Tunes of three voices, written as text: a melody, a bass and a beat.

use super::{
    scheduler::TICKS_PER_SECOND,
    sound::{GAINS, Note},
};
use core::{fmt, ops::Range, ptr};

/// The semitones from C to each white key, from A on.
const WHITE_KEYS: [u8; 7] = [9, 11, 0, 2, 4, 5, 7];
const MIDDLE_C: u8 = 60;
/// The lowest root that the bass plays, which is the G below middle C's octave.
const LOWEST_ROOT: u8 = 43;
/// Of 8, on a speaker with one voice. The effects are louder.
const MELODY_VOLUME: u8 = 2;

/// Each bar of a phrase is its chord's root, a space, a sign for each step, and a bar line.
///
/// | Voice | Signs |
/// | --- | --- |
/// | melody | `C` to `B` from middle C up, and `c` to `b` an octave higher |
/// | bass | `1`, `3`, `5` and `8`: the notes of the bar's chord |
/// | beat | `k`, `s` and `h`: a kick, a snare and a hi-hat |
///
/// A `-` holds a note within its bar, and a `.` is a rest. There are only white keys, so a tune cannot leave its key.
pub struct Tune {
    pub name: &'static str,
    /// In semitones.
    pub transposed: i8,
    pub ticks_per_step: u8,
    /// The same in every bar.
    pub bass: &'static str,
    pub beat: &'static str,
    /// All of one length.
    pub phrases: &'static [&'static str],
    /// One that does not is a jingle.
    pub loops: bool,
}

/// A note of the melody or the bass, at one of its steps.
#[derive(Clone, Copy)]
pub struct Tone {
    /// Its MIDI number.
    pub pitch: u8,
    pub steps_past: u32,
    pub steps: u32,
}

/// All that sounds during one step.
#[derive(Clone, Copy)]
pub struct Step {
    pub melody: Option<Tone>,
    pub bass: Option<Tone>,
    pub drum: u8,
}

impl Tune {
    /// For a game that is won.
    pub const WIN: &Tune = &Tune {
        name: "win",
        transposed: 5,
        ticks_per_step: 6,
        bass: "1-5-",
        beat: "k.sh",
        phrases: &["C G.GG|C c-G-|G B-d-|C ege-|C c---|"],
        loops: false,
    };

    pub const fn steps(&self) -> u32 {
        (self.phrases.len() * self.bars_per_phrase() * self.beat.len()) as u32
    }

    pub const fn ticks(&self) -> u32 {
        self.steps() * self.ticks_per_step as u32
    }

    /// From 0, and round again after the last.
    pub fn step(&self, number: u32) -> Step {
        let (bar, step) = (
            number as usize / self.beat.len(),
            number as usize % self.beat.len(),
        );
        let (root, melody) = self.bar(bar);
        let tone = |line: &[u8], pitch: &dyn Fn(u8) -> u8| {
            let Range { start, end } = note_at(line, step)?;
            Some(Tone {
                pitch: pitch(line[start]),
                steps_past: (step - start) as u32,
                steps: (end - start) as u32,
            })
        };
        Step {
            melody: tone(melody, &|letter| {
                let octave = if letter.is_ascii_lowercase() { 12 } else { 0 };
                (MIDDLE_C + octave + white_key(letter, 0)).saturating_add_signed(self.transposed)
            }),
            bass: tone(self.bass.as_bytes(), &|digit| self.bass_pitch(root, digit)),
            drum: self.beat.as_bytes()[step],
        }
    }

    /// Its chord's root, and its melody.
    pub fn bar(&self, number: usize) -> (u8, &'static [u8]) {
        let (bars, steps) = (self.bars_per_phrase(), self.beat.len());
        let phrase = self.phrases[number / bars % self.phrases.len()].as_bytes();
        let bar = &phrase[number % bars * (steps + 3)..];
        (bar[0], &bar[2..][..steps])
    }

    const fn bars_per_phrase(&self) -> usize {
        self.phrases[0].len() / (self.beat.len() + 3)
    }

    fn bass_pitch(&self, root: u8, digit: u8) -> u8 {
        let key = (MIDDLE_C + white_key(root, 0)).saturating_add_signed(self.transposed);
        let interval = match digit {
            b'8' => 12,
            _ => (12 + white_key(root, digit - b'1') - white_key(root, 0)) % 12,
        };
        LOWEST_ROOT + (key - LOWEST_ROOT) % 12 + interval
    }
}

/// The semitones from C to the key that is so many white keys `above` this `letter`.
pub const fn white_key(letter: u8, above: u8) -> u8 {
    WHITE_KEYS[(letter.to_ascii_uppercase() - b'A' + above) as usize % WHITE_KEYS.len()]
}

/// The steps of the note that sounds at this `step` of a bar.
fn note_at(line: &[u8], step: usize) -> Option<Range<usize>> {
    let start = line[..=step].iter().rposition(|&sign| sign != b'-')?;
    let holds = line[start + 1..].iter().take_while(|&&sign| sign == b'-');
    (line[start] != b'.').then_some(start..start + 1 + holds.count())
}

/// A tune, at the place that it has reached. [`Arcade::music`](crate::Arcade::music) gives the one that plays.
#[derive(Clone, Copy)]
pub struct Music {
    pub(crate) tune: &'static Tune,
    pub(crate) ticks: u32,
    pub(crate) turned_down: u8,
}

impl Music {
    /// So many `ticks` after its start.
    pub(crate) const fn new(tune: &'static Tune, ticks: u32) -> Self {
        Music {
            tune,
            ticks,
            turned_down: 0,
        }
    }

    /// What `state` calls it.
    pub const fn name(self) -> &'static str {
        self.tune.name
    }

    /// Whether it goes round until it is stopped. Otherwise it is a jingle, and ends by itself.
    pub const fn loops(self) -> bool {
        self.tune.loops
    }

    /// How many ticks it takes to play once.
    pub const fn length(self) -> u32 {
        self.tune.ticks()
    }

    /// Whether a speaker that was given the `earlier` music may simply play on.
    pub fn follows(self, earlier: Music) -> bool {
        ptr::eq(self.tune, earlier.tune)
            && self.turned_down == earlier.turned_down
            && self.ticks >= earlier.ticks
    }

    /// A tick later, unless it has ended.
    pub(crate) fn next(self) -> Option<Self> {
        let ticks = self.ticks + 1;
        (self.loops() || ticks < self.length()).then_some(Music { ticks, ..self })
    }

    /// What a speaker with one voice plays now. Each note's last ticks are a rest, which parts it from the next.
    pub(crate) fn melody(self) -> Option<Note> {
        let per_step = u32::from(self.tune.ticks_per_step);
        let tone = self.tune.step(self.ticks / per_step).melody?;
        let ticks_left = (tone.steps - tone.steps_past) * per_step - self.ticks % per_step;
        let millis = (tone.steps * per_step * 1000 / TICKS_PER_SECOND).min(255);
        (ticks_left > 2)
            .then(|| Note::new([tone.pitch, millis as u8, MELODY_VOLUME], self.turned_down))
    }

    /// Of `GAINS[0]`.
    pub(super) fn gain(self) -> i32 {
        GAINS[usize::from(self.turned_down)].into()
    }
}

impl fmt::Debug for Music {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} at tick {}", self.name(), self.ticks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCALE: &Tune = &Tune {
        name: "scale",
        transposed: 2,
        ticks_per_step: 5,
        bass: "1-58",
        beat: "k.s.",
        phrases: &["C C-.c|A AAe-|"],
        loops: true,
    };

    #[test]
    fn letters_are_white_keys_and_the_bass_follows_the_chord() {
        let pitches = |voice: fn(Step) -> Option<Tone>| -> Vec<u8> {
            let tones = (0..9).map(|step| voice(SCALE.step(step)));
            tones.map(|tone| tone.map_or(0, |it| it.pitch)).collect()
        };
        assert_eq!(pitches(|it| it.melody), [62, 62, 0, 74, 71, 71, 78, 78, 62]);
        assert_eq!(pitches(|it| it.bass), [50, 50, 57, 62, 47, 47, 54, 59, 50]);
    }

    #[test]
    fn one_voice_parts_two_notes_of_one_pitch_and_not_a_held_one() {
        let sounds = |ticks: Range<u32>| -> String {
            let notes = ticks.map(|tick| Music::new(SCALE, tick).melody());
            notes.map(|it| it.map_or('.', |_| '#')).collect()
        };
        assert_eq!(sounds(0..10), "########..");
        assert_eq!(sounds(20..30), "###..###..");
    }
}
