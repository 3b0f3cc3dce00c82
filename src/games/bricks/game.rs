//! The game as the arcade sees it: its parts, and how each event changes them.

#[cfg(feature = "script")]
use super::workshop::{Purpose, Workshop};
use super::{
    computer::{Buttons, Pilot},
    controls::{self, Command, PointerTracker},
    edition::{MenuLine, Rules},
    kept::{Context, Kept},
    layout::Layout,
    levels::Course,
    migrate,
    mode::Category,
    pages::{Contents, Outcome, Page, Pages, Preview},
    play::{self, LevelsGone, Play},
    preset::Preset,
    records::BrickRecords,
    report,
    rules::{self, Status, Steering},
    run::Run,
    save::Saved,
    skin,
    sounds::{self, SERVE},
    texts,
    view::{self, View},
    visuals::Visuals,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Direction},
        platform::Platform,
        scheduler::Wake,
        widgets::{Hint, HintBar, Item, Notice, NoticePlace, menu_sound},
    },
    game::{
        self, About, Chunk, Conflict, Cover, Effect, Encoder, Event, Game, News, Record, Records,
        Request, Resolution, Restart, Stored, TooLarge,
    },
};
use serde::ser::SerializeMap;

/// The brick breaker.
pub struct Bricks {
    platform: Platform,
    pub(super) rules: &'static Rules,
    layout: Layout,
    pub(super) play: Play,
    pub(super) pages: Pages,
    visuals: Visuals,
    pointer: PointerTracker,
    preview: Preview,
    /// While it is open, it lies over all else. Firmware has no session to serve it.
    #[cfg(feature = "script")]
    pub(crate) workshop: Workshop,
}

impl Game for Bricks {
    const ABOUT: About = About {
        name: "bricks",
        short_blurb: "Clear the wall",
        help: &texts::HELP,
        order: 3,
        shows_names: true,
        skins: skin::SKINS,
        ..About::new(
            *b"BRIX",
            "Bricks",
            "Keep the ball up and clear the wall",
            |canvas, area| view::draw_picture(canvas, area.into()),
        )
    };

    type Saved = Saved;
    type Kept = Kept;

    #[inline(never)] // So that it is built in its place, and not on the stack.
    fn new(saved: Option<Saved>, context: &mut Context) -> Self {
        let (platform, kept) = (*context.platform, &mut *context.kept);
        if let (Some(saved), true) = (&saved, context.is_restoring) {
            reopen(saved, kept);
        }
        Bricks {
            platform,
            rules: kept.rules,
            layout: Layout::new(&platform),
            play: Play::new(kept.play.clone(), saved),
            pages: kept.pages.clone(),
            visuals: kept.visuals.clone(),
            pointer: PointerTracker::default(),
            preview: Preview::default(),
            #[cfg(feature = "script")]
            workshop: Workshop::new(platform, core::mem::take(&mut kept.picker)),
        }
    }

    fn update(&mut self, event: Event, context: &mut Context) -> Wake {
        match event {
            #[cfg(feature = "script")]
            Event::Input(_) | Event::Tick if self.workshop.is_open() => {
                self.workshop.update(event, self.rules, context)
            }
            Event::Input(action) if self.pages.shown() == Page::Play => {
                _ = self.act_on_court(action, context)
            }
            Event::Input(action) => self.act_on_page(action, context),
            Event::Tick => self.tick(context),
            Event::Enter => self.update_preview(context),
            Event::Suspend => self.set_paused(true),
            Event::Resume => self.resume(context),
            Event::Restart => self.begin_level(0, context),
            Event::Menu(id, _) => MenuLine::from_repr(id)
                .into_iter()
                .for_each(|line| self.pick(line, context)),
            Event::Leave => self.leave(),
            Event::Refresh => {}
        }
        #[cfg(feature = "script")]
        if self.workshop.is_open() {
            return self.workshop.wake(context.held);
        }
        Wake::while_moving(
            self.on_court()
                .is_some_and(|run| self.visuals.has_motion(run, context.held)),
        )
    }

