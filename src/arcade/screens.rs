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
        input::{Action, Control, Input, Key},
        platform::Platform,
        scheduler::Wake,
        widgets::{HintBar, Notice, NoticePlace, draw_warning, menu_sound},
    },
    games::{
        GameId,
        common::{Change, Edition, Game, LevelLibrary, Request, Restart, Setup, SetupError},
        lineup::Lineup,
    },
};

const REPLACEMENT_WARNINGS: &[&str] = &[
    "Your first move replaces the unfinished game",
    "A move replaces the old game",
    "Replaces the old game",
];

pub struct Screens<L: Lineup> {
    platform: Platform,
    pub games: Games<L>,
    pub settings: Settings,
    /// A lineup with a sole game has none.
    launcher: Option<Launcher>,
    /// Over the active game.
    pause: Option<Pause<L>>,
    demo: DemoTurns,
    last_game: Option<GameId>,
}

impl<L: Lineup> Screens<L> {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    pub fn new(platform: Platform, seed: u64) -> Self {
        Screens {
            platform,

            settings: Settings::default(),
            launcher: Self::launcher_of(Edition::default(), &platform),
            pause: None,
            last_game: None,
            demo: DemoTurns::new(seed),
            games: Games::new(platform, seed),
        }
    }

    pub fn set_edition(&mut self, edition: Edition) {
        self.launcher = Self::launcher_of(edition, &self.platform);
    }

    fn launcher_of(edition: Edition, platform: &Platform) -> Option<Launcher> {
        L::SOLE_GAME
            .is_none()
            .then(|| Launcher::new::<L>(edition, platform))
    }

    /// It asks the lineup too, so that the compiler knows when there is none.
    fn launcher(&self) -> Option<&Launcher> {
        self.launcher.as_ref().filter(|_| L::SOLE_GAME.is_none())
    }

    fn point_at(&mut self, id: GameId) {
        if let (Some(launcher), None) = (&mut self.launcher, L::SOLE_GAME) {
            launcher.point_at(id);
        }
    }

    /// Restoring puts each game away, and without a launcher the game must stay in view.
    pub fn enter_sole_game(&mut self, services: &mut Services) {
        if let Some(id) = L::SOLE_GAME {
            self.games.enter(id, services);
        }
    }

    /// Takes up another copy's `chunk` of a game.
    #[cfg(feature = "script")]
    pub fn take_up(
        &mut self,
        id: GameId,
        chunk: crate::games::common::Chunk,
        services: &mut Services,
    ) {
        if self.games.take_up(id, chunk, services) {
            self.pause = None;
        }
    }

    pub const fn last_game(&self) -> Option<GameId> {
        self.last_game
    }

    /// Takes up the last game played, from a save.
    pub fn remember(&mut self, id: GameId, edition: Edition) {
        self.last_game = Some(id);
        if edition.has(Change::LauncherRemembers) {
            self.point_at(id);
        }
    }

    /// Whether W, A, S or D is a direction in `input`. It is not in a name, and the launcher keeps `d`
    /// for its demo.
    pub fn takes_as_an_arrow(&self, input: Input) -> bool {
        let is_d = matches!(input, Input::Press(Control::Key(Key::Char('d' | 'D'))));
        self.settings.has_wasd()
            && match self.running() {
                Some(game) => !game.wants_text(),
                None => self.shows_a_menu() || !(is_d && L::HAS_DEMO),
            }
    }

    pub fn notice_place(&self) -> NoticePlace {
        match (self.running(), self.launcher()) {
            (Some(game), _) => game.notice_place(&self.platform),
            (None, Some(launcher)) if !self.shows_a_menu() => launcher.notice_place(&self.platform),
            (None, _) => NoticePlace::foot(&self.platform),
        }
    }

    /// The game on screen, unless a menu lies over it.
    pub fn running(&self) -> Option<&dyn Game> {
        self.games.active().filter(|_| self.pause.is_none())
    }

    /// Whether the pause menu, one of its pages or the settings are open.
    pub fn shows_a_menu(&self) -> bool {
        self.pause.is_some() || self.launcher().is_some_and(Launcher::shows_settings)
    }

    pub fn open(
        &mut self,
        id: GameId,
        setup: &Setup,
        services: &mut Services,
    ) -> Result<(), SetupError> {
        self.games.set_up(id, setup, services)?;
        self.point_at(id);
        (self.pause, self.last_game) = (None, Some(id));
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
            return self.act_in_launcher(action, services, lent);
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
        if let Some((_, demo)) = self.games.demo() {
            return demo::draw(canvas, demo);
        }
        match (self.games.active(), &self.pause) {
            (None, _) => {
                if let Some(launcher) = self.launcher() {
                    launcher.draw(canvas, self.settings, &services.records, &|id| {
                        self.games.card_facts(id)
                    });
                }
            }
            (Some(game), Some(pause)) => pause.draw(canvas, game, &services.records, self.settings),
            (Some(game), None) => game.draw(canvas, &services.records),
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
        if services.notice.is_shown() && self.running().is_some() {
            services.notice.draw(canvas, self.notice_place());
        }
    }

    fn act_in_launcher(
        &mut self,
        action: Action,
        services: &mut Services,
        lent: &dyn LevelLibrary,
    ) {
        let (Some(launcher), None) = (&mut self.launcher, L::SOLE_GAME) else {
            return;
        };
        match launcher.act(action, &mut self.settings, &self.platform) {
            Some(Launch::Play(id)) => {
                self.last_game = Some(id);
                self.games.enter(id, services);
                if let Some((game, mut context)) = self.games.borrow(services, lent) {
                    game.enter(&mut context);
                }
            }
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
            (Request::Pause, _) => self.pause = Some(Pause::menu(context.edition, id)),
            (Request::Restart, Restart::Costly) => {
                self.pause = Some(Pause::question(context.edition))
            }
            (Request::Restart, Restart::Harmless) => game.restart(&mut context),
            (Request::Restart, Restart::Impossible) => {}
            (Request::Resume, _) => game.resume(&mut context),
            (Request::PickSet | Request::EditSets, _) => return self.games.workshop.open(request),
            (Request::Leave, _) if L::SOLE_GAME.is_some() => {}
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
            (None, _) => match self.launcher() {
                Some(launcher) => launcher.hints(&self.platform),
                None => HintBar::footer(&self.platform, &[]),
            },
            (Some(_), Some(pause)) => pause.hints(&self.platform),
            (Some(game), None) => {
                let mut hints = game.hints();
                hints.hides_wasd = self.settings.has_wasd();
                hints
            }
        }
    }
}
