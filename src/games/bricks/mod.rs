//! The brick breaker.

mod bests;
mod controls;
mod demo;
mod help;
mod levels;
mod lifecycle;
mod pages;
mod pilot;
mod ranking;
mod record;
mod report;
mod rules;
mod run;
mod sounds;
mod stored;
mod view;

pub use demo::Demo;
pub use levels::{LevelSet, LevelSetError};
pub use pilot::{Hands, Pilot};
pub use ranking::Ranking;
pub use record::{NameError, Record};

use super::{
    About, Effects, Game, Options, Reply, Request, Restart, Setup, SetupError, stored::Best,
};
use crate::engine::{
    canvas::Canvas,
    input::{Action, Button, Direction, Held},
    platform::Platform,
    random::Random,
    scheduler::Wake,
    search::SearchBudget,
    widgets::{HintBar, Item, Notice, Pager, Pick},
};
use bests::Bests;
use heapless::String;
use pages::{Form, Home, Page};
use run::Run;
use serde::ser::SerializeMap;
use view::Sparks;

const HOME: &str = "Bricks home";
const SKIP_LEVEL: &str = "Skip level";
const END_GAME: &str = "End game";

pub static ABOUT: About = About {
    name: "bricks",
    title: "Bricks",
    blurb: "Keep the ball up and clear the wall",
    picture: view::draw_picture,
    help: help::HELP,
    is_possible: stored::is_possible,
};

pub struct Bricks {
    platform: Platform,
    random: Random,
    levels: LevelSet,
    page: Page,
    home: Home,
    form: Form,
    help: Pager,
    ranking: Ranking,
    /// The game in progress, or the last one to end.
    run: Option<Run>,
    /// While `run` is set up over an unfinished game: that game's record, if it has a score.
    displaced: Option<Option<Record>>,
    last_name: String<{ record::NAME_BYTES }>,
    bests: Bests,
    sparks: Sparks,
    notice: Notice,
    /// The best score that this level had when it was begun, until that is passed.
    score_to_beat: u64,
}

impl Bricks {
    pub fn new(platform: Platform, seed: u64) -> Self {
        Bricks {
            platform,
            random: Random::stream(seed, ABOUT.name),
            levels: LevelSet::BUILT_IN,
            page: Page::Home,
            home: Home::default(),
            form: Form::new(platform, LevelSet::BUILT_IN.last()),
            help: Pager::new(help::HELP, platform),
            ranking: Ranking::default(),
            run: None,
            displaced: None,
            last_name: String::new(),
            bests: Bests::default(),
            sparks: Sparks::default(),
            notice: Notice::default(),
            score_to_beat: 0,
        }
    }

    fn unfinished(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| !run.has_ended())
    }

    /// The game, if the court is what is shown.
    fn on_court(&self) -> Option<&Run> {
        self.run.as_ref().filter(|_| self.page == Page::Play)
    }

    /// What `pilot` would hold, if a level is under way.
    pub fn ask(&self, pilot: &mut Pilot) -> Hands {
        let live = self
            .on_court()
            .filter(|run| !run.paused && run.round.is_under_way());
        live.map_or_else(Hands::default, |run| pilot.fly(&run.round))
    }

    fn on_court_mut(&mut self) -> Option<&mut Run> {
        self.run.as_mut().filter(|_| self.page == Page::Play)
    }
}

impl Game for Bricks {
    fn set_up(&mut self, setup: &Setup) -> Result<(), SetupError> {
        let levels = setup.levels.unwrap_or(self.levels);
        let name = setup.name.map(record::check_name).transpose()?;
        let last = levels.last();
        if let Some(asked) = setup.level.filter(|&asked| asked > last) {
            return Err(SetupError::Level { asked, last });
        }
        self.levels = levels;
        self.form.preset(name, setup.level, last);
        self.offer_levels(levels);
        if name.is_some() && setup.level.is_some() {
            if self.displaced.is_none() && self.unfinished().is_some() {
                self.displaced = Some(self.run.as_mut().and_then(Run::end));
            }
            self.start();
        }
        Ok(())
    }

