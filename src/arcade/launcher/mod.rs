//! The first screen: a card for each game.

mod card;
mod layout;
mod view;

use super::{
    catalog::Listing, edition::Rules, lineup::Lineup, settings::Settings,
    settings_page::SettingsPage,
};
use crate::engine::{
    canvas::Canvas,
    input::{Action, Button, Direction, Intent, Key},
    platform::Platform,
    widgets::{Hint, HintBar, Menu, NoticePlace},
};
use layout::Layout;
use view::{Standing, View};

const PLAY: Hint = Hint::new("Enter", "A", "Play").clicking(Key::Enter);
const DEMO: Hint = Hint::new("d", "B", "Demo").tapping(Key::Char('d'));
const SETTINGS: Hint = Hint::new("Esc", "Menu", "Settings").tapping(Key::Escape);

pub struct Launcher {
    games: &'static [Option<Listing>],
    has_demo: bool,
    layout: Layout,
    menu: Menu,
    /// While they lie over the cards.
    settings: Option<SettingsPage>,
}

/// Each has a game's index.
pub enum Launch {
    Play(usize),
    /// From this game on.
    Demo(usize),
}

impl Launcher {
    pub fn new<L: Lineup>(platform: &Platform) -> Self {
        Launcher {
            games: L::LISTINGS,
            has_demo: L::HAS_DEMO,
            layout: Layout::new(platform, L::LISTINGS.iter().flatten().count()),
            menu: Menu::default(),
            settings: None,
        }
    }

    pub fn point_at(&mut self, index: usize) {
        let card = self
            .games
            .iter()
            .flatten()
            .position(|game| game.index == index);
        self.menu.point_at(card.unwrap_or(0), &self.layout.cards);
        self.settings = None;
    }

    pub const fn shows_settings(&self) -> bool {
        self.settings.is_some()
    }

    pub fn act(
        &mut self,
        action: Action,
        settings: &mut Settings,
        rules: &Rules,
        platform: &Platform,
    ) -> Option<Launch> {
        let is_b = action.button() == Some(Button::B);
        match &mut self.settings {
            Some(_) if action.is_menu() || is_b => self.settings = None,
            Some(page) => page.act(action, settings, platform),
            None if action.is_menu() => self.settings = Some(SettingsPage::new(rules.settings)),
            None if self.has_demo && (action.shortcut() == Some('d') || is_b) => {
                return self.chosen().map(Launch::Demo);
            }
            None => return self.choose(action).map(Launch::Play),
        }
        None
    }

    pub fn hints(&self, platform: &Platform) -> HintBar {
        let hints: &[Hint] = match (self.shows_settings(), self.has_demo) {
            (true, _) => Hint::FOR_A_MENU,
            (false, true) => &[Hint::SELECT, PLAY, DEMO, SETTINGS],
            (false, false) => &[Hint::SELECT, PLAY, SETTINGS],
        };
        HintBar::footer(platform, hints)
    }

    pub fn notice_place(&self, platform: &Platform) -> NoticePlace {
        match self.layout.title {
            // The chosen game's title is at the foot, so a notice lies over the pictures.
            Some(_) => NoticePlace {
                space: platform.screen.below(self.layout.logo.height),
                edge: Direction::Up,
            },
            None => NoticePlace::foot(platform),
        }
    }

    #[inline(never)] // So that its locals are not on the stack while a game is drawn.
    pub fn draw(&self, canvas: &mut Canvas, settings: Settings, standing: Standing) {
        let view = View {
            layout: &self.layout,
            menu: &self.menu,
            games: self.games,
            standing,
        };
        let cards = |canvas: &mut Canvas| view.draw(canvas);
        match &self.settings {
            Some(page) => page.draw(canvas, settings, &cards),
            None => cards(canvas),
        }
    }

    fn chosen(&self) -> Option<usize> {
        self.games[self.menu.cursor()]
            .as_ref()
            .map(|game| game.index)
    }

    fn choose(&mut self, action: Action) -> Option<usize> {
        let cards = &self.layout.cards;
        let is_on_a_card = self.menu.follow_pointer(action, cards).is_some();
        match (action.intent(), action.key()) {
            (Some(Intent::Go(way)), _) => self.menu.step(way.sign(), cards),
            (_, Some(Key::Tab)) => self.menu.step(1, cards),
            (_, Some(Key::BackTab)) => self.menu.step(-1, cards),
            _ => {}
        }
        let opens = (is_on_a_card && action.is_click()) || action.intent() == Some(Intent::Confirm);
        self.chosen().filter(|_| opens)
    }
}
