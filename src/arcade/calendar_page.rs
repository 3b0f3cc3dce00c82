//! The page of the last four weeks: which daily games were played on each day, and one day's results.

use super::lineup::Lineup;
use crate::{
    engine::{
        canvas::Canvas,
        date::{DAYS_PER_WEEK, Date},
        input::{Action, Intent},
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::{Align, label},
        theme::Surface,
        widgets::{Hint, HintBar, draw_page, page_body},
    },
    game::Calendar,
};

const COLUMNS: i32 = DAYS_PER_WEEK as i32;
const WEEKS: i32 = 4;
const DAYS: i32 = COLUMNS * WEEKS;
/// The day's date, and a line for each game.
const RESULT_LINES: i32 = 4;

const GAP: Length = Length([1, 1, 2, 3]);
const RADIUS: Length = Length([1, 1, 3, 4]);
const WEEKDAYS_HEIGHT: Length = Length([7, 7, 11, 14]);
const WEEKDAY_LETTERS: Length = Length([1, 2, 3, 3]);
const TALLEST_DAY: Length = Length([16, 24, 56, 70]);
const LINE_PITCH: Length = Length([9, 8, 13, 17]);
const PADDING: Length = Length([2, 3, 6, 8]);
/// Of a game's mark, which has a colour of its own.
const MARK_WIDTH: Length = Length([2, 3, 6, 8]);
const MARK_HEIGHT: Length = Length([3, 3, 6, 8]);
/// Places in the theme's series of colours.
const MARK_COLORS: [usize; 3] = [3, 2, 0];
/// Of a day on a tiny screen, where the results stand beside the weeks.
const TINY_PITCH: i32 = 11;

#[derive(Default)]
pub struct CalendarPage {
    /// The cursor, in days before the last that is shown.
    back: u8,
}

struct Layout {
    weekdays: Rect,
    /// The first day's cell, with its gap.
    first: Rect,
    results: Rect,
}

impl Layout {
    fn new(platform: &Platform) -> Self {
        let body = page_body(platform, HintBar::height(platform));
        let height = RESULT_LINES * platform.px(LINE_PITCH) + platform.px(PADDING);
        let (days, results) = match platform.metrics.class {
            Class::Tiny => body.split_left(COLUMNS * TINY_PITCH),
            _ => body.split_top(body.height - height),
        };
        let (weekdays, weeks) = days.split_top(platform.px(WEEKDAYS_HEIGHT));
        let width = weeks.width / COLUMNS;
        let height = (weeks.height / WEEKS).min(platform.px(TALLEST_DAY));
        let first = Rect::new(weeks.x + weeks.width % COLUMNS / 2, weeks.y, width, height);
        let results = match platform.metrics.class {
            Class::Tiny => results,
            _ => Rect {
                y: first.y + WEEKS * height + (weeks.height - WEEKS * height).min(platform.px(GAP)),
                height: results.height,
                ..first.union(first.moved((COLUMNS - 1) * width - platform.px(GAP), 0))
            },
        };
        Layout {
            weekdays,
            first,
            results,
        }
    }

    fn cell(&self, back: i32) -> Rect {
        let (place, first) = (DAYS - 1 - back, self.first);
        first.moved(
            place % COLUMNS * first.width,
            place / COLUMNS * first.height,
        )
    }
}

impl CalendarPage {
    pub const fn hints(platform: &Platform) -> HintBar {
        HintBar::footer(platform, &[Hint::SELECT, Hint::BACK])
    }

    /// Says whether `action` closes it.
    pub fn act(&mut self, action: Action, platform: &Platform) -> bool {
        let (layout, back) = (Layout::new(platform), i32::from(self.back));
        let wanted = match (action.pointer(), action.intent()) {
            (Some(at), _) => (0..DAYS).find(|&back| layout.cell(back).contains(at)),
            (_, Some(Intent::Go(way))) if way.is_horizontal() => Some(back - way.sign()),
            (_, Some(Intent::Go(way))) => Some(back - way.sign() * COLUMNS),
            _ => action.tab_step().map(|step| back - step),
        };
        if let Some(back) = wanted.filter(|back| (0..DAYS).contains(back)) {
            self.back = back as u8;
        }
        action.is_menu() || action.intent() == Some(Intent::Back)
    }

