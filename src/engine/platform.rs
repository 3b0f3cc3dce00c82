//! What the games may know of the machine they run on.

use super::rect::Rect;
use embedded_graphics::geometry::Size;

/// The size of the framebuffer, fixed for a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// 320x240 pixels.
    #[default]
    Wide,
    /// 240x240 pixels.
    Square,
}

impl Screen {
    /// Width and height in pixels.
    pub const fn size(self) -> Size {
        match self {
            Screen::Wide => Size::new(320, 240),
            Screen::Square => Size::new(240, 240),
        }
    }

    pub(crate) const fn area(self) -> Rect {
        Rect::new(0, 0, self.size().width as i32, self.size().height as i32)
    }
}

/// What the player holds, which decides the controls that the screens name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// A keyboard and a pointer.
    #[default]
    Desktop,
    /// A d-pad, A, B and Menu, and nothing else.
    Board,
}

impl Device {
    /// Whichever of the two fits this device.
    pub(crate) fn pick<T>(self, desktop: T, board: T) -> T {
        match self {
            Device::Desktop => desktop,
            Device::Board => board,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Platform {
    pub screen: Rect,
    pub device: Device,
}

impl Platform {
    pub const fn new(screen: Screen, device: Device) -> Self {
        Platform {
            screen: screen.area(),
            device,
        }
    }

    /// Whether there is room for a panel beside a square playing field.
    pub const fn is_wide(self) -> bool {
        self.screen.width > self.screen.height
    }

    #[cfg(test)]
    pub const ALL: [Platform; 4] = [
        Platform::new(Screen::Wide, Device::Desktop),
        Platform::new(Screen::Wide, Device::Board),
        Platform::new(Screen::Square, Device::Desktop),
        Platform::new(Screen::Square, Device::Board),
    ];
}
