//! What the launcher shows of the daily games: a button on each card, and the streak beside the logo.

use super::{
    cursor::{Cards, Cursor},
    layout::MARGIN,
};
use crate::{
    arcade::{games::Games, lineup::Lineup},
    engine::{
        canvas::Canvas,
        input::Direction,
        metrics::Length,
        platform::Platform,
        rect::Rect,
        shapes::{Sprite, sprite},
        text::{Align, label},
        theme::Surface,
    },
};

const RADIUS: Length = Length([1, 1, 3, 4]);
const PADDING: Length = Length([2, 2, 4, 5]);
const MARK_WIDTH: Length = Length([5, 5, 7, 10]);
const ARROW: Length = Length([3, 3, 4, 5]);
const STREAK_HEIGHT: Length = Length([9, 11, 25, 31]);

const SMALL_TICK: Sprite = sprite!["....0", "...00", "0.00.", "000..", ".0..."];
const TICK: Sprite = sprite![
    "......0", ".....00", "0...00.", "00.00..", ".000...", "..0...."
];
const SMALL_FLAME: Sprite = sprite![
    "..0..", ".00..", ".00.0", "00000", "00100", "01110", ".010."
];
#[rustfmt::skip]
const FLAME: Sprite = sprite![
    "....0....", "...00....", "...000...", "..0000..0", ".00000.00", ".00000000", "000010000", "000110000",
    "000111000", "001111100", "001111100", ".0011100.", "..00000..",
];

pub fn draw<L: Lineup>(canvas: &mut Canvas, cards: &Cards<L>, cursor: &Cursor, games: &Games<L>) {
    let Some((calendar, today)) = games.calendar().and_then(|it| Some((it, it.today?))) else {
        return;
    };
    for (place, area) in cursor.scroll().items(&cards.layout.cards) {
        let is_its_card = place == cursor.card();
        let area = cards.parts(place, area, is_its_card, canvas.platform).daily;
        let game = cards.games[place].as_ref().filter(|_| canvas.wants(area));
        if let Some(daily) = game.and_then(|game| L::daily_of(game.index)) {
            let is_done = calendar.outcome(today, daily.about.tag).is_some();
            let is_chosen = is_its_card && cursor.is_on_daily(cards);
            draw_button(
                canvas,
                area,
                is_chosen,
                is_done,
                games.is_waiting(daily.index),
            );
        }
    }
    if canvas.wants(cards.layout.logo) {
        draw_streak(canvas, cards.layout.logo, calendar.streak());
    }
}

fn draw_button(canvas: &mut Canvas, area: Rect, is_chosen: bool, is_done: bool, is_waiting: bool) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let surface = if is_chosen {
        Surface::Chosen
    } else {
        Surface::Inset
    };
    canvas.cover(area);
    let ink = canvas.surface(area, metrics.px(RADIUS) as usize, surface);
    canvas.control(area);
    let (inner, has_a_mark) = (area.inset(metrics.px(PADDING), 0), is_done || is_waiting);
    let [ink, mark_ink] = match (is_chosen, is_done) {
        (true, _) => [ink; 2],
        (false, true) => [theme.good; 2],
        (false, false) => [theme.accent, theme.good],
    };
    let align = if has_a_mark {
        Align::Left
    } else {
        Align::Center
    };
    canvas.text_in("Daily", inner, align, metrics.small.pen(ink));
    let mark = inner.right_columns(metrics.px(MARK_WIDTH));
    if is_done {
        let tick = if metrics.is_compact() {
            SMALL_TICK
        } else {
            TICK
        };
        canvas.passage("done", mark, |canvas| {
            canvas.sprite(tick, mark.center(), &[mark_ink])
        });
    } else if is_waiting {
        canvas.passage("under way", mark, |canvas| {
            canvas.arrow(mark.center(), metrics.px(ARROW), Direction::Right, mark_ink)
        });
    }
}

/// On a plate over the end of the logo's stripes.
fn draw_streak(canvas: &mut Canvas, logo: Rect, days: u16) {
    let Platform { theme, metrics, .. } = canvas.platform;
    if days == 0 {
        return;
    }
    let (flame, font) = match metrics.is_compact() {
        true => (SMALL_FLAME, metrics.small),
        false => (FLAME, metrics.body),
    };
    let (number, padding) = (label!("{days}"), metrics.px(PADDING) + 1);
    let width = flame.width() + font.width(&number) + 3 * padding;
    let end = logo.inset(metrics.px(MARGIN), 0).right_columns(width);
    let plate = Rect::around(end.center(), width, metrics.px(STREAK_HEIGHT));
    let (inner, radius) = (plate.inset(padding, 0), metrics.px(RADIUS) as usize);
    canvas.cover(plate);
    canvas.outlined(plate, radius, theme.panel, theme.edge);
    canvas.passage(&label!("Streak: {days}"), inner, |canvas| {
        let center = inner.left_columns(flame.width()).center();
        canvas.sprite(flame, center, &[theme.bad, theme.accent]);
        canvas.text_in(&number, inner, Align::Right, font.pen(theme.text));
    });
}
