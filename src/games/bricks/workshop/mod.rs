//! The picker and the editor for level sets, which lie over the brick game while they are open.
//!
//! Neither holds anything without a bound. Each [asks](Ask) for what it needs, and a session, which has
//! the list of sets and the set that is being edited, shows it a part.

mod editor;
mod exchange;
mod picker;

pub use editor::Sheet;
pub use exchange::{Ask, Card, Edit, INITIALS, Listing, MOST_CARDS, OpenLevel, initial_of};

use super::Bricks;
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Held},
        platform::Platform,
        rect::Rect,
        scheduler::Wake,
        widgets::{HintBar, Pick},
    },
    games::common::*,
};
use core::{any::Any, convert::Infallible};
use editor::Editor;
use exchange::{Asks, Left, Purpose};
use picker::SetPicker;
use serde::ser::SerializeMap;

pub struct Workshop {
    platform: Platform,
    /// It is kept while it is closed, so that it opens where it was.
    picker: SetPicker,
    is_picking: bool,
    editor: Option<Editor>,
    pub asks: Asks,
}

impl Workshop {
    pub fn new(platform: Platform) -> Self {
        Workshop {
            platform,
            picker: SetPicker::default(),
            is_picking: false,
            editor: None,
            asks: Asks::default(),
        }
    }

    /// Itself, if it is in the game's place.
    pub fn shown(&self) -> Option<&dyn Game> {
        self.is_open().then_some(self)
    }

    pub fn shown_mut(&mut self) -> Option<&mut dyn Game> {
        self.is_open().then_some(self)
    }

    /// Opens the picker, for what the game has asked for.
    pub fn open(&mut self, request: Request) {
        let purpose = match request {
            Request::EditSets => Purpose::Edit,
            _ => Purpose::Play,
        };
        self.picker.open(purpose, &mut self.asks, &self.platform);
        self.is_picking = true;
    }

    pub fn close(&mut self) {
        (self.is_picking, self.editor) = (false, None);
    }

    pub fn show_listing(&mut self, listing: Listing) {
        self.picker.show(listing, &mut self.asks, &self.platform);
    }

    pub fn open_editor(&mut self, level: OpenLevel) {
        (self.is_picking, self.editor) = (false, Some(Editor::new(level, &self.platform)));
    }

    pub fn show_level(&mut self, level: OpenLevel) {
        if let Some(editor) = &mut self.editor {
            editor.show(level);
        }
    }

    /// Writes the `state` fields in the place of the `game` under it, unless it is closed.
    pub fn report<M: SerializeMap>(
        &self,
        game: &dyn Game,
        records: &Records,
        fields: &mut M,
    ) -> Option<Result<(), M::Error>> {
        let bricks = (game as &dyn Any)
            .downcast_ref::<Bricks>()
            .filter(|_| self.is_open())?;
        Some(match &self.editor {
            Some(editor) => bricks
                .report_under("editor", records, fields)
                .and_then(|()| editor.report(fields)),
            None => bricks
                .report_under("sets", records, fields)
                .and_then(|()| self.picker.report(fields)),
        })
    }

    pub const fn is_editing(&self) -> bool {
        self.editor.is_some()
    }

    const fn is_open(&self) -> bool {
        self.is_picking || self.editor.is_some()
    }
}

impl Controls for Workshop {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        let Left = match &mut self.editor {
            Some(editor) => editor.act(action, &mut self.asks, context, &self.platform),
            None => self
                .picker
                .act(action, &mut self.asks, context.effects, &self.platform),
        }?;
        self.close();
        None
    }

    fn pauses_on(&self, _: Action) -> bool {
        false
    }

    fn wants_text(&self) -> bool {
        self.editor.as_ref().is_none_or(Editor::wants_text)
    }

    fn pointer_grab(&self) -> Option<PointerGrab> {
        self.editor.as_ref()?.pointer_grab()
    }
}

impl Timed for Workshop {
    fn tick(&mut self, context: &mut Context) {
        if let Some(editor) = &mut self.editor {
            editor.tick(context);
        }
    }

    fn wake(&self, held: &Held) -> Wake {
        Wake::while_moving(
            self.editor
                .as_ref()
                .is_some_and(|editor| editor.is_moving(held)),
        )
    }
}

impl Lifecycle for Workshop {
    fn restart_would_be(&self) -> Restart {
        Restart::Impossible
    }

    fn restart(&mut self, _: &mut Context) {}
}

/// It never opens the pause menu.
impl Options for Workshop {
    type Line = Infallible;

    fn lines(&self, _: Offer) -> Lines<Infallible> {
        Lines::new()
    }

    fn pick(&mut self, line: Infallible, _: Pick, _: &mut Context) {
        match line {}
    }
}

impl Appearance for Workshop {
    fn draw(&self, canvas: &mut Canvas, records: &Records) {
        match &self.editor {
            Some(editor) => editor.draw(canvas, records),
            None => self.picker.draw(canvas),
        }
    }

    fn hints(&self) -> HintBar {
        match &self.editor {
            Some(editor) => editor.hints(&self.platform),
            None => self.picker.hints(&self.platform),
        }
    }

    fn warning_line(&self) -> Option<Rect> {
        None
    }
}
