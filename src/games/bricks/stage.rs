//! What the court shows and sounds besides the round itself.

use super::{
    rules::{Round, Status, Steering},
    sounds,
    view::Sparks,
};
use crate::{engine::sound::Sound, games::common::Effects};

#[derive(Clone, Default)]
pub struct Stage {
    sparks: Sparks,
}

impl Stage {
    pub const fn sparks(&self) -> &Sparks {
        &self.sparks
    }

    pub fn is_moving(&self) -> bool {
        self.sparks.any()
    }

    /// One tick of `round`, with its sparks and sounds.
    pub fn play(&mut self, round: &mut Round, steering: Steering, effects: &mut Effects) {
        let was_under_way = round.is_under_way();
        self.sparks.tick();
        round.tick(steering, &mut |event| {
            self.sparks.add(event);
            effects.play(sounds::of(event));
        });
        match round.status {
            Status::Won if was_under_way => {
                self.sparks.celebrate();
                effects.play(Sound::WIN);
            }
            Status::Lost if was_under_way => effects.play(Sound::LOSE),
            _ => {}
        }
    }

    pub fn announce_new_best(&mut self, effects: &mut Effects) {
        self.sparks.announce_new_best();
        effects.play(Sound::NEW_BEST);
    }

    /// For a lost game that tops the ranking, in the place of the sad tune.
    pub fn celebrate_first_place(&mut self, effects: &mut Effects) {
        self.sparks.celebrate();
        effects.play_only(Sound::NEW_BEST);
    }
}
