//! Help, broken into as many pages as the screen needs.

use super::{Hint, HintBar, Names, Pad, draw_page, page_body, wrapped};
use crate::engine::{
    canvas::Canvas,
    input::{Action, Intent, Key},
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::{Align, Font, Paragraph, label},
};
use embedded_graphics::geometry::Point;
use heapless::Vec;

const MOST_ENTRIES_ON_A_PAGE: usize = 16;
const ENTRY_GAP: Length = Length([2, 1, 4, 5]);
/// Above the first entry.
const HEADROOM: Length = Length([1, 0, 0, 0]);
const BULLET_WIDTH: Length = Length([5, 7, 12, 18]);
const BULLET: Length = Length([2, 2, 4, 6]);
const NAMES_WIDTH: Length = Length([42, 50, 72, 104]);
const PICTURE_WIDTH: Length = Length([13, 15, 26, 36]);

/// Entries that start on a page of their own.
pub struct Topic {
    title: &'static str,
    entries: &'static [Entry],
    is_shown: fn(&Platform) -> bool,
}

impl Topic {
    pub const fn new(title: &'static str, entries: &'static [Entry]) -> Self {
        Topic {
            title,
            entries,
            is_shown: |_| true,
        }
    }

    pub const fn only_if(self, is_shown: fn(&Platform) -> bool) -> Self {
        Topic { is_shown, ..self }
    }
}

