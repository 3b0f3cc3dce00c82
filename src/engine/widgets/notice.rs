//! A message that goes away by itself.

use super::banner::draw_plate;
use crate::engine::{
    canvas::Canvas,
    color::{BAD, GOLD, GOOD, NIGHT, WHITE},
    input::Direction,
    rect::Rect,
    scheduler::Wake,
    text::{Align, BOLD, Font, Paragraph, truncated},
    timer::{Timer, seconds},
};
use embedded_graphics::geometry::Point;
use heapless::String;

const PADDING: i32 = 6;
const HEADLINE_HEIGHT: i32 = 13;

/// A line that stays.
pub fn draw_warning(canvas: &mut Canvas, text: &str, line: Rect) {
    canvas.fill(line, GOLD);
    let font = Font::for_width(text, line.width - 1);
    canvas.text_in(text, line, Align::Center, font.pen(NIGHT));
}

#[derive(Default)]
pub struct Notice {
    headline: &'static str,
    /// Why something failed.
    reason: Option<String<80>>,
    timer: Timer,
}

impl Notice {
    pub const fn success(headline: &'static str) -> Self {
        Notice {
            headline,
            reason: None,
            timer: Timer::start(seconds(2)),
        }
    }

    pub fn failure(headline: &'static str, reason: &str) -> Self {
        Notice {
            headline,
            reason: Some(truncated(format_args!("{reason}"))),
            timer: Timer::start(seconds(6)),
        }
    }

    /// Good news gets out of the player's way; bad news stays to be read.
    pub fn dismiss_if_good(&mut self) {
        if self.reason.is_none() {
            *self = Notice::default();
        }
    }

    pub fn tick(&mut self) {
        self.timer.tick();
    }

    pub fn wake(&self) -> Wake {
        self.timer.wake()
    }

    /// Draws against the upper or the lower `edge` of `space`.
    pub fn draw(&self, canvas: &mut Canvas, space: Rect, edge: Direction) {
        if !self.timer.is_running() {
            return;
        }
        let space = space.inset(2 * PADDING, PADDING + 3);
        let (reason, width, color) = match &self.reason {
            Some(reason) => (reason.as_str(), space.width, BAD),
            None => ("", BOLD.width(self.headline), GOOD),
        };
        let reason = Paragraph::new(reason, width, Align::Center, BOLD.pen(WHITE));
        let height = BOLD.capitals + reason.height();
        let rows = if edge == Direction::Up {
            space.top_rows(height)
        } else {
            space.bottom_rows(height)
        };
        let inner = Rect::around(rows.center(), width, height);
        draw_plate(canvas, inner.inset(-PADDING, -PADDING), color);
        canvas.text_in(
            self.headline,
            inner.top_rows(BOLD.capitals),
            Align::Center,
            BOLD.pen(color),
        );
        if reason.lines() > 0 {
            reason.draw(canvas, inner.top_left() + Point::new(0, HEADLINE_HEIGHT));
        }
    }
}
