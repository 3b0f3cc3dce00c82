//! The pages round the court. Each keeps its state while another is shown.

mod contents;
mod endless;
mod form;
mod home;
mod map;
mod scores;
mod standings;

use super::{
    controls::is_serve,
    edition::Rules,
    medals::CampaignProgress,
    mode::{Category, Mode},
    preset::Preset,
    run::Entry,
    texts,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Intent},
        platform::Platform,
        widgets::{Hint, HintBar, Pager},
    },
    game::{InForce, LevelSet, Record},
};
pub use contents::Contents;
use endless::Endless;
use form::Form;
pub use form::{Focus, Preview};
pub use home::Choice;
use home::Home;
use map::Map;
pub use map::MapPage;
use standings::Standings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    Home,
    Start,
    Map,
    Endless,
    /// Asks for the name that a score lacks.
    Name,
    Ranking,
    Help,
    Play,
}

/// What a page asks of the game.
pub enum Outcome {
    /// The [entry](Pages::entry) that is chosen.
    NewGame,
    /// The player has given a name, or would rather not.
    Named,
    Continue,
    /// Through the looks of the paddle and the ball.
    StepStyle(i32),
    /// For the launcher.
    Leave,
    /// The picker of level sets, to play one.
    PickSet,
    /// The same, to edit one.
    EditSets,
}

#[derive(Clone)]
pub struct Pages {
    shown: Page,
    home: Home,
    form: Form,
    standings: Standings,
    help: Pager,
    map: Map,
    /// Unless the lineup leaves the campaign out.
    map_page: Option<&'static MapPage>,
    endless: Endless,
    /// The mode whose own page was opened last. With Classic, the form says all.
    mode: Mode,
    rules: InForce<Rules>,
    #[cfg(feature = "script")]
    has_editor: bool,
}

impl Pages {
    pub fn new(
        platform: &Platform,
        rules: InForce<Rules>,
        map_page: Option<&'static MapPage>,
    ) -> Self {
        let has_sets = cfg!(feature = "script") && platform.has_files && rules.has_workshop;
        let has_editor = has_sets && platform.device.is_desktop() && !platform.metrics.is_compact();
        Pages {
            map: Map::new(rules),
            map_page,
            endless: Endless::default(),
            mode: Mode::Classic,
            rules,
            #[cfg(feature = "script")]
            has_editor,
            standings: Standings::default(),
            shown: Page::Home,
            home: Home::new(
                rules.home,
                has_sets,
                has_editor && !rules.picker_leads_to_editor,
            ),
            form: Form::new(LevelSet::BUILT_IN.last(), rules, has_sets),
            help: Pager::new(&texts::HELP, platform),
        }
    }

    pub fn resize(&mut self, platform: &Platform) {
        self.help.resize(platform);
        self.form.resize(platform);
    }

    /// Whether it offers the picker of level sets, which needs a host that has their files.
    #[cfg(feature = "script")]
    pub const fn has_sets(&self) -> bool {
        self.form.has_sets
    }

    /// The editor needs a mouse and 240x240 too.
    #[cfg(feature = "script")]
    pub const fn has_editor(&self) -> bool {
        self.has_editor
    }

    /// The mode whose top ten the Ranking page is turned to.
    pub fn ranked_mode(&self) -> Option<Mode> {
        self.standings.mode()
    }

    /// Whether the Ranking page is turned to a level set's top ten.
    pub const fn ranks_a_set(&self) -> bool {
        self.standings.is_for_a_set()
    }

    pub const fn shown(&self) -> Page {
        self.shown
    }

    /// Tells each page, and what lies over it, from all others.
    pub fn number(&self) -> u8 {
        self.shown as u8 | u8::from(self.form.is_picking() || self.map.shows_prizes()) << 5
    }

    pub fn shows_prizes(&self) -> bool {
        self.shown == Page::Map && self.map.shows_prizes()
    }

    pub fn show(&mut self, page: Page) {
        self.map.close_prizes();
        (self.shown, self.standings) = (page, Standings::default());
    }

    /// Shows the Ranking at the top ten of `mode`, or else at that of all games.
    pub fn show_ranking(&mut self, mode: Option<Mode>) {
        (self.shown, self.standings) = (Page::Ranking, Standings::of(mode));
    }

    /// Shows Home, with the cursor on Continue.
    pub const fn offer_to_continue(&mut self) {
        self.shown = Page::Home;
        self.home.point_at(Choice::Continue);
    }

