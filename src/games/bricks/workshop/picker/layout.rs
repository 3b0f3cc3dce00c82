//! Where the picker's parts go: a row of initials, the list, and beside or under it the chosen set's card.

use crate::{
    engine::{
        metrics::Length,
        platform::Platform,
        rect::Rect,
        widgets::{HintBar, Rows, header_control, page_body},
    },
    games::bricks::workshop::{INITIALS, MOST_CARDS},
};
use embedded_graphics::geometry::Point;

const INITIALS_HEIGHT: Length = Length([0, 0, 13, 17]);
const ROW_HEIGHT: Length = Length([10, 11, 15, 21]);
const FINGERS_ROW_HEIGHT: Length = Length([0, 0, 24, 30]);
const BUTTON: [Length; 2] = [Length([0, 0, 74, 104]), Length([0, 0, 20, 26])];
const GAP: Length = Length([1, 2, 5, 7]);
/// The list's share of the width, in hundredths.
const LIST_SHARE: i32 = 54;

pub struct Layout {
    /// It is empty on a small screen, for a finger, and with no sets.
    pub initials: Rect,
    pub rows: Rows,
    /// How many rows a long list shows.
    pub most_rows: usize,
    /// With no sets it is under the first row, for the advice.
    pub card: Rect,
    /// In the header, for the way to the editor and back.
    pub button: Rect,
}

impl Layout {
    pub fn new(sets: usize, platform: &Platform) -> Self {
        let page = page_body(platform, HintBar::height_if_room(platform));
        let (height, strip) = match platform.device.has_touch() {
            true => (platform.px(FINGERS_ROW_HEIGHT), 0),
            false => (platform.px(ROW_HEIGHT), platform.px(INITIALS_HEIGHT)),
        };
        let (body, gap) = (page.below(strip), platform.px(GAP));
        let is_stacked = platform.device.has_touch() && 4 * body.height > 5 * body.width;
        let room = if is_stacked {
            body.height * 2 / 5
        } else {
            body.height
        };
        let most_rows = MOST_CARDS.min((room / height) as usize);
        let (list, card) = match sets {
            0 => (page.top_rows(height), page.below(height + gap)),
            _ if is_stacked => {
                let (list, rest) = body.split_top(most_rows as i32 * height);
                (list, rest.below(gap))
            }
            _ => {
                let (list, rest) = body.split_left(body.width * LIST_SHARE / 100);
                (
                    list.top_rows(most_rows as i32 * height),
                    rest.split_left(gap).1,
                )
            }
        };
        let width = page.width / INITIALS as i32 * INITIALS as i32;
        let line = page
            .top_rows(if sets > 0 { strip } else { 0 })
            .moved(0, -gap / 2 - 1);
        Layout {
            initials: Rect {
                x: line.x + (line.width - width) / 2,
                width,
                ..line
            },
            rows: Rows::column(list, height, height, sets + 1, platform),
            most_rows,
            card,
            button: header_control(platform, BUTTON),
        }
    }

    pub const fn initial(&self, initial: usize) -> Rect {
        let width = self.initials.width / INITIALS as i32;
        self.initials
            .left_columns(width)
            .moved(initial as i32 * width, 0)
    }

    pub fn initial_at(&self, at: Point) -> Option<usize> {
        (0..INITIALS).find(|&initial| self.initial(initial).contains(at))
    }
}
