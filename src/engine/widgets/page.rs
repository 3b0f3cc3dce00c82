//! The frame of a full-screen page: a title above, and room for the hints below.

use super::HintBar;
use crate::engine::{
    canvas::Canvas,
    color::{EDGE, GOLD, NIGHT, PANEL, SHADOW, rgb},
    rect::Rect,
    shapes::Skyline,
    text::{Align, BOLD_2X},
};

const HEADER_HEIGHT: i32 = 32;
const MARGIN: i32 = 10;

pub fn page_body(screen: Rect) -> Rect {
    let body = screen.split_top(HEADER_HEIGHT + 8).1.inset(MARGIN, 0);
    body.top_rows(body.height - HintBar::HEIGHT - 4)
}

/// Dusk over far hills, dark enough for any text. `area` must reach the bottom of the screen.
pub fn draw_backdrop(canvas: &mut Canvas, area: Rect) {
    const BAND: i32 = 28;
    const HILLS: Skyline = Skyline::Sloped(b"hjmkinlhfegfdeeddfegihknpmjlh");
    let (mut sky, footer) = area.split_top(area.height - HintBar::HEIGHT);
    let horizon = sky;
    for color in [rgb(0x301C40), rgb(0x281C38), rgb(0x201838), rgb(0x181830)] {
        let band = sky.bottom_rows(BAND);
        sky.height -= BAND;
        canvas.fill(band, color);
    }
    canvas.fill(sky, NIGHT);
    canvas.skyline(HILLS, horizon, NIGHT);
    canvas.fill(footer, NIGHT);
}

/// Gives back the header's inner area, whose right end is free.
pub fn draw_page(canvas: &mut Canvas, title: &str) -> Rect {
    let (header, rest) = canvas.platform.screen.split_top(HEADER_HEIGHT);
    canvas.fill(header, PANEL);
    draw_backdrop(canvas, rest);
    canvas.fill(header.bottom_rows(1), EDGE);
    canvas.fill(rest.top_rows(2), SHADOW);
    let inner = header.inset(MARGIN, 0);
    canvas.text_in(title, inner.moved(0, -1), Align::Left, BOLD_2X.pen(GOLD));
    inner
}
