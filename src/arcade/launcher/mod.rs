//! The first screen: a card for each game.

mod layout;
mod view;

use super::{settings::Settings, settings_page::SettingsPage};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Intent, Key},
        platform::Platform,
        widgets::{Hint, HintBar, Menu},
    },
    games::{GameId, common::Edition},
};
use layout::Layout;

const HINTS: &[Hint] = &[
    Hint::SELECT,
    Hint::new("Enter", "A", "Play").clicking(Key::Enter),
    Hint::new("d", "B", "Demo").tapping(Key::Char('d')),
    Hint::new("Esc", "Menu", "Settings").tapping(Key::Escape),
];

pub struct Launcher {
    edition: Edition,
    layout: Layout,
    menu: Menu,
    /// While they lie over the cards.
    settings: Option<SettingsPage>,
}

pub enum Launch {
    Play(GameId),
    /// From this game on.
    Demo(GameId),
}

impl Launcher {
    pub fn new(edition: Edition, platform: &Platform) -> Self {
        Launcher {
            edition,
            layout: Layout::new(platform, GameId::of_edition(edition).len()),
            menu: Menu::default(),
            settings: None,
        }
    }

    pub fn point_at(&mut self, game: GameId) {
        let cards = &self.layout.cards;
        self.menu
            .point_at((game as usize).min(cards.count - 1), cards);
        self.settings = None;
    }

    pub const fn shows_settings(&self) -> bool {
        self.settings.is_some()
    }

    pub fn act(
        &mut self,
        action: Action,
        settings: &mut Settings,
        platform: &Platform,
    ) -> Option<Launch> {
        let is_b = action.button() == Some(Button::B);
        match &mut self.settings {
            Some(_) if action.is_menu() || is_b => self.settings = None,
            Some(page) => page.act(action, settings, platform),
            None if action.is_menu() => self.settings = Some(SettingsPage::new(self.edition)),
            None if action.shortcut() == Some('d') || is_b => {
                return Some(Launch::Demo(self.chosen()));
            }
            None => return self.choose(action).map(Launch::Play),
        }
        None
    }

    pub fn hints(&self, platform: &Platform) -> HintBar {
        HintBar::footer(
            platform,
            if self.shows_settings() {
                Hint::FOR_A_MENU
            } else {
                HINTS
            },
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, settings: Settings) {
        let cards = |canvas: &mut Canvas| view::draw(canvas, &self.layout, &self.menu);
        match &self.settings {
            Some(page) => page.draw(canvas, settings, &cards),
            None => cards(canvas),
        }
    }

    const fn chosen(&self) -> GameId {
        GameId::ALL[self.menu.cursor()]
    }

    fn choose(&mut self, action: Action) -> Option<GameId> {
        let cards = &self.layout.cards;
        let is_on_a_card = self.menu.follow_pointer(action, cards).is_some();
        match (action.intent(), action.key()) {
            (Some(Intent::Go(way)), _) => self.menu.step(way.sign(), cards),
            (_, Some(Key::Tab)) => self.menu.step(1, cards),
            (_, Some(Key::BackTab)) => self.menu.step(-1, cards),
            _ => {}
        }
        let opens = (is_on_a_card && action.is_click()) || action.intent() == Some(Intent::Confirm);
        opens.then(|| self.chosen())
    }
}
