//! Turns W, A, S and D into the arrow keys.

use super::{Control, Input, Key};

const ARROWS: [(char, Key); 4] = [
    ('w', Key::Up),
    ('a', Key::Left),
    ('s', Key::Down),
    ('d', Key::Right),
];

#[derive(Default)]
pub struct Wasd {
    /// Which went down as arrows. They come up as arrows too, even if the setting has changed since.
    are_down: [bool; ARROWS.len()],
}

impl Wasd {
    pub fn has(key: Key) -> bool {
        Wasd::index(key).is_some()
    }

    /// A key that goes down now is an arrow only if `is_on`.
    pub fn translate(&mut self, input: Input, is_on: bool) -> Input {
        let (Input::Press(Control::Key(key)) | Input::Release(Control::Key(key))) = input else {
            return input;
        };
        let Some(index) = Wasd::index(key) else {
            return input;
        };
        let (arrow, is_press) = (
            Control::Key(ARROWS[index].1),
            matches!(input, Input::Press(_)),
        );
        let was_down = core::mem::replace(&mut self.are_down[index], is_press && is_on);
        match is_press {
            true if is_on => Input::Press(arrow),
            false if was_down => Input::Release(arrow),
            _ => input,
        }
    }

    fn index(key: Key) -> Option<usize> {
        let Key::Char(letter) = key else { return None };
        ARROWS
            .iter()
            .position(|arrow| arrow.0 == letter.to_ascii_lowercase())
    }
}
