//! The pages round the court. Each keeps its state while another is shown.

mod form;
mod home;
mod standings;

use super::{controls::is_serve, levels::LevelSet, texts};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Intent},
        platform::Platform,
        widgets::{Hint, HintBar, Pager},
    },
    games::common::{Ranking, Record},
};
use form::Form;
use home::{Choice, Home};
use standings::Standings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Start,
    Ranking,
    Help,
    Play,
}

/// What a page asks of the game.
pub enum Outcome {
    /// With the name and the level that the form is filled in with.
    NewGame,
    Continue,
    Quit,
}

/// What the pages show of the game and of the arcade.
pub struct Contents<'a> {
    pub can_continue: bool,
    pub ranking: &'a Ranking,
    /// The game that has just been recorded.
    pub latest: Option<&'a Record>,
}

#[derive(Clone)]
pub struct Pages {
    shown: Page,
    home: Home,
    form: Form,
    standings: Standings,
    help: Pager,
}

impl Pages {
    pub fn new(platform: &Platform) -> Self {
        Pages {
            standings: Standings::default(),
            shown: Page::Home,
            home: Home::default(),
            form: Form::new(LevelSet::BUILT_IN.last()),
            help: Pager::new(texts::HELP, platform),
        }
    }

    pub const fn shown(&self) -> Page {
        self.shown
    }

    pub fn show(&mut self, page: Page) {
        (self.shown, self.standings) = (page, Standings::default());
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
    pub fn pauses_on(&self, action: Action) -> bool {
        match self.shown {
            Page::Play => action.is_menu() || action.button() == Some(Button::B),
            Page::Start if self.form.is_picking() => false,
            _ => action.button() == Some(Button::Menu),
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
            Page::Home if back => return Some(Outcome::Quit),
            Page::Home => match self.home.act(action, contents.can_continue, platform)? {
                Choice::Continue => return Some(Outcome::Continue),
                Choice::Start => self.shown = Page::Start,
                Choice::Ranking => self.shown = Page::Ranking,
                Choice::Help => self.shown = Page::Help,
                Choice::Quit => return Some(Outcome::Quit),
            },
            Page::Start => match self.form.act(action, platform)? {
                form::Outcome::Back => self.shown = Page::Home,
                form::Outcome::Play => return Some(Outcome::NewGame),
            },
            Page::Ranking | Page::Help if back => self.shown = Page::Home,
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
    pub fn draw(&self, canvas: &mut Canvas, contents: &Contents) {
        match self.shown {
            Page::Home | Page::Play => self.home.draw(canvas, contents.can_continue),
            Page::Start => self.form.draw(canvas, contents.can_continue),
            Page::Ranking => self.standings.draw(canvas, contents),
            Page::Help => self.help.draw(canvas),
        }
    }

    /// For every page but the court.
    pub fn hints(&self, platform: &Platform) -> HintBar {
        let hints: &[Hint] = match self.shown {
            Page::Home | Page::Play => Hint::FOR_A_MENU,
            Page::Start => self.form.hints(),
            Page::Ranking => &[Hint::BACK],
            Page::Help => return Pager::hints(platform),
        };
        HintBar::footer_if_room(platform, hints)
    }
}
