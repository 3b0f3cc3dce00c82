//! Where the form's parts go.

use crate::engine::{
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    widgets::{Field, HintBar, Picker, page_body},
};

const WIDTH: Length = Length([150, 150, 208, 250]);
const HEADROOM: Length = Length([0, 0, 4, 4]);
const FIELD_GAP: Length = Length([1, 1, 7, 8]);
const BUTTON_GAP: Length = Length([1, 1, 8, 8]);
const BUTTON_HEIGHT: Length = Length([11, 13, 23, 31]);
const CHOOSER_HEIGHT: Length = Length([11, 12, 21, 27]);
const CHOOSER_GAP: Length = Length([1, 2, 6, 6]);
/// Into the margin, where that lets each brick have another pixel.
const PICTURE_OVERHANG: Length = Length([0, 2, 0, 2]);
const PICKER_GAP: Length = Length([0, 0, 2, 2]);

pub struct Layout {
    pub name: Rect,
    pub level: Rect,
    pub button: Rect,
    /// On the button's left.
    pub picture: Rect,
    /// On its right, for the campaign's map or the level sets.
    pub map: Rect,
    /// Side by side, under the button.
    pub mode: Rect,
    pub difficulty: Rect,
    /// Where the letters' top left key could be, down to the hints.
    pub picker: Rect,
    /// On a tiny screen it gives way to the rest.
    pub has_header: bool,
}

impl Layout {
    /// If `play_is_last`, the difficulty stands over the button, and there is no place for the map or the mode.
    pub fn new(platform: &Platform, is_picking: bool, play_is_last: bool) -> Self {
        let page = page_body(platform, HintBar::height_if_room(platform));
        let (height, gap) = (Field::height(platform), platform.px(FIELD_GAP));
        let above_picker = height + gap + platform.px(PICKER_GAP);
        let (chooser, chooser_gap) = (platform.px(CHOOSER_HEIGHT), platform.px(CHOOSER_GAP));
        let whole_form = 2 * (height + gap)
            + platform.px(BUTTON_GAP)
            + platform.px(BUTTON_HEIGHT)
            + chooser_gap
            + chooser;
        let needed = if is_picking {
            above_picker + Picker::height(platform)
        } else {
            whole_form
        };
        let has_header = platform.metrics.class > Class::Tiny || needed <= page.height;
        // A tall screen has the form nearer its middle.
        let spare = (page.height - above_picker - Picker::height(platform) - 2 * height / 3).max(0);
        let width = platform.px(WIDTH).min(page.width);
        let column = Rect::around(page.center(), width, page.height)
            .below(platform.px(HEADROOM) + spare / 3);
        let (name, picker) = match has_header {
            true => (column.top_rows(height), column.below(above_picker)),
            false => (
                Rect {
                    y: 0,
                    height,
                    ..column
                },
                Rect {
                    y: height,
                    ..column
                },
            ),
        };
        let level = name.moved(0, height + gap);
        let row = Rect {
            y: level.bottom() + gap + platform.px(BUTTON_GAP),
            height: platform.px(BUTTON_HEIGHT),
            ..column
        };
        let (button, choosers) = (
            row.inset(width / 4, 0),
            Rect {
                y: row.bottom() + chooser_gap,
                height: chooser,
                ..row
            },
        );
        let half = (width - chooser_gap) / 2;
        let beside = width / 4 - chooser_gap;
        let layout = Layout {
            name,
            level,
            button,
            picture: Rect {
                y: level.bottom() + 1,
                height: choosers.y - level.bottom() - 1 - (chooser_gap + 1) / 2,
                ..row
                    .left_columns(beside + chooser_gap / 2)
                    .split_left(-platform.px(PICTURE_OVERHANG))
                    .1
            },
            map: row.right_columns(beside),
            mode: choosers.left_columns(half),
            difficulty: choosers.right_columns(half),
            picker,
            has_header,
        };
        if !play_is_last {
            return layout;
        }
        let (left, right) = row.union(choosers).split_left(width * 2 / 7);
        let right = right.split_left(chooser_gap).1;
        Layout {
            difficulty: right.top_rows(chooser),
            button: right.bottom_rows(row.height),
            picture: left,
            ..layout
        }
    }
}
