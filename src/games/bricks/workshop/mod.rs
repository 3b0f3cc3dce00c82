//! The picker and the editor for level sets, which lie over the brick game while they are open.
//!
//! Neither holds anything without a bound. Each [asks](Ask) for what it needs, and a session, which has
//! the list of sets and the set that is being edited, shows it a part.

mod editor;
mod exchange;
mod linked;
mod naming;
mod picker;
mod trial;

pub use editor::Sheet;
pub use exchange::{
    Ask, Card, Edit, INITIALS, Listing, MOST_CARDS, OpenLevel, Purpose, initial_of,
};
pub use picker::SetPicker;

use super::{edition::Rules, records::Records, report};
use crate::{
    engine::{canvas::Canvas, input::Held, platform::Platform, scheduler::Wake},
    game::{Context, Event, InForce, Restart, Status},
};
use editor::Editor;
use exchange::{Asks, Left};
use linked::Linked;
use serde::ser::SerializeMap;

/// Its pages come after the game's own.
const FIRST_PAGE: u8 = 100;
const LINKED_PAGE: u8 = 120;

pub struct Workshop {
    platform: Platform,
    rules: InForce<Rules>,
    /// It is kept while it is closed, so that it opens where it was.
    pub picker: SetPicker,
    is_picking: bool,
    editor: Option<Editor>,
    linked: Option<Linked>,
    pub asks: Asks,
}

impl Workshop {
    pub fn new(platform: Platform, rules: InForce<Rules>, picker: SetPicker) -> Self {
        Workshop {
            platform,
            rules,
            picker,
            is_picking: false,
            editor: None,
            linked: None,
            asks: Asks::default(),
        }
    }

    /// Opens the picker. If it `can_switch`, it has a button for its other purpose.
    pub fn open(&mut self, purpose: Purpose, can_switch: bool) {
        self.picker.can_switch = can_switch;
        self.picker.open(purpose, &mut self.asks, &self.platform);
        self.is_picking = true;
    }

    pub fn resize(&mut self, platform: &Platform) {
        self.platform = *platform;
        self.picker.resize(platform);
        self.refresh_the_list(None);
        self.editor.iter_mut().for_each(|it| it.resize(platform));
        self.linked
            .iter_mut()
            .for_each(|it| it.trial.resize(platform));
    }

    pub fn close(&mut self) {
        (self.is_picking, self.editor, self.linked) = (false, None, None);
    }

    /// The sets have changed, and the one to look at may be at this `place`.
    pub fn refresh_the_list(&mut self, place: Option<usize>) {
        if self.is_picking {
            self.picker.refresh(place, &mut self.asks, &self.platform);
        }
    }

    /// Plays a level that has come by a link, if it has anything to break.
    pub fn play_linked(&mut self, level: OpenLevel) {
        self.linked = Linked::new(level, self.rules, &self.platform);
    }

    pub fn show_listing(&mut self, listing: Listing) {
        self.picker.show(listing, &mut self.asks, &self.platform);
    }

    pub fn open_editor(&mut self, level: OpenLevel) {
        (self.is_picking, self.editor) =
            (false, Some(Editor::new(level, self.rules, &self.platform)));
    }

    pub fn show_level(&mut self, level: OpenLevel) {
        if let Some(editor) = &mut self.editor {
            editor.show(level);
        }
    }

    /// Takes an input, a tick or a yes.
    pub fn update(&mut self, event: Event, context: &mut Context<impl Sized>) {
        let (asks, platform) = (&mut self.asks, &self.platform);
        let left = match (event, &mut self.linked, &mut self.editor) {
            (Event::Input(action), Some(linked), _) => linked.act(action, context),
            (Event::Input(action), _, Some(editor)) => editor.act(action, asks, context, platform),
            (Event::Input(action), ..) => self.picker.act(action, asks, context),
            (Event::Confirmed(_), ..) => return self.picker.remove(asks),
            (_, Some(linked), _) => return linked.trial.tick(context),
            (_, _, Some(editor)) => return editor.tick(context),
            _ => None,
        };
        if let Some(Left) = left {
            self.close();
        }
    }

    pub fn wake(&self, held: &Held) -> Wake {
        let is_playing = self.linked.iter().any(|it| it.trial.is_moving(held));
        Wake::while_moving(is_playing || self.editor.iter().any(|it| it.is_moving(held)))
    }

    pub fn draw(&self, canvas: &mut Canvas, records: &Records) {
        match (&self.linked, &self.editor) {
            (Some(linked), _) => linked.draw(canvas, records),
            (_, Some(editor)) => editor.draw(canvas, records),
            _ => self.picker.draw(canvas),
        }
    }

    pub fn status(&self, status: &mut Status) {
        (status.pauses_on, status.restart) = (|_| false, Restart::Impossible);
        (status.page, status.wants_text) = (FIRST_PAGE, true);
        match (&self.linked, &self.editor) {
            (Some(linked), _) => {
                linked.trial.status(status);
                (status.page, status.wants_text) = (LINKED_PAGE, false);
                status.hints = linked.hints();
            }
            (_, Some(editor)) => {
                editor.status(status);
                status.hints = editor.hints(&self.platform);
            }
            _ => self.picker.status(status, &self.platform),
        }
    }

    pub fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        match (&self.linked, &self.editor) {
            (Some(Linked { trial, .. }), _) => {
                report::write_play(trial.run(), &trial.layout().court, fields)
            }
            (_, Some(editor)) => editor.report(fields),
            _ => self.picker.report(fields),
        }
    }

    /// As a script's `state` names it.
    pub const fn page(&self) -> &'static str {
        match (&self.linked, &self.editor) {
            (Some(_), _) => "link",
            (_, Some(_)) => "editor",
            _ => "sets",
        }
    }

    pub const fn is_open(&self) -> bool {
        self.is_picking || self.editor.is_some() || self.linked.is_some()
    }
}
