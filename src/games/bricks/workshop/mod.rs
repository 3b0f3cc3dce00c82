//! The picker and the editor for level sets, which lie over the brick game while they are open.
//!
//! Neither holds anything without a bound. Each [asks](Ask) for what it needs, and a session, which has
//! the list of sets and the set that is being edited, shows it a part.

mod editor;
mod exchange;
mod picker;

pub use editor::Sheet;
pub use exchange::{
    Ask, Card, Edit, INITIALS, Listing, MOST_CARDS, OpenLevel, Purpose, initial_of,
};
pub use picker::SetPicker;

use super::{edition::Rules, records::Records};
use crate::{
    engine::{canvas::Canvas, input::Held, platform::Platform, scheduler::Wake},
    game::{Context, Event, InForce, Restart, Status},
};
use editor::Editor;
use exchange::{Asks, Left};
use serde::ser::SerializeMap;

/// Its pages come after the game's own.
const FIRST_PAGE: u8 = 100;

pub struct Workshop {
    platform: Platform,
    rules: InForce<Rules>,
    /// It is kept while it is closed, so that it opens where it was.
    pub picker: SetPicker,
    is_picking: bool,
    editor: Option<Editor>,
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
    }

    pub fn close(&mut self) {
        (self.is_picking, self.editor) = (false, None);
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

    /// Takes an input or a tick.
    pub fn update(&mut self, event: Event, context: &mut Context<impl Sized>) {
        let (asks, platform) = (&mut self.asks, &self.platform);
        let left = match (event, &mut self.editor) {
            (Event::Input(action), Some(editor)) => editor.act(action, asks, context, platform),
            (Event::Input(action), None) => {
                self.picker.act(action, asks, context.effects, platform)
            }
            (_, Some(editor)) => return editor.tick(context),
            (_, None) => None,
        };
        if let Some(Left) = left {
            self.close();
        }
    }

    pub fn wake(&self, held: &Held) -> Wake {
        Wake::while_moving(
            self.editor
                .as_ref()
                .is_some_and(|editor| editor.is_moving(held)),
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, records: &Records) {
        match &self.editor {
            Some(editor) => editor.draw(canvas, records),
            None => self.picker.draw(canvas),
        }
    }

    pub fn status(&self, status: &mut Status) {
        let editor = self.editor.as_ref();
        (status.pauses_on, status.restart) = (|_| false, Restart::Impossible);
        (status.page, status.wants_text) = (FIRST_PAGE, true);
        editor.iter().for_each(|editor| editor.status(status));
        status.hints = match editor {
            Some(editor) => editor.hints(&self.platform),
            None => self.picker.hints(&self.platform),
        };
    }

    pub fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        match &self.editor {
            Some(editor) => editor.report(fields),
            None => self.picker.report(fields),
        }
    }

    pub const fn is_open(&self) -> bool {
        self.is_picking || self.is_editing()
    }

    pub const fn is_editing(&self) -> bool {
        self.editor.is_some()
    }
}
