//! Plays sounds a note at a time, on the board's one voice.

use super::Hardware;
use crate::{Note, Sound};

#[derive(Default)]
pub struct Speaker {
    /// With when it began.
    playing: Option<(Sound, u32)>,
    note: Option<Note>,
    changes_at: Option<u32>,
}

impl Speaker {
    /// A sound is dropped if it would be over before the one that it cuts short.
    pub fn play<H: Hardware>(&mut self, sound: Sound, now: u32) {
        let outlasts = |(current, began): (Sound, u32)| {
            counts::<H>(current.millis())
                > now
                    .wrapping_sub(began)
                    .saturating_add(counts::<H>(sound.millis()))
        };
        if !self.playing.is_some_and(outlasts) {
            (self.playing, self.changes_at) = (Some((sound, now)), Some(now));
        }
    }

    /// When `update` is next needed.
    pub const fn deadline(&self) -> Option<u32> {
        self.changes_at
    }

    pub fn update<H: Hardware>(&mut self, hardware: &mut H, now: u32) {
        let due = self
            .changes_at
            .take_if(|at| now.wrapping_sub(*at) as i32 >= 0);
        let Some((sound, began)) = due.and(self.playing) else {
            return;
        };
        let mut millis = 0;
        let current = sound.notes().find(|note| {
            millis += u32::from(note.millis);
            counts::<H>(millis) > now.wrapping_sub(began)
        });
        self.changes_at = current.map(|_| began.wrapping_add(counts::<H>(millis)));
        self.playing = current.and(self.playing);
        let note = current.filter(|note| note.volume > 0);
        if core::mem::replace(&mut self.note, note) != note {
            hardware.sound(note);
        }
    }
}

/// In two parts, so that neither a fast clock overflows nor a slow one rounds to nothing.
const fn counts<H: Hardware>(millis: u32) -> u32 {
    H::COUNTS_PER_SECOND / 1000 * millis + H::COUNTS_PER_SECOND % 1000 * millis / 1000
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Button;

    /// Each change: when, and the pitch, or 0 for silence.
    #[derive(Default)]
    struct Ear(u32, Vec<(u32, u16)>);

    impl Hardware for Ear {
        const COUNTS_PER_SECOND: u32 = 1000;

        fn now(&mut self) -> u32 {
            self.0
        }

        fn is_down(&mut self, _: Button) -> bool {
            false
        }

        fn sound(&mut self, note: Option<Note>) {
            self.1.push((self.0, note.map_or(0, |note| note.hertz)));
        }
    }

    #[test]
    fn notes_keep_their_times_and_a_short_sound_does_not_cut_a_long_one() {
        const LONG: Sound = Sound::new(&[[69, 50, 4], [69, 10, 0], [81, 40, 4]]);
        const SHORT: Sound = Sound::new(&[[57, 20, 4]]);
        let (mut speaker, mut ear) = (Speaker::default(), Ear::default());
        for now in 0..200 {
            match now {
                0 => speaker.play::<Ear>(LONG, now),
                30 | 90 => speaker.play::<Ear>(SHORT, now),
                _ => {}
            }
            ear.0 = now;
            speaker.update(&mut ear, now);
        }
        assert_eq!(ear.1, [(0, 440), (50, 0), (60, 880), (90, 220), (110, 0)]);
        assert_eq!(speaker.deadline(), None);
    }
}
