//! What the player holds, and what its controls are called.

use super::{
    metrics::Class,
    screen::{Screen, ScreenError},
};

/// What the player holds, which decides the controls that the screens name and how large they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Device {
    /// A keyboard and a pointer.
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
}

/// Something that is said one way for a keyboard, another for a pad, and a third for touch.
pub type ByDevice<T> = [T; 3];

impl Device {
    /// Whether the games can be played with it on `screen`. Touch needs 240x240 or more.
    #[inline]
    pub const fn check(self, screen: Screen) -> Result<(), ScreenError> {
        match Class::of(screen.area()) {
            Class::Tiny | Class::Small if self.has_touch() => {
                Err(ScreenError::TooSmallForTouch(screen.size()))
            }
            _ => Ok(()),
        }
    }

    /// It then also has a window and files.
    pub(crate) const fn has_keyboard(self) -> bool {
        matches!(self, Device::Desktop)
    }

    pub(crate) const fn has_pad(self) -> bool {
        matches!(self, Device::Board | Device::BoardWithTouch)
    }

    pub(crate) const fn has_touch(self) -> bool {
        matches!(self, Device::Touch | Device::BoardWithTouch)
    }

    /// Whichever fits this device. With both a pad and touch, the screens speak of touch.
    pub(crate) const fn pick<T: Copy>(self, [keyboard, pad, touch]: ByDevice<T>) -> T {
        match self {
            Device::Desktop => keyboard,
            Device::Board => pad,
            Device::Touch | Device::BoardWithTouch => touch,
        }
    }
}
