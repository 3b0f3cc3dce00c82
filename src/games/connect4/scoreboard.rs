//! Where bonus mode's cards, headline and buttons go.

use crate::engine::{
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
};

const MARGIN: Length = Length([1, 3, 5, 8]);
const TALLEST_CARD: Length = Length([0, 26, 46, 64]);
const WIDEST_CARD: Length = Length([64, 100, 140, 200]);
const HEADLINE_HEIGHT: Length = Length([0, 13, 23, 34]);
const CAPTION_HEIGHT: Length = Length([0, 8, 11, 13]);
const BUTTON_HEIGHT: Length = Length([0, 0, 20, 24]);
const WIDEST_BUTTON: Length = Length([0, 0, 110, 160]);
const LEAST_GAP: i32 = 2;

#[derive(Clone, Copy)]
pub struct Scoreboard {
    pub cards: Line,
    /// On a tiny screen it is the caption's line too, and they take turns.
    pub headline: Rect,
    pub caption: Rect,
    pub buttons: Option<Line>,
}

/// A line that a few things of one width share.
#[derive(Clone, Copy)]
pub struct Line {
    pub area: Rect,
    gap: i32,
    widest: i32,
}

impl Line {
    fn new(area: Rect, widest: Length, platform: &Platform) -> Self {
        let gap = platform.px(MARGIN);
        Line {
            area: area.inset(gap, 0),
            gap,
            widest: platform.px(widest),
        }
    }

    pub fn share(self, index: i32, count: i32) -> Rect {
        let pitch = ((self.area.width + self.gap) / count).min(self.widest + self.gap);
        let all = Rect::around(
            self.area.center(),
            count * pitch - self.gap,
            self.area.height,
        );
        all.left_columns(pitch - self.gap).moved(index * pitch, 0)
    }
}

impl Scoreboard {
    pub fn below_the_row(space: Rect, platform: &Platform) -> Self {
        let [headline, caption, buttons] =
            [HEADLINE_HEIGHT, CAPTION_HEIGHT, BUTTON_HEIGHT].map(|length| platform.px(length));
        let room = space.height - headline - caption - buttons;
        let cards = (room - 4 * LEAST_GAP)
            .min(room * 3 / 4)
            .min(platform.px(TALLEST_CARD));
        let gap = (room - cards) / 4;
        let (cards, rest) = space.below(gap + (room - cards) % 4 / 2).split_top(cards);
        let (headline, rest) = rest.below(gap).split_top(headline);
        let (caption, rest) = rest.split_top(caption);
        Scoreboard {
            cards: Line::new(cards, WIDEST_CARD, platform),
            headline,
            caption,
            buttons: Some(Line::new(
                rest.below(gap).top_rows(buttons),
                WIDEST_BUTTON,
                platform,
            )),
        }
    }

    /// A compact screen gives up its `title` for it, and a tiny one its `status` line too.
    pub fn round_the_row(title: Rect, status: Rect, foot: Rect, platform: &Platform) -> Self {
        if platform.metrics.class == Class::Tiny {
            let cards = Line::new(status.below(2), WIDEST_CARD, platform);
            return Scoreboard {
                cards,
                headline: title,
                caption: title,
                buttons: None,
            };
        }
        let height = platform.px(TALLEST_CARD).min(title.height - 2 * LEAST_GAP);
        let [headline, caption] =
            [HEADLINE_HEIGHT, CAPTION_HEIGHT].map(|length| platform.px(length));
        let (headline, caption) =
            Rect::around(foot.center(), foot.width, headline + caption).split_top(headline);
        Scoreboard {
            cards: Line::new(
                Rect::around(title.center(), title.width, height),
                WIDEST_CARD,
                platform,
            ),
            headline,
            caption,
            buttons: None,
        }
    }
}
