//! The game as the arcade sees it: its parts, and how each command changes them.

use super::{
    computer::{Buttons, Pilot},
    controls::{self, Command, MenuLine, PointerTracker},
    edition::Rules,
    layout::Layout,
    levels::Course,
    pages::{Contents, Outcome, Page, Pages, Preview},
    play::{LevelsGone, Play, Series},
    preset::Preset,
    report,
    rules::{Event, Status, Steering},
    run::Run,
    save::{self, Saved},
    sounds::{self, SERVE},
    stage::Stage,
    view::View,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Direction, Held},
        platform::Platform,
        random::Random,
        rect::Rect,
        scheduler::Wake,
        widgets::{Hint, HintBar, Notice, NoticePlace, Pick, menu_sound},
    },
    games::common::*,
};
use serde::ser::SerializeMap;

pub struct Bricks {
    platform: Platform,
    layout: Layout,
    play: Play,
    pages: Pages,
    stage: Stage,
    pointer: PointerTracker,
    preview: Preview,
}

pub struct Bookmark {
    series: Series,
    pages: Pages,
    stage: Stage,
}

impl Bricks {
    /// What `pilot` would hold, if a level is under way.
    pub fn ask(&self, pilot: &mut Pilot) -> Buttons {
        let round = self
            .running()
            .map(Run::round)
            .filter(|round| round.is_under_way());
        round.map_or_else(Buttons::default, |round| pilot.play(round))
    }

    /// Shows the Start page, as after a choice of set. A game on the court waits under Continue.
    #[cfg(feature = "script")]
    pub fn show_start(&mut self, context: &Context) {
        self.suspend();
        self.pages.show(Page::Start);
        self.pages.form_mut().focus_for_play();
        self.update_preview(context);
    }

    /// The `state` fields that every page has, for a `page` that lies over the game.
    #[cfg(feature = "script")]
    pub fn report_under<M: SerializeMap>(
        &self,
        page: &str,
        records: &Records,
        fields: &mut M,
    ) -> Result<(), M::Error> {
        report::write_any_page(page, &self.pages, None, records, fields)
    }

    /// The game, if the court is what is shown.
    fn on_court(&self) -> Option<&Run> {
        self.play.run().filter(|_| self.pages.shown() == Page::Play)
    }

    fn running(&self) -> Option<&Run> {
        self.on_court().filter(|run| !run.is_paused())
    }

    fn set_paused(&mut self, is_paused: bool) {
        if let (Page::Play, Some(run)) = (self.pages.shown(), self.play.run_mut()) {
            run.set_paused(is_paused);
        }
    }