    pub fn ask_for_a_name(&mut self, platform: &Platform) {
        self.shown = Page::Name;
        self.form.open_picker(platform);
    }

    /// Shows the page on which a game in `mode` is begun.
    pub fn open(&mut self, mode: Mode, contents: &Contents) {
        self.choose(mode);
        self.shown = match mode {
            Mode::Classic => Page::Start,
            Mode::Campaign => Page::Map,
            Mode::Endless => Page::Endless,
        };
        self.endless = Endless::default();
        self.map.close_prizes();
        if let Some((
            Category {
                mode: Mode::Campaign,
                ..
            },
            level,
        )) = contents.unfinished
        {
            self.map.point_at(level, contents.campaign());
        }
    }

    /// Has the Start page offer a set with this `last_level`, from `level`.
    #[cfg(feature = "script")]
    pub fn offer_set(&mut self, last_level: u32, level: u32, campaign: &CampaignProgress) {
        let preset = Preset {
            name: None,
            level: Some(level),
            mode: None,
            difficulty: None,
            last_level,
        };
        self.form.preset(&preset, campaign);
    }

    /// Takes a host's choices, or those of an earlier run.
    pub fn preset(&mut self, preset: &Preset, campaign: &CampaignProgress) {
        let mut for_the_form = *preset;
        if let Some(mode) = preset.mode.filter(|_| self.rules.modes_have_pages) {
            // Classic leaves the cursor alone, which may be on Continue.
            match mode {
                Mode::Classic => self.mode = mode,
                _ => self.choose(mode),
            }
            let level = for_the_form.level.take_if(|_| mode != Mode::Classic);
            self.map.point_at(level.unwrap_or(u32::MAX), campaign);
            for_the_form.mode = None;
        }
        self.form.preset(&for_the_form, campaign);
    }

    /// Offers the level that has just been opened.
    pub fn follow_the_campaign(&mut self, campaign: &CampaignProgress) {
        self.map.point_at(u32::MAX, campaign);
        self.form.follow_the_campaign(campaign);
    }

    /// Of the next new game.
    pub fn category(&self) -> Category {
        match self.mode {
            Mode::Classic => self.form.category(),
            mode => Category {
                mode,
                ..self.form.category()
            },
        }
    }

    /// The next new game.
    pub fn entry(&self) -> Entry {
        let entry = Entry {
            level: match self.mode {
                Mode::Classic => self.form.level().unwrap_or(0),
                Mode::Campaign => self.map.level(),
                Mode::Endless => 0,
            },
            difficulty: self.category().difficulty,
            is_boss_run: false,
            rules: self.rules,
        };
        if self.shows_prizes() {
            entry.boss_run()
        } else {
            entry
        }
    }

    pub const fn form(&self) -> &Form {
        &self.form
    }

    pub const fn form_mut(&mut self) -> &mut Form {
        &mut self.form
    }

    /// Off the court, Esc and B go back a page instead.
    pub const fn pauses_on(&self) -> fn(Action) -> bool {
        match self.shown {
            Page::Play => |action| action.is_menu() || action.button() == Some(Button::B),
            Page::Start | Page::Name if self.form.is_picking() => |_| false,
            _ => |action| action.button() == Some(Button::Menu),
        }
    }

