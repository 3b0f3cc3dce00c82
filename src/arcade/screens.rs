//! Which screen gets the input and the ticks, and which is drawn.

use super::{
    calendar_page::CalendarPage,
    demo::{self, DemoTurns},
    edition::Rules,
    games::{Games, Origin},
    guard::{ClickGuard, EndingGuard},
    launcher::{Launch, Launcher},
    lineup::Lineup,
    pause::{Choice, Layer, Pause},
    services::Services,
    settings::Settings,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Control, Input, Key},
        music::Music,
        platform::Platform,
        scheduler::Wake,
        widgets::{HintBar, Notice, NoticePlace, draw_warning, menu_sound},
    },
    game::{Edition, Ending, Event, InForce, LevelLibrary, Request, Restart, Status},
};
use core::mem::Discriminant;

const REPLACEMENT_WARNINGS: &[&str] = &[
    "Your first move replaces the unfinished game",
    "A move replaces the old game",
    "Replaces the old game",
];

/// Tells each screen from all others.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Page {
    game: Option<usize>,
    number: Option<u8>,
    pause: Option<Discriminant<Layer>>,
    has_a_menu: bool,
    has_the_calendar: bool,
}

pub struct Screens<L: Lineup> {
    rules: InForce<Rules>,
    pub games: Games<L>,
    pub settings: Settings,
    /// A lineup with a sole game has none.
    launcher: Option<Launcher<L>>,
    /// Over the active game.
    pub pause: Option<Pause>,
    /// Over any other screen.
    calendar: Option<CalendarPage>,
    demo: DemoTurns,
    jingle: Option<Music>,
    ending_guard: EndingGuard,
    click_guard: ClickGuard,
    /// The index of the game that was opened last.
    last_game: Option<usize>,
}

impl<L: Lineup> Screens<L> {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    pub fn new(platform: &Platform, seed: u64, edition: Edition) -> Self {
        Screens {
            rules: InForce::under(edition),
            settings: Settings::default().on(platform),
            launcher: L::HAS_LAUNCHER.then(|| Launcher::new(platform, InForce::under(edition))),
            pause: None,
            calendar: None,
            last_game: None,
            demo: DemoTurns::new(seed),
            jingle: None,
            ending_guard: EndingGuard::default(),
            click_guard: ClickGuard::default(),
            games: Games::new(platform, seed, edition),
        }
    }

    /// It asks the lineup too, so that the compiler knows when there is none.
    fn launcher(&self) -> Option<&Launcher<L>> {
        self.launcher.as_ref().filter(|_| L::HAS_LAUNCHER)
    }

    fn launcher_mut(&mut self) -> Option<&mut Launcher<L>> {
        self.launcher.as_mut().filter(|_| L::HAS_LAUNCHER)
    }

    /// It asks the lineup too, so that a build without daily games links none of it.
    fn calendar(&self) -> Option<&CalendarPage> {
        self.calendar.as_ref().filter(|_| L::HAS_DAILY)
    }

    /// For when the date is known.
    pub fn offer_daily_games(&mut self) {
        if let Some(launcher) = self.launcher_mut() {
            launcher.offer_daily_games();
        }
    }

    pub const fn last_game(&self) -> Option<usize> {
        self.last_game
    }

    /// Takes up the last game played, from a save.
    pub fn remember(&mut self, index: usize) {
        self.last_game = Some(index);
        if self.rules.launcher_remembers
            && let Some(launcher) = self.launcher_mut()
        {
            launcher.point_at(index);
        }
    }

    /// Shows the active game, which a host has opened.
    pub fn show_game(&mut self) {
        (self.pause, self.calendar) = (None, None);
        self.last_game = self.games.active().map(L::card_of);
        (self.ending_guard, self.jingle) = Default::default();
        if let Some((index, launcher)) = self.last_game.zip(self.launcher_mut()) {
            launcher.point_at(index);
        }
    }

    /// Follows a change of the screen's size, with all that is not a game's own.
    pub fn resize(&mut self, services: &Services) {
        if let Some(launcher) = self.launcher_mut() {
            launcher.resize(&services.platform);
        }
        if let Some(pause) = &mut self.pause {
            pause.resize(&services.platform);
        }
        self.demo.begin_again(&mut self.games, services);
        self.click_guard = ClickGuard::default();
    }

