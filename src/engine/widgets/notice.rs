//! A message that goes away by itself.

use super::{HintBar, banner::draw_plate};
use crate::engine::{
    canvas::Canvas,
    input::Direction,
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    scheduler::Wake,
    text::{Align, Paragraph, truncated},
    theme::Surface,
    timer::{Timer, seconds},
};
use embedded_graphics::geometry::Point;
use heapless::String;

const PADDING: Length = Length([3, 4, 6, 8]);
/// Between the plate and the edge that it lies against.
const MARGIN: Length = Length([1, 2, 3, 4]);
const HEADLINE_HEIGHT: Length = Length([10, 11, 13, 20]);

/// A line that stays. Of `texts`, which say the same, it shows the first that fits.
pub fn draw_warning(canvas: &mut Canvas, texts: &[&str], line: Rect) {
    let (metrics, room) = (canvas.platform.metrics, line.width - 1);
    let text = metrics.small.first_fitting(texts, room);
    let font = if line.height < metrics.body.capitals + 2 * metrics.body.descent {
        metrics.small
    } else {
        metrics.font_for(text, room)
    };
    canvas.cover(line);
    let ink = canvas.surface(line, 0, Surface::Chosen);
    canvas.text_in(text, line, Align::Center, font.pen(ink));
}

/// Against the upper or the lower `edge` of `space`.
#[derive(Clone, Copy)]
pub struct NoticePlace {
    pub space: Rect,
    pub edge: Direction,
}

impl NoticePlace {
    /// At the foot of the screen, far from any title. It covers hints, but no buttons.
    pub const fn foot(platform: &Platform) -> Self {
        let buttons = if platform.device.has_touch() {
            HintBar::height(platform)
        } else {
            0
        };
        NoticePlace {
            space: platform.screen.above(buttons),
            edge: Direction::Down,
        }
    }
}

#[derive(Default)]
pub struct Notice {
    headline: &'static str,
    /// Why something failed, or what came of it.
    reason: Option<String<80>>,
    is_good: bool,
    timer: Timer,
    /// Set only by the constructors, so that a host which never has news does not link the drawing.
    draw: Option<fn(&Notice, &mut Canvas, NoticePlace)>,
}

impl Notice {
    pub const fn success(headline: &'static str) -> Self {
        Notice {
            headline,
            reason: None,
            is_good: true,
            timer: Timer::start(seconds(2)),
            draw: Some(Notice::draw_plate),
        }
    }

    /// Something that the player may want to act on.
    pub const fn advice(headline: &'static str) -> Self {
        let mut notice = Notice::success(headline);
        notice.timer = Timer::start(seconds(4));
        notice
    }

    pub fn failure(headline: &'static str, reason: &str) -> Self {
        Notice {
            headline,
            reason: Some(truncated(format_args!("{reason}"))),
            is_good: false,
            timer: Timer::start(seconds(6)),
            draw: Some(Notice::draw_plate),
        }
    }

    /// Good news that takes some reading.
    pub fn remark(headline: &'static str, detail: &str) -> Self {
        Notice {
            is_good: true,
            timer: Timer::start(seconds(4)),
            ..Notice::failure(headline, detail)
        }
    }

    /// Good news gets out of the player's way; bad news stays to be read.
    pub fn dismiss_if_good(&mut self) {
        if self.is_good {
            *self = Notice::default();
        }
    }

    pub fn tick(&mut self) {
        self.timer.tick();
    }

    pub fn wake(&self) -> Wake {
        self.timer.wake()
    }

    pub const fn is_shown(&self) -> bool {
        self.timer.is_running()
    }

    pub fn draw(&self, canvas: &mut Canvas, place: NoticePlace) {
        if let Some(draw) = self.draw.filter(|_| self.is_shown()) {
            draw(self, canvas, place);
        }
    }

    fn draw_plate(&self, canvas: &mut Canvas, NoticePlace { space, edge }: NoticePlace) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let (padding, margin) = (metrics.px(PADDING), metrics.px(MARGIN));
        let space = space.inset(padding + 2 * margin, padding + margin);
        let color = if self.is_good { theme.good } else { theme.bad };
        let (reason, width) = match &self.reason {
            Some(reason) => (reason.as_str(), space.width),
            None => ("", metrics.body.width(self.headline)),
        };
        let font = if metrics.class == Class::Tiny {
            metrics.small
        } else {
            metrics.body
        };
        let reason = Paragraph::new(reason, width, Align::Center, font.pen(theme.text));
        let height = match reason.lines() {
            0 => metrics.body.capitals,
            _ => metrics.px(HEADLINE_HEIGHT) + reason.span(),
        };
        let rows = if edge == Direction::Up {
            space.top_rows(height)
        } else {
            space.bottom_rows(height)
        };
        let inner = Rect::around(rows.center(), width, height);
        draw_plate(canvas, inner.inset(-padding, -padding), color);
        let headline = inner.top_rows(metrics.body.capitals);
        canvas.text_in(
            self.headline,
            headline,
            Align::Center,
            metrics.body.pen(color),
        );
        if reason.lines() > 0 {
            reason.draw(
                canvas,
                inner.top_left() + Point::new(0, metrics.px(HEADLINE_HEIGHT)),
            );
        }
    }
}