    fn act_on_court(&mut self, action: Action, context: &mut Context) -> Option<Request> {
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
            Command::SetPaused(true) => self.suspend(),
            Command::SetPaused(false) => self.resume(context),
            Command::Restart => return Some(Request::Restart),
            Command::Serve => {
                context
                    .effects
                    .play(run.round_mut().serve().then_some(SERVE));
                context.commit();
            }
            Command::NextLevel => self.begin_level(1, context),
            Command::ShowRanking => self.pages.show_ranking(run.placed_in()),
        }
        None
    }

    fn act_on_page(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        context.effects.play(menu_sound(action));
        self.pages.follow(Rules::of(context.edition));
        let contents = contents(&self.play, &self.preview, context.records);
        let outcome = self.pages.act(action, &contents, &self.platform);
        self.update_preview(context);
        let result = match outcome? {
            Outcome::Ask(request) => return Some(request),
            Outcome::Continue => self
                .play
                .continue_run(context)
                .map(|()| self.pages.show(Page::Play)),
            Outcome::NewGame => self.course_for_the_form(context).map(|course| {
                context.commit();
                self.play.end(context);
                self.start(course, context);
            }),
        };
        report_missing_levels(result, context);
        None
    }

    fn course_for_the_form<'a>(&self, context: &Context<'a>) -> Result<Course<'a>, LevelsGone> {
        let form = self.pages.form();
        self.play
            .course_for(form.category().mode, form.level().unwrap_or(0), context)
    }

    fn update_preview(&mut self, context: &Context) {
        if self.pages.shown() == Page::Start {
            self.preview.show(
                self.course_for_the_form(context)
                    .ok()
                    .zip(self.pages.form().level()),
            );
        }
    }

    /// Starts the game that the form describes, if it is filled in.
    fn start(&mut self, course: Course, context: &mut Context) {
        if let Some(entry) = self.pages.form().filled_in() {
            self.play.start(entry, course, context);
            context.records.forget_places();
            self.pages.show(Page::Play);
            (self.stage, self.pointer) = Default::default();
        }
    }

    /// Begins the level that is `step` on from the current one, unless giving that up costs the last life.
    fn begin_level(&mut self, step: u32, context: &mut Context) {
        let rules = Rules::of(context.edition);
        if let Some(run) = self.play.run_mut()
            && rules.passed_ball_is_lost
            && run.round_under(rules).lose_passed_balls()
        {
            context.effects.play(sounds::of(Event::LostALife));
            context.effects.push(Effect::Checkpoint);
            if !run.can_restart() {
                return run.set_paused(false);
            }
        }
        self.stage = Stage::default();
        report_missing_levels(self.play.begin_level(step, context), context);
    }
}

fn contents<'a>(play: &'a Play, preview: &'a Preview, records: &'a Records) -> Contents<'a> {
    Contents {
        can_continue: play.unfinished().is_some(),
        records,
        latest: play.latest(),
        set_id: play.chosen_levels(),
        preview,
    }
}

/// What a new game's first move does to the `unfinished` one.
fn replacement_of(unfinished: Option<&Run>, records: &Records, edition: Edition) -> Replacement {
    Replacement {
        is_destructive: unfinished.is_some(),
        record: unfinished.and_then(Run::record),
        category: unfinished.and_then(|run| run.category(records, Rules::of(edition))),
    }
}

fn report_missing_levels(result: Result<(), LevelsGone>, context: &mut Context) {
    if result.is_err() {
        let advice = Rules::of(context.edition).advice_without_its_set;
        *context.notice = Notice::failure("Its level set is gone", advice);
    }
}

impl Controls for Bricks {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        match self.pages.shown() {
            Page::Play => self.act_on_court(action, context),
            _ => self.act_on_page(action, context),
        }
    }

    fn pauses_on(&self, action: Action) -> bool {
        self.pages.pauses_on(action)
    }

    fn wants_text(&self) -> bool {
        self.pages.shown() == Page::Start
    }

    fn pointer_grab(&self) -> Option<PointerGrab> {
        controls::pointer_grab(self.on_court()?, &self.layout.court)
    }
}

impl Timed for Bricks {
    fn tick(&mut self, context: &mut Context) {
        let is_running = self.running().is_some();
        let Some(run) = self.play.run_mut().filter(|_| is_running) else {
            return;
        };
        let (before, rules) = (run.round().status, Rules::of(context.edition));
        let may_sweep =
            self.pointer
                .may_sweep(context.held.pointer(), run.round(), &self.layout.court);
        let steering = Steering {
            keys: context.held.steering(),
            sweeps: may_sweep && rules.paddle_sweeps,
        };
        self.stage
            .play(run.round_under(rules), steering, context.effects);
        let status = run.round().status;
        if self.play.raise_best(&mut context.records.bests) {
            self.stage.announce_new_best(context.effects);
        }
        if status == Status::Won && before != status {
            self.play.award_medals(context.records);
            self.pages.form_mut().follow_the_campaign(context.records);
        }
        // The record goes first: a save without it would have lost the game and its score.
        if self.play.is_decided() {
            self.play.end(context);
        }
        if status != before {
            context.effects.push(Effect::Checkpoint);
            let place = self.play.run().and_then(|run| run.place(context.records));
            if status == Status::Lost && place == Some(1) {
                self.stage.celebrate_first_place(context.effects);
            }
        }
    }