    pub fn draw<L: Lineup>(&self, canvas: &mut Canvas, calendar: &Calendar) {
        let (platform, layout) = (canvas.platform, Layout::new(canvas.platform));
        let Platform { theme, metrics, .. } = platform;
        let header = draw_page(canvas, "Calendar");
        let streak = label!("Streak: {}", calendar.streak());
        canvas.text_in(&streak, header, Align::Right, metrics.body.pen(theme.text));
        // A journey west may have brought a day back that has been played.
        let tomorrow = calendar.today.and_then(|today| today.plus(1));
        let last = tomorrow.filter(|&day| calendar.has(day)).or(calendar.today);
        for back in (0..DAYS).rev() {
            let (Some(date), cell) = (last.and_then(|day| day.plus(-back)), layout.cell(back))
            else {
                continue;
            };
            let gap = metrics.px(GAP);
            let area = cell.above(gap).left_columns(cell.width - gap);
            if back < COLUMNS {
                let (title, letters) = (date.title(), metrics.px(WEEKDAY_LETTERS) as usize);
                let line = Rect {
                    x: area.x,
                    width: area.width,
                    ..layout.weekdays
                }
                .above(2);
                canvas.text_in(
                    &title[..letters],
                    line,
                    Align::Center,
                    metrics.small.pen(theme.muted),
                );
            }
            let is_chosen = back == i32::from(self.back);
            if canvas.wants(area) {
                draw_day::<L>(canvas, area, date, calendar, is_chosen);
            }
            if is_chosen && canvas.wants(layout.results) {
                draw_results::<L>(canvas, layout.results, date, calendar);
            }
        }
    }
}

fn draw_day<L: Lineup>(
    canvas: &mut Canvas,
    area: Rect,
    date: Date,
    calendar: &Calendar,
    is_chosen: bool,
) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let [side, high, gap] = [MARK_WIDTH, MARK_HEIGHT, GAP].map(|length| metrics.px(length));
    let radius = metrics.px(RADIUS) as usize;
    match is_chosen {
        true => canvas.outlined(area, radius, theme.panel, theme.accent),
        false => _ = canvas.surface(area, radius, Surface::Quiet),
    }
    canvas.control(area);
    if is_chosen {
        canvas.chosen(area);
    }
    let height = metrics.small.capitals + gap + high;
    let has_a_number = height + 2 <= area.height;
    let lines = Rect::around(
        area.center(),
        area.width,
        if has_a_number { height } else { high },
    );
    if has_a_number {
        let ink = if calendar.has(date) || is_chosen {
            theme.text
        } else {
            theme.muted
        };
        let (number, line) = (
            label!("{}", date.day()),
            lines.top_rows(metrics.small.capitals),
        );
        canvas.text_in(&number, line, Align::Center, metrics.small.pen(ink));
    }
    let count = L::daily_games().count() as i32;
    let marks = Rect::around(
        lines.bottom_rows(high).center(),
        count * (side + gap) - gap,
        high,
    );
    for (place, game) in (0..).zip(L::daily_games()) {
        let is_done = calendar.outcome(date, game.about.tag).is_some();
        let mark = marks.left_columns(side).moved(place * (side + gap), 0);
        draw_mark(canvas, mark, place, is_done);
    }
}

/// A game that was not played has only a speck.
fn draw_mark(canvas: &mut Canvas, area: Rect, place: i32, is_done: bool) {
    let theme = canvas.platform.theme;
    let color = MARK_COLORS[place as usize % MARK_COLORS.len()];
    let speck = (area.width / 3).max(1);
    match is_done {
        true => canvas.rounded(
            area,
            area.width as usize / 6,
            theme.series[color % theme.series.len()],
        ),
        false => canvas.fill(Rect::around(area.center(), speck, speck), theme.edge),
    }
}

fn draw_results<L: Lineup>(canvas: &mut Canvas, area: Rect, date: Date, calendar: &Calendar) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let (font, pitch, padding) = (metrics.small, metrics.px(LINE_PITCH), metrics.px(PADDING));
    let is_narrow = metrics.class == Class::Tiny;
    if !is_narrow {
        canvas.panel(area, RADIUS);
    }
    let inner = Rect::around(
        area.center(),
        area.width - 2 * padding,
        RESULT_LINES * pitch,
    );
    let line = |index: i32| inner.top_rows(pitch).moved(0, index * pitch);
    canvas.text_in(&date.title(), line(0), Align::Left, font.pen(theme.accent));
    if calendar.today == Some(date) && !is_narrow {
        canvas.text_in("Today", line(0), Align::Right, font.pen(theme.accent));
    }
    for (place, game) in (0..).zip(L::daily_games()) {
        let outcome = calendar.outcome(date, game.about.tag);
        let (mut rest, side) = (line(place + 1), metrics.px(MARK_WIDTH));
        if !is_narrow {
            let mark = Rect::around(rest.left_columns(side).center(), side, side);
            draw_mark(canvas, mark, place, true);
            rest = rest.split_left(side + padding).1;
            canvas.text_in(game.about.title, rest, Align::Left, font.pen(theme.text));
            rest = rest.split_left(font.width(game.about.title) + padding).1;
        }
        let [long, short] = [false, true]
            .map(|is_short| outcome.map_or(label!("-"), |it| game.about.describe(it, is_short)));
        let words = font.abridged(font.first_fitting(&[&long, &short], rest.width), rest.width);
        let ink = outcome.map_or(theme.muted, |_| theme.text);
        let align = if is_narrow { Align::Left } else { Align::Right };
        canvas.text_in(&words, rest, align, font.pen(ink));
    }
}
