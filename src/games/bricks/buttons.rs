//! The buttons that stand on the court, for both the controls and the picture.

use super::{court::Court, run::Run};
use crate::engine::{
    input::Key,
    metrics::Length,
    platform::Platform,
    rect::Rect,
    widgets::{Hint, Pad, PushButton},
};
use embedded_graphics::geometry::Point;

const TRY_AGAIN: Hint = Hint::new("Space", Pad::A, "Try again").tapping(Key::Enter);
const RANKING: Hint = Hint::new("Down", Pad::Down, "Ranking")
    .with_three_buttons(Pad::Right)
    .tapping(Key::Down);
const ENTER_NAME: Hint = Hint::new("Down", Pad::Down, "Enter name")
    .with_three_buttons(Pad::Right)
    .tapping(Key::Down);
const MOVE_ON: Hint = Hint::new("n", Pad::Up, "Move on")
    .with_three_buttons(Pad::HoldA)
    .tapping(Key::Char('n'));

const HEIGHT: Length = Length([9, 11, 19, 26]);
const WIDTH: Length = Length([76, 80, 132, 196]);
const GAP: Length = Length([1, 2, 4, 6]);
/// The bottom left of the offer to move on, in units. It is clear of the bricks and of the paddle.
const OFFER_CORNER: Point = Point::new(3, 182);

/// Under the card of a lost game of the campaign, which ends above the court's middle and a little more.
pub fn after_a_loss(run: &Run, court: &Court, platform: &Platform) -> Option<[PushButton; 2]> {
    let (height, gap) = (platform.control_px(HEIGHT), platform.px(GAP));
    let center = court.area.center() + Point::new(0, height * 3 / 2);
    let first = Rect::around(center, platform.px(WIDTH), height);
    let second = if run.awaits_name() {
        &ENTER_NAME
    } else {
        &RANKING
    };
    run.offers_another_try().then_some([
        PushButton {
            area: first,
            hint: &TRY_AGAIN,
            is_primary: true,
        },
        PushButton {
            area: first.moved(0, height + gap),
            hint: second,
            is_primary: false,
        },
    ])
}

pub fn move_on(run: &Run, court: &Court, platform: &Platform) -> Option<PushButton> {
    run.may_move_on().then(|| {
        let (corner, height) = (court.point(OFFER_CORNER), platform.control_px(HEIGHT));
        let width = PushButton::least_width(&MOVE_ON, platform) + 2 * platform.px(GAP);
        PushButton {
            area: Rect::new(corner.x, corner.y - height, width, height),
            hint: &MOVE_ON,
            is_primary: false,
        }
    })
}
