//! Help in the large face, broken into as many pages as the screen needs.

use super::{Hint, HintBar, draw_page, page_body, wrapped};
use crate::engine::{
    canvas::Canvas,
    color::{GOLD, MUTED, WHITE},
    input::{Action, Intent, Key},
    platform::Platform,
    rect::Rect,
    text::{Align, BOLD, Paragraph, label},
};
use embedded_graphics::geometry::Point;
use heapless::Vec;

const MOST_PAGES: usize = 10;
const MOST_ENTRIES_ON_A_PAGE: usize = 12;
const ENTRY_GAP: i32 = 4;
const BULLET_WIDTH: i32 = 12;
const KEYS_WIDTH: i32 = 72;
const PICTURE_WIDTH: i32 = 26;

const HINTS: &[Hint] = &[
    Hint::new("Left", "Left", "Previous").clicking(Key::Left),
    Hint::new("Right", "Right", "Next").clicking(Key::Right),
    Hint::BACK,
];

/// Entries that start on a page of their own.
pub struct Topic {
    pub title: &'static str,
    pub entries: &'static [Entry],
}

pub enum Entry {
    Text(&'static str),
    /// One of a list.
    Point(&'static str),
    /// The keys, the pad buttons, and what they do. An empty name leaves it out on that device.
    Control(&'static str, &'static str, &'static str),
    /// Draws a picture round a point, beside the text.
    Pictured(fn(&mut Canvas, Point), &'static str),
}

impl Entry {
    /// The text and how far it is indented, unless this device has no use for it.
    fn text(&self, platform: Platform) -> Option<(Paragraph<'static>, i32)> {
        let (text, indent) = match *self {
            Entry::Text(text) => (text, 0),
            Entry::Point(text) => (text.trim_start(), BULLET_WIDTH),
            Entry::Control(keys, pad, _) if platform.device.pick(keys, pad).is_empty() => {
                return None;
            }
            Entry::Control(_, _, text) => (text, KEYS_WIDTH),
            Entry::Pictured(_, text) => (text, PICTURE_WIDTH),
        };
        let width = page_body(platform.screen).width - indent;
        Some((
            Paragraph::new(text, width, Align::Left, BOLD.pen(WHITE)),
            indent,
        ))
    }

    fn height(&self, platform: Platform) -> i32 {
        self.text(platform)
            .map_or(0, |(text, _)| text.height() + ENTRY_GAP)
    }

    fn draw(&self, canvas: &mut Canvas, at: Point) {
        let Some((text, indent)) = self.text(canvas.platform) else {
            return;
        };
        match *self {
            Entry::Text(_) => {}
            Entry::Point(_) => canvas.rounded(Rect::new(at.x + 3, at.y + 3, 4, 4), 1, GOLD),
            Entry::Control(keys, pad, _) => {
                let name = canvas.platform.device.pick(keys, pad);
                canvas.text(name, at, Align::Left, BOLD.pen(GOLD));
            }
            Entry::Pictured(draw, _) => draw(canvas, at + Point::new(9, BOLD.capitals / 2)),
        }
        text.draw(canvas, at + Point::new(indent, 0));
    }
}

/// A topic, the first of its entries on the page, and the height of each from there on.
type Page = (u8, u8, Vec<u8, MOST_ENTRIES_ON_A_PAGE, u8>);

#[derive(Clone)]
pub struct Pager {
    topics: &'static [Topic],
    pages: Vec<Page, MOST_PAGES>,
    shown: usize,
}

impl Pager {
    pub fn new(topics: &'static [Topic], platform: Platform) -> Self {
        let mut pages = Vec::new();
        for (index, topic) in (0..).zip(topics) {
            let mut first = 0;
            while first < topic.entries.len() {
                let mut room = page_body(platform.screen).height + ENTRY_GAP;
                let heights = topic.entries[first..]
                    .iter()
                    .map(|entry| entry.height(platform));
                let fitting = heights.take_while(|height| {
                    room -= height;
                    room >= 0
                });
                let heights: Vec<_, _, _> = fitting
                    .take(MOST_ENTRIES_ON_A_PAGE)
                    .map(|height| height as u8)
                    .collect();
                let next = first + heights.len().max(1);
                pages.extend([(index, first as u8, heights)]);
                first = next;
            }
        }
        Pager {
            topics,
            pages,
            shown: 0,
        }
    }

    /// Turns the pages, round the ends.
    pub fn act(&mut self, action: Action) {
        let step = match action.intent() {
            Some(Intent::Go(direction)) if !action.is_repeat() => direction.sign(),
            Some(Intent::Confirm) => 1,
            _ => i32::from(action.is_click()),
        };
        self.shown = wrapped(self.shown, step, self.pages.len());
    }

    pub const fn hints(screen: Rect) -> HintBar {
        HintBar::footer(screen, HINTS)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (topic, first, heights) = &self.pages[self.shown];
        let topic = &self.topics[usize::from(*topic)];
        let header = draw_page(canvas, topic.title);
        if canvas.wants(header) {
            let number = label!("{}/{}", self.shown + 1, self.pages.len());
            canvas.text_in(&number, header, Align::Right, BOLD.pen(MUTED));
        }
        let mut free = page_body(canvas.platform.screen);
        for (entry, &height) in topic.entries[usize::from(*first)..].iter().zip(heights) {
            let (area, rest) = free.split_top(height.into());
            if canvas.wants(area.inset(-ENTRY_GAP, -ENTRY_GAP)) {
                entry.draw(canvas, area.top_left());
            }
            free = rest;
        }
    }
}
