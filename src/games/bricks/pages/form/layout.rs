//! Where the form's parts go.

use crate::engine::{
    metrics::Length,
    platform::Platform,
    rect::Rect,
    widgets::{Field, HintBar, Picker, page_body},
};

const WIDTH: Length = Length([150, 150, 208, 250]);
const HEADROOM: Length = Length([0, 0, 4, 4]);
const FIELD_GAP: Length = Length([1, 1, 7, 8]);
const BUTTON_GAP: Length = Length([1, 1, 8, 8]);
const BUTTON_HEIGHT: Length = Length([11, 13, 23, 31]);
const PICKER_GAP: Length = Length([0, 0, 2, 2]);

pub struct Layout {
    pub name: Rect,
    pub level: Rect,
    pub button: Rect,
    /// Under the button, where there is room.
    pub warning: Option<Rect>,
    /// Where the letters' top left key could be, down to the hints.
    pub picker: Rect,
    /// On a tiny screen it gives way to the letters.
    pub has_header: bool,
}

impl Layout {
    pub fn new(platform: &Platform, is_picking: bool) -> Self {
        let page = page_body(platform, HintBar::height_if_room(platform));
        let (height, gap) = (Field::height(platform), platform.px(FIELD_GAP));
        let above_picker = height + gap + platform.px(PICKER_GAP);
        let has_header = !is_picking
            || platform.px(HEADROOM) + above_picker + Picker::height(platform) <= page.height;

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
        let rest = column.below(2 * (height + gap) + platform.px(BUTTON_GAP));
        let (button, rest) = rest.split_top(platform.px(BUTTON_HEIGHT));
        let warning = Rect {
            y: rest.y + 1,
            height: rest.height.min(button.height),
            ..page
        };
        Layout {
            name,
            level,
            button: button.inset(width / 4, 0),
            warning: (warning.height >= platform.metrics.small.line_height()).then_some(warning),
            picker,
            has_header,
        }
    }
}
