//! The demo, in which the computer plays each game in turn.
//!
//! It plays games of its own, apart from the player's, so nothing of it can be stored.

use super::{games::Games, lineup::Lineup, services::Services};
use crate::engine::{
    canvas::Canvas,
    input::Action,
    rect::Rect,
    timer::{Timer, seconds},
    widgets,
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

    /// Begins with the game that has this `index`, or with the next that has a demo.
    pub fn start<L: Lineup>(&mut self, index: usize, games: &mut Games<L>, services: &Services) {
        self.pointer_at_start = services.held.pointer();
        self.take_turn(index, 0, games, services);
    }

    /// The demo that is running, if one is, begins its turn again.
    pub fn begin_again<L: Lineup>(&mut self, games: &mut Games<L>, services: &Services) {
        if let Some(index) = games.demo() {
            self.take_turn(index, 0, games, services);
        }
    }

    /// Of the games from the one with this `index` on, it first passes over so many.
    fn take_turn<L: Lineup>(
        &mut self,
        index: usize,
        passed: usize,
        games: &mut Games<L>,
        services: &Services,
    ) {
        let all = L::LISTINGS.iter().flatten().cycle();
        let mut later = all.skip_while(|game| game.index != index).skip(passed);
        if let Some(game) = later.find(|game| game.has_demo) {
            (self.turn, self.seed) = (Timer::start(TURN_TICKS), self.seed.wrapping_add(1));
            games.start_demo(game.index, &services.platform, self.seed);
        }
    }

    /// Says whether `action` was for the demo, which any input ends.
    pub fn takes<L: Lineup>(
        &mut self,
        action: Action,
        games: &mut Games<L>,
        services: &mut Services,
    ) -> bool {
        if games.demo().is_none() {
            return self.has_just_ended && action.is_click();
        }
        let away = action
            .pointer()
            .map_or(Point::zero(), |at| (at - self.pointer_at_start).abs());
        if action.is_deliberate() || away.x.max(away.y) > POINTER_SLACK {
            games.put_away(services);
            self.has_just_ended = true;
        }
        true
    }

    pub fn tick<L: Lineup>(&mut self, games: &mut Games<L>, services: &mut Services) {
        self.has_just_ended = false;
        let Some(index) = games.demo() else {
            return;
        };
        if games.tick_demo(services) {
            self.turn = Timer::start(self.turn.left().min(LINGER_TICKS));
        }
        if self.turn.tick() {
            self.take_turn(index, 1, games, services);
        }
    }
}

/// Says on `line` that this is a demo.
pub fn draw_warning(canvas: &mut Canvas, line: Rect) {
    let platform = canvas.platform;
    let text = platform.device.pick([
        "Demo: press any key",
        "Demo: press any button",
        "Demo: tap anywhere",
    ]);
    widgets::draw_warning(canvas, &[text, "Demo"], line);
}
