//! Where the logo and the cards go: in a column, or on a tiny screen without shortcuts side by side over one title.

use crate::engine::{
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    widgets::{HintBar, Rows},
};
use embedded_graphics::geometry::Point;

const CARDS_IN_VIEW: i32 = 3;
const LOGO_HEIGHT: Length = Length([10, 19, 41, 54]);
pub const MARGIN: Length = Length([4, 4, 8, 12]);
const CARD_GAP: Length = Length([2, 2, 4, 6]);
/// A tall screen gives what is left to the logo.
const LONGEST_PITCH: Length = Length([0, 44, 80, 104]);
/// Of cards in a column on a tiny screen.
const TINY_PITCH: i32 = 46;
/// Of cards side by side.
const WIDEST_PITCH: i32 = 64;
const TITLE_HEIGHT: i32 = 15;

pub struct Layout {
    pub logo: Rect,
    pub cards: Rows,
    /// For the chosen game's words, where the cards have no room for their own.
    pub title: Option<Rect>,
}

impl Layout {
    pub fn new(platform: &Platform, count: usize, has_shortcuts: bool) -> Self {
        let space = platform.screen.above(HintBar::height(platform));
        match platform.metrics.class {
            Class::Tiny if has_shortcuts => Layout::scrolling(space, platform, count),
            Class::Tiny => Layout::side_by_side(space, platform, count),
            _ => Layout::column(space, platform, count),
        }
    }

    fn column(space: Rect, platform: &Platform, count: usize) -> Self {
        let (least_logo, gap) = (platform.px(LOGO_HEIGHT), platform.px(CARD_GAP));
        let room = space.height - least_logo;
        let longest = platform.px(LONGEST_PITCH) * (4 + i32::from(platform.is_a_phone())) / 4;
        let pitch = (room / CARDS_IN_VIEW).min(longest);
        let spare = room - pitch * CARDS_IN_VIEW;
        let (logo, list) = space.split_top(least_logo + spare / 3);
        let empty = pitch * (CARDS_IN_VIEW - count as i32).max(0);
        let list = list
            .top_rows(pitch * CARDS_IN_VIEW)
            .inset(platform.px(MARGIN), empty / 2);
        Layout {
            logo,
            cards: Rows::column(list, pitch - gap, pitch, count, platform),
            title: None,
        }
    }

    /// With as many cards in view as fit, which may be one.
    fn scrolling(space: Rect, platform: &Platform, count: usize) -> Self {
        let (least_logo, gap) = (platform.px(LOGO_HEIGHT), platform.px(CARD_GAP));
        let spare = (space.height - least_logo) % TINY_PITCH;
        let (logo, list) = space.split_top(least_logo + (spare + 1) / 2);
        Layout {
            logo,
            cards: Rows::column(list, TINY_PITCH - gap, TINY_PITCH, count, platform),
            title: None,
        }
    }

    fn side_by_side(space: Rect, platform: &Platform, count: usize) -> Self {
        let (margin, gap) = (platform.px(MARGIN), platform.px(CARD_GAP));
        let pitch = ((space.width - 2 * margin + gap) / CARDS_IN_VIEW).min(WIDEST_PITCH);
        let least_logo = platform.px(LOGO_HEIGHT);
        let height = (space.height - least_logo - TITLE_HEIGHT - gap).min(pitch - gap);
        let spare = space.height - least_logo - TITLE_HEIGHT - gap - height;
        let (logo, rest) = space.split_top(least_logo + spare / 2);
        let (band, title) = rest.split_top(height + gap);
        let shelf = Rect::around(
            band.above(gap).center(),
            pitch * CARDS_IN_VIEW.min(count as i32) - gap,
            height,
        );
        let outer = shelf.inset(-margin, 0);
        Layout {
            logo,
            cards: Rows {
                first: shelf.left_columns(pitch - gap),
                step: Point::new(pitch, 0),
                count,
                room: count.min(CARDS_IN_VIEW as usize),
                ends: [outer.left_columns(margin), outer.right_columns(margin)],
            },
            title: Some(title),
        }
    }
}
