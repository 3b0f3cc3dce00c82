//! The screens that get an artist's attention, random ones, and the buttons to play them by.

use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus, seq::IndexedRandom};
use tricade::{Button, Colors, Device, Screen};

/// All that a board's pad has.
pub const BUTTONS: [Button; 7] = [
    Button::Up,
    Button::Down,
    Button::Left,
    Button::Right,
    Button::A,
    Button::B,
    Button::Menu,
];

pub const NAMED_SCREENS: [Screen; 8] = [
    Screen::sized::<128, 64>().with_colors(Colors::Mono),
    Screen::sized::<128, 128>(),
    Screen::sized::<160, 128>(),
    Screen::sized::<240, 135>(),
    Screen::Square,
    Screen::Wide,
    Screen::sized::<240, 320>(),
    Screen::sized::<480, 320>(),
];

/// Any screen, with a device that can be used on it.
pub fn random_display(seed: u64) -> (Screen, Device) {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
    // Layouts are tightest just above a limit, so half of all sides are there.
    let mut side = |limits: &[u32]| match random.random() {
        true => limits.choose(&mut random).unwrap() + random.random_range(0..4_u32).pow(2),
        false => random.random_range(limits[0]..=480),
    };
    let screen = Screen::new(side(&[128, 150, 240, 300, 400]), side(&[64, 120, 240, 320])).unwrap();
    let colors = *[Colors::Full, Colors::Mono].choose(&mut random).unwrap();
    let devices = [
        Device::Desktop,
        Device::Board,
        Device::Touch,
        Device::BoardWithTouch,
        Device::ThreeButtons,
        Device::Keyboard,
    ];
    let device = devices
        .choose(&mut random)
        .filter(|device| device.check(screen).is_ok());
    (
        screen.with_colors(colors),
        device.copied().unwrap_or(Device::Board),
    )
}

/// The lines of a script's header that ask for them.
pub fn header_for(screen: Screen, device: Device) -> String {
    let device = <&str>::from(device);
    let (size, colors) = (screen.size(), screen.colors());
    format!(
        "screen {}x{}\ncolors {colors:?}\ndevice {device}\n",
        size.width, size.height
    )
    .to_lowercase()
}