    /// Whether W, A, S or D is a direction in `input`. It is not in a name, and the launcher keeps `d`
    /// for its demo.
    pub fn takes_as_an_arrow(&self, input: Input) -> bool {
        let is_d = matches!(input, Input::Press(Control::Key(Key::Char('d' | 'D'))));
        self.settings.has_wasd()
            && match self.running() {
                Some(status) => !status.wants_text,
                None => self.shows_a_menu() || !(is_d && L::HAS_DEMO),
            }
    }

    pub fn notice_place(&self, platform: &Platform) -> NoticePlace {
        match (self.running(), self.launcher()) {
            (Some(status), _) => status.notice_place,
            (None, Some(launcher)) if !self.shows_a_menu() => launcher.notice_place(platform),
            (None, _) => NoticePlace::foot(platform),
        }
    }

    /// The status of the game on screen, unless a menu lies over it.
    pub fn running(&self) -> Option<&Status> {
        let is_covered = self.pause.is_some() || self.calendar().is_some();
        self.games.status().filter(|_| !is_covered)
    }

    /// The jingle that is playing. It asks the lineup too, so that a build without music links none of it.
    fn jingle(&self) -> Option<Music> {
        self.jingle.filter(|_| L::EXTRAS.music)
    }

    /// A game's loop, or else the last jingle that it asked for.
    pub fn music(&self) -> Option<Music> {
        let status = self.running().filter(|_| L::EXTRAS.music)?;
        self.settings.played(status.music.or(self.jingle)?)
    }

    /// Whether the pause menu, one of its pages, the settings or the calendar are open.
    pub fn shows_a_menu(&self) -> bool {
        self.pause.is_some()
            || self.calendar().is_some()
            || self.launcher().is_some_and(Launcher::shows_settings)
    }

    /// Whether `action` would be the second half of a double click.
    pub fn is_double_click(&self, action: Action, platform: &Platform) -> bool {
        self.click_guard.stops(action, platform.device)
    }

    pub fn act(&mut self, action: Action, services: &mut Services, levels: &dyn LevelLibrary) {
        if action.key() == Some(Key::F11) {
            return self.settings.flip_full_screen();
        }
        if action == Action::Blur {
            self.jingle = None;
        }
        if self.is_double_click(action, &services.platform) {
            return;
        }
        if action.key().is_some() || action.button().is_some() {
            self.click_guard = ClickGuard::default();
        }
        let before = (self.page(), self.ending());
        if L::HAS_DEMO && self.demo.takes(action, &mut self.games, services) {
            // The key or the finger that ended the demo must do nothing in the launcher.
            services.held.use_up();
        } else if let Some(meant) = self.meaning(action, &services.platform) {
            self.pass_on(meant, services, levels);
        }
        if let Some(at) = action
            .pointer()
            .filter(|_| action.is_click() || services.platform.device.has_touch())
            && (self.page(), self.ending()) != before
        {
            self.click_guard = ClickGuard::after_click(at, &self.rules.guard);
        }
    }

    pub fn page(&self) -> Page {
        Page {
            game: self.games.active().or(self.games.demo()),
            number: self.games.status().map(|status| status.page),
            pause: self.pause.as_ref().map(Pause::page),
            has_a_menu: self.shows_a_menu(),
            has_the_calendar: self.calendar().is_some(),
        }
    }

    fn ending(&self) -> Ending {
        self.games.status().map_or(Ending::None, |it| it.ending)
    }

    /// The key that `action` stands for, or itself. `None` if it must do nothing.
    fn meaning(&mut self, mut action: Action, platform: &Platform) -> Option<Action> {
        let (erases, spares_the_ending) = self
            .running()
            .map_or((false, (|_| true) as fn(_) -> _), |status| {
                (status.erases, status.spares_the_ending)
            });
        if let Action::Click(at) = action
            && let Some(key) = self.hints(platform).clicked(at, platform)
        {
            action = key.into();
        }
        if is_back(action, platform) && self.escape_leads_back() {
            action = Key::Escape.into();
        }
        // With no B, Menu must go back as well as pause, as Esc does.
        let is_the_only_way_back = action.is_menu() && platform.device.has_three_buttons();
        if is_the_only_way_back
            || (action == Key::Backspace.into() && self.rules.backspace_goes_back && !erases)
        {
            action = Key::Escape.into();
        }
        (spares_the_ending(action) || !self.ending_guard.stops(action, &self.rules.guard))
            .then_some(action)
    }

