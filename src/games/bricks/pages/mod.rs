//! The pages round the court. Each keeps its state while another is shown.

mod contents;
mod form;
mod home;
mod map;
mod scores;
mod standings;

use super::{controls::is_serve, edition::Rules, mode::Mode, texts};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Intent},
        platform::Platform,
        widgets::{Hint, HintBar, Pager},
    },
    game::LevelSet,
};
pub use contents::Contents;
use form::Form;
pub use form::Preview;
pub use home::Choice;
use home::Home;
use map::Map;
use standings::Standings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    Home,
    Start,
    Map,
    Ranking,
    Help,
    Play,
}

/// What a page asks of the game.
pub enum Outcome {
    /// With the name and the level that the form is filled in with.
    NewGame,
    Continue,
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
    has_modes: bool,
}

impl Pages {
    pub fn new(platform: &Platform, rules: &Rules) -> Self {
        let has_sets = cfg!(feature = "script") && platform.has_files && rules.has_workshop;
        Pages {
            map: Map::default(),
            has_modes: rules.has_modes,
            standings: Standings::default(),
            shown: Page::Home,
            home: Home::new(rules.home, has_sets && !platform.metrics.is_compact()),
            form: Form::new(LevelSet::BUILT_IN.last(), rules.has_modes, has_sets),
            help: Pager::new(&texts::HELP, platform),
        }
    }

    /// Whether it offers the picker of level sets, which needs a host that has their files.
    #[cfg(feature = "script")]
    pub const fn has_sets(&self) -> bool {
        self.form.has_sets
    }

    /// The editor needs 240x240 too.
    #[cfg(feature = "script")]
    pub const fn has_editor(&self) -> bool {
        self.home.has_editor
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

    pub fn show(&mut self, page: Page) {
        (self.shown, self.standings) = (page, Standings::default());
    }

    /// Shows the Ranking at the top ten of `mode`, or else at that of all games.
    pub fn show_ranking(&mut self, mode: Option<Mode>) {
        (self.shown, self.standings) = (Page::Ranking, Standings::of(mode));
    }

    /// Shows Home, with the cursor on Continue.
    pub const fn offer_to_continue(&mut self) {
        self.shown = Page::Home;
        self.home.point_at_continue();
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
            Page::Start if self.form.is_picking() => |_| false,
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
            Page::Home => match self.home.act(action, contents.can_continue, platform)? {
                Choice::Continue => return Some(Outcome::Continue),
                Choice::Start => self.shown = Page::Start,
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
                    (self.shown, self.map) = (
                        Page::Map,
                        Map::at(self.form.level().unwrap_or(0), contents.campaign()),
                    )
                }
            },
            Page::Map if back => self.shown = Page::Start,
            Page::Map => {
                let level = self.map.act(action, contents.campaign(), platform)?;
                self.shown = Page::Start;
                return self
                    .form
                    .play_level(level, contents.campaign())
                    .map(|_| Outcome::NewGame);
            }
            Page::Ranking | Page::Help if back => self.shown = Page::Home,
            Page::Ranking if self.has_modes && self.standings.turn(action, contents) => {}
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
        match self.shown {
            Page::Home | Page::Play => self.home.draw(canvas, contents.can_continue),
            Page::Start => self.form.draw(canvas, contents),
            Page::Map => {
                self.map
                    .draw(canvas, contents.campaign(), self.form.category().difficulty)
            }
            Page::Ranking => self.standings.draw(canvas, contents, self.has_modes),
            Page::Help => self.help.draw(canvas),
        }
    }

    /// For every page but the court.
    pub fn hints(&self, platform: &Platform) -> HintBar {
        let hints: &[Hint] = match self.shown {
            Page::Home | Page::Map | Page::Play => Hint::FOR_A_MENU,
            Page::Start => self.form.hints(),
            Page::Ranking if self.has_modes => Pager::HINTS,
            Page::Ranking => &[Hint::BACK],
            Page::Help => return Pager::hints(platform),
        };
        HintBar::footer_if_room(platform, hints)
    }
}
