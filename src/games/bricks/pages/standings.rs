//! The Ranking page.

use super::Contents;
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        input::{Action, Intent},
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        shapes::Sprite,
        text::{Align, composed, label},
        theme::Surface,
        widgets::{HintBar, Rows, Scroll, draw_page, page_body},
    },
    games::common::{PLACES, Record},
};

/// The least and the most. Between them, the rows share out the page.
const ROW_HEIGHT: [Length; 2] = [Length([10, 11, 15, 22]), Length([10, 15, 22, 30])];
const CUP_SCALE: Length = Length([1, 1, 1, 2]);
const PADDING: Length = Length([1, 2, 6, 8]);
/// On each side of a name.
const NAME_GAP: Length = Length([3, 4, 8, 10]);
const MEDAL: Length = Length([9, 9, 13, 19]);
const RADIUS: Length = Length([1, 2, 3, 4]);
const MEDALS: usize = 3;
/// A score is shortened before a name is, but always has room for this.
const SHORTEST_SCORE: &str = "999M";

#[rustfmt::skip]
const CUP: Sprite = Sprite(&[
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
]);

#[rustfmt::skip]
const SMALL_CUP: Sprite = Sprite(&[
    "000000002",
    "0.01002.2",
    "0.01002.2",
    ".0000222.",
    "...002...",
    "....0....",
    "...002...",
    "..22222..",
]);

#[derive(Clone, Copy, Default)]
pub struct Standings {
    /// `None` until the player scrolls, while the view is on the game that has just ended.
    scroll: Option<Scroll>,
}

impl Standings {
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

    pub fn draw(&self, canvas: &mut Canvas, contents: &Contents) {
        let (platform, ranking) = (canvas.platform, contents.ranking);
        let Platform { theme, metrics, .. } = platform;
        let (header, cup) = (
            draw_page(canvas, "Ranking"),
            if metrics.is_compact() { SMALL_CUP } else { CUP },
        );
        let emblem = header
            .right_columns(cup.width() * metrics.px(CUP_SCALE))
            .above(metrics.is_compact().into());
        canvas.sprite_scaled(
            cup,
            emblem.center(),
            metrics.px(CUP_SCALE),
            &theme.skin.emblem_shades(),
        );
        if ranking.top().is_empty() {
            let pen = metrics.body.pen(theme.muted);
            canvas.text_in(
                "No scores yet. Be the first!",
                body(platform),
                Align::Center,
                pen,
            );
        }
        let (scroll, rows) = self.view(contents, platform);
        for (index, area) in scroll.items(&rows) {
            let (record, place) = match ranking.top().get(index) {
                Some(record) => (Some(record), Some(index + 1)),
                None => (contents.latest, ranking.place()),
            };
            if let Some(record) = record {
                let is_marked = Some(index) == marked_row(contents);
                canvas.figure(&Line {
                    area,
                    place,
                    name: record.name(),
                    score: record.score(),
                    is_marked,
                });
            }
        }
        scroll.draw(canvas, &rows);
    }

    fn view(&self, contents: &Contents, platform: &Platform) -> (Scroll, Rows) {
        let ([least, most], marked) = (
            ROW_HEIGHT.map(|length| platform.px(length)),
            marked_row(contents),
        );
        let height = (body(platform).height / (PLACES as i32 + 1)).clamp(least, most);
        let count = contents.ranking.top().len() + usize::from(unplaced(contents).is_some());
        let rows = Rows::column(body(platform), height, height, count, platform);
        let mut first_view = Scroll::default();
        first_view.follow(marked.unwrap_or(0), &rows);
        (self.scroll.unwrap_or(first_view), rows)
    }
}

fn body(platform: &Platform) -> Rect {
    page_body(platform, HintBar::height_if_room(platform))
}

/// The game that has just ended, if it is not in the top ten. It gets a row under them.
fn unplaced<'a>(contents: &Contents<'a>) -> Option<&'a Record> {
    contents
        .latest
        .filter(|_| contents.ranking.place().is_none_or(|place| place > PLACES))
}

fn marked_row(contents: &Contents) -> Option<usize> {
    let placed = contents
        .ranking
        .place()
        .filter(|place| (1..=contents.ranking.top().len()).contains(place));
    unplaced(contents)
        .map(|_| contents.ranking.top().len())
        .or(placed.map(|place| place - 1))
}

#[derive(Hash)]
struct Line<'a> {
    area: Rect,
    place: Option<usize>,
    name: &'a str,
    score: u64,
    is_marked: bool,
}

impl Figure for Line<'_> {
    /// Accents rise above a tight row.
    fn bounds(&self) -> Rect {
        self.area.inset(0, -5)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let radius = metrics.px(RADIUS) as usize;
        let mut inks = [theme.muted, theme.text, theme.accent];
        if self.is_marked {
            inks = [canvas.surface(self.area, radius, Surface::Chosen); 3];
        } else if self.place.is_some_and(|place| place % 2 == 1) {
            canvas.surface(self.area, radius, Surface::Quiet);
        }
        let [place_ink, name_ink, score_ink] = inks;

        let line = self
            .area
            .inset(metrics.px(PADDING), 0)
            .moved(0, i32::from(metrics.class == Class::Medium));
        let place = self.place.map_or(label!("-"), |place| label!("{place}"));
        let font = if metrics.is_compact() {
            metrics.small
        } else {
            metrics.body
        };
        let side = metrics.px(MEDAL);
        let (first, rest) = line.split_left(font.width(&place).max(font.width("10")).max(side));
        match self
            .place
            .map(|place| place.wrapping_sub(1))
            .filter(|&index| index < MEDALS)
        {
            Some(index) => {
                let medal = Rect::around(first.right_columns(side).center(), side, side);
                let medal = Rect {
                    y: self.area.y + (self.area.height - side + 1) / 2,
                    ..medal
                }
                .kept_within(self.area);
                let ink = theme.skin.medal(canvas, medal, index, self.is_marked);
                canvas.text_in(&place, medal, Align::Center, font.pen(ink));
            }
            None => canvas.text_in(&place, first, Align::Center, font.pen(place_ink)),
        }

        let (name, gap) = (composed(self.name), metrics.px(NAME_GAP));
        let rest = rest.split_left(gap).1;
        let beside_the_score = rest.width - gap - metrics.body.width(&label!("{}", self.score));
        let font = metrics.font_for(&name, beside_the_score);
        let name = font.abridged(
            &name,
            rest.width - gap - metrics.small.width(SHORTEST_SCORE),
        );
        let (left, right) = rest.split_left(font.width(&name) + gap);
        canvas.text_in(&name, left, Align::Left, font.pen(name_ink));
        canvas.number_in(
            self.score,
            right,
            Align::Right,
            &[metrics.body, metrics.small],
            score_ink,
        );
    }
}