pub enum Entry {
    Text(&'static str),
    /// One of a list.
    Point(&'static str),
    /// The control's names, and what it does. An empty name leaves it out on that device.
    Control(&'static Names, &'static str),
    /// Draws a picture round a point, beside the text.
    Pictured(fn(&mut Canvas, Point), &'static str),
    /// Left out of a build that has no computer players.
    WithComputer(&'static Entry),
}

impl Entry {
    /// The text and how far it is indented, unless this device has no use for it.
    fn text(&self, platform: &Platform) -> Option<(&'static str, i32)> {
        Some(match *self {
            Entry::WithComputer(entry) => {
                entry.text(platform).filter(|_| platform.has_computer())?
            }
            Entry::Text(text) => (text, 0),
            Entry::Point(text) => (text.trim_start(), platform.px(BULLET_WIDTH)),
            Entry::Control(names, _) if names.in_help(platform.device).is_empty() => return None,
            Entry::Control(_, text) => (text, platform.px(NAMES_WIDTH)),
            Entry::Pictured(_, text) => (text, platform.px(PICTURE_WIDTH)),
        })
    }

    fn lines(&self, platform: &Platform) -> u8 {
        let (pen, width) = (
            font(platform).pen(platform.theme.text),
            body(platform).width,
        );
        let measure =
            |(text, indent)| Paragraph::new(text, width - indent, Align::Left, pen).lines() as u8;
        self.text(platform).map_or(0, measure)
    }

    /// How far it may draw outside its area. A picture can be higher than its line.
    fn reach(&self, platform: &Platform) -> i32 {
        match self {
            Entry::WithComputer(entry) => entry.reach(platform),
            Entry::Pictured(..) => platform.px(PICTURE_WIDTH) / 2,
            _ => platform.px(ENTRY_GAP),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, lines: u8) {
        let platform = canvas.platform;
        let Some((text, indent)) = self.text(platform) else {
            return;
        };
        let (font, theme) = (font(platform), platform.theme);
        let margin = area.left_columns(indent).top_rows(font.capitals);
        match *self {
            Entry::WithComputer(entry) => return entry.draw(canvas, area, lines),
            Entry::Text(_) => {}
            Entry::Point(_) => {
                let side = platform.px(BULLET);
                let bullet = Rect::around(margin.center() + Point::new(-1, side / 4), side, side);
                canvas.rounded(bullet, side as usize / 4, theme.accent);
            }
            Entry::Control(names, _) => {
                canvas.text_in(
                    names.in_help(platform.device),
                    margin,
                    Align::Left,
                    font.pen(theme.accent),
                );
            }
            Entry::Pictured(draw, _) => draw(
                canvas,
                Point::new(area.x + indent * 3 / 8, margin.center().y),
            ),
        }
        Paragraph::measured(
            text,
            area.width - indent,
            Align::Left,
            font.pen(theme.text),
            lines.into(),
        )
        .draw(canvas, area.top_left() + Point::new(indent, 0));
    }
}

fn font(platform: &Platform) -> &'static Font {
    match platform.metrics.class {
        Class::Tiny => platform.metrics.small,
        _ => platform.metrics.body,
    }
}

fn body(platform: &Platform) -> Rect {
    page_body(platform, HintBar::height(platform)).below(platform.px(HEADROOM))
}

/// Of an entry with so many `lines`, down to the next.
fn height(lines: u8, platform: &Platform) -> i32 {
    match lines {
        0 => 0,
        _ => i32::from(lines) * font(platform).line_height() + platform.px(ENTRY_GAP),
    }
}

/// Where a page starts.
#[derive(Clone, Copy)]
struct Start {
    topic: u8,
    entry: u8,
}

#[derive(Clone)]
pub struct Pager {
    topics: &'static [Topic],
    /// A bit for each entry of each topic in turn, which is set if a page starts with it.
    starts: u64,
    /// From 0.
    shown: u8,
    start: Start,
    /// How many lines each entry of the page that is shown takes.
    lines: Vec<u8, MOST_ENTRIES_ON_A_PAGE, u8>,
}

impl Pager {
    pub const HINTS: &[Hint] = &[
        Hint::new("Left", Pad::Left, "Previous").tapping(Key::Left),
        Hint::new("Right", Pad::Right, "Next").tapping(Key::Right),
        Hint::BACK,
    ];

    pub fn new(topics: &'static [Topic], platform: &Platform) -> Self {
        let (mut starts, mut before) = (0, 0);
        for topic in topics {
            let mut first = 0;
            while first < topic.entries.len() && (topic.is_shown)(platform) {
                starts |= 1 << (before + first);
                first += fitting(&topic.entries[first..], platform).len();
            }
            before += topic.entries.len();
        }
        let start = Start { topic: 0, entry: 0 };
        let mut pager = Pager {
            topics,
            starts,
            shown: 0,
            start,
            lines: Vec::new(),
        };
        pager.turn(0, platform);
        pager
    }

    /// Breaks the pages anew, and shows the one that has the entry which was first.
    pub fn resize(&mut self, platform: &Platform) {
        let earlier = self.topics[..self.start.topic.into()].iter();
        let place = earlier.map(|topic| topic.entries.len()).sum::<usize>();
        let place = place + usize::from(self.start.entry);
        *self = Pager::new(self.topics, platform);
        let pages = (self.starts << (63 - place)).count_ones();
        self.turn(pages as i32 - 1, platform);
    }

    /// Turns the pages, round the ends. Scrolling stops at them.
    pub fn act(&mut self, action: Action, platform: &Platform) {
        let step = match (action.intent(), action.flick()) {
            (Some(Intent::Go(direction)), _) if !action.is_repeat() => direction.sign(),
            (Some(Intent::Confirm), _) => 1,
            (_, Some(direction)) => -direction.sign(),
            _ if action.is_click() => 1,
            _ => {
                let (shown, last) = (i32::from(self.shown), self.starts.count_ones() as i32 - 1);
                (shown + action.scrolls(1).unwrap_or(0)).clamp(0, last) - shown
            }
        };
        if step != 0 {
            self.turn(step, platform);
        }
    }

    pub const fn hints(platform: &Platform) -> HintBar {
        HintBar::footer(platform, Pager::HINTS)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (platform, topic) = (canvas.platform, &self.topics[usize::from(self.start.topic)]);
        let header = draw_page(canvas, topic.title);
        if canvas.wants(header) {
            let number = label!("{}/{}", self.shown + 1, self.starts.count_ones());
            canvas.text_in(
                &number,
                header,
                Align::Right,
                font(platform).pen(platform.theme.muted),
            );
        }
        let mut free = body(platform);
        for (entry, &lines) in topic.entries[usize::from(self.start.entry)..]
            .iter()
            .zip(&self.lines)
        {
            let (area, rest) = free.split_top(height(lines, platform));
            let reach = entry.reach(platform);
            if canvas.wants(area.inset(-reach, -reach)) {
                entry.draw(canvas, area, lines);
            }
            free = rest;
        }
    }

    fn turn(&mut self, step: i32, platform: &Platform) {
        self.shown = wrapped(self.shown.into(), step, self.starts.count_ones() as usize) as u8;
        let entries = (0..)
            .zip(self.topics)
            .flat_map(|(topic, Topic { entries, .. })| {
                (0..entries.len() as u8).map(move |entry| Start { topic, entry })
            });
        let mut starts = entries
            .zip(0..)
            .filter(|&(_, bit)| self.starts >> bit & 1 == 1);
        if let Some((start, _)) = starts.nth(self.shown.into()) {
            let entries = &self.topics[usize::from(start.topic)].entries[start.entry.into()..];
            (self.start, self.lines) = (start, fitting(entries, platform));
        }
    }
}

/// The lines of each of the first `entries`, for as many as a page holds. That is one at least.
fn fitting(entries: &[Entry], platform: &Platform) -> Vec<u8, MOST_ENTRIES_ON_A_PAGE, u8> {
    let mut room = body(platform).height + platform.px(ENTRY_GAP);
    let lines = entries
        .iter()
        .map(|entry| entry.lines(platform))
        .enumerate();
    let fitting = lines
        .take(MOST_ENTRIES_ON_A_PAGE)
        .take_while(|&(index, lines)| {
            room -= height(lines, platform);
            room >= 0 || index == 0
        });
    fitting.map(|(_, lines)| lines).collect()
}
