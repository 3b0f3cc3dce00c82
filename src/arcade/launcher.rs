//! The first screen: a card for each game.

use super::settings::Settings;
use crate::engine::{
    canvas::{Canvas, Figure},
    color::{Color, GOLD, MUTED, NIGHT, PANEL, RAINBOW, RAISED, WHITE, darker},
    input::{Action, Button, Intent, Key},
    platform::Platform,
    rect::Rect,
    text::{Align, BOLD, BOLD_2X, Paragraph},
    widgets::{Hint, HintBar, Menu, Rows, Scroll, draw_backdrop},
};
use crate::games::{GameId, common::Edition};
use embedded_graphics::geometry::Point;

const HEADER_HEIGHT: i32 = 41;
const MARGIN: i32 = 8;
const PICTURE_WIDTH: i32 = 78;
const CARDS_IN_VIEW: usize = 3;
const STRIPES: [Color; 3] = [RAINBOW[0], RAINBOW[1], RAINBOW[4]];

pub struct Launcher {
    games: &'static [GameId],
    menu: Menu,
    scroll: Scroll,
    /// While the settings lie over the cards.
    settings: Option<Menu>,
}

pub enum Launch {
    Play(GameId),
    /// From this game on.
    Demo(GameId),
}

impl Launcher {
    pub fn new(edition: Edition) -> Self {
        let games = GameId::of_edition(edition);
        Launcher {
            games,
            menu: Menu::default(),
            scroll: Scroll::new(games.len(), CARDS_IN_VIEW),
            settings: None,
        }
    }

    pub fn point_at(&mut self, game: GameId) {
        (self.menu.cursor, self.settings) = ((game as usize).min(self.games.len() - 1), None);
        self.scroll.follow(self.menu.cursor);
    }

    pub const fn shows_settings(&self) -> bool {
        self.settings.is_some()
    }

    pub fn act(
        &mut self,
        action: Action,
        settings: &mut Settings,
        platform: Platform,
    ) -> Option<Launch> {
        let is_b = action.button() == Some(Button::B);
        match &mut self.settings {
            Some(_) if action.is_menu() || is_b => self.settings = None,
            Some(menu) => settings.act(menu, action, platform),
            None if action.is_menu() => self.settings = Some(Menu::default()),
            None if action.shortcut() == Some('d') || is_b => {
                return Some(Launch::Demo(self.games[self.menu.cursor]));
            }
            None => return self.choose(action, platform.screen).map(Launch::Play),
        }
        None
    }

    fn choose(&mut self, action: Action, screen: Rect) -> Option<GameId> {
        let count = self.games.len();
        if let Some(at) = action.pointer() {
            if let Some(hidden) = self
                .scroll
                .item_at(at, gutter(screen))
                .filter(|_| action.is_click())
            {
                self.point_at(self.games[hidden]);
                return None;
            }
            let in_view = self.scroll.in_view();
            self.menu.cursor = in_view.start + rows(screen).index_at(at, in_view.len())?;
        }
        match (action.intent(), action.key()) {
            (Some(Intent::Go(way)), _) => self.menu.step(way.sign(), count),
            (_, Some(Key::Tab)) => self.menu.step(1, count),
            (_, Some(Key::BackTab)) => self.menu.step(-1, count),
            _ => {}
        }
        self.scroll.follow(self.menu.cursor);
        let opens = action.is_click() || action.intent() == Some(Intent::Confirm);
        opens.then(|| self.games[self.menu.cursor])
    }

    pub fn hints(&self, screen: Rect) -> HintBar {
        const HINTS: &[Hint] = &[
            Hint::SELECT,
            Hint::new("Enter", "A", "Play").clicking(Key::Enter),
            Hint::new("d", "B", "Demo").clicking(Key::Char('d')),
            Hint::new("Esc", "Menu", "Settings").clicking(Key::Escape),
        ];
        HintBar::footer(screen, self.settings.map_or(HINTS, |_| Hint::FOR_A_MENU))
    }

    pub fn draw(&self, canvas: &mut Canvas, settings: Settings) {
        match &self.settings {
            Some(menu) => {
                canvas.behind(|canvas| self.draw_cards(canvas));
                settings.draw(canvas, menu);
            }
            None => self.draw_cards(canvas),
        }
    }

    fn draw_cards(&self, canvas: &mut Canvas) {
        let screen = canvas.platform.screen;
        draw_backdrop(canvas, screen);
        canvas.figure(&Logo(screen.top_rows(HEADER_HEIGHT)));
        for (row, index) in self.scroll.in_view().enumerate() {
            let (area, game) = (rows(screen).row(row), self.games[index]);
            canvas.figure(&Card {
                area,
                game,
                chosen: index == self.menu.cursor,
            });
        }
        self.scroll.draw(canvas, gutter(screen));
    }
}

fn rows(screen: Rect) -> Rows {
    let pitch = (screen.height - HEADER_HEIGHT - HintBar::HEIGHT) / CARDS_IN_VIEW as i32;
    let first = screen
        .split_top(HEADER_HEIGHT)
        .1
        .inset(MARGIN, 0)
        .top_rows(pitch - 4);
    Rows { first, pitch }
}

/// The margin to the right of the cards.
fn gutter(screen: Rect) -> Rect {
    let Rows { first, pitch } = rows(screen);
    Rect::new(
        first.right(),
        first.y,
        MARGIN,
        pitch * CARDS_IN_VIEW as i32 - 4,
    )
}

#[derive(Hash)]
struct Logo(Rect);

impl Figure for Logo {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        const NAME: &str = "TRICADE";
        let name = Rect::around(self.0.center(), BOLD_2X.width(NAME), BOLD_2X.capitals);
        for (index, color) in (0..).zip(STRIPES) {
            // Each stripe is shorter than the one above it.
            let line = self
                .0
                .inset(MARGIN + 8 * index, 0)
                .split_top(name.y + 7 * index)
                .1
                .top_rows(4);
            let length = name.x - line.x - MARGIN;
            canvas.rounded(line.left_columns(length), 1, color);
            canvas.rounded(line.right_columns(length), 1, color);
        }
        canvas.embossed_text(NAME, name, &BOLD_2X);
    }
}

#[derive(Hash)]
struct Card {
    area: Rect,
    game: GameId,
    chosen: bool,
}

impl Figure for Card {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let about = self.game.about();
        let (edge, rim, face, title, blurb) = match self.chosen {
            true => (GOLD, 2, RAISED, GOLD, WHITE),
            false => (RAISED, 1, PANEL, WHITE, MUTED),
        };
        // Thick at the bottom, like a tile.
        let top = self.area.top_rows(self.area.height - 2);
        canvas.rounded(self.area.bottom_rows(8), 4, darker(edge));
        canvas.rounded(top, 4, edge);
        canvas.rounded(top.inset(rim, rim), 3, face);

        let (picture, words) = top.inset(4, 4).split_left(PICTURE_WIDTH);
        canvas.rounded(picture, 2, NIGHT);
        (about.picture)(canvas, picture);

        let words = words.split_left(MARGIN).1;
        let heading = if canvas.platform.is_wide() {
            &BOLD_2X
        } else {
            &BOLD
        };
        let text = Paragraph::new(about.blurb, words.width, Align::Left, BOLD.pen(blurb));
        let height = heading.capitals + 5 + text.height() - 2;
        let at = Point::new(words.x, words.center().y - height / 2);
        canvas.text(about.title, at, Align::Left, heading.pen(title));
        text.draw(canvas, at + Point::new(0, heading.capitals + 5));
    }
}