    /// Whether the launcher is shown, with nothing over it.
    pub fn is_at_the_start(&self) -> bool {
        self.page() == Page::default()
    }

    fn escape_leads_back(&self) -> bool {
        self.running().map_or(self.shows_a_menu(), |status| {
            !status.takes_back && !(status.pauses_on)(Key::Escape.into())
        })
    }

    /// To the game's own first page if it has one, and otherwise to the launcher.
    fn go_back(&mut self, services: &mut Services) {
        let before = self.page();
        self.send(Event::Suspend, services, &());
        self.send(Event::Leave, services, &());
        services.notice = Notice::default();
        if self.page() == before {
            self.put_game_away(services);
        }
    }

    fn pass_on(&mut self, action: Action, services: &mut Services, levels: &dyn LevelLibrary) {
        let platform = &services.platform;
        if self.running().is_none() {
            services.effects.play(menu_sound(action));
        }
        if self.calendar().is_some() {
            self.calendar.take_if(|page| page.act(action, platform));
            return;
        }
        let choice = match (self.games.status(), &mut self.pause) {
            (None, _) => return self.act_in_launcher(action, services, levels),
            (Some(_), Some(pause)) => pause.act(
                action,
                &self.games,
                &mut self.settings,
                self.rules,
                platform,
                &mut services.effects,
            ),
            (Some(status), None) if (status.pauses_on)(action) => {
                return self.show(Pause::menu(), services);
            }
            (Some(status), None) if is_back(action, platform) && !status.takes_back => {
                return self.go_back(services);
            }
            (Some(_), None) => return self.play(action, services, levels),
        };
        if let Some(choice) = choice {
            self.obey(choice, services, levels);
        }
    }

    pub fn tick(&mut self, services: &mut Services) {
        self.jingle = self
            .jingle()
            .filter(|_| self.running().is_some())
            .and_then(Music::next);
        self.click_guard.tick();
        self.ending_guard.tick();
        if self.running().is_some() {
            services.notice.tick();
            self.send(Event::Tick, services, &());
        }
        if L::HAS_DEMO {
            self.demo.tick(&mut self.games, services);
        }
    }

    pub fn wake(&self, services: &Services) -> Wake {
        let screen = match self.running() {
            Some(_) => self.games.wake().min(services.notice.wake()),
            None => Wake::while_moving(self.games.demo().is_some()),
        };
        screen
            .min(Wake::while_moving(self.jingle().is_some()))
            .min(self.click_guard.wake())
            .min(self.ending_guard.wake())
    }

    pub fn draw(&self, canvas: &mut Canvas, services: &Services) {
        canvas.is_calm = self.settings.has_reduced_motion();
        if let Some(index) = self.games.active().or(self.games.demo()) {
            canvas.use_skin_of(index);
        }
        if let Some(line) = self.games.draw_demo(canvas) {
            return demo::draw_warning(canvas, line);
        }
        if let Some((page, calendar)) = self.calendar().zip(self.games.calendar()) {
            page.draw::<L>(canvas, calendar);
            return self.hints(canvas.platform).draw(canvas);
        }
        let game = |canvas: &mut Canvas| self.games.draw(canvas, services);
        match (self.games.active(), &self.pause, self.launcher()) {
            (None, _, Some(launcher)) => {
                launcher.draw(canvas, self.settings, &self.games, services)
            }
            (_, Some(pause), _) => {
                pause.draw(canvas, &self.games, self.settings, self.rules, &game)
            }
            _ => game(canvas),
        }
        self.hints(canvas.platform).draw(canvas);
        let Some(status) = self.running() else { return };
        match (status.warning_line, &status.warning) {
            (Some(line), _) if self.games.would_replace() => {
                draw_warning(canvas, REPLACEMENT_WARNINGS, line)
            }
            (Some(line), Some([long, short])) => draw_warning(canvas, &[long, short], line),
            _ => {}
        }
        if services.notice.is_shown() {
            services.notice.draw(canvas, status.notice_place);
        }
    }