    fn wake(&self, held: &Held) -> Wake {
        Wake::while_moving(
            self.on_court()
                .is_some_and(|run| self.stage.has_motion(run, held)),
        )
    }

    fn suspend(&mut self) {
        self.set_paused(true);
    }

    fn resume(&mut self, context: &mut Context) {
        self.pointer
            .resume(context.held.pointer(), self.platform.device);
        self.set_paused(false);
    }

    fn is_urgent(&self) -> bool {
        self.running()
            .is_some_and(|run| run.round().status == Status::Playing)
    }
}

impl SetUp for Bricks {
    fn set_up(
        &mut self,
        setup: &Setup,
        context: &mut Context,
    ) -> Result<Option<Replacement>, SetupError> {
        let mut preset = Preset::of(setup, self.pages.form().last_level())?;
        let (starts_a_game, rules) = (preset.starts_a_game(), Rules::of(context.edition));

        if let Some(set) = setup.lent_levels {
            self.play.choose_levels(set.id());
            if rules.opens_on_furthest_level {
                preset
                    .level
                    .get_or_insert(set.furthest(&context.records.bests));
            }
        }
        self.pages.form_mut().preset(&preset, context.records);
        self.update_preview(context);
        if !starts_a_game {
            return Ok(None);
        }
        let mut replacement = None;
        let started = self.course_for_the_form(context).map(|course| {
            let unfinished = self.play.unfinished();
            replacement =
                unfinished.map(|run| replacement_of(Some(run), context.records, context.edition));
            self.start(course, context);
        });
        report_missing_levels(started, context);
        Ok(replacement)
    }
}

impl Lifecycle for Bricks {
    fn restart_would_be(&self) -> Restart {
        match self.on_court().is_some_and(Run::can_restart) {
            true => Restart::Harmless,
            false => Restart::Impossible,
        }
    }

    fn restart(&mut self, context: &mut Context) {
        self.begin_level(0, context);
    }

    fn enter(&mut self, context: &mut Context) {
        self.update_preview(context);
    }

    fn leave(&mut self) {
        if self.pages.shown() == Page::Play {
            self.pages.offer_to_continue();
        }
    }
}

impl Options for Bricks {
    type Line = MenuLine;

    fn lines(&self, _: Offer) -> Lines<MenuLine> {
        let lines = |run| controls::menu_lines(run, self.play.is_on_last_level());
        self.on_court().map_or_else(Lines::new, lines)
    }

    fn pick(&mut self, line: MenuLine, _: Pick, context: &mut Context) {
        match line {
            MenuLine::SkipLevel => self.begin_level(1, context),
            MenuLine::EndGame => {
                self.play.end(context);
                let mode = self.play.run().and_then(Run::placed_in);
                self.pages.show_ranking(mode);
            }
            MenuLine::Home => self.leave(),
        }
    }
}

impl Appearance for Bricks {
    fn draw(&self, canvas: &mut Canvas, records: &Records) {
        let Some(run) = self.on_court() else {
            return self
                .pages
                .draw(canvas, &contents(&self.play, &self.preview, records));
        };
        let best = run.score_to_beat(records).max(run.score().into());
        View {
            run,
            best,
            layout: &self.layout,
            stage: &self.stage,
        }
        .draw(canvas, records);
    }

    fn hints(&self) -> HintBar {
        match self.pages.shown() {
            Page::Play => HintBar::new(self.layout.hints, &[Hint::MENU]),
            _ => self.pages.hints(&self.platform),
        }
    }

    fn warning_line(&self) -> Option<Rect> {
        self.on_court()
            .map(|_| self.layout.warning_line(&self.platform))
    }

