//! The darkness that a drop brings.

use crate::{
    engine::{canvas::Canvas, rect::Rect},
    games::bricks::skin::{self, Role},
};

/// It comes down by a band at each tick, since a board could not redraw the court in one frame.
const BANDS: u8 = 16;

/// How many bands it still has to come down, or to go up.
#[derive(Clone, Copy, Default)]
pub struct Curtain(u8);

impl Curtain {
    pub const fn tick(&mut self, turns_round: bool) {
        self.0 = if turns_round {
            BANDS - self.0
        } else {
            self.0.saturating_sub(1)
        };
    }

    pub const fn is_moving(self) -> bool {
        self.0 > 0
    }

    pub fn draw(self, canvas: &mut Canvas, court: Rect, is_dark: bool) {
        let to_go = if canvas.shows_motion() { self.0 } else { 0 };
        let bands = if is_dark { BANDS - to_go } else { to_go };
        let height = court.height / i32::from(BANDS) + 1;
        for index in 0..i32::from(bands) {
            let band = court
                .top_rows(height)
                .moved(0, index * height)
                .intersection(court);
            canvas.fill(band, skin::of(canvas).color(Role::Dark));
        }
    }
}