    fn act_in_launcher(
        &mut self,
        action: Action,
        services: &mut Services,
        levels: &dyn LevelLibrary,
    ) {
        let (Some(launcher), true) = (&mut self.launcher, L::HAS_LAUNCHER) else {
            return;
        };
        match launcher.act(
            action,
            &mut self.settings,
            self.rules,
            &services.platform,
            &mut services.effects,
        ) {
            Some(Launch::Play(index, event)) => {
                self.last_game = Some(L::card_of(index));
                self.games.enter(index, Origin::Shelf, services);
                self.games.send(event, services, levels);
            }
            Some(Launch::Calendar) => self.calendar = Some(CalendarPage::default()),
            Some(Launch::Demo(index)) => self.demo.start(index, &mut self.games, services),
            None => {}
        }
    }

    /// Gives `event` to the game, guards any ending that it leads to, and starts any jingle.
    fn send(&mut self, event: Event, services: &mut Services, levels: &dyn LevelLibrary) {
        let before = self.ending();
        self.games.send(event, services, levels);
        self.ending_guard
            .follow(before, self.ending(), &self.rules.guard);
        if L::EXTRAS.music
            && let Some(tune) = services.effects.take_jingle()
            && self.settings.has_music()
        {
            self.jingle = Some(Music::new(tune, 0));
            services.effects.take_sound();
        }
    }

    /// Gives `action` to the game, and grants what that asks for.
    fn play(&mut self, action: Action, services: &mut Services, levels: &dyn LevelLibrary) {
        self.send(Event::Input(action), services, levels);
        let restart = self.running().map(|it| (it.restart, it.restart_question));
        match (services.request.take(), restart) {
            (Some(Request::Confirm(question)), _)
            | (Some(Request::Restart), Some((Restart::Costly, question))) => {
                self.show(Pause::question(question), services)
            }
            (Some(Request::Restart), Some((Restart::Harmless, _))) => {
                self.send(Event::Restart, services, levels)
            }
            (Some(Request::Leave), _) => self.leave(services),
            (Some(Request::Calendar), _) => self.calendar = Some(CalendarPage::default()),
            _ => {}
        }
    }

    fn obey(&mut self, choice: Choice, services: &mut Services, levels: &dyn LevelLibrary) {
        match choice {
            Choice::Leave => return self.leave(services),
            Choice::Step(event) => return self.send(event, services, levels),
            Choice::Send(event) => self.send(event, services, levels),
            Choice::Resume => {}
        }
        match (services.request.take(), &mut self.pause) {
            (Some(Request::Confirm(question)), Some(pause)) => return pause.ask(question),
            (Some(Request::Calendar), _) => return self.calendar = Some(CalendarPage::default()),
            _ => {}
        }
        self.pause = None;
        self.send(Event::Resume, services, levels);
    }

    fn show(&mut self, pause: Pause, services: &mut Services) {
        (self.pause, services.notice) = (Some(pause), Notice::default());
        self.send(Event::Suspend, services, &());
    }

    fn leave(&mut self, services: &mut Services) {
        if L::HAS_LAUNCHER {
            self.games.send(Event::Leave, services, &());
            self.put_game_away(services);
        }
    }

    fn put_game_away(&mut self, services: &mut Services) {
        if L::HAS_LAUNCHER {
            (self.pause, services.notice) = (None, Notice::default());
            self.games.put_away(services);
            self.ending_guard = EndingGuard::default();
        }
    }

    fn hints(&self, platform: &Platform) -> HintBar {
        match (self.games.status(), &self.pause, self.launcher()) {
            _ if self.calendar().is_some() => CalendarPage::hints(platform),
            (Some(status), None, _) => status.hints.hiding_wasd(self.settings.has_wasd()),
            (_, Some(pause), _) => pause.hints::<L>(platform),
            (None, _, Some(launcher)) => launcher.hints(platform),
            (None, _, None) => HintBar::footer(platform, &[]),
        }
    }
}

/// It asks for a pointer too, so that firmware for a pad alone links nothing for that key.
fn is_back(action: Action, platform: &Platform) -> bool {
    platform.device.has_pointer() && action == Key::Back.into()
}
