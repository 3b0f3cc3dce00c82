//! Which screen gets the input and the ticks, and which is drawn.

use super::{
    demo::{self, DemoTurns},
    games::Games,
    launcher::{Launch, Launcher},
    pause::Pause,
    services::Services,
    settings::Settings,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Key},
        platform::Platform,
        scheduler::Wake,
        widgets::{HintBar, Notice, draw_warning, menu_sound},
    },
    games::{
        AnyGame, GameId,
        common::{Edition, Game, LevelLibrary, Request, Restart, Setup, SetupError},
    },
};

const REPLACEMENT_WARNINGS: &[&str] = &[
    "Your first move replaces the unfinished game",
    "A move replaces the old game",
    "Replaces the old game",
];

pub struct Screens {
    platform: Platform,
    pub games: Games,
    pub settings: Settings,
    launcher: Launcher,
    /// Over the active game.
    pause: Option<Pause>,
    demo: DemoTurns,
}

impl Screens {
    pub fn new(platform: Platform, seed: u64) -> Self {
        Screens {
            platform,
            games: Games::new(platform, seed),
            settings: Settings::default(),
            launcher: Launcher::new(Edition::default(), &platform),
            pause: None,
            demo: DemoTurns::new(seed),
        }
    }

    pub fn set_edition(&mut self, edition: Edition) {
        self.launcher = Launcher::new(edition, &self.platform);
    }

    /// The game on screen, unless a menu lies over it.
    pub fn running(&self) -> Option<&dyn Game> {
        self.games
            .active()
            .filter(|_| self.pause.is_none())
            .map(AnyGame::get)
    }

    /// Whether the pause menu, one of its pages or the settings are open.
    pub const fn shows_a_menu(&self) -> bool {
        self.pause.is_some() || self.launcher.shows_settings()
    }

    pub fn open(
        &mut self,
        id: GameId,
        setup: &Setup,
        services: &mut Services,
    ) -> Result<(), SetupError> {
        self.games.set_up(id, setup, services)?;
        self.launcher.point_at(id);
        self.pause = None;
        Ok(())
    }

    pub fn act(&mut self, mut action: Action, services: &mut Services, lent: &dyn LevelLibrary) {
        if action.key() == Some(Key::F11) {
            return self.settings.flip_full_screen();
        }
        if self.demo.takes(action, &mut self.games) {
            // The key or the finger that ended the demo must do nothing in the launcher.
            return services.held.use_up();
        }
        if let Action::Click(at) = action
            && let Some(key) = self.hints().clicked(at, &self.platform)
        {
            action = key.into();
        }
        if self.running().is_none() {
            services.effects.play(menu_sound(action));
        }
        let Some((game, mut context)) = self.games.borrow(services, lent) else {
            return self.act_in_launcher(action, services);
        };
        let request = match &mut self.pause {
            None if game.pauses_on(action) => Some(Request::Pause),
            None => game.act(action, &mut context),
            Some(pause) => pause.act(
                action,
                game,
                &mut self.settings,
                &mut context,
                &self.platform,
            ),
        };
        if let Some(request) = request {
            self.grant(request, services, lent);
        }
    }

    pub fn tick(&mut self, services: &mut Services) {
        if let (None, Some((game, mut context))) = (&self.pause, self.games.borrow(services, &())) {
            context.notice.tick();
            game.tick(&mut context);
        }
        self.demo.tick(&mut self.games, services);
    }

    pub fn wake(&self, services: &Services) -> Wake {
        match self.running() {
            Some(game) => game.wake(&services.held).min(services.notice.wake()),
            None => Wake::while_moving(self.games.demo().is_some()),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, services: &Services) {
        canvas.is_calm = self.settings.has_reduced_motion();
        if let Some(demo) = self.games.demo() {
            return demo::draw(canvas, demo);
        }
        match (self.games.active().map(AnyGame::get), &self.pause) {
            (None, _) => self.launcher.draw(canvas, self.settings),
            (Some(game), Some(pause)) => pause.draw(canvas, game, &services.records, self.settings),
            (Some(game), None) => {
                game.draw(canvas, &services.records);
                let (space, edge) = game.notice_place(self.platform.screen);
                services.notice.draw(canvas, space, edge);
            }
        }
        self.hints().draw(canvas);
        if let Some((game, line)) = self
            .running()
            .and_then(|game| Some((game, game.warning_line()?)))
        {
            match self.games.would_replace() {
                true => draw_warning(canvas, REPLACEMENT_WARNINGS, line),
                false => game.draw_warning(canvas, line),
            }
        }
    }

    fn act_in_launcher(&mut self, action: Action, services: &mut Services) {
        match self
            .launcher
            .act(action, &mut self.settings, &self.platform)
        {
            Some(Launch::Play(id)) => self.games.enter(id, services),
            Some(Launch::Demo(id)) => self
                .demo
                .start(id, services.held.pointer(), &mut self.games),
            None => {}
        }
    }

    fn grant(&mut self, request: Request, services: &mut Services, lent: &dyn LevelLibrary) {
        let (Some(id), Some((game, mut context))) =
            (self.games.active_id(), self.games.borrow(services, lent))
        else {
            return;
        };
        self.pause = None;
        match (request, game.restart_would_be()) {
            (Request::Pause, _) => self.pause = Some(Pause::menu(id.about().help)),
            (Request::Restart, Restart::Costly) => self.pause = Some(Pause::question()),
            (Request::Restart, Restart::Harmless) => game.restart(&mut context),
            (Request::Restart, Restart::Impossible) => {}
            (Request::Resume, _) => game.resume(&mut context),
            (Request::Leave, _) => {
                game.leave();
                *context.notice = Notice::default();
                return self.games.put_away();
            }
        }
        if self.pause.is_some() {
            game.suspend();
            *context.notice = Notice::default();
        }
    }

    fn hints(&self) -> HintBar {
        match (self.games.active(), &self.pause) {
            (None, _) => self.launcher.hints(&self.platform),
            (Some(_), Some(pause)) => pause.hints(&self.platform),
            (Some(game), None) => game.get().hints(),
        }
    }
}
