//! What the page tells the arcade.

use crate::{Game, controls};
use tricade::{Input, embedded_graphics::prelude::*, host::OwnedReply};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Game {
    /// `name` is a `KeyboardEvent`'s `key`, or one of those that `controls` adds.
    pub fn knows_key(&self, name: &str) -> bool {
        controls::key(name).is_some()
    }

    pub fn key(&mut self, name: &str, is_down: bool) {
        if let Some(key) = controls::key(name) {
            self.session.input(controls::input(key, is_down));
        }
    }

    pub fn button(&mut self, name: &str, is_down: bool) {
        if let Some(button) = controls::button(name) {
            self.session.input(controls::input(button, is_down));
        }
    }

    pub fn move_pointer(&mut self, x: i32, y: i32) {
        self.session.input(Input::PointerMove(Point::new(x, y)));
    }

    pub fn pointer_button(&mut self, is_down: bool) {
        self.session.input(match is_down {
            true => Input::PointerPress,
            false => Input::PointerRelease,
        });
    }

    pub fn wheel(&mut self, notches: i8) {
        self.session.input(Input::Wheel(notches));
    }

    pub fn blur(&mut self) {
        self.fingers.cancel();
        self.session.input(Input::Blur);
    }

    pub fn land_finger(&mut self, id: i32, x: i32, y: i32) {
        let picture = self.session.frame().bounding_box();
        let inputs = self.fingers.land(id as u64, Point::new(x, y), picture);
        self.take(inputs);
    }

    pub fn slide_finger(&mut self, id: i32, x: i32, y: i32) {
        let picture = self.session.frame().bounding_box();
        let inputs = self.fingers.slide(id as u64, Point::new(x, y), picture);
        self.take(inputs);
    }

    pub fn lift_finger(&mut self, id: i32) {
        let inputs = self.fingers.lift(id as u64);
        self.take(inputs);
    }

    pub fn tap(&mut self, x: i32, y: i32) {
        self.session.input(Input::Tap(Point::new(x, y)));
    }

    /// Makes the outline's field hold `text`.
    pub fn set_text(&mut self, text: &str) {
        self.session.set_text(text);
    }

    /// Whether the page fills the screen.
    pub fn set_full_screen(&mut self, on: bool) {
        self.session.reply([OwnedReply::FullScreen(on)]);
    }

    pub fn go_without_full_screen(&mut self) {
        self.session.reply([OwnedReply::NoFullScreen]);
    }

    /// Whether the system asks for that.
    pub fn set_reduced_motion(&mut self, on: bool) {
        self.session.reply([OwnedReply::ReducedMotion(on)]);
    }

    /// `level` is what follows `#play=` in a link.
    pub fn play_link(&mut self, level: String) {
        self.session.reply([OwnedReply::Link(level)]);
    }

    pub fn note_result_copied(&mut self) {
        self.session.reply([OwnedReply::Copied]);
    }

    pub fn note_link_copied(&mut self, how_it_is_played: String) {
        self.session
            .reply([OwnedReply::LinkCopied(how_it_is_played)]);
    }
}

impl Game {
    fn take(&mut self, inputs: Vec<Input>) {
        inputs
            .into_iter()
            .for_each(|input| self.session.input(input));
    }
}