    fn draw(&self, canvas: &mut Canvas, records: Records<Kept>) {
        let records = &records.of(|kept| &kept.records);
        #[cfg(feature = "script")]
        if self.workshop.is_open() {
            return self.workshop.draw(canvas, records);
        }
        let Some(run) = self.on_court() else {
            return self
                .pages
                .draw(canvas, &contents(&self.play, &self.preview, records));
        };
        let best = run
            .score_to_beat(records.bests, records.kept)
            .max(run.score().into());
        View {
            run,
            best,
            layout: &self.layout,
            visuals: &self.visuals,
        }
        .draw(canvas, records);
    }

    fn save(&self) -> Saved {
        self.play.save()
    }

    fn status(&self, status: &mut game::Status) {
        status.is_unfinished = self.play.unfinished().is_some();
        #[cfg(feature = "script")]
        if self.workshop.is_open() {
            return self.workshop.status(status);
        }
        (status.menu, status.pauses_on) = (self.rules.menu, self.pages.pauses_on());
        status.restart = match self.on_court().is_some_and(Run::can_restart) {
            true => Restart::Harmless,
            false => Restart::Impossible,
        };
        let Some(run) = self.on_court() else {
            status.wants_text = self.pages.shown() == Page::Start;
            return status.hints = self.pages.hints(&self.platform);
        };
        status.is_urgent = !run.is_paused() && run.round().status == Status::Playing;
        status.pointer_grab = controls::pointer_grab(run, &self.layout.court);
        status.hints = HintBar::new(self.layout.hints, &[Hint::MENU]);
        status.warning_line = Some(self.layout.warning_line(&self.platform));
        // The court has no title, and the paddle must stay in view.
        status.notice_place = NoticePlace {
            space: self.layout.notice_space(&self.platform),
            edge: Direction::Up,
        };
    }

    fn menu_item(&self, id: u8) -> Option<Item> {
        let run = self.on_court()?;
        // Some loaded levels wall their bricks in.
        let can_skip = run.can_restart() && !run.is_built_in() && !self.play.is_on_last_level();
        Some(Item::new(match MenuLine::from_repr(id)? {
            MenuLine::SkipLevel if can_skip => "Skip level",
            MenuLine::EndGame if !run.has_ended() => "End game",
            MenuLine::Home => "Bricks home",
            _ => return None,
        }))
    }

    fn put_away(&mut self, kept: &mut Kept) {
        (kept.play, kept.pages, kept.visuals) = (
            self.play.state().clone(),
            self.pages.clone(),
            self.visuals.clone(),
        );
        // A game that has ended is not stored, so there will be no court to come back to.
        if let Some(run) = self.on_court().filter(|run| run.has_ended()) {
            kept.pages.show_ranking(run.placed_in());
        }
        #[cfg(feature = "script")]
        {
            kept.picker = core::mem::take(&mut self.workshop.picker);
            kept.set_in_use = self.set_in_use();
        }
    }

    fn report<M: SerializeMap>(
        &self,
        records: Records<Kept>,
        fields: &mut M,
    ) -> Result<(), M::Error> {
        let records = &records.of(|kept| &kept.records);
        #[cfg(feature = "script")]
        if self.workshop.is_open() {
            let page = if self.workshop.is_editing() {
                "editor"
            } else {
                "sets"
            };
            report::write_any_page(page, &self.pages, None, records, fields)?;
            return self.workshop.report(fields);
        }
        report::write(
            &self.pages,
            self.on_court(),
            &self.layout.court,
            records,
            fields,
        )
    }

    fn give_up(saved: &Saved, kept: &mut Kept) -> Option<Record> {
        play::record(saved.run.as_ref()?, kept)
    }

    /// Of two games that have both moved, the one that is further on stays.
    fn merge(conflict: &Conflict<Saved>, _: &mut Kept) -> Resolution<Saved> {
        let (ours, theirs) = (conflict.ours.standing(), conflict.theirs.standing());
        let before = conflict.before.as_ref().and_then(Saved::standing);
        match theirs != before && (ours == before || ours < theirs) {
            true => Resolution::Theirs,
            false => Resolution::Ours,
        }
    }

