//! The demo, in which the computer plays each game in turn.
//!
//! It plays games of its own, apart from the player's, so nothing of it can be stored.

use super::{games::Games, services::Services};
use crate::{
    engine::{
        canvas::Canvas,
        input::Action,
        timer::{Timer, seconds},
        widgets::draw_warning,
    },
    games::{
        GameId,
        common::{Demo, Effects},
        lineup::Lineup,
    },
};
use embedded_graphics::geometry::Point;

const TURN_TICKS: u16 = seconds(20);
/// How long the end of a game stays in view.
const LINGER_TICKS: u16 = seconds(3);
/// How far the pointer may drift without ending the demo, since a hand is never quite still.
const POINTER_SLACK: i32 = 12;

/// Decides which game's demo runs, and when the demo ends.
pub struct DemoTurns {
    turn: Timer,
    /// Counts up, so that each turn differs.
    seed: u64,
    pointer_at_start: Point,
    /// Whether it ended in this tick. A tap is a move and a click at once, and its click must not
    /// open a game.
    has_just_ended: bool,
}

impl DemoTurns {
    pub const fn new(seed: u64) -> Self {
        DemoTurns {
            turn: Timer::start(0),
            seed,
            pointer_at_start: Point::zero(),
            has_just_ended: false,
        }
    }

    pub fn start<L: Lineup>(&mut self, id: GameId, pointer: Point, games: &mut Games<L>) {
        (self.turn, self.pointer_at_start) = (Timer::start(TURN_TICKS), pointer);
        self.seed = self.seed.wrapping_add(1);
        games.start_demo(id, self.seed);
    }

    /// Says whether `action` was for the demo, which any input ends.
    pub fn takes<L: Lineup>(&mut self, action: Action, games: &mut Games<L>) -> bool {
        if games.demo().is_none() {
            return self.has_just_ended && action.is_click();
        }
        let away = action
            .pointer()
            .map_or(Point::zero(), |at| (at - self.pointer_at_start).abs());
        if action.is_deliberate() || away.x.max(away.y) > POINTER_SLACK {
            games.put_away();
            self.has_just_ended = true;
        }
        true
    }

    pub fn tick<L: Lineup>(&mut self, games: &mut Games<L>, services: &mut Services) {
        self.has_just_ended = false;
        let Some((id, demo)) = games.demo_mut() else {
            return;
        };
        // Only its sounds reach the host.
        let mut asked = Effects::default();
        demo.tick(services.budget, &mut asked);
        services.effects.play(asked.take_sound());
        if demo.is_finished() {
            self.turn = Timer::start(self.turn.left().min(LINGER_TICKS));
        }
        if self.turn.tick() {
            let all = L::CATALOG.games(services.edition).map(|(id, _)| id);
            let next = all.cycle().skip_while(|&other| other != id).nth(1);
            self.start(next.unwrap_or(id), self.pointer_at_start, games);
        }
    }
}

pub fn draw(canvas: &mut Canvas, demo: &dyn Demo) {
    demo.draw(canvas);
    let platform = canvas.platform;
    let text = platform.device.pick([
        "Demo: press any key",
        "Demo: press any button",
        "Demo: tap anywhere",
    ]);
    draw_warning(canvas, &[text, "Demo"], demo.warning_line());
}
