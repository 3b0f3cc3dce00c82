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
        rect::Rect,
        widgets::{Hint, HintBar, Pager},
    },
    games::common::{Ranking, Record},
};
use form::Form;
use home::{Choice, Home};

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

#[derive(Clone)]
pub struct Pages {
    screen: Rect,
    shown: Page,
    home: Home,
    form: Form,
    help: Pager,
}

impl Pages {
    pub fn new(platform: Platform) -> Self {
        Pages {
            screen: platform.screen,
            shown: Page::Home,
            home: Home::default(),
            form: Form::new(platform, LevelSet::BUILT_IN.last()),
            help: Pager::new(texts::HELP, platform),
        }
    }

    pub const fn shown(&self) -> Page {
        self.shown
    }

    pub const fn show(&mut self, page: Page) {
        self.shown = page;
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
    pub fn act(&mut self, action: Action, can_continue: bool) -> Option<Outcome> {
        let back = action.intent() == Some(Intent::Back);
        match self.shown {
            Page::Home if back => return Some(Outcome::Quit),
            Page::Home => match self.home.act(action, can_continue, self.screen)? {
                Choice::Continue => return Some(Outcome::Continue),
                Choice::Start => self.shown = Page::Start,
                Choice::Ranking => self.shown = Page::Ranking,
                Choice::Help => self.shown = Page::Help,
                Choice::Quit => return Some(Outcome::Quit),
            },
            Page::Start => match self.form.act(action)? {
                form::Outcome::Back => self.shown = Page::Home,
                form::Outcome::Play => return Some(Outcome::NewGame),
            },
            Page::Ranking | Page::Help if back => self.shown = Page::Home,
            Page::Ranking if is_serve(action) => self.shown = Page::Home,
            Page::Help => self.help.act(action),
            Page::Ranking | Page::Play => {}
        }
        None
    }

    /// For every page but the court. `latest` is the game that has just been recorded.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        can_continue: bool,
        ranking: &Ranking,
        latest: Option<&Record>,
    ) {
        match self.shown {
            Page::Home | Page::Play => self.home.draw(canvas, can_continue),
            Page::Start => self.form.draw(canvas, can_continue),
            Page::Ranking => standings::draw(canvas, ranking, latest),
            Page::Help => self.help.draw(canvas),
        }
    }

    pub fn hints(&self) -> HintBar {
        let hints: &[Hint] = match self.shown {
            Page::Home => Hint::FOR_A_MENU,
            Page::Start => self.form.hints(),
            Page::Ranking => &[Hint::BACK],
            Page::Help => return Pager::hints(self.screen),
            Page::Play => &[Hint::MENU],
        };
        HintBar::footer(self.screen, hints)
    }
}
