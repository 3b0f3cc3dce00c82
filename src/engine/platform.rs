//! What the games may know of the machine they run on.

use super::{
    device::Device,
    metrics::{Alphabet, Length, Metrics},
    rect::Rect,
    screen::Screen,
    theme::Theme,
};
use core::any::Any;

/// The least width and height of anything that a finger must hit.
pub const TOUCH_TARGET: i32 = 20;

/// How one game's pieces look in one theme: a `&'static dyn` of a trait that only that game knows.
pub type GameSkin = &'static (dyn Any + Sync);

/// The parts of the games that a lineup may leave out.
#[derive(Clone, Copy)]
pub struct Extras {
    pub computer: bool,
    pub campaign: bool,
    pub music: bool,
    pub demo: bool,
    pub help: bool,
}

impl Extras {
    pub const ALL: Extras = Extras {
        computer: true,
        campaign: true,
        music: true,
        demo: true,
        help: true,
    };
    pub const NONE: Extras = Extras {
        computer: false,
        campaign: false,
        music: false,
        demo: false,
        help: false,
    };

    pub const fn include(self, needed: Extras) -> bool {
        (self.computer || !needed.computer)
            && (self.campaign || !needed.campaign)
            && (self.music || !needed.music)
            && (self.demo || !needed.demo)
            && (self.help || !needed.help)
    }
}

/// What this build has of the games.
pub struct Build {
    pub extras: Extras,
    /// Whether there is anywhere to leave a game for.
    pub has_launcher: bool,
    pub alphabet: Alphabet,
    /// For the screen's theme, by each game's index.
    pub skins: &'static [GameSkin],
}

#[derive(Clone, Copy)]
pub struct Platform {
    pub screen: Rect,
    pub device: Device,
    pub metrics: &'static Metrics,
    pub theme: &'static Theme,
    pub build: &'static Build,
    /// Whether a host lists, reads and writes files when a game asks it to.
    pub has_files: bool,
    /// Whether that host is a web page, which can ask for a file, hand one out, and copy a link.
    pub has_a_browser: bool,
    /// Whether the music is on until the player turns it off.
    pub starts_with_music: bool,
}

impl Platform {
    /// Inlined, so that a constant screen links only its own metrics and theme.
    #[inline(always)]
    pub const fn new(screen: Screen, device: Device, build: &'static Build) -> Self {
        assert!(
            device.check(screen).is_ok(),
            "the screen does not suit the device; touch needs 240x240 or more"
        );
        assert!(
            device.linked() as u8 == device as u8,
            "`tricade_pad_only` leaves this device out"
        );
        Platform {
            screen: screen.area(),
            device,
            metrics: Metrics::of(screen.area(), build.alphabet),
            theme: Theme::of(screen.colors()),
            build,
            has_files: false,
            has_a_browser: false,
            starts_with_music: device.is_desktop(),
        }
    }

    /// The same machine, with a screen of another size.
    pub const fn resized(self, screen: Screen) -> Self {
        Platform {
            screen: screen.area(),
            metrics: Metrics::of(screen.area(), self.build.alphabet),
            ..self
        }
    }

    /// The compiler cannot see through the field, so `cfg!` keeps a browser's controls out of firmware.
    pub const fn is_in_a_browser(&self) -> bool {
        cfg!(feature = "script") && self.has_a_browser
    }

    /// Whether text comes from a keyboard that the system slides over the screen.
    pub const fn is_a_phone(&self) -> bool {
        self.is_in_a_browser() && matches!(self.device, Device::Phone)
    }

    pub const fn px(&self, length: Length) -> i32 {
        self.metrics.px(length)
    }

    /// As `px`, for the width or the height of a control.
    pub fn control_px(&self, length: Length) -> i32 {
        let least = if self.device.has_touch() {
            TOUCH_TARGET
        } else {
            0
        };
        self.px(length).max(least)
    }

    /// Whether there is room for a panel beside a square playing field.
    pub const fn is_wide(&self) -> bool {
        4 * self.screen.width >= 5 * self.screen.height
    }

    pub const fn has_computer(&self) -> bool {
        self.build.extras.computer
    }

    #[cfg(test)]
    pub const fn bare(screen: Screen, device: Device) -> Self {
        const BARE: Build = Build {
            extras: Extras::ALL,
            has_launcher: true,
            alphabet: Alphabet::Latin1,
            skins: &[],
        };
        Platform::new(screen, device, &BARE)
    }

    #[cfg(test)]
    pub const PLAIN: Platform = Platform::bare(Screen::Wide, Device::Desktop);

    /// Sizes all over the range, with its limits and each step from one class to the next, for each
    /// device that they allow.
    #[cfg(test)]
    pub fn samples() -> impl Iterator<Item = Platform> {
        let widths = (128..480)
            .step_by(7)
            .chain([160, 239, 240, 300, 320, 399, 400, 480]);
        let heights = (64..480)
            .step_by(11)
            .chain([119, 120, 128, 135, 239, 240, 319, 320, 480]);
        let sizes =
            widths.flat_map(move |width| heights.clone().map(move |height| (width, height)));
        sizes.flat_map(|(width, height)| {
            let screen = Screen::new(width, height).unwrap();
            let devices = [Device::Desktop, Device::Board, Device::Touch].into_iter();
            devices
                .filter(move |device| device.check(screen).is_ok())
                .map(move |device| Platform::bare(screen, device))
        })
    }
}
