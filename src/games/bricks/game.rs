//! The game as the arcade sees it: its parts, and how each command changes them.

use super::{
    computer::{Buttons, Pilot},
    controls::{self, Command, MenuLine, PointerTracker},
    layout::Layout,
    levels::LevelSet,
    pages::{Contents, Outcome, Page, Pages},
    play::{LevelsGone, Play, Series},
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
        input::{Action, Held},
        platform::Platform,
        random::Random,
        rect::Rect,
        scheduler::Wake,
        widgets::{Hint, HintBar, Notice, Pick, menu_sound},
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
            Command::ShowRanking => self.pages.show(Page::Ranking),
        }
        None
    }

    fn act_on_page(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        context.effects.play(menu_sound(action));
        let contents = contents(&self.play, context.records);
        let result = match self.pages.act(action, &contents, &self.platform)? {
            Outcome::Quit => return Some(Request::Leave),
            Outcome::Continue => self
                .play
                .take_up(context)
                .map(|()| self.pages.show(Page::Play)),
            Outcome::NewGame => self.levels_for_the_form(context).map(|set| {
                context.commit();
                self.play.end(context);
                self.start(set, context);
            }),
        };
        report_missing_levels(result, context);
        None
    }

    fn levels_for_the_form<'a>(
        &self,
        context: &Context<'a>,
    ) -> Result<LevelSet<&'a [u8]>, LevelsGone> {
        let level = self.pages.form().filled_in().map_or(0, |(_, level)| level);
        self.play.levels_for(level, context)
    }

    /// Starts the game that the form describes, if it is filled in.
    fn start(&mut self, set: LevelSet<&[u8]>, context: &mut Context) {
        if let Some((name, level)) = self.pages.form().filled_in() {
            self.play.start(name, set, level, context);
            context.records.ranking.forget_place();
            self.pages.show(Page::Play);
            (self.stage, self.pointer) = Default::default();
        }
    }

    /// Begins the level that is `step` on from the current one, unless giving that up costs the last life.
    fn begin_level(&mut self, step: u32, context: &mut Context) {
        if let Some(run) = self.play.run_mut()
            && context.edition.has(Change::PassedBallIsLost)
            && run.round_mut().lose_passed_balls()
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

fn contents<'a>(play: &'a Play, records: &'a Records) -> Contents<'a> {
    Contents {
        can_continue: play.unfinished().is_some(),
        ranking: &records.ranking,
        latest: play.latest(),
    }
}

fn report_missing_levels(result: Result<(), LevelsGone>, context: &mut Context) {
    if result.is_err() {
        let advice = "Your game is kept. Load the set again with --levels.";
        *context.notice = Notice::failure("Its level set is gone", advice);
    }
}

/// Gives the name, and the last level of the set that new games would be played on.
fn check_setup<'a>(setup: &Setup<'a>, pages: &Pages) -> Result<(Option<&'a str>, u32), SetupError> {
    let name = setup.name.map(check_name).transpose()?;
    let set = setup.lent_levels.or(setup.levels);
    let last = set.map_or(pages.form().last_level(), |set| set.last());
    match setup.level {
        Some(asked) if asked > last => Err(SetupError::Level { asked, last }),
        _ => Ok((name, last)),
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
        let round = self.running().filter(|_| self.is_urgent())?.round();
        Some(PointerGrab {
            home: self.layout.court.point(round.paddle.area().center()),
            area: self.layout.court.area.into(),
        })
    }
}

impl Timed for Bricks {
    fn tick(&mut self, context: &mut Context) {
        let is_running = self.running().is_some();
        let Some(run) = self.play.run_mut().filter(|_| is_running) else {
            return;
        };
        let before = run.round().status;
        let may_sweep =
            self.pointer
                .may_sweep(context.held.pointer(), run.round(), &self.layout.court);
        let steering = Steering {
            keys: context.held.steering(),
            sweeps: may_sweep && context.edition.has(Change::PaddleSweepsToPointer),
        };
        self.stage.play(run.round_mut(), steering, context.effects);
        let status = run.round().status;
        if self.play.raise_best(&mut context.records.bests) {
            self.stage.announce_new_best(context.effects);
        }
        // The record goes first: a save without it would have lost the game and its score.
        if self.play.is_decided() {
            self.play.end(context);
        }
        if status != before {
            context.effects.push(Effect::Checkpoint);
            if status == Status::Lost && context.records.ranking.place() == Some(1) {
                self.stage.celebrate_first_place(context.effects);
            }
        }
    }

