//! Gamepads, which may come and go. They all play as one.

use gilrs::{Axis, Button as Physical, EventType, GamepadId, GilrsBuilder};
use std::{collections::HashMap, hash::Hash, thread};
use tricade::{Button, Control, Input};

/// A stick counts as pushed from the first, and until it is back within the second.
const STICK_THRESHOLDS: [f32; 2] = [0.5, 0.35];

/// Calls `send` from a thread of its own. Where gamepads cannot be read, it never does.
pub fn listen(send: impl Fn(Input) + Send + 'static) {
    thread::spawn(move || {
        // Force feedback has a thread that wakes 20 times a second.
        let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        let mut pads = Pads::<GamepadId>::default();
        loop {
            if let Some(event) = gilrs.next_event_blocking(None) {
                pads.take(event.id, change(event.event))
                    .into_iter()
                    .for_each(&send);
            }
        }
    });
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    Button(Physical),
    Axis(Axis),
}

enum Change {
    /// To a position from -1 to 1.
    Moved(Source, f32),
    Unplugged,
    None,
}

fn change(event: EventType) -> Change {
    match event {
        EventType::ButtonPressed(button, _) => Change::Moved(Source::Button(button), 1.0),
        EventType::ButtonReleased(button, _) => Change::Moved(Source::Button(button), 0.0),
        EventType::AxisChanged(axis, position, _) => Change::Moved(Source::Axis(axis), position),
        EventType::Disconnected => Change::Unplugged,
        _ => Change::None,
    }
}

fn meaning(source: Source, is_positive: bool) -> Option<Button> {
    Some(match (source, is_positive) {
        (Source::Button(Physical::DPadUp), _) | (Source::Axis(Axis::LeftStickY), true) => {
            Button::Up
        }
        (Source::Button(Physical::DPadDown), _) | (Source::Axis(Axis::LeftStickY), false) => {
            Button::Down
        }
        (Source::Button(Physical::DPadLeft), _) | (Source::Axis(Axis::LeftStickX), false) => {
            Button::Left
        }
        (Source::Button(Physical::DPadRight), _) | (Source::Axis(Axis::LeftStickX), true) => {
            Button::Right
        }
        (Source::Button(Physical::South), _) => Button::A,
        (Source::Button(Physical::East), _) => Button::B,
        (
            Source::Button(Physical::Start | Physical::Select | Physical::North | Physical::West),
            _,
        ) => Button::Menu,
        _ => return None,
    })
}

/// What each control of each pad is holding down.
struct Pads<Id>(HashMap<(Id, Source), Button>);

impl<Id> Default for Pads<Id> {
    fn default() -> Self {
        Pads(HashMap::new())
    }
}

impl<Id: Copy + Eq + Hash> Pads<Id> {
    fn take(&mut self, pad: Id, change: Change) -> Vec<Input> {
        let (before, mut last) = (self.down(), None);
        match change {
            Change::Moved(source, position) => {
                let (button, held) = (
                    meaning(source, position > 0.0),
                    self.0.remove(&(pad, source)),
                );
                let threshold = STICK_THRESHOLDS[usize::from(held == button)];
                self.0.extend(
                    button
                        .filter(|_| position.abs() >= threshold)
                        .map(|it| ((pad, source), it)),
                );
            }
            // As when the focus goes: the player has lost control, so the ball should wait.
            Change::Unplugged => {
                self.0.retain(|&(owner, _), _| owner != pad);
                last = Some(Input::Blur);
            }
            Change::None => {}
        }
        let now = self.down();
        let released = before
            .iter()
            .filter(|it| !now.contains(it))
            .map(|&it| Input::Release(Control::Pad(it)));
        let pressed = now
            .iter()
            .filter(|it| !before.contains(it))
            .map(|&it| Input::Press(Control::Pad(it)));
        released.chain(pressed).chain(last).collect()
    }

    fn down(&self) -> Vec<Button> {
        self.0.values().copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Input::{Blur, Press, Release};

    const LEFT: Control = Control::Pad(Button::Left);
    const RIGHT: Control = Control::Pad(Button::Right);

    #[test]
    fn a_stick_is_a_d_pad_that_does_not_chatter() {
        let mut pads = Pads::default();
        let mut push = |to| pads.take(0, Change::Moved(Source::Axis(Axis::LeftStickX), to));
        assert_eq!(
            [0.4, 0.6, 0.4, 0.6, -1.0, -0.2].map(&mut push),
            [
                vec![],
                vec![Press(RIGHT)],
                vec![],
                vec![],
                vec![Release(RIGHT), Press(LEFT)],
                vec![Release(LEFT)]
            ]
        );
    }

    #[test]
    fn a_button_is_down_while_any_pad_holds_it_and_unplugging_lets_go() {
        let mut pads = Pads::default();
        let left = |to| Change::Moved(Source::Button(Physical::DPadLeft), to);
        assert_eq!(pads.take(0, left(1.0)), [Press(LEFT)]);
        assert_eq!(pads.take(1, left(1.0)), []);
        assert_eq!(pads.take(0, left(0.0)), []);
        assert_eq!(pads.take(1, Change::Unplugged), [Release(LEFT), Blur]);
    }
}
