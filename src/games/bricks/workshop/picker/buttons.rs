//! The buttons on a set's card, which do something with its file.

use crate::{
    engine::{
        input::Key,
        metrics::Length,
        platform::Platform,
        rect::Rect,
        widgets::{Hint, Pad, PushButton},
    },
    games::bricks::workshop::exchange::Card,
};
use heapless::Vec;

pub const OPEN: Hint = Hint::new("Ctrl+O", Pad::None, "Open a file").tapping(Key::Open);
const DOWNLOAD: Hint = Hint::new("Ctrl+S", Pad::None, "Download").tapping(Key::Save);
const RENAME: Hint = Hint::new("F2", Pad::None, "Rename").tapping(Key::F2);
const REMOVE: Hint = Hint::new("Del", Pad::None, "Remove").tapping(Key::Delete);

const HEIGHT: Length = Length([0, 0, 17, 23]);
const FINGERS_HEIGHT: Length = Length([0, 0, 24, 30]);
const GAP: i32 = 3;

/// Those for a set's `card`, or else for the first row. A compact screen has no room for any.
pub fn offered(card: Option<&Card>, platform: &Platform) -> Vec<&'static Hint, 3> {
    let (has_a_browser, is_own) = (platform.is_in_a_browser(), card.is_some_and(|it| it.is_own));
    let all = [
        // A finger has it in the footer.
        (
            &OPEN,
            has_a_browser && card.is_none() && !platform.is_a_phone(),
        ),
        (&DOWNLOAD, has_a_browser && card.is_some()),
        (&RENAME, is_own),
        (&REMOVE, is_own),
    ];
    let offered = all
        .into_iter()
        .filter(|it| it.1 && !platform.metrics.is_compact());
    offered.map(|it| it.0).collect()
}

/// From the foot of `area` up, in as few rows as they fit. Gives the room that is left over them too.
pub fn place(
    mut hints: &[&'static Hint],
    mut area: Rect,
    platform: &Platform,
) -> (Vec<PushButton, 3>, Rect) {
    let height = platform.px(if platform.device.has_touch() {
        FINGERS_HEIGHT
    } else {
        HEIGHT
    });
    let mut buttons = Vec::new();
    while !hints.is_empty() {
        let width = |count: usize| (area.width + GAP) / count as i32 - GAP;
        let fits = |&count: &usize| {
            let mut last = hints[hints.len() - count..].iter();
            last.all(|hint| PushButton::roomy_width(hint, platform) <= width(count))
        };
        let count = (1..=hints.len()).rfind(fits).unwrap_or(1);
        let first = area.bottom_rows(height).left_columns(width(count));
        let row;
        (hints, row) = hints.split_at(hints.len() - count);
        for (column, &hint) in row.iter().enumerate().rev() {
            let area = first.moved(column as i32 * (first.width + GAP), 0);
            buttons
                .insert(
                    0,
                    PushButton {
                        area,
                        hint,
                        is_primary: false,
                    },
                )
                .ok();
        }
        area = area.above(height + GAP);
    }
    (buttons, area)
}
