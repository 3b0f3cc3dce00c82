//! What the player holds, and what its controls are called.

use super::{
    metrics::Class,
    screen::{Screen, ScreenError},
};

/// What the player holds, which decides the controls that the screens name and how large they are.
///
/// Firmware that is short of flash can be built with `--cfg tricade_pad_only`. It then links nothing for a pointer, or
/// for any device but [`Board`](Self::Board), and panics if it is given another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Device {
    /// A keyboard and a mouse, in a window.
    #[default]
    Desktop,
    /// A d-pad, A, B and Menu, and nothing else.
    Board,
    /// A touch screen and no buttons. Report a finger as a [move](crate::Input::PointerMove) and a
    /// [press](crate::Input::PointerPress), more moves, and a [release](crate::Input::PointerRelease).
    Touch,
    /// A d-pad, A, B and Menu, and a touch screen as well.
    #[strum(serialize = "board+touch")]
    BoardWithTouch,
    /// Left, Right and A, where holding A is Menu. A acts as it comes up, since until then it may yet be held.
    ///
    /// Two buttons can [stand for them](crate::Hardware::LEFT_AND_RIGHT_ARE_A), and so can a dial with a
    /// push switch, whose steps are an [`Input::Wheel`](crate::Input::Wheel).
    #[strum(serialize = "three-buttons")]
    ThreeButtons,
    /// Keys, with no pointer, window or files.
    Keyboard,
    /// A touch screen with a browser behind it, which has files and a keyboard for names.
    ///
    /// Only a `host::Session` provides those. Without one, it is the same as [`Touch`](Self::Touch).
    Phone,
}

pub const IS_FOR_A_PAD_ONLY: bool = cfg!(tricade_pad_only);

/// Something that is said one way for a keyboard, another for buttons, and a third for touch.
pub type ByDevice<T> = [T; 3];

impl Device {
    /// Whether the games can be played with it on `screen`. Touch needs 240x240 or more, and only a phone
    /// may be past the [largest](Screen::LARGEST).
    #[inline]
    pub const fn check(self, screen: Screen) -> Result<(), ScreenError> {
        #[cfg(feature = "script")]
        if let Err(error) = Screen::new(screen.size().width, screen.size().height)
            && !matches!(self, Device::Phone)
        {
            return Err(error);
        }
        match Class::of(screen.area()) {
            Class::Tiny | Class::Small if self.has_touch() => {
                Err(ScreenError::TooSmallForTouch(screen.size()))
            }
            _ => Ok(()),
        }
    }

    /// Itself. Where the build is for a pad alone, this tells the compiler so, and no other's code is linked.
    #[inline(always)]
    pub(crate) const fn linked(self) -> Device {
        if IS_FOR_A_PAD_ONLY {
            Device::Board
        } else {
            self
        }
    }

    /// With a mouse, a window and a fast processor.
    pub(crate) const fn is_desktop(self) -> bool {
        matches!(self.linked(), Device::Desktop)
    }

    pub(crate) const fn has_keyboard(self) -> bool {
        matches!(self.linked(), Device::Desktop | Device::Keyboard)
    }

    pub(crate) const fn has_only_keys(self) -> bool {
        matches!(self.linked(), Device::Keyboard)
    }

    pub(crate) const fn has_three_buttons(self) -> bool {
        matches!(self.linked(), Device::ThreeButtons)
    }

    pub(crate) const fn has_pad(self) -> bool {
        matches!(self.linked(), Device::Board | Device::BoardWithTouch)
    }

    pub(crate) const fn has_touch(self) -> bool {
        matches!(
            self.linked(),
            Device::Touch | Device::BoardWithTouch | Device::Phone
        )
    }

    pub(crate) const fn has_pointer(self) -> bool {
        self.is_desktop() || self.has_touch()
    }

    /// Whichever fits this device. With both a pad and touch, the screens speak of touch.
    pub(crate) const fn pick<T: Copy>(self, [keyboard, pad, touch]: ByDevice<T>) -> T {
        match self.linked() {
            Device::Desktop | Device::Keyboard => keyboard,
            Device::Board | Device::ThreeButtons => pad,
            Device::Touch | Device::BoardWithTouch | Device::Phone => touch,
        }
    }
}
