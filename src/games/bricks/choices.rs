//! What the player's keys, buttons and answers do, on the court and on the pages.

#[cfg(feature = "script")]
use super::workshop::Purpose;
use super::{
    controls::{self, Command},
    edition::MenuLine,
    flow::report_missing_levels,
    game::{Bricks, contents, show_result},
    kept::Context,
    mode::Mode,
    pages::{Outcome, Page},
    play::WhichLevel,
    questions::Loss,
    run::Run,
    sounds::SERVE,
};
use crate::{
    engine::{input::Action, widgets::menu_sound},
    game::Request,
};

impl Bricks {
    pub(super) fn act_on_court(&mut self, action: Action, context: &mut Context) -> Option<()> {
        let run = self.play.run_mut()?;
        if !run.is_paused() {
            self.pointer.steer(
                action,
                run.round_mut(),
                &self.layout.court,
                self.platform.device,
            );
        }
        let court = self.layout.court.holding(&run.round().field);
        match controls::command(
            controls::through_buttons(action, run, &court, &self.platform),
            run,
            self.platform.device,
        )? {
            Command::SetPaused(true) => self.set_paused(true),
            Command::SetPaused(false) => self.resume(context),
            Command::Restart => context.ask(Request::Restart),
            Command::Serve => {
                context
                    .effects
                    .play(run.round_mut().serve().then_some(SERVE));
                context.commit();
            }
            Command::NextLevel => self.begin_level(WhichLevel::Next, context),
            Command::MoveOn => self.move_on(context),
            Command::TryAgain => {
                let entry = run.another_try();
                let course = self.play.course_for(Mode::Campaign, entry.level, context);
                report_missing_levels(
                    course.map(|course| self.start(course, entry, context)),
                    context,
                );
            }
            Command::ShowRanking => show_result(run, &mut self.pages, &self.platform),
        }
        Some(())
    }

    pub(super) fn act_on_page(&mut self, action: Action, context: &mut Context) {
        context.effects.play(menu_sound(action));
        let records = context.records().of(|kept| &kept.records);
        let outcome = self.pages.act(
            action,
            &contents(&self.play, &self.preview, &records),
            &self.platform,
        );
        self.update_preview(context);
        match outcome {
            Some(Outcome::Leave) => context.ask(Request::Leave),
            #[cfg(feature = "script")]
            Some(Outcome::PickSet) => self.workshop.open(
                Purpose::Play,
                self.pages.has_editor() && self.rules.picker_leads_to_editor,
            ),
            #[cfg(feature = "script")]
            Some(Outcome::EditSets) => self.workshop.open(Purpose::Edit, false),
            Some(Outcome::Continue) => {
                let result = self.play.continue_run(context);
                report_missing_levels(result.map(|()| self.pages.show(Page::Play)), context);
            }
            Some(Outcome::NewGame) => self.propose(Loss::NewGame, context),
            Some(Outcome::StepStyle(step)) => {
                let records = &mut context.kept.records;
                records.prizes.step_style(step, records.campaign.count());
            }
            Some(Outcome::Named) => {
                self.sign(context);
                self.pages
                    .show_ranking(self.play.run().and_then(Run::placed_in));
            }
            _ => {}
        }
    }

    /// Opens the page of a mode, unless a name is still wanted.
    pub(super) fn go_to(&mut self, mode: Mode, context: &Context) {
        if self.pages.shown() != Page::Name {
            let records = context.records().of(|kept| &kept.records);
            self.pages
                .open(mode, &contents(&self.play, &self.preview, &records));
        }
    }

    /// Asks first, if there is anything to lose.
    fn propose(&mut self, loss: Loss, context: &mut Context) {
        let run = self.play.unfinished();
        let is_costly = match loss {
            Loss::SkipLevel => run.is_some_and(Run::is_level_begun),
            Loss::EndGame => run.is_some_and(Run::is_begun),
            Loss::NewGame => run.is_some_and(Run::is_begun) || context.would_replace(),
        };
        match is_costly && self.rules.asks_before_a_loss {
            true => context.confirm(loss.question()),
            false => self.accept(loss, context),
        }
    }

    pub(super) fn accept(&mut self, loss: Loss, context: &mut Context) {
        match loss {
            Loss::SkipLevel => self.begin_level(WhichLevel::Next, context),
            Loss::EndGame => {
                self.end(context);
                if let Some(run) = self.play.run() {
                    show_result(run, &mut self.pages, &self.platform);
                }
            }
            Loss::NewGame => {
                let entry = self.pages.entry();
                let result = self.chosen_course(entry.level, context).map(|course| {
                    context.commit();
                    self.play.end(context);
                    self.start(course, entry, context);
                });
                report_missing_levels(result, context);
            }
        }
    }

    pub(super) fn resume(&mut self, context: &Context) {
        self.pointer
            .resume(context.held.pointer(), self.platform.device);
        self.set_paused(false);
    }

    pub(super) fn leave(&mut self, context: &mut Context) {
        if self.pages.shown() == Page::Play {
            self.sign(context);
            self.pages.offer_to_continue();
        }
    }

    pub(super) fn pick(&mut self, line: MenuLine, context: &mut Context) {
        match line {
            MenuLine::SkipLevel => self.propose(Loss::SkipLevel, context),
            MenuLine::EndGame => self.propose(Loss::EndGame, context),
            MenuLine::Home => self.leave(context),
            MenuLine::MoveOn => self.move_on(context),
        }
    }
}
