//! The mark that stays at the screen's edge for as long as something cannot be saved.

use crate::engine::{
    canvas::{Canvas, Inspection, Look, Mark},
    rect::Rect,
    shapes::{Sprite, sprite},
};
use std::prelude::rust_2024::*;

/// A floppy disk and an exclamation mark.
const DISK: Sprite = sprite![
    "0000000000000000",
    "0110000011000110",
    "0110001011100110",
    "0110000011100110",
    "0111111111100110",
    "0111111111100110",
    "0100000000100110",
    "0101111110100000",
    "0100000000100110",
    "0111111111100110",
    "0000000000000000",
];
const SMALL_DISK: Sprite = sprite![
    "0000000000",
    "0100110010",
    "0100111010",
    "0111111010",
    "0100001000",
    "0111111010",
    "0000000000",
];

/// Puts it where it hides the least of what `draw_screen` draws.
pub fn draw(canvas: &mut Canvas, draw_screen: impl FnOnce(&mut Canvas)) {
    let (platform, theme) = (canvas.platform, canvas.platform.theme);
    let mut inspection = Inspection::new(platform.screen);
    let look = Look {
        platform: *platform,
        skin: canvas.skin,
    };
    draw_screen(&mut Canvas::inspecting(&look, &mut inspection));
    let (sprite, gap) = match platform.metrics.is_compact() {
        true => (SMALL_DISK, 2),
        false => (DISK, 6),
    };
    let places = || places(platform.screen, sprite.width(), sprite.height());
    let hidden = |place: &Rect| hidden(*place, &inspection.marks, gap);
    let free = places().find(|place| hidden(place) == [0; 3]);
    if let Some(place) = free.or_else(|| places().min_by_key(hidden)) {
        canvas.cover(place);
        canvas.sprite(sprite, place.center(), &[theme.shadow, theme.bad]);
    }
}

/// Along the foot, along the top, and down the sides, each from its start.
fn places(screen: Rect, width: i32, height: i32) -> impl Iterator<Item = Rect> {
    let (right, bottom) = (screen.right() - width, screen.bottom() - height);
    let corners = [(0, bottom), (0, 0), (right, 0), (right, bottom)];
    let rows = [bottom, 0]
        .into_iter()
        .flat_map(move |y| (0..right).map(move |x| (x, y)));
    let sides = [0, right]
        .into_iter()
        .flat_map(move |x| (0..bottom).map(move |y| (x, y)));
    let all = corners.into_iter().chain(rows).chain(sides);
    all.map(move |(x, y)| Rect::new(x, y, width, height))
}

/// How many pixels of play, of text and of controls lie in `place`, which matter in that order.
/// Text counts as wider by `gap` on each side.
fn hidden(place: Rect, marks: &[Mark], gap: i32) -> [i32; 3] {
    let mut hidden = [0; 3];
    for mark in marks {
        let (kind, area) = match *mark {
            Mark::Play(area) => (0, area),
            // With room for accents, descenders and a key's cap.
            Mark::Line { area, .. } => (1, area.inset(-gap, -2)),
            Mark::Control(area) | Mark::Cover(area) => (2, area),
            Mark::Chosen(_) | Mark::Field { .. } | Mark::Ornament(_) => continue,
        };
        let common = area.intersection(place);
        hidden[kind] += common.width.max(0) * common.height.max(0);
    }
    hidden
}