    fn take_up(&mut self, News { old, new, is_shown }: News<Saved>, context: &mut Context) -> bool {
        let page = self.pages.shown();
        if let Some(cover) = context.cover {
            *cover = Cover::replacing(new.run.is_some());
        } else if old.standing() != new.standing() {
            self.play.take_up(new);
            self.visuals = Visuals::default();
            if page == Page::Play || (page == Page::Home && !is_shown) {
                self.pages.offer_to_continue();
            }
        }
        self.pages.shown() != page
    }
}

impl Bricks {
    /// What `pilot` would hold, if a level is under way.
    pub(crate) fn ask(&self, pilot: &mut Pilot) -> Buttons {
        let round = self
            .running()
            .map(Run::round)
            .filter(|round| round.is_under_way());
        round.map_or_else(Buttons::default, |round| pilot.play(round))
    }

    /// The id of the set that the unfinished game was begun on.
    #[cfg(feature = "script")]
    pub(crate) fn set_in_use(&self) -> Option<u64> {
        self.play.unfinished().map(Run::set_id)
    }

    /// The game, if the court is what is shown.
    fn on_court(&self) -> Option<&Run> {
        self.play.run().filter(|_| self.pages.shown() == Page::Play)
    }

    fn running(&self) -> Option<&Run> {
        self.on_court().filter(|run| !run.is_paused())
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        if let (Page::Play, Some(run)) = (self.pages.shown(), self.play.run_mut()) {
            run.set_paused(is_paused);
        }
    }

    fn act_on_court(&mut self, action: Action, context: &mut Context) -> Option<()> {
        let run = self.play.run_mut()?;
        if !run.is_paused() {
            self.pointer.steer(
                action,
                run.round_mut(),
                &self.layout.court,
                self.platform.device,
            );
        }
        match controls::command(action, run)? {
            Command::SetPaused(true) => self.set_paused(true),
            Command::SetPaused(false) => self.resume(context),
            Command::Restart => context.ask(Request::Restart),
            Command::Serve => {
                context
                    .effects
                    .play(run.round_mut().serve().then_some(SERVE));
                context.commit();
            }
            Command::NextLevel => self.begin_level(1, context),
            Command::ShowRanking => self.pages.show_ranking(run.placed_in()),
        }
        Some(())
    }

    fn act_on_page(&mut self, action: Action, context: &mut Context) {
        context.effects.play(menu_sound(action));
        let records = context.records().of(|kept| &kept.records);
        let outcome = self.pages.act(
            action,
            &contents(&self.play, &self.preview, &records),
            &self.platform,
        );
        self.update_preview(context);
        let result = match outcome {
            Some(Outcome::Leave) => return context.ask(Request::Leave),
            #[cfg(feature = "script")]
            Some(Outcome::PickSet) => return self.workshop.open(Purpose::Play),
            #[cfg(feature = "script")]
            Some(Outcome::EditSets) => return self.workshop.open(Purpose::Edit),
            Some(Outcome::Continue) => self
                .play
                .continue_run(context)
                .map(|()| self.pages.show(Page::Play)),
            Some(Outcome::NewGame) => self.course_for_the_form(context).map(|course| {
                context.commit();
                self.play.end(context);
                self.start(course, context);
            }),
            _ => return,
        };
        report_missing_levels(result, context);
    }

