//! Where bonus mode's cards, tally and buttons go.

use crate::engine::{
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
};

const MARGIN: Length = Length([1, 3, 5, 8]);
const TALLEST_CARD: Length = Length([0, 26, 46, 64]);
const WIDEST_CARD: Length = Length([64, 100, 140, 200]);
const TALLY_HEIGHT: Length = Length([0, 15, 23, 34]);
/// Over the row.
const CARD_HEIGHT: Length = Length([0, 0, 36, 50]);
const TALLEST_BAND: Length = Length([0, 0, 128, 170]);
/// For the magnifier over the pieces, and the buttons under them.
const PHONES_EXTRA_BAND: i32 = 56;
const CAPTION_HEIGHT: Length = Length([0, 8, 11, 13]);
const BUTTON_HEIGHT: Length = Length([0, 0, 20, 24]);
const WIDEST_BUTTON: Length = Length([0, 0, 110, 160]);
const LEAST_GAP: i32 = 2;

#[derive(Clone, Copy)]
pub struct Scoreboard {
    pub cards: Line,
    /// A puzzle has its number here. On a tiny screen it is the caption's line too, and they take turns.
    pub tally: Line,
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
    /// It fills `space`, but for the band that it gives with it.
    pub fn over_and_under(space: Rect, platform: &Platform) -> (Self, Rect) {
        let [cards, tally, caption, buttons, margin] = [
            CARD_HEIGHT,
            TALLY_HEIGHT,
            CAPTION_HEIGHT,
            BUTTON_HEIGHT,
            MARGIN,
        ]
        .map(|length| platform.px(length));
        let room = space.height - cards - tally - caption - buttons;
        let for_a_finger = PHONES_EXTRA_BAND * i32::from(platform.is_a_phone());
        let band = (room - 5 * (margin - 1)).min(platform.px(TALLEST_BAND) + for_a_finger);
        let gap = (room - band) / 5;
        let (cards, rest) = space.below(gap + (room - band) % 5 / 2).split_top(cards);
        let (band, rest) = rest.below(gap).split_top(band);
        let (tally, rest) = rest.below(gap + 1).split_top(tally);
        let (caption, rest) = rest.below(gap / 2).split_top(caption);
        let scoreboard = Scoreboard {
            cards: Line::new(cards, WIDEST_CARD, platform),
            tally: Line::new(tally, WIDEST_BUTTON, platform),
            caption,
            buttons: Some(Line::new(
                rest.below(gap / 2).top_rows(buttons),
                WIDEST_BUTTON,
                platform,
            )),
        };
        (scoreboard, band)
    }

    pub fn below_the_row(space: Rect, platform: &Platform) -> Self {
        let [tally, caption, buttons] =
            [TALLY_HEIGHT, CAPTION_HEIGHT, BUTTON_HEIGHT].map(|length| platform.px(length));
        let room = space.height - tally - caption - buttons;
        let cards = (room - 4 * LEAST_GAP)
            .min(room * 3 / 4)
            .min(platform.px(TALLEST_CARD));
        let gap = (room - cards) / 4;
        let (cards, rest) = space.below(gap + (room - cards) % 4 / 2).split_top(cards);
        let (tally, rest) = rest.below(gap).split_top(tally);
        let (caption, rest) = rest.split_top(caption);
        Scoreboard {
            cards: Line::new(cards, WIDEST_CARD, platform),
            tally: Line::new(tally, WIDEST_BUTTON, platform),
            caption,
            buttons: Some(Line::new(
                rest.below(gap).top_rows(buttons),
                WIDEST_BUTTON,
                platform,
            )),
        }
    }

    /// A compact screen gives up its `title` and its `status` line for it.
    pub fn round_the_row(title: Rect, status: Rect, foot: Rect, platform: &Platform) -> Self {
        let line = |area| Line::new(area, WIDEST_CARD, platform);
        if platform.metrics.class == Class::Tiny {
            return Scoreboard {
                cards: line(status.below(2)),
                tally: line(title),
                caption: title,
                buttons: None,
            };
        }
        let height = platform.px(TALLEST_CARD).min(title.height - 2 * LEAST_GAP);
        let tally = (foot.height - LEAST_GAP).min(platform.px(TALLY_HEIGHT) + 4);
        Scoreboard {
            cards: line(Rect::around(title.center(), title.width, height)),
            tally: line(Rect::around(foot.center(), foot.width, tally)),
            caption: status.below(LEAST_GAP),
            buttons: None,
        }
    }
}
