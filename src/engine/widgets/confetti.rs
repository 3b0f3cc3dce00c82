//! A burst of paper, for a win or a new best.

use crate::engine::{canvas::Canvas, metrics::Length, rect::Rect, timer::Timer};
use embedded_graphics::geometry::Point;

const TICKS: u16 = 80;
/// A scrap's width and height as it turns: flat, half turned and on edge.
const FLAT: [Length; 2] = [Length([3, 4, 7, 9]), Length([1, 2, 4, 5])];
const TURNING: [Length; 2] = [Length([2, 3, 5, 7]), Length([2, 3, 6, 8])];
const ON_EDGE: [Length; 2] = [Length([1, 2, 3, 4]), Length([3, 4, 7, 9])];
/// Each scrap's reach across and up, in hundredths of the area. Every one costs a board a strip or
/// two in each frame, so there are few, and large.
#[rustfmt::skip]
const SCRAPS: [[i8; 2]; 14] = [
    [-46, 22], [41, 30], [-33, 44], [28, 47], [-18, 33], [15, 38], [-4, 48],
    [47, 9], [-40, 4], [33, -3], [-25, -9], [5, 26], [22, 16], [-12, 17],
];

#[derive(Clone, Copy, Default)]
pub struct Confetti(Timer);

impl Confetti {
    pub const THROWN: Self = Confetti(Timer::start(TICKS));

    pub fn tick(&mut self) {
        self.0.tick();
    }

    pub const fn is_flying(self) -> bool {
        self.0.is_running()
    }

    /// It bursts from the middle of `area`, and flutters down within it.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        if !self.is_flying() || !canvas.shows_motion() || !canvas.wants(area) {
            return;
        }
        // In 256ths: it is fully spread after 16 ticks, and has fallen out of sight at the end.
        let age = i32::from(TICKS - self.0.left());
        let spread = 256 - (16 - age).max(0).pow(2);
        let fallen = (age * age * 10) >> 8;
        let place = |reach: i8, length: i32| (i32::from(reach) * length * spread * 41) >> 20;
        let platform = canvas.platform;
        let colors = platform.theme.series.iter().cycle();
        for (index, (&[across, up], &color)) in (0..).zip(SCRAPS.iter().zip(colors)) {
            let down = ((fallen * area.height) >> 8) - place(up, area.height);
            let center = area.center() + Point::new(place(across, area.width), down);
            let [width, height] = match (age / 4 + index) % 4 {
                0 => FLAT,
                2 => ON_EDGE,
                _ => TURNING,
            };
            let scrap =
                Rect::around(center, platform.px(width), platform.px(height)).intersection(area);
            canvas.cover(scrap);
            canvas.fill(scrap, color);
        }
    }
}