    fn act(&mut self, action: Action, effects: &mut Effects) -> Option<Request> {
        self.respond(action, effects)
    }

    /// Off the court, Esc and B go back a page instead.
    fn pauses_on(&self, action: Action) -> bool {
        match self.page {
            Page::Play => action.is_menu() || action.button() == Some(Button::B),
            Page::Start if self.form.is_picking() => false,
            _ => action.button() == Some(Button::Menu),
        }
    }

    fn wants_text(&self) -> bool {
        self.page == Page::Start
    }

    fn tick(&mut self, held: &Held, _: SearchBudget, effects: &mut Effects) {
        self.notice.tick();
        self.play_a_tick(held.steering(), effects);
    }

    fn wake(&self, held: &Held) -> Wake {
        let live = self.on_court().filter(|run| !run.paused);
        let moving =
            live.is_some_and(|run| run.round.is_moving(held.steering()) || self.sparks.any());
        Wake::while_moving(moving).min(self.notice.wake())
    }

    fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Ranking(ranking) => self.ranking = ranking.clone(),
            Reply::ScoreNotSaved(why) => self.notice = Notice::failure("Score not saved", why),
            _ => {}
        }
    }

    fn suspend(&mut self) {
        self.notice = Notice::default();
        if let Some(run) = self.on_court_mut() {
            run.set_paused(true);
        }
    }

    fn resume(&mut self) {
        if let Some(run) = self.on_court_mut() {
            run.set_paused(false);
        }
    }

    fn leave(&mut self) {
        if self.page == Page::Play {
            self.page = Page::Home;
            self.home.point_at_continue();
        }
    }

    fn restart_would_be(&self) -> Restart {
        match self.on_court() {
            Some(run) if !run.has_ended() && run.round.lives > 0 => Restart::Harmless,
            _ => Restart::Impossible,
        }
    }

    fn restart(&mut self) {
        self.sparks = Sparks::default();
        if let Some(run) = self.run.as_mut().filter(|_| self.page == Page::Play) {
            run.restart_level();
            self.score_to_beat = self.bests.get(&run.levels, run.level);
        }
    }

    fn options(&self) -> Options {
        let Some(run) = self.on_court() else {
            return Options::new();
        };
        let live = self.restart_would_be() != Restart::Impossible;
        let skippable = live && !run.levels.is_built_in() && !run.is_on_last_level();
        let offers = [
            (SKIP_LEVEL, skippable),
            (END_GAME, !run.has_ended()),
            (HOME, true),
        ];
        offers
            .into_iter()
            .filter(|offer| offer.1)
            .map(|offer| Item::new(offer.0))
            .collect()
    }

    fn pick(&mut self, option: usize, _: Pick, effects: &mut Effects) {
        match self.options()[option].label {
            SKIP_LEVEL => self.next_level(),
            END_GAME => {
                self.end_run(effects);
                self.page = Page::Ranking;
            }
            _ => self.leave(),
        }
    }

    fn store(&self, space: &mut [u8]) -> usize {
        self.write_stored(space)
    }

    fn restore(&mut self, stored: &[u8]) {
        self.read_stored(stored);
    }

    fn list_bests(&self, list: &mut dyn FnMut(Best)) {
        self.bests.list().iter().copied().for_each(list);
    }

    fn recall_best(&mut self, best: Best) {
        let set = LevelSet::BUILT_IN;
        if best.table == set.id() && best.index <= set.last() {
            self.bests.raise(&set, best.index, best.score);
        }
    }

    fn is_urgent(&self) -> bool {
        self.on_court()
            .is_some_and(|run| !run.paused && run.round.status == rules::Status::Playing)
    }

    fn would_replace(&self) -> bool {
        self.displaced.is_some() && self.page == Page::Play
    }

    fn hints(&self) -> HintBar {
        self.page_hints()
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_page(canvas);
        self.notice
            .draw(canvas, self.platform.screen, Direction::Up);
    }

    fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        report::write(self, fields)
    }
}
