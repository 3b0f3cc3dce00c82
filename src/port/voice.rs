//! Times the notes of sounds, for a speaker that has one voice. Between them it plays the melody.

use crate::engine::{
    scheduler::has_passed,
    sound::{Note, Sound},
};

#[derive(Default)]
pub struct Voice {
    /// What sounds while no sound does.
    pub melody: Option<Note>,
    /// With when it began.
    playing: Option<(Sound, u32)>,
    /// That sound's note.
    effect: Option<Note>,
    /// What the speaker was last given.
    note: Option<Note>,
    changes_at: Option<u32>,
}

impl Voice {
    /// A sound is dropped if it would be over before the one that it cuts short.
    pub fn play(&mut self, sound: Sound, now: u32, counts_per_second: u32) {
        let length = |sound: Sound| counts(sound.millis(), counts_per_second);
        let outlasts = |(current, began): (Sound, u32)| {
            length(current) > now.wrapping_sub(began).saturating_add(length(sound))
        };
        if !self.playing.is_some_and(outlasts) {
            (self.playing, self.changes_at) = (Some((sound, now)), Some(now));
        }
    }

    /// When `update` is next needed.
    pub const fn deadline(&self) -> Option<u32> {
        self.changes_at
    }

    /// Gives the note to sound from `now` on, or silence, if that is a change.
    pub fn update(&mut self, now: u32, counts_per_second: u32) -> Option<Option<Note>> {
        self.follow_the_sound(now, counts_per_second);
        let note = self.effect.or(self.melody).filter(|note| note.strength > 0);
        (core::mem::replace(&mut self.note, note) != note).then_some(note)
    }

    fn follow_the_sound(&mut self, now: u32, counts_per_second: u32) -> Option<()> {
        self.changes_at.take_if(|at| has_passed(*at, now))?;
        let (sound, began) = self.playing?;
        let mut millis = 0;
        let current = sound.notes().find(|note| {
            millis += u32::from(note.millis);
            counts(millis, counts_per_second) > now.wrapping_sub(began)
        });
        self.changes_at = current.map(|_| began.wrapping_add(counts(millis, counts_per_second)));
        self.playing = current.and(self.playing);
        self.effect = current;
        Some(())
    }
}

/// In two parts, so that neither a fast clock overflows nor a slow one rounds to nothing.
const fn counts(millis: u32, counts_per_second: u32) -> u32 {
    counts_per_second / 1000 * millis + counts_per_second % 1000 * millis / 1000
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_keep_their_times_and_a_short_sound_does_not_cut_a_long_one() {
        const LONG: Sound = Sound::new(&[[69, 50, 4], [69, 10, 0], [81, 40, 4]]);
        const SHORT: Sound = Sound::new(&[[57, 20, 4]]);
        let (mut voice, mut changes) = (Voice::default(), Vec::new());
        for now in 0..200 {
            match now {
                0 => voice.play(LONG, now, 1000),
                30 | 90 => voice.play(SHORT, now, 1000),
                _ => {}
            }
            changes.extend(
                voice
                    .update(now, 1000)
                    .map(|note| (now, note.map_or(0, |note| note.hertz))),
            );
        }
        assert_eq!(changes, [(0, 440), (50, 0), (60, 880), (90, 220), (110, 0)]);
        assert_eq!(voice.deadline(), None);
    }

    #[test]
    fn a_sound_cuts_into_the_melody_which_then_goes_on() {
        let melody = Sound::new(&[[81, 200, 2]]).notes().next();
        let mut voice = Voice {
            melody,
            ..Voice::default()
        };
        let mut hertz_at = |now| {
            if now == 10 {
                voice.play(Sound::new(&[[57, 20, 4]]), now, 1000);
            }
            voice.update(now, 1000).flatten().map(|it| it.hertz)
        };
        assert_eq!(
            [0, 5, 10, 20, 30].map(&mut hertz_at),
            [Some(880), None, Some(220), None, Some(880)]
        );
    }
}
