//! From the window's events to the arcade's input.

use super::{keyboard::Keyboard, viewport::Viewport};
use std::mem;
use tricade::Input;
use winit::{
    dpi::PhysicalPosition,
    event::{MouseButton, WindowEvent},
    keyboard::NamedKey,
};

#[derive(Default)]
pub struct Events {
    keyboard: Keyboard,
    pointer: Option<PhysicalPosition<f64>>,
    pub focused: bool,
}

impl Events {
    pub fn translate(
        &mut self,
        event: WindowEvent,
        viewport: &Viewport,
        wants_text: bool,
    ) -> Vec<Input> {
        let move_to = |position| Input::PointerMove(viewport.to_frame(position));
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
            // A pointer that the window merely opened under must not move a cursor or the paddle.
            WindowEvent::CursorMoved { position, .. } => match self.pointer.replace(position) {
                Some(before) if before != position => vec![move_to(position)],
                _ => Vec::new(),
            },
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } if state.is_pressed() => self
                .pointer
                .map(move_to)
                .into_iter()
                .chain([Input::PointerPress])
                .collect(),
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                ..
            } => vec![Input::PointerRelease],
            // A new window is told that it lacks the focus, which is no loss of it.
            WindowEvent::Focused(focused) => {
                if !focused {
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
