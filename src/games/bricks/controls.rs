//! What keys, buttons and clicks mean on the court.

use super::{
    buttons,
    court::Court,
    rules::{Round, Status},
    run::Run,
};
use crate::{
    engine::{
        device::Device,
        input::{Action, Button, Direction, Intent},
        platform::Platform,
    },
    game::PointerGrab,
};
use embedded_graphics::geometry::Point;

#[derive(Clone, Copy)]
pub enum Command {
    SetPaused(bool),
    Restart,
    Serve,
    NextLevel,
    MoveOn,
    TryAgain,
    ShowRanking,
}

/// How far from the pointer the paddle may be and still count as under it.
const POINTER_SLACK: i32 = 8;

/// How far one step of a dial moves the paddle, in units.
const DIAL_STEP: i32 = 8;

/// Keeps the paddle from being thrown across the court when play goes on. If the pointer has moved
/// away during a pause, the paddle glides at its own speed until the two have met again.
#[derive(Clone, Copy, Default)]
pub struct PointerTracker {
    /// Where the pointer was when play last saw it.
    seen: Point,
    is_apart: bool,
}

impl PointerTracker {
    /// A mouse leads the paddle to where it points. A finger drags it from wherever it is, and so need
    /// not cover it, and a dial does the same.
    pub fn steer(&mut self, action: Action, round: &mut Round, court: &Court, device: Device) {
        if let Action::Swipe { last, to, .. } = action {
            round
                .paddle
                .head_by(court.unit_at(to.x) - court.unit_at(last.x));
        } else if let (Action::Wheel(steps), true) = (action, device.has_three_buttons()) {
            round.paddle.head_by(DIAL_STEP * i32::from(steps));
        } else if let Some(at) = action.pointer().filter(|_| !device.has_touch()) {
            self.seen = at;
            round.paddle.head_for(court.unit_at(at.x));
        }
    }

    pub fn resume(&mut self, pointer: Point, device: Device) {
        self.is_apart |= pointer != self.seen && !device.has_touch();
    }

    /// Call it at each tick of play. Says whether the paddle may go straight to the pointer.
    pub fn may_sweep(&mut self, pointer: Point, round: &Round, court: &Court) -> bool {
        self.seen = pointer;
        self.is_apart = self.is_apart
            && !round
                .paddle
                .is_under(court.unit_at(pointer.x), POINTER_SLACK);
        !self.is_apart
    }
}

/// The key of the button on the court that `action` clicks, or else itself.
pub fn through_buttons(action: Action, run: &Run, court: &Court, platform: &Platform) -> Action {
    // While a mouse steers it cannot be seen, so its click is the serve key.
    let can_point = platform.device.has_touch() || pointer_grab(run, court).is_none();
    let after_a_loss = buttons::after_a_loss(run, court, platform)
        .into_iter()
        .flatten();
    let mut buttons = after_a_loss.chain(buttons::move_on(run, court, platform));
    let key = buttons.find_map(|button| button.pressed_by(action));
    key.filter(|_| can_point).map_or(action, Action::from)
}

pub fn command(action: Action, run: &Run, device: Device) -> Option<Command> {
    let down = if device.has_three_buttons() {
        Direction::Right
    } else {
        Direction::Down
    };
    let is_down = action.intent() == Some(Intent::Go(down)) && !action.is_repeat();
    let moves_on = action.shortcut() == Some('n') || action.button() == Some(Button::Up);
    Some(match action.shortcut() {
        _ if moves_on && run.may_move_on() => Command::MoveOn,
        _ if is_down && run.offers_another_try() => Command::ShowRanking,
        Some('p') => Command::SetPaused(!run.is_paused()),
        Some('r') => Command::Restart,
        _ if action == Action::Blur => Command::SetPaused(true),
        _ if !is_serve(action) => return None,
        _ if run.offers_another_try() => Command::TryAgain,
        _ if run.has_ended() => Command::ShowRanking,
        _ if run.is_paused() => Command::SetPaused(false),
        _ if run.round().status == Status::Won => Command::NextLevel,
        _ => Command::Serve,
    })
}

/// While a ball is in play.
pub fn pointer_grab(run: &Run, court: &Court) -> Option<PointerGrab> {
    (!run.is_paused() && run.round().status == Status::Playing).then(|| PointerGrab {
        home: court.point(run.round().paddle.area().center()),
        area: court.area.into(),
    })
}

pub fn is_serve(action: Action) -> bool {
    action.intent() == Some(Intent::Confirm) || action.is_click()
}