    fn wake(&self, held: &Held) -> Wake {
        let is_moving =
            |run: &Run| run.round().is_moving(held.steering()) || self.stage.is_moving();
        Wake::while_moving(self.running().is_some_and(is_moving))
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

impl Lifecycle for Bricks {
    fn set_up(
        &mut self,
        setup: &Setup,
        context: &mut Context,
    ) -> Result<Option<Replacement>, SetupError> {
        let (name, last_level) = check_setup(setup, &self.pages)?;
        if let Some(set) = setup.levels {
            context.levels.kept.choose(set, self.levels_in_use());
        }
        if let Some(set) = setup.lent_levels.or(setup.levels) {
            self.play.choose_levels(set.id());
        }
        self.pages.form_mut().preset(name, setup.level, last_level);
        if name.is_none() || setup.level.is_none() {
            return Ok(None);
        }
        let mut replacement = None;
        let started = self.levels_for_the_form(context).map(|set| {
            let unfinished = self.play.unfinished();
            replacement = unfinished.map(|run| Replacement {
                is_destructive: true,
                record: run.record(),
            });
            self.start(set, context);
        });
        report_missing_levels(started, context);
        Ok(replacement)
    }

    fn restart_would_be(&self) -> Restart {
        match self.on_court().is_some_and(Run::can_restart) {
            true => Restart::Harmless,
            false => Restart::Impossible,
        }
    }

    fn restart(&mut self, context: &mut Context) {
        self.begin_level(0, context);
    }

    fn leave(&mut self) {
        if self.pages.shown() == Page::Play {
            self.pages.offer_to_continue();
        }
    }
}

impl Options for Bricks {
    type Line = MenuLine;

    fn lines(&self) -> Lines<MenuLine> {
        let lines = |run| controls::menu_lines(run, self.play.is_on_last_level());
        self.on_court().map_or_else(Lines::new, lines)
    }

    fn pick(&mut self, line: MenuLine, _: Pick, context: &mut Context) {
        match line {
            MenuLine::SkipLevel => self.begin_level(1, context),
            MenuLine::EndGame => {
                self.play.end(context);
                self.pages.show(Page::Ranking);
            }
            MenuLine::Home => self.leave(),
        }
    }
}

impl Appearance for Bricks {
    fn draw(&self, canvas: &mut Canvas, records: &Records) {
        let Some(run) = self.on_court() else {
            return self.pages.draw(canvas, &contents(&self.play, records));
        };
        let best = records
            .bests
            .get(run.set_id(), run.level())
            .max(run.score().into());
        View {
            run,
            best,
            layout: &self.layout,
            sparks: self.stage.sparks(),
        }
        .draw(canvas, &records.ranking);
    }

    fn hints(&self) -> HintBar {
        match self.pages.shown() {
            Page::Play => HintBar {
                area: self.layout.hints,
                hints: &[Hint::MENU],
            },
            _ => self.pages.hints(&self.platform),
        }
    }

    fn warning_line(&self) -> Option<Rect> {
        self.on_court()
            .map(|_| self.layout.warning_line(&self.platform))
    }
}

impl Store for Bricks {
    fn store(&self, space: &mut [u8]) -> Result<usize, TooLarge> {
        save::write(self.play.last_name(), self.play.unfinished(), space)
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
        let last_level = self.pages.form().last_level();
        self.pages
            .form_mut()
            .preset(Some(self.play.last_name()), None, last_level);
        self.play.forget_goals();
        if self.play.run().is_some() {
            self.pages.offer_to_continue();
        }
    }

    fn levels_in_use(&self) -> Option<u64> {
        self.play.unfinished().map(Run::set_id)
    }
}

impl Persistent for Bricks {
    type Bookmark = Bookmark;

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
        if self.on_court().is_some_and(Run::has_ended) {
            pages.show(Page::Ranking);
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
        }
    }

    fn check(bookmark: &Bookmark, setup: &Setup) -> Result<(), SetupError> {
        check_setup(setup, &bookmark.pages).map(drop)
    }
}

impl Report for Bricks {
    fn report<M: SerializeMap>(&self, records: &Records, fields: &mut M) -> Result<(), M::Error> {
        report::write(
            &self.pages,
            self.on_court(),
            &self.layout.court,
            &records.ranking,
            fields,
        )
    }
}
