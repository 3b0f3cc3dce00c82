//! A board's clock, controls and speaker.

use crate::{
    engine::{
        date::Date,
        input::{Button, Input},
        sound::Note,
    },
    game::LevelLibrary,
};
use embedded_graphics::geometry::Point;

/// What a [`Port`](crate::Port) needs of a board, besides its display.
pub trait Hardware {
    /// How fast [`now`](Self::now) counts: 1,000 for milliseconds, say.
    const COUNTS_PER_SECOND: u32;

    /// For a board with only two buttons, as Left and Right of [three](crate::Device::ThreeButtons): both
    /// together are A. Except while a ball flies, each then waits a 16th of a second for the other.
    const LEFT_AND_RIGHT_ARE_A: bool = false;

    /// For a pad that has no Menu button: A acts as it comes up, and holding it is Menu. With
    /// [three buttons](crate::Device::ThreeButtons) that is always so.
    const HOLDING_A_IS_MENU: bool = false;

    /// A counter that wraps round from `u32::MAX` to 0.
    fn now(&mut self) -> u32;

    /// Whether `button` is down at this instant. The port debounces it.
    ///
    /// The default is for a board with no buttons.
    fn is_down(&mut self, button: Button) -> bool {
        let _ = button;
        false
    }

    /// Whether to show a picture for checking the display, in the games' place. It is asked once, at
    /// the first step. A board that always says no does not link the picture.
    fn wants_test_picture(&mut self) -> bool {
        self.is_down(Button::B)
    }

    /// Where a finger is at this instant, in the display's pixels. The port debounces it.
    ///
    /// It is never read while a frame is being sent, so it may share the display's bus. Make the
    /// port [with a device](crate::Port::with_device) that has touch.
    fn touch(&mut self) -> Option<Point> {
        None
    }

    /// The next input from anything else that the board has: a keyboard's keys, say, or a dial's steps as an
    /// [`Input::Wheel`]. It is called at each step until it gives `None`, and nothing is debounced.
    fn take_input(&mut self) -> Option<Input> {
        None
    }

    /// The local date, if the board has a calendar clock. Without one there are no daily games. It is asked at each
    /// step, so keep the last reading of a slow chip, and wake at midnight to show the new day at once.
    fn date(&mut self) -> Option<Date> {
        None
    }

    /// The levels that the board [lends](crate::Arcade::input_with) to its games. To play a set of them,
    /// [open](crate::Port::open) a game with it as the `lent_levels`.
    fn levels(&self) -> &dyn LevelLibrary {
        &()
    }

    /// Waits until a control changes, or until the counter reads `deadline`, which may have passed.
    ///
    /// Returning early only costs power, so the default returns at once.
    fn sleep_until(&mut self, deadline: Option<u32>) {
        let _ = deadline;
    }

    /// Sounds a square wave at the note's pitch and strength until the next call; `None` is silence.
    ///
    /// The port keeps the time. The default is for a board with no speaker.
    fn sound(&mut self, note: Option<Note>) {
        let _ = note;
    }
}

/// What the [async loop](crate::Port::step_async) needs as well.
#[expect(async_fn_in_trait, reason = "a board's executor has one thread")]
pub trait AsyncHardware: Hardware {
    /// Awaits a change of a control, or the counter's reading `deadline`, which may have passed.
    ///
    /// It takes the place of [`sleep_until`](Hardware::sleep_until). Returning early only costs
    /// power, so a board without interrupts may await a few milliseconds and no more.
    async fn wait_until(&mut self, deadline: Option<u32>);
}
