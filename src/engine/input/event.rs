//! What a host reports.

use embedded_graphics::geometry::Point;

/// Something that the player did.
///
/// Report each press once: the arcade repeats held keys itself, in ticks, where that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A key or a pad button went down.
    Press(Control),
    /// A key or a pad button came up.
    Release(Control),
    /// The pointer is now here, in framebuffer pixels. It may be off the screen.
    PointerMove(Point),
    /// The pointer's button went down.
    PointerPress,
    /// The pointer's button came up.
    PointerRelease,
    /// The pointer's press is taken back, so that it ends in no tap.
    PointerCancel,
    /// Another finger has tapped here, and whatever the pointer is doing goes on. It may be off the screen.
    Tap(Point),
    /// The wheel has turned by this many notches toward the player, or away if it is below 0.
    ///
    /// With [three buttons](crate::Device::ThreeButtons) it is a dial, and clockwise is above 0. Each step is a
    /// press of Right or Left, and moves a paddle by a fixed distance.
    Wheel(i8),
    /// The window lost the focus, and with it whatever was held.
    Blur,
}

impl Input {
    /// Whether it begins something, as against a move or a release.
    pub const fn is_a_press(self) -> bool {
        matches!(self, Input::Press(_) | Input::PointerPress | Input::Tap(_))
    }
}

/// A key or a pad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// On a keyboard.
    Key(Key),
    /// On a pad.
    Pad(Button),
}

/// A key, by what it means in the player's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// Whatever types a character, the space bar included.
    Char(char),
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Enter or Return.
    Enter,
    /// Esc.
    Escape,
    /// Tab.
    Tab,
    /// Tab with Shift.
    BackTab,
    /// Backspace, which is Esc wherever there is nothing to erase.
    Backspace,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// Ctrl+Z, or Command+Z.
    Undo,
    /// The same with Shift, or Ctrl+Y.
    Redo,
    /// F11, which switches [full screen](crate::Arcade::wants_full_screen) on any screen.
    F11,
    /// A browser's Back. It is Esc, but leaves a game where that would pause it, and does nothing in the launcher.
    Back,
    /// Delete.
    Delete,
    /// F2, which renames.
    F2,
    /// Ctrl+O, or Command+O.
    Open,
    /// Ctrl+S, or Command+S.
    Save,
}

/// A pad button. These seven reach everything that a player needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Button {
    /// Up on the d-pad.
    Up,
    /// Down on the d-pad.
    Down,
    /// Left on the d-pad.
    Left,
    /// Right on the d-pad.
    Right,
    /// Chooses.
    A,
    /// Goes back.
    B,
    /// Opens the pause menu.
    Menu,
}
