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
use heapless::Vec;

const TITLE_HEIGHT: i32 = 96;
const ROW_PITCH: i32 = 22;

const LINES: [(Choice, &str); 5] = [
    (Choice::Continue, "Continue"),
    (Choice::Start, "Start"),
    (Choice::Ranking, "Ranking"),
    (Choice::Help, "Help"),
    (Choice::Quit, "Quit"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Continue,
    Start,
    Ranking,
    Help,
    Quit,
}

#[derive(Clone)]
pub struct Home {
    cursor: Choice,
}

impl Default for Home {
    fn default() -> Self {
        Home {
            cursor: Choice::Start,
        }
    }
}

impl Home {
    pub const fn point_at_continue(&mut self) {
        self.cursor = Choice::Continue;
    }

    pub fn act(&mut self, action: Action, can_continue: bool, screen: Rect) -> Option<Choice> {
        let (mut menu, items, rows) = self.menu(can_continue, screen);
        let pick = menu.act(action, &items, rows);
        self.cursor = lines(can_continue)[menu.cursor].0;
        pick.map(|_| self.cursor)
    }

    pub fn draw(&self, canvas: &mut Canvas, can_continue: bool) {
        let screen = canvas.platform.screen;
        let (page, footer) = screen.split_top(screen.height - HintBar::HEIGHT);
        canvas.fill(footer, NIGHT);
        draw_title(canvas, page, TITLE_HEIGHT);
        let (menu, items, rows) = self.menu(can_continue, screen);
        menu.draw(canvas, &items, rows);
    }

    fn menu(&self, can_continue: bool, screen: Rect) -> (Menu, Vec<Item, { LINES.len() }>, Rows) {
        let lines = lines(can_continue);
        let cursor = lines
            .iter()
            .position(|line| line.0 == self.cursor)
            .unwrap_or(0);
        let y = TITLE_HEIGHT + 16 + i32::from(!can_continue) * ROW_PITCH / 2;
        let first = Rect::around(Point::new(screen.center().x, y), 128, ROW_PITCH - 3);
        (
            Menu { cursor },
            lines.iter().map(|line| Item::new(line.1)).collect(),
            Rows {
                first,
                pitch: ROW_PITCH,
            },
        )
    }
}

fn lines(can_continue: bool) -> &'static [(Choice, &'static str)] {
    &LINES[usize::from(!can_continue)..]
}
