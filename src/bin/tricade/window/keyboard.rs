//! From the window's key events to the arcade's keys.

use std::collections::HashMap;
use tricade::{Control, Input, Key};
use winit::{
    event::KeyEvent,
    keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey},
};

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};
/// Where Unicode's Latin letters end.
const LAST_LATIN: char = '\u{24f}';

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// What each key meant when it went down, if anything; Shift may change before it comes up.
    down: HashMap<PhysicalKey, Option<Key>>,
}

impl Keyboard {
    /// A key that `was_down_already` when the focus came does nothing until it is pressed anew.
    pub fn input(
        &mut self,
        event: &KeyEvent,
        was_down_already: bool,
        wants_text: bool,
    ) -> Option<Input> {
        if !event.state.is_pressed() {
            return Some(Input::Release(Control::Key(
                self.down.remove(&event.physical_key)??,
            )));
        }
        // The arcade repeats keys itself, in ticks, and only those that should. X11 does not mark
        // the first repeat after the focus has come.
        if event.repeat || self.down.contains_key(&event.physical_key) {
            return None;
        }
        let key = match self.meaning(event).filter(|_| !was_down_already) {
            Some(Key::Char(letter)) if letter > LAST_LATIN && !wants_text => {
                latin_letter(event.physical_key)
            }
            key => key,
        };
        self.down.insert(event.physical_key, key);
        Some(Input::Press(Control::Key(key?)))
    }

    /// Their releases will go to another window.
    pub fn forget_keys(&mut self) {
        self.down.clear();
    }

    /// What a key means with Ctrl or Command.
    fn command(&self, event: &KeyEvent) -> Option<Key> {
        let letter = match event.logical_key.to_text()?.parse::<char>().ok()? {
            letter if letter > LAST_LATIN => latin_letter(event.physical_key)?,
            letter => Key::Char(letter.to_ascii_lowercase()),
        };
        match letter {
            Key::Char('z') if !self.modifiers.shift_key() => Some(Key::Undo),
            Key::Char('z' | 'y') => Some(Key::Redo),
            _ => None,
        }
    }

    fn meaning(&self, event: &KeyEvent) -> Option<Key> {
        // Ctrl with Alt is how some systems report AltGr, which types.
        if self.modifiers.super_key() || (self.modifiers.control_key() && !self.modifiers.alt_key())
        {
            return self.command(event);
        }
        Some(match event.logical_key {
            Logical::Named(NamedKey::ArrowUp) => Key::Up,
            Logical::Named(NamedKey::ArrowDown) => Key::Down,
            Logical::Named(NamedKey::ArrowLeft) => Key::Left,
            Logical::Named(NamedKey::ArrowRight) => Key::Right,
            Logical::Named(NamedKey::Enter) => Key::Enter,
            Logical::Named(NamedKey::Escape) => Key::Escape,
            Logical::Named(NamedKey::Backspace) => Key::Backspace,
            Logical::Named(NamedKey::PageUp) => Key::PageUp,
            Logical::Named(NamedKey::PageDown) => Key::PageDown,
            Logical::Named(NamedKey::Delete) => Key::Delete,
            Logical::Named(NamedKey::F2) => Key::F2,
            Logical::Named(NamedKey::F11) => Key::F11,
            Logical::Named(NamedKey::Tab) if self.modifiers.alt_key() => return None,
            Logical::Named(NamedKey::Tab) if self.modifiers.shift_key() => Key::BackTab,
            Logical::Named(NamedKey::Tab) => Key::Tab,
            // The text, unlike the key, has the accent of a dead key before it.
            _ => Key::Char(
                event
                    .text
                    .as_ref()?
                    .chars()
                    .last()
                    .filter(|c| !c.is_control())?,
            ),
        })
    }
}

/// The letter that a US layout has on this key.
fn latin_letter(key: PhysicalKey) -> Option<Key> {
    let mut letters = ('a'..).zip(LETTERS);
    letters
        .find(|&(_, code)| key == code)
        .map(|(letter, _)| Key::Char(letter))
}
