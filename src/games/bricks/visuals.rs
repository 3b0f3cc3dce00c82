//! What the court shows and sounds besides the round itself.

use super::{
    rules::{Drop, Event, Path, Round, Status, Steering},
    run::Run,
    sounds,
    view::{Caption, Cue, Curtain, Drama, Sky, Sparks, Wreck, scene_of},
};
use crate::{
    engine::{input::Held, sound::Sound},
    game::{Effects, Ending},
};

#[derive(Clone, Default)]
pub struct Visuals {
    pub sparks: Sparks,
    pub curtain: Curtain,
    pub wreck: Wreck,
    pub sky: Sky,
    pub drama: Drama,
    /// Where the beam goes, while it is ready or firing. It is traced once a tick, and not for each strip.
    pub beam: Option<Path>,
    /// Whether this level's medals have opened one.
    pub has_a_new_prize: bool,
}

impl Visuals {
    /// For a level that has just begun.
    pub fn opening(run: Option<&Run>) -> Self {
        let boss = run.and_then(|run| run.round().boss.as_ref());
        Visuals {
            drama: boss.map_or(Drama::default(), |_| Drama::ENTRANCE),
            ..Visuals::default()
        }
    }

    /// The card of a beaten boss waits for its death.
    pub const fn ending(&self, run: &Run) -> Ending {
        if self.drama.is_dying() {
            Ending::Coming
        } else {
            run.ending()
        }
    }

    /// Whether a tick of `run` would change anything that can be seen.
    pub fn has_motion(&self, run: &Run, held: &Held) -> bool {
        let is_moving = self.sparks.any()
            || self.curtain.is_moving()
            || self.wreck.is_moving()
            || self.sky.is_moving()
            || self.drama.is_moving();
        !run.is_paused() && (is_moving || run.round().is_moving(held.steering()))
    }

    /// One tick of the round, with its sparks and sounds.
    pub fn play(&mut self, run: &mut Run, steering: Steering, effects: &mut Effects) {
        let scene = scene_of(run);
        let round = run.round_mut();
        let (was_under_way, was_dark) = (round.is_under_way(), round.powers.has(Drop::Darkness));
        let (paddle, was_surging, world) = (
            round.paddle.area(),
            round.is_surging(),
            round.world_of_endless(),
        );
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
        self.follow_the_beam(round, was_surging);
        if let Some(new) = round.world_of_endless().filter(|&new| Some(new) != world) {
            self.sparks.announce(Caption::World(new));
        }
        self.sky.tick(scene, scene_of(run));
        self.follow_the_boss(run, effects);
        match run.round().status {
            Status::Won if was_under_way && run.round().boss.is_some() => self.drama = Drama::DEATH,
            Status::Won if was_under_way => self.celebrate(effects),
            Status::Lost if was_under_way => effects.play(Sound::LOSE),
            _ => {}
        }
    }

    /// For a level that is won.
    pub fn celebrate(&mut self, effects: &mut Effects) {
        self.sparks.celebrate();
        effects.play(Sound::WIN);
    }

    pub fn announce_new_best(&mut self, effects: &mut Effects) {
        self.sparks.announce(Caption::NewBest);
        effects.play(Sound::NEW_BEST);
    }

    /// For a lost game that tops the ranking, in the place of the sad tune.
    pub fn celebrate_first_place(&mut self, effects: &mut Effects) {
        self.sparks.celebrate();

        effects.play_only(Sound::NEW_BEST);
    }

    fn follow_the_beam(&mut self, round: &Round, was_surging: bool) {
        let shows =
            round.status == Status::Playing && (round.beam.is_ready() || round.beam.is_firing());
        self.beam = shows.then(|| round.beam_path(round.paddle.area().center().x));
        if round.is_surging() && !was_surging {
            self.sparks.announce(Caption::Surge);
        }
    }

    fn follow_the_boss(&mut self, run: &Run, effects: &mut Effects) {
        let boss = run.round().boss.as_ref();
        match boss.and_then(|boss| self.drama.tick(boss.area())) {
            Some(Cue::Roar) => effects.play(sounds::ROAR),
            Some(Cue::Explosion(at)) => {
                self.sparks.explode(at);
                effects.play(sounds::BLAST);
            }
            Some(Cue::Shatter) => effects.play(sounds::SHATTER),
            Some(Cue::Over) => self.celebrate(effects),
            None => {}
        }
    }
}
