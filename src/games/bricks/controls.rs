//! What keys, buttons, clicks and the pause menu's lines mean on the court.

use super::{layout::ORIGIN, rules::Status, run::Run};
use crate::{
    engine::{
        input::{Action, Intent},
        widgets::Item,
    },
    games::common::Lines,
};

#[derive(Clone, Copy)]
pub enum Command {
    SetPaused(bool),
    Restart,
    Serve,
    NextLevel,
    ShowRanking,
}

/// Where on the court the pointer wants the paddle's centre.
pub fn paddle_target(action: Action) -> Option<i32> {
    action.pointer().map(|at| at.x - ORIGIN.x)
}

pub fn command(action: Action, run: &Run) -> Option<Command> {
    Some(match action.shortcut() {
        Some('p') => Command::SetPaused(!run.is_paused()),
        Some('r') => Command::Restart,
        _ if action == Action::Blur => Command::SetPaused(true),
        _ if !is_serve(action) => return None,
        _ if run.has_ended() => Command::ShowRanking,
        _ if run.is_paused() => Command::SetPaused(false),
        _ if run.round().status == Status::Won => Command::NextLevel,
        _ => Command::Serve,
    })
}

pub fn is_serve(action: Action) -> bool {
    action.intent() == Some(Intent::Confirm) || action.is_click()
}

#[derive(Clone, Copy)]
pub enum MenuLine {
    SkipLevel,
    EndGame,
    Home,
}

pub fn menu_lines(run: &Run, is_on_last_level: bool) -> Lines<MenuLine> {
    // Some loaded levels wall their bricks in.
    let can_skip = run.can_restart() && !run.is_built_in() && !is_on_last_level;
    let lines = [
        can_skip.then_some((MenuLine::SkipLevel, Item::new("Skip level"))),
        (!run.has_ended()).then_some((MenuLine::EndGame, Item::new("End game"))),
        Some((MenuLine::Home, Item::new("Bricks home"))),
    ];
    lines.into_iter().flatten().collect()
}
