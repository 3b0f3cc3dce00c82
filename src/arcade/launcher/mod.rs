//! The first screen: a card for each game.

mod card;
mod layout;
mod view;

use super::{settings::Settings, settings_page::SettingsPage};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Direction, Intent, Key},
        platform::Platform,
        widgets::{Hint, HintBar, Menu, NoticePlace},
    },
    games::{
        Catalog, GameId,
        common::{CardFacts, Edition, Records},
        lineup::Lineup,
    },
};
use layout::Layout;
use view::View;

const PLAY: Hint = Hint::new("Enter", "A", "Play").clicking(Key::Enter);
const DEMO: Hint = Hint::new("d", "B", "Demo").tapping(Key::Char('d'));
const SETTINGS: Hint = Hint::new("Esc", "Menu", "Settings").tapping(Key::Escape);

pub struct Launcher {
    catalog: Catalog,
    has_demo: bool,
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
    pub fn new<L: Lineup>(edition: Edition, platform: &Platform) -> Self {
        Launcher {
            catalog: L::CATALOG,
            has_demo: L::HAS_DEMO,
            edition,
            layout: Layout::new(platform, L::CATALOG.games(edition).count()),
            menu: Menu::default(),
            settings: None,
        }
    }

    pub fn point_at(&mut self, game: GameId) {
        let card = self
            .catalog
            .games(self.edition)
            .position(|(id, _)| id == game);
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
        platform: &Platform,
    ) -> Option<Launch> {
        let is_b = action.button() == Some(Button::B);
        match &mut self.settings {
            Some(_) if action.is_menu() || is_b => self.settings = None,
            Some(page) => page.act(action, settings, platform),
            None if action.is_menu() => self.settings = Some(SettingsPage::new(self.edition)),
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
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        settings: Settings,
        records: &Records,
        facts: &dyn Fn(GameId) -> CardFacts,
    ) {
        let view = View {
            layout: &self.layout,
            menu: &self.menu,
            catalog: self.catalog,
            records,
            facts,
        };
        let cards = |canvas: &mut Canvas| view.draw(canvas);
        match &self.settings {
            Some(page) => page.draw(canvas, settings, &cards),
            None => cards(canvas),
        }
    }

    fn chosen(&self) -> Option<GameId> {
        let card = self.catalog.games(self.edition).nth(self.menu.cursor());
        card.map(|(id, _)| id)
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
        self.chosen().filter(|_| opens)
    }
}
