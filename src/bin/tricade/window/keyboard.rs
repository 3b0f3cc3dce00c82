//! From the window's key events to the arcade's keys.

use std::collections::HashMap;
use tricade::{Control, Input, Key};
use winit::{
    event::KeyEvent,
    keyboard::{Key as Logical, ModifiersState, NamedKey, PhysicalKey},
};

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// What each key meant when it went down; Shift may have changed by the time it comes up.
    down: HashMap<PhysicalKey, Key>,
}

impl Keyboard {
    pub fn input(&mut self, event: &KeyEvent) -> Option<Input> {
        if !event.state.is_pressed() {
            return self
                .down
                .remove(&event.physical_key)
                .map(Control::Key)
                .map(Input::Release);
        }
        // The arcade repeats keys itself, in ticks, and only those that should.
        let key = self.meaning(event).filter(|_| !event.repeat)?;
        self.down.insert(event.physical_key, key);
        Some(Input::Press(Control::Key(key)))
    }

    fn meaning(&self, event: &KeyEvent) -> Option<Key> {
        // Ctrl with Alt is how some systems report AltGr, which types.
        if self.modifiers.super_key() || (self.modifiers.control_key() && !self.modifiers.alt_key())
        {
            return None;
        }
        Some(match event.logical_key {
            Logical::Named(NamedKey::ArrowUp) => Key::Up,
            Logical::Named(NamedKey::ArrowDown) => Key::Down,
            Logical::Named(NamedKey::ArrowLeft) => Key::Left,
            Logical::Named(NamedKey::ArrowRight) => Key::Right,
            Logical::Named(NamedKey::Enter) => Key::Enter,
            Logical::Named(NamedKey::Escape) => Key::Escape,
            Logical::Named(NamedKey::Backspace) => Key::Backspace,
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
