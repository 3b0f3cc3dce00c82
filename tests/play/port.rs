//! A port onto a plain `DrawTarget`, written as a user of the crate would.

use crate::support::{Picture, Player};
use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use std::ops::Range;
use tricade::{Button, DrawTargetPanel, Hardware, Port, Screen};

/// Buttons that are down for spans of milliseconds, and a clock that sleeping moves on.
struct Timetable {
    now: u32,
    end: u32,
    presses: Vec<(Button, Range<u32>)>,
}

impl Hardware for Timetable {
    const COUNTS_PER_SECOND: u32 = 1000;

    fn now(&mut self) -> u32 {
        self.now
    }

    fn is_down(&mut self, button: Button) -> bool {
        self.presses
            .iter()
            .any(|(pressed, span)| *pressed == button && span.contains(&self.now))
    }

    fn sleep_until(&mut self, deadline: Option<u32>) {
        let edges = self
            .presses
            .iter()
            .flat_map(|(_, span)| [span.start, span.end]);
        self.now = edges
            .filter(|&edge| edge > self.now)
            .chain(deadline)
            .fold(self.end, u32::min);
    }
}

struct Glass {
    picture: Picture,
    /// Fails once, after this many more pixels.
    fails_after: Option<usize>,
}

impl OriginDimensions for Glass {
    fn size(&self) -> Size {
        Screen::Square.size()
    }
}

impl DrawTarget for Glass {
    type Color = Rgb888;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), ()> {
        for Pixel(at, color) in pixels {
            if let Some(left) = self.fails_after {
                self.fails_after = left.checked_sub(1);
                self.fails_after.ok_or(())?;
            }
            self.picture.pixels[(at.y * 240 + at.x) as usize] = [color.r(), color.g(), color.b()];
        }
        Ok(())
    }
}

/// The picture after a second and a half of 2048, and how many steps failed.
fn play<const PIXELS: usize>(fails_after: Option<usize>) -> (Picture, usize) {
    let buttons = [
        Button::Down,
        Button::A,
        Button::Left,
        Button::Up,
        Button::Right,
    ];
    let presses = (1..)
        .zip(buttons)
        .map(|(n, button)| (button, n * 100..n * 100 + 40))
        .collect();
    let mut hardware = Timetable {
        now: 0,
        end: 1500,
        presses,
    };
    let picture = Picture {
        width: 240,
        height: 240,
        pixels: vec![[0; 3]; 240 * 240],
    };
    let mut panel = DrawTargetPanel::<_, PIXELS>::new(Glass {
        picture,
        fails_after,
    });
    let (mut port, mut failures) = (Port::new(Screen::Square, 5), 0);
    while hardware.now < hardware.end {
        failures += usize::from(port.step(&mut hardware, &mut panel).is_err());
    }
    (panel.target.picture, failures)
}

fn expected() -> Picture {
    let mut player = Player::new(&["--seed", "5", "--screen", "240x240", "--device", "board"]);
    player.play("pad down; pad a; pad left; pad up; pad right; wait 60");
    player.picture()
}

#[test]
fn a_buffer_of_any_size_gives_the_desktops_picture() {
    for result in [play::<128>(None), play::<1000>(None), play::<57_600>(None)] {
        assert!(result == (expected(), 0));
    }
}

#[test]
fn a_failed_transfer_is_reported_and_the_picture_is_sent_again() {
    for pixels in [10, 60_000, 150_000] {
        assert!(
            play::<2560>(Some(pixels)) == (expected(), 1),
            "after {pixels} pixels"
        );
    }
}
