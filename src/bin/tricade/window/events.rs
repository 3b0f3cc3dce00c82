//! From the window's events to the arcade's input.

use super::{keyboard::Keyboard, pointer::Pointer, viewport::Viewport};
use std::mem;
use tricade::Input;
use winit::{
    event::{MouseButton, WindowEvent},
    keyboard::NamedKey,
};

#[derive(Default)]
pub struct Events {
    keyboard: Keyboard,
    pub pointer: Pointer,
    pub focused: bool,
}

impl Events {
    pub fn translate(
        &mut self,
        event: WindowEvent,
        viewport: &Viewport,
        wants_text: bool,
    ) -> Vec<Input> {
        match event {
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => self
                .keyboard
                .input(&event, is_synthetic, wants_text)
                .into_iter()
                .collect(),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.keyboard.modifiers = modifiers.state();
                Vec::new()
            }
            WindowEvent::CursorEntered { .. } => {
                self.pointer.expect_report();
                Vec::new()
            }
            WindowEvent::CursorMoved { position, .. } => {
                Vec::from_iter(self.pointer.moved_to(position, viewport))
            }
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } if state.is_pressed() => self
                .pointer
                .place(viewport)
                .into_iter()
                .chain([Input::PointerPress])
                .collect(),
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                ..
            } => vec![Input::PointerRelease],
            // A new window is told that it lacks the focus, which is no loss of it.
            WindowEvent::Focused(focused) => {
                if focused {
                    self.pointer.expect_report();
                } else {
                    self.keyboard.forget_keys();
                }
                let lost = mem::replace(&mut self.focused, focused) && !focused;
                lost.then_some(Input::Blur).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }
}

pub fn asks_for_screenshot(event: &WindowEvent) -> bool {
    matches!(event, WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
        if event.logical_key == NamedKey::F12 && event.state.is_pressed() && !event.repeat)
}
