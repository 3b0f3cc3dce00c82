//! The first page.

use crate::{
    engine::{
        canvas::Canvas,
        color::NIGHT,
        input::Action,
        rect::Rect,
        widgets::{HintBar, Item, Menu, Rows},
    },
    games::bricks::view::draw_title,
};
use embedded_graphics::geometry::Point;

const TITLE_HEIGHT: i32 = 96;
const ROW_PITCH: i32 = 22;

const CHOICES: [Choice; 5] = [
    Choice::Continue,
    Choice::Start,
    Choice::Ranking,
    Choice::Help,
    Choice::Quit,
];
const ITEMS: &[Item] = &[
    Item::new("Continue"),
    Item::new("Start"),
    Item::new("Ranking"),
    Item::new("Help"),
    Item::new("Quit"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Continue,
    Start,
    Ranking,
    Help,
    Quit,
}

pub struct Home {
    /// Into all of `CHOICES`, so that it stays on its item when Continue comes and goes.
    cursor: usize,
}

impl Default for Home {
    fn default() -> Self {
        Home { cursor: 1 }
    }
}

impl Home {
    pub const fn point_at_continue(&mut self) {
        self.cursor = 0;
    }

    pub fn act(&mut self, action: Action, can_continue: bool, screen: Rect) -> Option<Choice> {
        let (mut menu, items, rows) = self.menu(can_continue, screen);
        let pick = menu.act(action, items, rows);
        self.cursor = menu.cursor + ITEMS.len() - items.len();
        pick.map(|_| CHOICES[self.cursor])
    }

    pub fn draw(&self, canvas: &mut Canvas, can_continue: bool) {
        let screen = canvas.platform.screen;
        let (page, footer) = screen.split_top(screen.height - HintBar::HEIGHT);
        canvas.fill(footer, NIGHT);
        draw_title(canvas, page, TITLE_HEIGHT);
        let (menu, items, rows) = self.menu(can_continue, screen);
        menu.draw(canvas, items, rows);
    }

    fn menu(&self, can_continue: bool, screen: Rect) -> (Menu, &'static [Item], Rows) {
        let hidden = usize::from(!can_continue);
        let cursor = self.cursor.saturating_sub(hidden);
        let y = TITLE_HEIGHT + 16 + hidden as i32 * ROW_PITCH / 2;
        let first = Rect::around(Point::new(screen.center().x, y), 128, ROW_PITCH - 3);
        (
            Menu { cursor },
            &ITEMS[hidden..],
            Rows {
                first,
                pitch: ROW_PITCH,
            },
        )
    }
}
