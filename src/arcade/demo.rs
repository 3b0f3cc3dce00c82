//! The computer plays each game in turn.
//!
//! It plays a game of its own, apart from the player's, so nothing of it can be stored.

use super::{GameId, registry::AnyDemo};
use crate::{
    engine::{
        canvas::Canvas,
        input::Action,
        platform::Platform,
        scheduler::Wake,
        search::SearchBudget,
        sound::Sound,
        timer::{Timer, seconds},
        widgets::{HintBar, draw_warning, wrapped},
    },
    games::{Effects, Exhibit},
};
use embedded_graphics::geometry::Point;

const TURN_TICKS: u16 = seconds(20);
/// How long the end of a game stays in view.
const LINGER_TICKS: u16 = seconds(3);
/// A hand that has just clicked on the demo is never quite still.
const POINTER_SLACK: i32 = 12;

pub struct Demo {
    /// `None` unless it is running.
    game: Option<AnyDemo>,
    id: GameId,
    turn: Timer,
    platform: Platform,
    /// Counts up, so that each turn differs.
    seed: u64,
    pointer_at_start: Point,
    /// In this tick. A tap is a move and a click at once, and its click must not open a game.
    has_just_ended: bool,
}

impl Demo {
    pub const fn new(platform: Platform, seed: u64) -> Self {
        Demo {
            game: None,
            id: GameId::ALL[0],
            turn: Timer::start(0),
            platform,
            seed,
            pointer_at_start: Point::zero(),
            has_just_ended: false,
        }
    }

    pub fn showing(&self) -> Option<GameId> {
        self.game.as_ref().map(|_| self.id)
    }

    pub fn start(&mut self, id: GameId, pointer: Point) {
        (self.id, self.turn, self.pointer_at_start) = (id, Timer::start(TURN_TICKS), pointer);
        self.seed = self.seed.wrapping_add(1);
        AnyDemo::make(&mut self.game, id, self.platform, self.seed);
        self.game
            .iter_mut()
            .for_each(|game| game.get_mut().begin_show());
    }

    pub fn stop(&mut self) {
        self.game = None;
    }

    /// Says whether `action` was for the demo, which any input ends.
    pub fn takes(&mut self, action: Action) -> bool {
        if self.game.is_none() {
            return self.has_just_ended && action.is_click();
        }
        let away = action
            .pointer()
            .map_or(Point::zero(), |at| (at - self.pointer_at_start).abs());
        if action.is_deliberate() || away.x.max(away.y) > POINTER_SLACK {
            (self.game, self.has_just_ended) = (None, true);
        }
        true
    }

    pub fn tick(&mut self, budget: SearchBudget, effects: &mut Effects) {
        self.has_just_ended = false;
        let Some(game) = self.game.as_mut().map(AnyDemo::get_mut) else {
            return;
        };
        effects.play(sound_of_a_tick(game, budget));
        if game.is_finished() {
            self.turn = Timer::start(self.turn.left().min(LINGER_TICKS));
        }
        if self.turn.tick() {
            let next = wrapped(self.id as usize, 1, GameId::ALL.len());
            self.start(GameId::ALL[next], self.pointer_at_start);
        }
    }

    pub fn wake(&self) -> Wake {
        Wake::while_moving(self.game.is_some())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.game.iter().for_each(|game| game.get().show(canvas));
        let Platform { screen, device } = self.platform;
        let text = device.pick("Demo: press any key", "Demo: press any button");
        draw_warning(canvas, text, screen.bottom_rows(HintBar::HEIGHT));
    }
}

/// All else that the game asks for is dropped.
#[inline(never)] // The queue must leave the stack before the next game is made.
fn sound_of_a_tick(game: &mut dyn Exhibit, budget: SearchBudget) -> Option<Sound> {
    let mut asked = Effects::default();
    game.step(budget, &mut asked);
    asked.sound
}
