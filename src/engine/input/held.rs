//! Remembers what is held, and turns input into actions.

use super::{
    Action, Button, Control, Direction, Input, Intent, Key,
    long_press::LongPress,
    pointer::{Pointer, within_reach},
};
use crate::engine::{device::IS_FOR_A_PAD_ONLY, platform::Platform, scheduler::Wake, timer::Timer};
use core::mem;
use embedded_graphics::geometry::Point;
use heapless::Vec;

const FIRST_REPEAT_TICKS: u16 = 22;
const NEXT_REPEAT_TICKS: u16 = 5;

#[derive(Debug, Default)]
pub struct Held {
    /// Left and right on the keyboard and the pad, the latest last.
    steering: Vec<Control, 4>,
    /// Pressed since the last tick, and so counted even if it is already released.
    tapped: Option<Control>,
    repeating: Option<(Control, Timer)>,
    is_confirming: bool,
    pointer: Pointer,
    long_press: LongPress,
}

impl Held {
    pub const fn let_a_stand_for_menu(&mut self) {
        self.long_press.is_on = true;
    }

    pub fn accept(&mut self, input: Input, platform: &Platform) -> Option<Action> {
        self.long_press.is_on |= platform.device.has_three_buttons();
        match self.long_press.translate(input)? {
            Input::Press(control) => {
                // A long press gives its A when the button is up already.
                if input == Input::Press(control) {
                    self.press(control);
                }
                Some(Action::Press(control))
            }
            Input::Release(control) => {
                self.steering.retain(|&held| held != control);
                self.is_confirming &= control.intent() != Some(Intent::Confirm);
                self.repeating.take_if(|(held, _)| *held == control);
                None
            }
            _ if IS_FOR_A_PAD_ONLY => None,
            Input::PointerMove(at) => self.pointer.move_to(at, platform.device),
            Input::PointerPress => self.pointer.press(platform),
            Input::PointerRelease => self.pointer.release(),
            Input::PointerCancel => self.pointer.cancel(),
            Input::Tap(at) => Some(Action::Click(within_reach(at))),
            Input::Wheel(notches) => Some(Action::Wheel(notches)),
            Input::Blur => {
                self.pointer.let_go();
                *self = Held {
                    pointer: self.pointer,
                    long_press: mem::take(&mut self.long_press),
                    ..Held::default()
                };
                Some(Action::Blur)
            }
        }
    }

    /// Left or right for this tick. Of two that are held, the later wins.
    pub fn steering(&self) -> Option<Direction> {
        sideways(self.tapped.or(self.steering.last().copied())?)
    }

    /// Ends a tick, and gives the repeat or the long press that falls due with it.
    pub fn tick(&mut self) -> Option<Action> {
        self.tapped = None;
        if self.long_press.tick() {
            self.repeating = None;
            return Some(Action::Press(Control::Pad(Button::Menu)));
        }
        let (control, timer) = self.repeating.as_mut()?;
        timer.tick().then(|| {
            *timer = Timer::start(NEXT_REPEAT_TICKS);
            Action::Repeat(*control)
        })
    }

    /// Whether Space, Enter or A is down.
    #[cfg(feature = "script")]
    pub const fn is_confirming(&self) -> bool {
        self.is_confirming
    }

    pub const fn pointer(&self) -> Point {
        self.pointer.position()
    }

    /// What is held has done its job: a key will not repeat, and a finger will not tap.
    pub fn use_up(&mut self) {
        self.repeating = None;
        self.pointer.cancel_tap();
    }

    pub fn wake(&self) -> Wake {
        let repeat = self
            .repeating
            .map_or(Wake::Never, |(_, timer)| timer.wake());
        repeat
            .min(Wake::while_moving(self.tapped.is_some()))
            .min(self.long_press.wake())
    }

    fn press(&mut self, control: Control) {
        self.is_confirming |= control.intent() == Some(Intent::Confirm);
        let repeats = matches!(control.intent(), Some(Intent::Go(_)))
            || matches!(
                control,
                Control::Key(Key::Backspace | Key::PageUp | Key::PageDown)
            );
        self.repeating = repeats.then_some((control, Timer::start(FIRST_REPEAT_TICKS)));
        if sideways(control).is_some() {
            self.steering.retain(|&held| held != control);
            self.steering.extend([control]);
            self.tapped = Some(control);
        }
    }
}

fn sideways(control: Control) -> Option<Direction> {
    match control.intent()? {
        Intent::Go(direction) if direction.is_horizontal() => Some(direction),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Input::{Blur, PointerMove, PointerPress, Press, Release};

    const SCREEN: &Platform = &Platform::PLAIN;
    const LEFT: Control = Control::Key(Key::Left);
    const RIGHT: Control = Control::Key(Key::Right);
    const SPACE: Control = Control::Key(Key::Char(' '));

    fn after(inputs: &[Input]) -> Held {
        let mut held = Held::default();
        for &input in inputs {
            held.accept(input, SCREEN);
        }
        held
    }

    #[test]
    fn a_tap_between_two_ticks_steers_for_one() {
        let mut held = after(&[Press(LEFT), Release(LEFT)]);
        assert_eq!(held.steering(), Some(Direction::Left));
        held.tick();
        assert_eq!((held.steering(), held.wake()), (None, Wake::Never));
    }

    #[test]
    fn the_later_arrow_wins_and_the_earlier_takes_over_again() {
        let mut held = after(&[Press(LEFT), Press(RIGHT), Press(SPACE), Release(SPACE)]);
        held.tick();
        assert_eq!(held.steering(), Some(Direction::Right));
        held.accept(Release(RIGHT), SCREEN);
        assert_eq!(held.steering(), Some(Direction::Left));
    }

    #[test]
    fn losing_the_focus_lets_go_of_everything() {
        let held = after(&[Press(LEFT), Blur]);
        assert_eq!((held.steering(), held.wake()), (None, Wake::Never));
    }

    #[test]
    fn directions_repeat_and_other_keys_do_not() {
        let repeats = |control| {
            let mut held = after(&[Press(control)]);
            (0..32).filter_map(|_| held.tick()).count()
        };
        assert_eq!((repeats(LEFT), repeats(SPACE)), (3, 0));
    }

    #[test]
    fn a_press_off_the_screen_is_no_click() {
        let mut held = after(&[PointerMove(Point::new(i32::MIN, 5))]);
        assert_eq!(held.accept(PointerPress, SCREEN), None);
    }
}
