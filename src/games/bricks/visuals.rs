//! What the court shows and sounds besides the round itself.

use super::{
    rules::{Drop, Event, Round, Status, Steering},
    run::Run,
    sounds,
    view::{Curtain, Sparks, Wreck},
};
use crate::{
    engine::{input::Held, sound::Sound},
    game::Effects,
};

#[derive(Clone, Default)]
pub struct Visuals {
    sparks: Sparks,
    curtain: Curtain,
    wreck: Wreck,
}

impl Visuals {
    pub const fn sparks(&self) -> &Sparks {
        &self.sparks
    }

    pub const fn curtain(&self) -> Curtain {
        self.curtain
    }

    pub const fn wreck(&self) -> Wreck {
        self.wreck
    }

    /// Whether a tick of `run` would change anything that can be seen.
    pub fn has_motion(&self, run: &Run, held: &Held) -> bool {
        let is_moving = self.sparks.any() || self.curtain.is_moving() || self.wreck.is_moving();
        !run.is_paused() && (is_moving || run.round().is_moving(held.steering()))
    }

    /// One tick of `round`, with its sparks and sounds.
    pub fn play(&mut self, round: &mut Round, steering: Steering, effects: &mut Effects) {
        let (was_under_way, was_dark) = (round.is_under_way(), round.powers.has(Drop::Darkness));
        let paddle = round.paddle.area();
        self.sparks.tick();
        self.wreck.tick();
        round.tick(steering, &mut |event| {
            self.sparks.add(event);
            if event == Event::LostALife {
                self.wreck = Wreck::of(paddle);
            }
            effects.play(sounds::of(event));
        });
        self.curtain
            .tick(was_dark != round.powers.has(Drop::Darkness));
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
