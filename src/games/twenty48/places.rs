//! Where the tray and the panels round it go: beside it on a wide screen, and above it on any other.

use crate::engine::{
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    widgets::HintBar,
};

const MARGIN: Length = Length([0, 2, 4, 6]);
/// Between one panel and the next, and between them and the tray.
const GAP: Length = Length([2, 2, 4, 6]);
const LOGO_HEIGHT: Length = Length([14, 20, 40, 56]);
const BOX_HEIGHT: Length = Length([24, 25, 42, 58]);
const GOAL_HEIGHT: Length = Length([30, 40, 74, 104]);
/// Of the panels beside the tray.
const LEAST_WIDTH: Length = Length([31, 36, 86, 120]);
/// Of a header with the logo and both scores in one row.
const HEADER_HEIGHT: Length = Length([19, 20, 31, 44]);
const LOGO_WIDTH: Length = Length([31, 31, 62, 92]);

#[derive(Clone, Copy)]
pub struct Places {
    pub logo: Rect,
    pub score: Rect,
    pub best: Rect,
    /// Where there is room for it.
    pub goal: Option<Rect>,
    pub tray: Rect,
    /// The end card, which takes the panels' places and leaves the tray clear.
    pub card: Rect,
    pub logo_beside_card: Rect,
}

impl Places {
    pub fn new(platform: &Platform) -> Self {
        let space = platform.screen.above(HintBar::height_if_room(platform));
        let space = space.inset(platform.px(MARGIN), 0);
        match platform.is_wide() {
            true => Places::beside(space, platform),
            false => Places::above(space, platform),
        }
    }

    fn beside(space: Rect, platform: &Platform) -> Self {
        let (margin, gap, least) = (
            platform.px(MARGIN),
            platform.px(GAP),
            platform.px(LEAST_WIDTH),
        );
        let space = space.below(margin).above(margin.min(1));
        let width = widest_tray(space.height, platform).min(space.width - least - gap);
        let (box_height, goal_height) = (platform.px(BOX_HEIGHT), platform.px(GOAL_HEIGHT));

        let has_two_sides = space.width - width >= 2 * (least + gap);
        let tray = match has_two_sides {
            true => Rect::around(space.center(), width, space.height),
            false => space.right_columns(width),
        };
        let left = space.left_columns(tray.x - gap - space.x);
        let spare = space.height - platform.px(LOGO_HEIGHT) - 2 * (box_height + gap) - goal_height;
        // On a compact screen, a few more rows buy the logo a larger face.
        let extra = if platform.metrics.is_compact() {
            spare.clamp(0, 6)
        } else {
            0
        };
        let (logo, rest) = left.split_top(platform.px(LOGO_HEIGHT) + extra);
        let best = rest.top_rows(box_height);
        let score = match has_two_sides {
            true => space.right_columns(left.width).top_rows(box_height),
            false => best.moved(0, box_height + gap),
        };
        let goal = Rect {
            y: space.bottom() - goal_height,
            height: goal_height,
            ..score
        };
        // On a tiny screen the logo lends the card the blank rows round it.
        let lent = 2 * i32::from(platform.metrics.class == Class::Tiny && !has_two_sides);
        Places {
            logo,
            score,
            best,
            goal: (goal.y >= score.bottom() + gap).then_some(goal),
            tray,
            card: goal.union(if has_two_sides { score } else { best }.moved(0, -lent)),
            logo_beside_card: logo.moved(0, -lent / 2),
        }
    }

    fn above(space: Rect, platform: &Platform) -> Self {
        let (gap, least) = (platform.px(GAP), platform.px(HEADER_HEIGHT));
        let height = (space.height - least).min(space.width);
        let width = widest_tray(height, platform).min(space.width);
        let tallest = platform.px(LOGO_HEIGHT) + platform.px(BOX_HEIGHT) + 2 * gap;
        let header_height = (space.height - height).min(tallest);
        let whole = Rect::around(space.center(), width, header_height + height);
        let (header, tray) = whole.kept_within(space).split_top(header_height);

        let (header, seam) = (header.below(gap / 2).above(gap * 3 / 4), gap * 3 / 4);
        let (logo, boxes) = match header_height >= 2 * least {
            true => header.split_top(header.height / 2),
            false => {
                let (logo, rest) = header.split_left(platform.px(LOGO_WIDTH));
                (logo, rest.split_left(seam).1)
            }
        };
        let score = boxes.left_columns((boxes.width - seam) / 2);
        // In one row, the card needs the screen's whole width.
        let (logo_beside_card, card) = match logo.y == boxes.y {
            true => {
                let (logo, rest) = Rect {
                    x: space.x,
                    width: space.width,
                    ..header
                }
                .split_left(logo.width);
                (logo, rest.split_left(seam).1)
            }
            false => (logo, boxes),
        };
        Places {
            logo,
            score,
            best: boxes.right_columns(score.width),
            goal: None,
            tray,
            card,
            logo_beside_card,
        }
    }
}

/// Tiles are square, but where rows are scarce they grow sideways, which their numbers need most.
fn widest_tray(height: i32, platform: &Platform) -> i32 {
    match platform.metrics.class {
        Class::Tiny => height * 3 / 2,
        Class::Small => height * 4 / 3,
        _ if platform.is_wide() => height,
        _ if platform.device.has_touch() => height * 5 / 4,
        _ => height,
    }
}