    pub(super) fn course_for_the_form<'a>(
        &self,
        context: &Context<'a>,
    ) -> Result<Course<'a>, LevelsGone> {
        let form = self.pages.form();
        self.play
            .course_for(form.category().mode, form.level().unwrap_or(0), context)
    }

    pub(super) fn update_preview(&mut self, context: &Context) {
        if self.pages.shown() == Page::Start {
            self.preview.show(
                self.course_for_the_form(context)
                    .ok()
                    .zip(self.pages.form().level()),
            );
        }
    }

    /// Starts the game that the form describes, if it is filled in.
    pub(super) fn start(&mut self, course: Course, context: &mut Context) {
        if let Some(entry) = self.pages.form().filled_in() {
            self.play.start(entry, course, context);
            context.ranking.forget_place();
            context.kept.records.sets.forget_places();
            self.pages.show(Page::Play);
            (self.visuals, self.pointer) = Default::default();
        }
    }

    /// Begins the level that is `step` on from the current one, unless giving that up costs the last life.
    fn begin_level(&mut self, step: u32, context: &mut Context) {
        let rules = context.kept.rules;
        if let Some(run) = self.play.run_mut()
            && rules.passed_ball_is_lost
            && run.round_under(rules).lose_passed_balls()
        {
            context.effects.play(sounds::of(rules::Event::LostALife));
            context.effects.push(Effect::Checkpoint);
            if !run.can_restart() {
                return run.set_paused(false);
            }
        }
        self.visuals = Visuals::default();
        report_missing_levels(self.play.begin_level(step, context), context);
    }

    fn tick(&mut self, context: &mut Context) {
        let is_running = self.running().is_some();
        let Some(run) = self.play.run_mut().filter(|_| is_running) else {
            return;
        };
        let (before, rules) = (run.round().status, context.kept.rules);
        let may_sweep =
            self.pointer
                .may_sweep(context.held.pointer(), run.round(), &self.layout.court);
        let steering = Steering {
            keys: context.held.steering(),
            sweeps: may_sweep && rules.paddle_sweeps,
        };
        self.visuals
            .play(run.round_under(rules), steering, context.effects);
        let status = run.round().status;
        if self.play.raise_best(context.bests) {
            self.visuals.announce_new_best(context.effects);
        }
        if status == Status::Won && before != status {
            self.play.award_medals(&mut context.kept.records.campaign);
            self.pages
                .form_mut()
                .follow_the_campaign(&context.kept.records.campaign);
        }
        // The record goes first: a save without it would have lost the game and its score.
        if self.play.is_decided() {
            self.play.end(context);
        }
        if status != before {
            context.effects.push(Effect::Checkpoint);
            let records = context.records().of(|kept| &kept.records);
            let place = self.play.run().and_then(|run| run.place(&records));
            if status == Status::Lost && place == Some(1) {
                self.visuals.celebrate_first_place(context.effects);
            }
        }
    }

    fn resume(&mut self, context: &Context) {
        self.pointer
            .resume(context.held.pointer(), self.platform.device);
        self.set_paused(false);
    }

    fn leave(&mut self) {
        if self.pages.shown() == Page::Play {
            self.pages.offer_to_continue();
        }
    }

    fn pick(&mut self, line: MenuLine, context: &mut Context) {
        match line {
            MenuLine::SkipLevel => self.begin_level(1, context),
            MenuLine::EndGame => {
                self.play.end(context);
                self.pages
                    .show_ranking(self.play.run().and_then(Run::placed_in));
            }
            MenuLine::Home => self.leave(),
        }
    }
}

/// Gets the pages ready for a game that an earlier run has `saved`.
fn reopen(saved: &Saved, kept: &mut Kept) {
    let Category { mode, difficulty } = saved.last_category;
    let preset = Preset {
        name: Some(&saved.last_name),
        level: None,
        mode: Some(mode),
        difficulty: Some(difficulty),
        last_level: kept.pages.form().last_level(),
    };
    kept.pages
        .form_mut()
        .preset(&preset, &kept.records.campaign);
    kept.play.goals = None;
    if saved.run.is_some() {
        kept.pages.offer_to_continue();
    }
}

fn contents<'a>(
    play: &'a Play,
    preview: &'a Preview,
    records: &'a Records<'a, BrickRecords>,
) -> Contents<'a> {
    Contents {
        can_continue: play.unfinished().is_some(),
        records,
        latest: play.latest(),
        set_id: play.chosen_levels(),
        preview,
    }
}

pub(super) fn report_missing_levels(result: Result<(), LevelsGone>, context: &mut Context) {
    if result.is_err() {
        let advice = context.kept.rules.advice_without_its_set;
        *context.notice = Notice::failure("Its level set is gone", advice);
    }
}

impl Stored for Saved {
    type Room = [u8; 1225];

    const VERSION: u8 = migrate::VERSION;

    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        self.write(encoder)
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        Saved::read(bytes)
    }

    fn migrate(old: Chunk, encoder: &mut Encoder) -> Option<()> {
        migrate::to_newest(old, encoder)
    }

    fn is_possible(&self) -> bool {
        self.is_valid()
    }

    fn unfinished(&self) -> Option<Record> {
        self.run.as_ref().map(Run::record_so_far)
    }
}
