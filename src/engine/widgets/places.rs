//! The rows of a top ten.

use super::Rows;
use crate::engine::{
    canvas::Canvas,
    color::Color,
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::{Align, label},
    theme::Surface,
};

/// The least and the most. Between them, the rows share out the page.
const ROW_HEIGHT: [Length; 2] = [Length([10, 11, 15, 22]), Length([10, 15, 22, 30])];
/// Ten places, and a game that missed them.
const MOST_ROWS: i32 = 11;
const PADDING: Length = Length([1, 2, 6, 8]);
const BADGE: Length = Length([9, 9, 13, 19]);
const RADIUS: Length = Length([1, 2, 3, 4]);
const PODIUM_PLACES: usize = 3;

pub fn place_rows(area: Rect, count: usize, platform: &Platform) -> Rows {
    let [least, most] = ROW_HEIGHT.map(|length| platform.px(length));
    let height = (area.height / MOST_ROWS).clamp(least, most);
    Rows::column(area, height, height, count, platform)
}

/// Draws a row with its `number`, from 1. Gives the rest of the row, and the colours for a name and
/// for a score there.
pub fn draw_place(
    canvas: &mut Canvas,
    area: Rect,
    number: Option<usize>,
    is_marked: bool,
) -> (Rect, [Color; 2]) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let radius = metrics.px(RADIUS) as usize;
    let mut inks = [theme.muted, theme.text, theme.accent];
    if is_marked {
        inks = [canvas.surface(area, radius, Surface::Chosen); 3];
    } else if number.is_some_and(|place| place % 2 == 1) {
        canvas.surface(area, radius, Surface::Quiet);
    }
    let [place_ink, name_ink, score_ink] = inks;

    let line = area
        .inset(metrics.px(PADDING), 0)
        .moved(0, i32::from(metrics.class == Class::Medium));
    let place = number.map_or(label!("-"), |place| label!("{place}"));
    let font = if metrics.is_compact() {
        metrics.small
    } else {
        metrics.body
    };
    let side = metrics.px(BADGE);
    let (first, rest) = line.split_left(font.width(&place).max(font.width("10")).max(side));
    match number
        .map(|place| place.wrapping_sub(1))
        .filter(|&index| index < PODIUM_PLACES)
    {
        Some(index) => {
            let badge = Rect::around(first.right_columns(side).center(), side, side);
            let badge = Rect {
                y: area.y + (area.height - side + 1) / 2,
                ..badge
            }
            .kept_within(area);
            let ink = canvas.skin.podium(canvas, badge, index, is_marked);
            canvas.text_in(&place, badge, Align::Center, font.pen(ink));
        }
        None => canvas.text_in(&place, first, Align::Center, font.pen(place_ink)),
    }

    (rest, [name_ink, score_ink])
}
