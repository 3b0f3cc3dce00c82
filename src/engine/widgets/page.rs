//! The frame of a full-screen page: a title above, and room for the hints below.

use super::HintBar;
use crate::engine::{
    canvas::Canvas,
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::Align,
};

const HEADER_HEIGHT: Length = Length([11, 15, 32, 42]);
const MARGIN: Length = Length([1, 4, 10, 14]);
/// After the title. The smallest screen's margin would not part it from the next word.
const TITLE_GAP: Length = Length([4, 4, 10, 14]);
const GAP_ABOVE: Length = Length([1, 4, 8, 10]);
const GAP_BELOW: Length = Length([0, 1, 4, 5]);

/// Between the header and a `footer` of this height.
pub fn page_body(platform: &Platform, footer: i32) -> Rect {
    let top = platform.px(HEADER_HEIGHT) + platform.px(GAP_ABOVE);
    let body = platform
        .screen
        .below(top)
        .above(footer + platform.px(GAP_BELOW));
    body.inset(platform.px(MARGIN), 0)
}

/// Within its margins.
pub fn page_header(platform: &Platform) -> Rect {
    platform
        .screen
        .top_rows(platform.px(HEADER_HEIGHT) - 1)
        .inset(platform.px(MARGIN), 0)
}

/// A place of this `size` at the header's right end.
pub fn header_control(platform: &Platform, size: [Length; 2]) -> Rect {
    let [width, height] = size.map(|length| platform.px(length));
    let end = page_header(platform).right_columns(width);
    Rect::around(end.center(), width, height)
}

/// Gives back the part of the header that the title leaves free.
pub fn draw_page(canvas: &mut Canvas, title: &str) -> Rect {
    let platform = canvas.platform;
    let metrics = platform.metrics;
    let (header, rest) = platform.screen.split_top(metrics.px(HEADER_HEIGHT));
    canvas
        .skin
        .backdrop(canvas, rest, HintBar::height(platform));
    let ink = canvas.skin.header(canvas, header);
    let inner = header.inset(metrics.px(MARGIN), 0);
    let font = if metrics.class == Class::Tiny {
        metrics.body
    } else {
        metrics.heading
    };
    if !canvas.wants(header) {
        return inner;
    }
    canvas.text_in(title, inner.moved(0, -1), Align::Left, font.pen(ink));
    inner
        .split_left(font.advance(title) + metrics.px(TITLE_GAP))
        .1
}
