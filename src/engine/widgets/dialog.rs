//! A menu with a title, over the dimmed screen.

use super::{HintBar, Item, Menu, Pick, Rows, banner::draw_plate};
use crate::engine::{
    canvas::Canvas,
    color::{EDGE, GOLD, MUTED, NIGHT},
    input::Action,
    rect::Rect,
    text::{Align, BOLD, BOLD_2X},
};

const NARROWEST: i32 = 160;
const PADDING: i32 = 10;
const TITLE_HEIGHT: i32 = 38;
const NOTE_HEIGHT: i32 = 20;
const ROW_HEIGHT: i32 = 17;
/// With more, the rows touch, so that they fit the screen.
const MOST_ROOMY_ROWS: usize = 9;

pub struct Dialog<'a> {
    pub title: &'a str,
    /// One line under the title.
    pub note: Option<&'a str>,
    pub items: &'a [Item],
}

impl Dialog<'_> {
    pub fn act(&self, menu: &mut Menu, action: Action, screen: Rect) -> Option<Pick> {
        menu.act(action, self.items, self.rows(self.area(screen)))
    }

    pub fn draw(&self, canvas: &mut Canvas, menu: &Menu) {
        let area = self.area(canvas.platform.screen);
        // Clears the line where the dialog's own hints go.
        canvas.fill(canvas.platform.screen.bottom_rows(HintBar::HEIGHT), NIGHT);
        draw_plate(canvas, area, EDGE);
        let (title, rest) = area.split_top(TITLE_HEIGHT);
        canvas.text_in(self.title, title, Align::Center, BOLD_2X.pen(GOLD));
        if let Some(note) = self.note {
            let line = rest.top_rows(BOLD.capitals);
            canvas.text_in(note, line, Align::Center, BOLD.pen(MUTED));
        }
        menu.draw(canvas, self.items, self.rows(area));
    }

    fn heading_height(&self) -> i32 {
        TITLE_HEIGHT + self.note.map_or(0, |_| NOTE_HEIGHT)
    }

    fn pitch(&self) -> i32 {
        ROW_HEIGHT + i32::from(self.items.len() <= MOST_ROOMY_ROWS)
    }

    fn area(&self, screen: Rect) -> Rect {
        let text = BOLD_2X
            .width(self.title)
            .max(BOLD.width(self.note.unwrap_or("")));
        let height = self.heading_height() + self.items.len() as i32 * self.pitch() + PADDING;
        let above_hints = screen.top_rows(screen.height - HintBar::HEIGHT);
        Rect::around(
            above_hints.center(),
            text.max(NARROWEST) + 2 * PADDING,
            height,
        )
    }

    fn rows(&self, area: Rect) -> Rows {
        let list = area.inset(PADDING, 0).split_top(self.heading_height()).1;
        Rows {
            first: list.top_rows(ROW_HEIGHT),
            pitch: self.pitch(),
        }
    }
}
