//! The computer plays each game in turn.
//!
//! It plays a game of its own, apart from the player's, so nothing of it can be stored.

use super::{GameId, registry::AnyGame};
use crate::{
    engine::{
        canvas::Canvas,
        input::Held,
        platform::Platform,
        scheduler::Wake,
        search::SearchBudget,
        timer::{Timer, seconds},
        widgets::{HintBar, draw_warning, wrapped},
    },
    games::Effects,
};

const TURN_TICKS: u16 = seconds(20);
/// How long the end of a game stays in view.
const LINGER_TICKS: u16 = seconds(3);

pub struct Demo {
    pub id: GameId,
    game: AnyGame,
    seed: u64,
    turn: Timer,
}

impl Demo {
    /// Fills `place`, since a demo is too large to pass round a board's stack.
    #[inline(never)]
    pub fn start(place: &mut Option<Demo>, id: GameId, platform: Platform, seed: u64) {
        let (game, turn) = (AnyGame::new(id, platform, seed), Timer::start(TURN_TICKS));
        place
            .insert(Demo {
                id,
                game,
                seed,
                turn,
            })
            .game
            .get_mut()
            .start_demo();
    }

    /// Of all that the game asks for, only its sounds reach `effects`. Gives what to start next,
    /// once this turn is over.
    pub fn tick(&mut self, budget: SearchBudget, effects: &mut Effects) -> Option<(GameId, u64)> {
        let (game, mut asked) = (self.game.get_mut(), Effects::default());
        game.tick(&Held::default(), budget, &mut asked);
        effects.play(asked.sound);
        if game.is_finished() {
            self.turn = Timer::start(self.turn.left().min(LINGER_TICKS));
        }
        let next = GameId::ALL[wrapped(self.id as usize, 1, GameId::ALL.len())];
        self.turn
            .tick()
            .then_some((next, self.seed.wrapping_add(1)))
    }

    pub fn wake(&self) -> Wake {
        self.game.get().wake(&Held::default()).min(self.turn.wake())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.game.get().draw(canvas);
        let Platform { screen, device } = canvas.platform;
        let text = device.pick("Demo: press any key", "Demo: press any button");
        draw_warning(canvas, text, screen.bottom_rows(HintBar::HEIGHT));
    }
}
