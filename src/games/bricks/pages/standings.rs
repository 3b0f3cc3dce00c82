//! The Ranking: a page for all games, one for each mode, and one for the level set in use.

use super::{
    Contents,
    scores::{NAME_GAP, Scores},
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Intent},
        metrics::Length,
        platform::Platform,
        rect::Rect,
        shapes::{Sprite, sprite},
        text::{Align, composed, label},
        widgets::{HintBar, Rows, Scroll, draw_page, page_body, place_rows, wrapped},
    },
    games::bricks::mode::Mode,
};

const SET_PAGE: usize = 1 + Mode::ALL.len();
const CUP_SCALE: Length = Length([1, 1, 1, 2]);

#[rustfmt::skip]
const CUP: Sprite = sprite![
    "....1111111111111....",
    ".0000010000000022222.",
    "00..0010000000022..22",
    "0...0010000000022...2",
    "0...0010000000022...2",
    "00..0010000000022..22",
    ".00..01000000022..22.",
    "..00000100000022222..",
    "......000000022......",
    ".......0000022.......",
    ".........002.........",
    ".........002.........",
    ".........002.........",
    "........10002........",
    "......100000022......",
    ".....00000000222.....",
    ".....22222222222.....",
];

#[rustfmt::skip]
const SMALL_CUP: Sprite = sprite![
    "000000002",
    "0.01002.2",
    "0.01002.2",
    ".0000222.",
    "...002...",
    "....0....",
    "...002...",
    "..22222..",
];

#[derive(Clone, Copy, Default)]
pub struct Standings {
    /// `None` until the player scrolls, while the view is on the game that has just ended.
    scroll: Option<Scroll>,
    page: u8,
}

impl Standings {
    /// At the page for `mode`, or else for all games.
    pub fn of(mode: Option<Mode>) -> Self {
        Standings {
            scroll: None,
            page: mode.map_or(0, |mode| 1 + mode as u8),
        }
    }

    /// `None` on the page for all games.
    pub fn mode(&self) -> Option<Mode> {
        Mode::ALL
            .get(usize::from(self.page).checked_sub(1)?)
            .copied()
    }

    pub const fn is_for_a_set(&self) -> bool {
        self.page as usize == SET_PAGE
    }

    /// Says whether `action` was for turning the page, or for leafing through it first.
    pub fn turn(&mut self, action: Action, contents: &Contents, platform: &Platform) -> bool {
        let (mut scroll, rows) = self.view(contents, platform);
        if scroll.leaf(action, &rows, platform) {
            self.scroll = Some(scroll);
            return true;
        }
        let step = match (action.intent(), action.flick()) {
            (Some(Intent::Go(way)), _) if way.is_horizontal() && !action.is_repeat() => way.sign(),
            (_, Some(way)) if way.is_horizontal() => -way.sign(),
            _ => return false,
        };
        *self = Standings {
            scroll: None,
            page: wrapped(self.page.into(), step, pages(contents)) as u8,
        };
        true
    }

    /// Says whether `action` was for scrolling.
    pub fn scroll(&mut self, action: Action, contents: &Contents, platform: &Platform) -> bool {
        let (mut scroll, rows) = self.view(contents, platform);
        match action.intent() {
            Some(Intent::Go(way)) if !way.is_horizontal() => scroll.move_by(way.sign(), &rows),
            _ if scroll.act(action, &rows) => {}
            _ => return false,
        }
        self.scroll = Some(scroll);
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, contents: &Contents, has_pages: bool) {
        let (platform, scores) = (canvas.platform, self.scores(contents));
        let Platform { theme, metrics, .. } = platform;
        let set = contents.set_ten().filter(|_| self.is_for_a_set());
        let title = self
            .mode()
            .map_or(set.map_or("Ranking", |_| "Set"), Mode::title);
        let (header, cup) = (
            draw_page(canvas, title),
            if metrics.is_compact() { SMALL_CUP } else { CUP },
        );
        let emblem = header
            .right_columns(cup.width() * metrics.px(CUP_SCALE))
            .above(metrics.is_compact().into());
        canvas.sprite_scaled(
            cup,
            emblem.center(),
            metrics.px(CUP_SCALE),
            &canvas.skin.emblem_shades(),
        );
        if has_pages && canvas.wants(header) {
            let line = header.left_columns(header.width - emblem.width - metrics.px(NAME_GAP));
            let page = label!("{}/{}", self.page + 1, pages(contents));
            canvas.text_in(&page, line, Align::Right, metrics.small.pen(theme.muted));
            if let Some(set) = set {
                let (name, room) = (
                    composed(&set.name),
                    line.width - metrics.small.width(&page) - metrics.px(NAME_GAP),
                );
                let font = if metrics.is_compact() {
                    metrics.small
                } else {
                    metrics.font_for(&name, room)
                };
                canvas.text_in(
                    &font.abridged(&name, room),
                    line,
                    Align::Left,
                    font.pen(theme.text),
                );
            }
        }
        if scores.count() == 0 {
            let pen = metrics.body.pen(theme.muted);
            canvas.text_in(
                "No scores yet. Be the first!",
                body(platform),
                Align::Center,
                pen,
            );
        }
        let (scroll, rows) = self.view(contents, platform);
        let marked = scores.marked_row();
        for (index, area) in scroll.items(&rows) {
            scores.draw_row(canvas, index, area, Some(index) == marked);
        }
        scroll.draw(canvas, &rows);
    }

    fn view(&self, contents: &Contents, platform: &Platform) -> (Scroll, Rows) {
        let scores = self.scores(contents);
        let rows = place_rows(body(platform), scores.count(), platform);
        let mut first_view = Scroll::default();
        first_view.follow(scores.marked_row().unwrap_or(0), &rows);
        (self.scroll.unwrap_or(first_view), rows)
    }

    fn scores<'a>(&self, contents: &'a Contents) -> Scores<'a> {
        let records = contents.records;
        if let Some(set) = contents.set_ten().filter(|_| self.is_for_a_set()) {
            return Scores::Overall(
                &set.ranking,
                contents
                    .latest
                    .filter(|game| game.level_set() == Some(set.id)),
            );
        }
        match self.mode() {
            Some(mode) => Scores::OfMode(records.kept.tens.of(mode), contents.latest),
            None => Scores::Overall(records.ranking, contents.latest),
        }
    }
}

fn pages(contents: &Contents) -> usize {
    SET_PAGE + usize::from(contents.set_ten().is_some())
}

fn body(platform: &Platform) -> Rect {
    page_body(platform, HintBar::height_if_room(platform))
}