    /// For every page but the court.
    pub fn act(
        &mut self,
        action: Action,
        contents: &Contents,
        platform: &Platform,
    ) -> Option<Outcome> {
        let back = action.intent() == Some(Intent::Back);
        match self.shown {
            Page::Home if back => return Some(Outcome::Leave),
            Page::Home => match self
                .home
                .act(action, contents.unfinished.is_some(), platform)?
            {
                Choice::Continue => return Some(Outcome::Continue),
                Choice::Start => self.open(Mode::Classic, contents),
                Choice::Campaign => self.open(Mode::Campaign, contents),
                Choice::Endless => self.open(Mode::Endless, contents),
                Choice::LevelSets => return Some(Outcome::PickSet),
                Choice::Ranking => self.shown = Page::Ranking,
                Choice::Help => self.shown = Page::Help,
                Choice::Editor => return Some(Outcome::EditSets),
                Choice::Quit => return Some(Outcome::Leave),
            },
            Page::Start => match self.form.act(action, contents.campaign(), platform)? {
                form::Outcome::Back => self.shown = Page::Home,
                form::Outcome::Play => return Some(Outcome::NewGame),
                form::Outcome::Sets => return Some(Outcome::PickSet),
                form::Outcome::Map => {
                    self.shown = Page::Map;
                    self.map
                        .point_at(self.form.level().unwrap_or(0), contents.campaign());
                }
            },
            Page::Endless | Page::Ranking | Page::Help if back => self.shown = Page::Home,
            Page::Map => match (self.map_page?.act)(&mut self.map, action, contents, platform)? {
                map::Outcome::Back if self.mode == Mode::Classic => self.shown = Page::Start,
                map::Outcome::Back => self.shown = Page::Home,
                map::Outcome::StepStyle(step) => return Some(Outcome::StepStyle(step)),
                map::Outcome::StepDifficulty(step) => self.form.step_difficulty(step),
                map::Outcome::Play if self.mode == Mode::Classic => {
                    self.shown = Page::Start;
                    self.form
                        .play_level(self.map.level(), contents.campaign())?;
                    return Some(Outcome::NewGame);
                }
                map::Outcome::Play if self.map_goes_on(contents) => return Some(Outcome::Continue),
                map::Outcome::Play => return Some(Outcome::NewGame),
            },
            Page::Endless => {
                match self
                    .endless
                    .act(action, self.category().difficulty, contents, platform)?
                {
                    endless::Outcome::Continue => return Some(Outcome::Continue),
                    endless::Outcome::Play => return Some(Outcome::NewGame),
                    endless::Outcome::Step(step) => self.form.step_difficulty(step),
                }
            }
            Page::Name => {
                return self
                    .form
                    .ask_name(action, contents.campaign(), platform)
                    .then_some(Outcome::Named);
            }
            Page::Ranking
                if self.rules.has_modes && self.standings.turn(action, contents, platform) => {}
            Page::Ranking => {
                if !self.standings.scroll(action, contents, platform) && is_serve(action) {
                    self.shown = Page::Home;
                }
            }
            Page::Help => self.help.act(action, platform),
            Page::Play => {}
        }
        None
    }

    /// For every page but the court.
    #[inline(never)] // So that its locals are not on the stack while the court is drawn.
    pub fn draw(&self, canvas: &mut Canvas, contents: &Contents) {
        let (home, difficulty) = (
            |canvas: &mut Canvas| self.home.draw(canvas, contents.unfinished.is_some()),
            self.category().difficulty,
        );
        match self.shown {
            Page::Home | Page::Play => home(canvas),
            Page::Start => self.form.draw(canvas, contents, None),
            Page::Name => self
                .form
                .draw(canvas, contents, contents.latest.map(Record::score)),
            Page::Map => match self.map_page {
                Some(page) => (page.draw)(
                    &self.map,
                    canvas,
                    contents,
                    difficulty,
                    self.map_goes_on(contents),
                ),
                None => home(canvas),
            },
            Page::Endless => self.endless.draw(canvas, difficulty, contents, &home),
            Page::Ranking => self.standings.draw(canvas, contents, self.rules.has_modes),
            Page::Help => self.help.draw(canvas),
        }
    }

    /// For every page but the court.
    pub fn hints(&self, platform: &Platform) -> HintBar {
        let hints: &[Hint] = match self.shown {
            Page::Map if self.shows_prizes() => return HintBar::footer(platform, Hint::FOR_A_MENU),
            Page::Home | Page::Map | Page::Play => Hint::FOR_A_MENU,
            Page::Endless => return HintBar::footer(platform, Hint::FOR_A_MENU),
            Page::Start => self.form.hints(),
            Page::Name => form::NAMING_HINTS,
            Page::Ranking if self.rules.has_modes => Pager::HINTS,
            Page::Ranking => &[Hint::BACK],
            Page::Help => return Pager::hints(platform),
        };
        HintBar::footer_if_room(platform, hints)
    }

    /// Whether letters are text, and whether Backspace erases.
    pub const fn typing(&self) -> (bool, bool) {
        let has_form = matches!(self.shown, Page::Start | Page::Name);
        (has_form, has_form && self.form.erases())
    }

    /// Makes `mode` that of the next new game, and puts Home's cursor on it.
    fn choose(&mut self, mode: Mode) {
        self.mode = mode;
        self.home
            .point_at([Choice::Start, Choice::Campaign, Choice::Endless][mode as usize]);
    }

    /// Whether the level under the map's cursor is the very one that the unfinished game is on.
    fn map_goes_on(&self, contents: &Contents) -> bool {
        self.mode == Mode::Campaign
            && !self.shows_prizes()
            && contents.unfinished == Some((self.category(), self.map.level()))
    }
}
