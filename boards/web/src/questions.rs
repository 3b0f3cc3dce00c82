//! What the page asks of the arcade, which changes nothing.

use crate::Game;
use tricade::{embedded_graphics::geometry::Point, host::Outline};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Game {
    pub fn can_go_back(&self) -> bool {
        self.session.driver().arcade().can_go_back()
    }

    pub fn wants_full_screen(&self) -> bool {
        self.session.driver().arcade().wants_full_screen()
    }

    pub fn wants_whole_steps(&self) -> bool {
        self.session.driver().arcade().wants_whole_steps()
    }

    pub fn wants_text(&self) -> bool {
        self.session.driver().arcade().wants_text()
    }

    pub fn hides_pointer(&self) -> bool {
        self.session.driver().arcade().pointer_grab().is_some()
    }

    /// The x and the y of the middle of the last `text` on screen that is exactly this.
    pub fn find(&self, text: &str) -> Option<Vec<i32>> {
        self.session.find(text).map(|Point { x, y }| vec![x, y])
    }

    /// The JSON that a script's `state` prints.
    pub fn state(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(
            &self.session.driver().arcade().state(),
        )?)
    }

    /// The JSON of the screen's `Outline`.
    pub fn outline(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&Outline::of(
            self.session.driver().arcade(),
        ))?)
    }
}
