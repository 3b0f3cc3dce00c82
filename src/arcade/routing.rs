//! Which screen gets the input, and which is drawn.

use super::{Arcade, GameId, launcher::Launch, pause::Pause};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Direction, Key},
        widgets::{HintBar, draw_warning, menu_sound},
    },
    games::{Request, Restart},
};

impl Arcade {
    pub(super) fn act(&mut self, mut action: Action) {
        if action.key() == Some(Key::F11) {
            return self.settings.flip_full_screen();
        }
        if self.demo.takes(action) {
            // Nor may it go on to repeat in the launcher.
            return self.held.stop_repeating();
        }
        if let Action::Click(at) = action
            && let Some(key) = self.hints().clicked(at, self.platform.device)
        {
            action = key.into();
        }
        if self.playing.is_none() || self.pause.is_some() {
            self.effects.play(menu_sound(action));
        }
        let Some(id) = self.playing else {
            match self.launcher.act(action, &mut self.settings, self.platform) {
                Some(Launch::Play(game)) => self.playing = Some(game),
                Some(Launch::Demo(game)) => self.demo.start(game, self.held.pointer()),
                None => {}
            }
            return;
        };
        let game = self.games.get_mut(id);
        let request = match &mut self.pause {
            None if game.pauses_on(action) => Some(Request::Pause),
            None => game.act(action, &mut self.effects),
            Some(pause) => pause.act(action, game, &mut self.settings, &mut self.effects),
        };
        if let Some(request) = request {
            self.grant(request, id);
        }
    }

    fn grant(&mut self, request: Request, id: GameId) {
        let game = self.games.get_mut(id);
        self.pause = None;
        match (request, game.restart_would_be()) {
            (Request::Pause, _) => self.pause = Some(Pause::menu(self.platform, id.about().help)),
            (Request::Restart, Restart::Costly) => {
                self.pause = Some(Pause::question(self.platform))
            }
            (Request::Restart, Restart::Harmless) => game.restart(),
            (Request::Restart, Restart::Impossible) => {}
            (Request::Resume, _) => game.resume(),
            (Request::Leave, _) => {
                game.leave();
                self.playing = None;
            }
        }
        if self.pause.is_some() {
            game.suspend();
        }
    }

    fn hints(&self) -> HintBar {
        match (self.playing, &self.pause) {
            (None, _) => self.launcher.hints(self.platform.screen),
            (Some(_), Some(pause)) => pause.hints(),
            (Some(game), None) => self.games.get(game).hints(),
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        canvas.is_calm = self.settings.has_reduced_motion();
        match self.demo.showing() {
            Some(_) => self.demo.draw(canvas),
            None => self.draw_own_screen(canvas),
        }
        self.notice
            .draw(canvas, self.platform.screen, Direction::Up);
    }

    fn draw_own_screen(&self, canvas: &mut Canvas) {
        match (self.playing, &self.pause) {
            (None, _) => self.launcher.draw(canvas, self.settings),
            (Some(game), Some(pause)) => pause.draw(canvas, self.games.get(game), self.settings),
            (Some(game), None) => self.games.get(game).draw(canvas),
        }
        self.hints().draw(canvas);
        let shown = self.playing.filter(|_| self.pause.is_none());
        if let Some(game) = shown
            .map(|game| self.games.get(game))
            .filter(|game| game.would_replace())
        {
            draw_warning(
                canvas,
                "Your first move replaces the unfinished game",
                game.spare_line(),
            );
        }
    }
}
