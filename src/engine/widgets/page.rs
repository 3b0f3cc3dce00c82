//! The frame of a full-screen page: a title above, and room for the hints below.

use super::HintBar;
use crate::engine::{
    canvas::Canvas,
    color::{EDGE, GOLD, NIGHT, PANEL, SHADOW},
    rect::Rect,
    text::{Align, BOLD_2X},
};

const HEADER_HEIGHT: i32 = 32;
const MARGIN: i32 = 10;

pub fn page_body(screen: Rect) -> Rect {
    let body = screen.split_top(HEADER_HEIGHT + 8).1.inset(MARGIN, 0);
    body.top_rows(body.height - HintBar::HEIGHT - 4)
}

/// Gives back the header's inner area, whose right end is free.
pub fn draw_page(canvas: &mut Canvas, title: &str) -> Rect {
    let (header, rest) = canvas.platform.screen.split_top(HEADER_HEIGHT);
    canvas.fill(header, PANEL);
    canvas.fill(rest, NIGHT);
    canvas.fill(header.bottom_rows(1), EDGE);
    canvas.fill(rest.top_rows(2), SHADOW);
    let inner = header.inset(MARGIN, 0);
    canvas.text_in(title, inner.moved(0, -1), Align::Left, BOLD_2X.pen(GOLD));
    inner
}
