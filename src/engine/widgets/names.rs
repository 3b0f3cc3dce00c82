//! What each device calls a control.

use crate::engine::device::Device;

/// The words for a pad's buttons, or for three buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Pad {
    #[strum(serialize = "")]
    None,
    A,
    B,
    Menu,
    #[strum(serialize = "Menu, B")]
    MenuOrB,
    #[strum(serialize = "Any button")]
    AnyButton,
    #[strum(serialize = "Hold A")]
    HoldA,
    #[strum(serialize = "D-pad")]
    Cross,
    #[strum(serialize = "Up/Down")]
    UpOrDown,
    #[strum(serialize = "Left, Right")]
    Sideways,
    Up,
    Down,
    Left,
    Right,
}

/// An empty name leaves the control out on that device.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    keys: &'static str,
    /// A device that has keys, and yet not these.
    keys_not_on: Option<Device>,
    pad: Pad,
    three_buttons: Pad,
    pub(super) touch: &'static str,
}

impl Names {
    /// Three buttons have what they can of the `pad`.
    pub const fn new(keys: &'static str, pad: Pad, touch: &'static str) -> Self {
        let three_buttons = match pad {
            Pad::Menu | Pad::MenuOrB => Pad::HoldA,
            Pad::Cross | Pad::UpOrDown => Pad::Sideways,
            Pad::B | Pad::Up | Pad::Down => Pad::None,
            _ => pad,
        };
        Names {
            keys,
            keys_not_on: None,
            pad,
            three_buttons,
            touch,
        }
    }

    /// For a device with keys, and no other.
    pub const fn keys(keys: &'static str) -> Self {
        Names::new(keys, Pad::None, "")
    }

    pub const fn with_three_buttons(self, three_buttons: Pad) -> Self {
        Names {
            three_buttons,
            ..self
        }
    }

    /// Leaves the keys out on one of the two devices that have any.
    pub const fn not_on(self, device: Device) -> Self {
        Names {
            keys_not_on: Some(device),
            ..self
        }
    }

    /// With both a pad and touch, it is the one for touch.
    pub fn on(&self, device: Device) -> &'static str {
        match device.linked() {
            Device::Desktop | Device::Keyboard if self.keys_not_on == Some(device) => "",
            Device::Desktop | Device::Keyboard => self.keys,
            Device::Board => self.pad.into(),
            Device::ThreeButtons => self.three_buttons.into(),
            Device::Touch | Device::BoardWithTouch | Device::Phone => self.touch,
        }
    }

    /// A device with both has buttons on its screen for touch, so it is the pad that needs telling of.
    pub(super) fn in_help(&self, device: Device) -> &'static str {
        match device.has_pad() && self.pad != Pad::None {
            true => self.pad.into(),
            false => self.on(device),
        }
    }
}
