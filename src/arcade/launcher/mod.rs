//! The first screen: a card for each game.

mod card;
mod cursor;
mod daily;
mod layout;
mod shortcuts;
mod view;

use super::{
    edition::Rules, games::Games, lineup::Lineup, services::Services, settings::Settings,
    settings_page::SettingsPage,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Direction, Key},
        platform::Platform,
        widgets::{Hint, HintBar, NoticePlace, Pad},
    },
    game::{Effects, Event, InForce},
};
use core::marker::PhantomData;
use cursor::{Cards, Cursor};
use layout::Layout;
use view::View;

const PLAY: Hint = Hint::new("Enter", Pad::A, "Play").clicking(Key::Enter);
const DEMO: Hint = Hint::new("d", Pad::B, "Demo").tapping(Key::Char('d'));
const CALENDAR: Hint = Hint::new("c", Pad::None, "Calendar").tapping(Key::Char('c'));
const SETTINGS: Hint = Hint::new("Esc", Pad::Menu, "Settings").tapping(Key::Escape);

pub struct Launcher<L> {
    cards: Cards<L>,
    cursor: Cursor,
    /// While they lie over the cards.
    settings: Option<SettingsPage>,
}

pub enum Launch {
    /// The game with this index, and the event that says by which way in.
    Play(usize, Event),
    /// From the game with this index on.
    Demo(usize),
    Calendar,
}

impl<L: Lineup> Launcher<L> {
    pub fn new(platform: &Platform, rules: InForce<Rules>) -> Self {
        Launcher {
            cards: Cards {
                games: L::LISTINGS,
                layout: Layout::new(platform, L::CARDS, rules.has_shortcuts),
                has_shortcuts: rules.has_shortcuts,
                knows_the_date: false,
                lineup: PhantomData,
            },
            cursor: Cursor::default(),
            settings: None,
        }
    }

    pub fn resize(&mut self, platform: &Platform) {
        let cards = &mut self.cards;
        cards.layout = Layout::new(platform, cards.layout.cards.count, cards.has_shortcuts);
    }

    pub const fn offer_daily_games(&mut self) {
        self.cards.knows_the_date = true;
    }

    pub fn point_at(&mut self, index: usize) {
        let card = self
            .cards
            .games
            .iter()
            .flatten()
            .position(|game| game.index == index);
        self.cursor.point_at(card.unwrap_or(0), &self.cards);
        self.settings = None;
    }

    pub const fn shows_settings(&self) -> bool {
        self.settings.is_some()
    }

    pub fn act(
        &mut self,
        action: Action,
        settings: &mut Settings,
        rules: InForce<Rules>,
        platform: &Platform,
        effects: &mut Effects,
    ) -> Option<Launch> {
        let is_b = action.button() == Some(Button::B);
        let wants_the_calendar = self.cards.has_daily() && action.shortcut() == Some('c');
        match &mut self.settings {
            Some(_) if action.is_menu() || is_b => self.settings = None,
            Some(page) => page.act(action, settings, platform, effects),
            None if action.is_menu() => self.settings = Some(rules.settings_page()),
            None if L::HAS_DEMO && (action.shortcut() == Some('d') || is_b) => {
                return self.chosen().map(Launch::Demo);
            }
            None if wants_the_calendar => return Some(Launch::Calendar),
            None => return self.choose(action, platform),
        }
        None
    }

    pub fn hints(&self, platform: &Platform) -> HintBar {
        let hints: &[Hint] = match (self.shows_settings(), L::HAS_DEMO) {
            (true, _) => Hint::FOR_A_MENU,
            (false, true) if self.cards.has_daily() => {
                &[Hint::SELECT, CALENDAR, PLAY, DEMO, SETTINGS]
            }
            (false, false) if self.cards.has_daily() => &[Hint::SELECT, CALENDAR, PLAY, SETTINGS],
            (false, true) => &[Hint::SELECT, PLAY, DEMO, SETTINGS],
            (false, false) => &[Hint::SELECT, PLAY, SETTINGS],
        };
        HintBar::footer(platform, hints)
    }

    pub fn notice_place(&self, platform: &Platform) -> NoticePlace {
        match self.cards.layout.title {
            // The chosen game's title is at the foot, so a notice lies over the pictures.
            Some(_) => NoticePlace {
                space: platform.screen.below(self.cards.layout.logo.height),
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
        games: &Games<L>,
        services: &Services,
    ) {
        let view = View {
            cards: &self.cards,
            cursor: &self.cursor,
            standing: &|index, is_short| {
                (
                    games.best(index, services, is_short),
                    games.is_waiting(index),
                )
            },
        };
        let cards = |canvas: &mut Canvas| {
            view.draw(canvas);
            if self.cards.has_daily() && !canvas.is_behind {
                daily::draw(canvas, &self.cards, &self.cursor, games);
            }
        };
        match &self.settings {
            Some(page) => page.draw(canvas, settings, &cards),
            None => cards(canvas),
        }
    }

    fn chosen(&self) -> Option<usize> {
        self.cards.games[self.cursor.card()]
            .as_ref()
            .map(|game| game.index)
    }

    fn choose(&mut self, action: Action, platform: &Platform) -> Option<Launch> {
        let opens = self.cursor.act(action, &self.cards, platform);
        let (index, shortcut) = (self.chosen().filter(|_| opens)?, self.cursor.shortcut());
        let is_on_daily = self.cursor.is_on_daily(&self.cards);
        // Coming back, the cursor is on the card, which goes on with what was played.
        self.cursor.point_at(self.cursor.card(), &self.cards);
        if is_on_daily {
            return Some(Launch::Play(L::daily_of(index)?.index, Event::Enter));
        }
        Some(Launch::Play(
            index,
            shortcut.map_or(Event::Enter, |place| Event::Shortcut(place as u8)),
        ))
    }
}
