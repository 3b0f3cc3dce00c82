//! From the window's events to the arcade's input.

use super::{
    display::Display, keyboard::Keyboard, pointer::Pointer, viewport::Viewport, wheel::Wheel,
};
use std::mem;
use tricade::{
    Input, PointerGrab,
    embedded_graphics::{geometry::Point, primitives::Rectangle},
    host::Fingers,
};
use winit::{
    event::{MouseButton, Touch, TouchPhase, WindowEvent},
    keyboard::NamedKey,
};

#[derive(Default)]
pub struct Events {
    keyboard: Keyboard,
    pointer: Pointer,
    fingers: Fingers,
    wheel: Wheel,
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
            WindowEvent::MouseWheel { delta, .. } => Vec::from_iter(self.wheel.input(delta)),
            WindowEvent::Touch(touch) => self.touch(touch, viewport),
            // A new window is told that it lacks the focus, which is no loss of it.
            WindowEvent::Focused(focused) => {
                if focused {
                    self.pointer.expect_report();
                } else {
                    self.keyboard.forget_keys();
                    self.fingers = Fingers::default();
                }
                let lost = mem::replace(&mut self.focused, focused) && !focused;
                lost.then_some(Input::Blur).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    fn touch(&mut self, touch: Touch, viewport: &Viewport) -> Vec<Input> {
        let (at, picture) = (
            viewport.to_frame(touch.location),
            Rectangle::new(Point::zero(), viewport.frame),
        );
        match touch.phase {
            TouchPhase::Started => self.fingers.land(touch.id, at, picture),
            TouchPhase::Moved => self.fingers.slide(touch.id, at, picture),
            TouchPhase::Ended => self.fingers.lift(touch.id),
            TouchPhase::Cancelled => self.fingers.cancel(),
        }
    }

    /// Grabs the mouse or lets it go. While a finger is down, that alone says where the pointer is.
    pub fn hold_mouse(&mut self, grab: Option<PointerGrab>, display: &Display) -> Option<Input> {
        let moved = self.pointer.hold(grab.filter(|_| self.focused), display);
        moved.filter(|_| !self.fingers.are_down())
    }

    /// The mouse has moved `across` by this many of the window's pixels.
    pub fn mouse_moved(&mut self, across: f64, viewport: &Viewport) -> Option<Input> {
        if self.fingers.are_down() {
            return None;
        }
        self.pointer.moved_by(across, viewport)
    }
}

pub fn asks_for_screenshot(event: &WindowEvent) -> bool {
    matches!(event, WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
        if event.logical_key == NamedKey::F12 && event.state.is_pressed() && !event.repeat)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::Value;
    use tricade::{Arcade, Device, GameId, Screen, Setup};
    use winit::event::{DeviceId, TouchPhase::*};

    /// The state after these touches, each a finger and a place in the frame, in a window of three times its size.
    fn touched(arcade: &mut Arcade, touches: &[(u64, TouchPhase, i32, i32)]) -> Value {
        let viewport = Viewport::new(Screen::Wide.size(), (960, 720).into(), false);
        let mut events = Events::default();
        for &(id, phase, x, y) in touches {
            let touch = Touch {
                device_id: DeviceId::dummy(),
                phase,
                location: viewport.center_in_window((x, y).into()),
                force: None,
                id,
            };
            for input in events.translate(WindowEvent::Touch(touch), &viewport, false) {
                arcade.input(input);
            }
            (0..3).for_each(|_| arcade.tick());
        }
        serde_json::to_value(arcade.state()).unwrap()
    }

    fn arcade() -> Arcade {
        Arcade::new(Screen::Wide, Device::Desktop, 1)
    }

    fn on_the_court() -> Arcade {
        let (mut arcade, mut setup) = (arcade(), Setup::default());
        (setup.name, setup.level) = (Some("Bo"), Some(0));
        arcade.open(GameId::Bricks, &setup).unwrap();
        arcade
    }

    #[test]
    fn a_tap_opens_a_game_and_a_swipe_moves_its_tiles() {
        let mut arcade = arcade();
        let opened = touched(&mut arcade, &[(7, Started, 160, 130), (7, Ended, 160, 130)]);
        assert_eq!(opened["screen"], "2048");
        let swipe = [
            (8, Started, 160, 160),
            (8, Moved, 60, 160),
            (8, Ended, 60, 160),
        ];
        assert_ne!(touched(&mut arcade, &swipe)["grid"], opened["grid"]);
    }

    #[test]
    fn the_finger_that_has_last_landed_or_moved_steers() {
        let touches = [
            (1, Started, 60, 200),
            (2, Started, 200, 200),
            (2, Ended, 200, 200),
            (1, Moved, 80, 200),
            (1, Ended, 80, 200),
            (3, Started, 150, 200),
        ];
        let paddles = [1, 3, 5, 6].map(|count| {
            let state = touched(&mut on_the_court(), &touches[..count]);
            assert_eq!(state["status"], "playing");
            state["paddle"]["x"].clone()
        });
        assert_eq!(paddles, [60, 200, 80, 150]);
    }

    #[test]
    fn a_touch_that_the_system_takes_over_pauses_the_game() {
        let touches = [(1, Started, 60, 200), (1, Cancelled, 60, 200)];
        assert_eq!(touched(&mut on_the_court(), &touches)["status"], "paused");
    }
}
