//! A game from its start to its end, with what each step means for the pages, the records and the effects.

use super::{
    controls::PointerTracker,
    game::Bricks,
    kept::Context,
    levels::Course,
    pages::Page,
    play::{LevelsGone, WhichLevel},
    rules::{self, Status, Steering},
    run::{Entry, Run},
    sounds,
    visuals::Visuals,
};
use crate::{
    engine::widgets::Notice,
    game::{Effect, Ending},
};

/// How far a level has come, by the rules and on the screen.
#[derive(Clone, Copy)]
struct Stage {
    status: Status,
    ending: Ending,
}

impl Stage {
    const fn of(run: &Run, visuals: &Visuals) -> Self {
        Stage {
            status: run.round().status,
            ending: visuals.ending(run),
        }
    }
}

impl Bricks {
    /// Starts a game, with the name that the pages have.
    pub(super) fn start(&mut self, course: Course, entry: Entry, context: &mut Context) {
        self.sign(context);
        self.play.start(
            self.pages.form().valid_name().unwrap_or(""),
            entry,
            course,
            context,
        );
        context.ranking.forget_place();
        context.kept.records.sets.forget_places();
        self.pages.show(Page::Play);
        (self.visuals, self.pointer) =
            (Visuals::opening(self.play.run()), PointerTracker::default());
    }

    /// Begins a level, unless giving the current one up costs the last life.
    pub(super) fn begin_level(&mut self, which: WhichLevel, context: &mut Context) {
        let rules = context.kept.rules;
        if let Some(run) = self.play.run_mut()
            && rules.passed_ball_is_lost
            && run.round_mut().lose_passed_balls()
        {
            context.effects.play(sounds::of(rules::Event::LostALife));
            context.effects.push(Effect::Checkpoint);
            if !run.can_restart() {
                return run.set_paused(false);
            }
        }
        report_missing_levels(self.play.begin_level(which, context), context);
        self.visuals = Visuals::opening(self.play.run());
    }

    /// Leaves the last bricks standing.
    pub(super) fn move_on(&mut self, context: &mut Context) {
        if let Some(run) = self.play.run_mut() {
            let before = Stage::of(run, &self.visuals);
            run.round_mut().move_on();
            run.set_paused(false);
            self.visuals.celebrate(context.effects);
            self.settle(before, context);
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        let is_running = self.running().is_some();
        let Some(run) = self.play.run_mut().filter(|_| is_running) else {
            return;
        };
        let (before, rules) = (Stage::of(run, &self.visuals), context.kept.rules);
        let may_sweep =
            self.pointer
                .may_sweep(context.held.pointer(), run.round(), &self.layout.court);
        let steering = Steering {
            keys: context.held.steering(),
            sweeps: may_sweep && rules.paddle_sweeps,
        };
        self.visuals.play(run, steering, context.effects);
        self.settle(before, context);
    }

    /// Draws the consequences of play, from the stage that it was at `before`.
    fn settle(&mut self, before: Stage, context: &mut Context) {
        let now = self
            .play
            .run()
            .map_or(before.status, |run| run.round().status);
        if self.play.raise_best(context.bests) {
            self.visuals.announce_new_best(context.effects);
        }
        if now == Status::Won && now != before.status {
            self.visuals.has_a_new_prize = self.play.award_medals(&mut context.kept.records);
            self.pages
                .follow_the_campaign(&context.kept.records.campaign);
        }
        // The record goes first: a save without it would have lost the game and its score.
        if self.play.is_decided() {
            self.end(context);
        }
        if now != before.status {
            context.effects.push(Effect::Checkpoint);
        }
        let has_its_card = |run: &&Run| {
            before.ending != Ending::Shown && self.visuals.ending(run) == Ending::Shown
        };
        let Some(run) = self.play.run().filter(has_its_card) else {
            return;
        };
        let records = context.records().of(|kept| &kept.records);
        if now == Status::Lost && run.place(&records) == Some(1) {
            self.visuals.celebrate_first_place(context.effects);
        } else if let Some(soundtrack) = self.soundtrack {
            context.effects.play_jingle((soundtrack.jingle)(run));
        }
    }

    /// A game that was begun without a name takes any that has been typed since.
    pub(super) fn end(&mut self, context: &mut Context) {
        self.play.end(context);
        if self.pages.form().valid_name().is_some() {
            self.sign(context);
        }
    }

    /// Records a score that waits for a name, with whatever has been typed.
    pub(crate) fn sign(&mut self, context: &mut Context) {
        self.play.sign(self.pages.form().valid_name(), context);
    }
}

pub(super) fn report_missing_levels(result: Result<(), LevelsGone>, context: &mut Context) {
    let advice = context.kept.rules.advice_without_its_set;
    *context.notice = match result {
        Ok(()) => return,
        Err(LevelsGone::Set) => Notice::failure("Its level set is gone", advice),
        Err(LevelsGone::Campaign) => Notice::failure(
            "No campaign here",
            "Your game waits for a build that has it.",
        ),
    };
}