    /// The court has no title, and the paddle must stay in view.
    fn notice_place(&self, platform: &Platform) -> NoticePlace {
        match self.on_court() {
            Some(_) => NoticePlace {
                space: self.layout.notice_space(platform),
                edge: Direction::Up,
            },
            None => NoticePlace::foot(platform),
        }
    }
}

impl Store for Bricks {
    fn store(&self, space: &mut [u8]) -> Result<usize, TooLarge> {
        save::write(
            self.play.last_name(),
            self.play.last_category(),
            self.play.unfinished(),
            space,
        )
    }

    fn load(&mut self, chunk: Chunk) {
        if let Some(saved) = Saved::read(chunk) {
            self.play.load(&saved);
        }
    }

    fn after_restore(&mut self, chunk: Chunk, records: &mut Records, _: Edition) {
        if let Some(top_ten) = Saved::read(chunk).and_then(|saved| saved.top_ten) {
            top_ten.add_to(&mut records.ranking);
        }
        let Category { mode, difficulty } = self.play.last_category();
        let preset = Preset {
            name: Some(self.play.last_name()),
            level: None,
            mode: Some(mode),
            difficulty: Some(difficulty),
            last_level: self.pages.form().last_level(),
        };
        self.pages.form_mut().preset(&preset, records);
        self.play.forget_goals();
        if self.play.run().is_some() {
            self.pages.offer_to_continue();
        }
    }

    #[cfg(feature = "script")]
    fn take_up(&mut self, news: News, context: &mut Context) -> bool {
        let ([old, new], page) = ([news.old, news.new].map(save::run_in), self.pages.shown());
        if let Some(replacement) = context.replacement {
            *replacement = replacement_of(new.as_ref(), context.records, context.edition);
        } else if old.as_ref().map(Run::standing) != new.as_ref().map(Run::standing) {
            self.play.drop_run();
            self.load(news.new);
            self.stage = Stage::default();
            if page == Page::Play || (page == Page::Home && !news.is_shown) {
                self.pages.offer_to_continue();
            }
        }
        self.pages.shown() != page
    }

    fn card_facts(&self) -> CardFacts {
        CardFacts {
            is_waiting: self.play.unfinished().is_some(),
            ..CardFacts::default()
        }
    }

    fn levels_in_use(&self) -> Option<u64> {
        self.play.unfinished().map(Run::set_id)
    }
}

impl Persistent for Bricks {
    type Bookmark = Bookmark;
    type Records = BrickRecords;

    fn first_bookmark(platform: Platform, seed: u64) -> Bookmark {
        Bookmark {
            series: Series::new(Random::stream(seed, "bricks")),
            pages: Pages::new(&platform),
            stage: Stage::default(),
        }
    }

    fn bookmark(&self) -> Bookmark {
        let mut pages = self.pages.clone();
        // A game that has ended is not stored, so there will be no court to come back to.
        if let Some(run) = self.on_court().filter(|run| run.has_ended()) {
            pages.show_ranking(run.placed_in());
        }
        Bookmark {
            series: self.play.series().clone(),
            pages,
            stage: self.stage.clone(),
        }
    }

    fn new(platform: Platform, bookmark: &Bookmark) -> Self {
        Bricks {
            platform,
            layout: Layout::new(&platform),
            play: Play::new(bookmark.series.clone()),
            pages: bookmark.pages.clone(),
            stage: bookmark.stage.clone(),
            pointer: PointerTracker::default(),
            preview: Preview::default(),
        }
    }

    fn check(bookmark: &Bookmark, setup: &Setup) -> Result<(), SetupError> {
        Preset::of(setup, bookmark.pages.form().last_level()).map(drop)
    }
}

impl Report for Bricks {
    fn report<M: SerializeMap>(&self, records: &Records, fields: &mut M) -> Result<(), M::Error> {
        report::write(
            &self.pages,
            self.on_court(),
            &self.layout.court,
            records,
            fields,
        )
    }
}
