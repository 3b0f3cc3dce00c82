//! Where input goes on each page, and what it does on the court.

use super::{
    Bricks,
    pages::{Choice, Outcome, Page},
    rules::Status,
    sounds::SERVE,
    view::ORIGIN,
};
use crate::{
    engine::{
        input::{Action, Intent},
        widgets::{Notice, menu_sound},
    },
    games::{Effects, Request},
};

impl Bricks {
    pub(super) fn respond(&mut self, action: Action, effects: &mut Effects) -> Option<Request> {
        let back = action.intent() == Some(Intent::Back);
        effects.play(menu_sound(action).filter(|_| self.page != Page::Play));
        match self.page {
            Page::Home if back => return Some(Request::Leave),
            Page::Home => return self.respond_at_home(action),
            Page::Start => match self.form.act(action)? {
                Outcome::Back => self.page = Page::Home,
                Outcome::Play => {
                    self.end_displaced(effects);
                    self.end_run(effects);
                    self.start();
                }
            },
            Page::Ranking | Page::Help if back => self.page = Page::Home,
            Page::Ranking if is_serve(action) => self.page = Page::Home,
            Page::Ranking => {}
            Page::Help => self.help.act(action),
            Page::Play => return self.respond_on_court(action, effects),
        }
        None
    }

    fn respond_at_home(&mut self, action: Action) -> Option<Request> {
        let can_continue = self.unfinished().is_some();
        self.page = match self.home.act(action, can_continue, self.platform.screen)? {
            Choice::Continue if self.missing_levels().is_some() => {
                let advice = "Your game is kept. Load the set again with --levels.";
                self.notice = Notice::failure("Its level set is gone", advice);
                Page::Home
            }
            Choice::Continue => Page::Play,
            Choice::Start => Page::Start,
            Choice::Ranking => Page::Ranking,
            Choice::Help => Page::Help,
            Choice::Quit => return Some(Request::Leave),
        };
        None
    }

    fn respond_on_court(&mut self, action: Action, effects: &mut Effects) -> Option<Request> {
        let run = self.run.as_mut()?;
        if let Some(at) = action.pointer().filter(|_| !run.paused) {
            run.round.paddle.head_for(at.x - ORIGIN.x);
        }
        match action.shortcut() {
            Some('p') => run.set_paused(!run.paused),
            Some('r') => return Some(Request::Restart),
            _ if action == Action::Blur => run.set_paused(true),
            _ if !is_serve(action) => {}
            _ if run.has_ended() => self.page = Page::Ranking,
            _ if run.paused => run.set_paused(false),
            _ if run.round.status == Status::Won => self.next_level(),
            _ => {
                effects.play(run.round.serve().then_some(SERVE));
                self.end_displaced(effects);
            }
        }
        None
    }
}

fn is_serve(action: Action) -> bool {
    action.intent() == Some(Intent::Confirm) || action.is_click()
}
