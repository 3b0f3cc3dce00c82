//! What stands round the grid.

use super::{rules::Rank, skin, texts, tile::Tile};
use crate::engine::{
    canvas::{Canvas, Figure},
    date::Date,
    input::Direction,
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::{Align, label},
};
use embedded_graphics::geometry::Point;

const RADIUS: Length = Length([1, 2, 3, 4]);
const PADDING: Length = Length([1, 1, 2, 3]);
const GAIN_PADDING: Length = Length([1, 2, 2, 3]);
const GOAL_CAPTION_HEIGHT: Length = Length([9, 11, 20, 28]);
const GOAL_FOOT: Length = Length([3, 4, 8, 10]);
/// Of the tab that shows a hint: into the tray, and along its edge.
const TAB_DEPTH: Length = Length([9, 12, 18, 24]);
const TAB_LENGTH: Length = Length([15, 21, 34, 46]);
const AXIS_ARROW: Length = Length([3, 4, 7, 9]);
const TAB_ARROW: Length = Length([4, 6, 10, 14]);

/// Gives the area for what stands on it.
fn draw_panel(canvas: &mut Canvas, area: Rect) -> Rect {
    let metrics = canvas.platform.metrics;
    canvas.panel(area, RADIUS);
    area.inset(metrics.px(PADDING), metrics.px(PADDING))
}

#[derive(Hash)]
pub struct Logo(pub Rect);

impl Figure for Logo {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        const NAME: &str = "2048";
        let metrics = canvas.platform.metrics;
        let mut fonts = metrics.numerals_within(self.0.height - 4).iter().copied();
        // A narrow face would not look like the game's name.
        let font = fonts.find(|font| (font.capitals * 3..self.0.width).contains(&font.width(NAME)));
        canvas
            .skin
            .lettering(canvas, NAME, self.0, font.unwrap_or(metrics.body));
    }
}

/// Not a figure, so that a board sends only the line that changed.
pub struct ScoreBox {
    pub area: Rect,
    /// From the longest way to say it to the shortest.
    pub captions: &'static [&'static str],
    pub score: u64,
    pub is_record: bool,
}

impl ScoreBox {
    pub fn draw(&self, canvas: &mut Canvas) {
        if !canvas.wants(self.area) {
            return;
        }
        let Platform { theme, metrics, .. } = canvas.platform;
        let (top, bottom) = draw_panel(canvas, self.area).split_top(self.area.height * 3 / 8);
        let font = if top.height > metrics.body.capitals + 3 {
            metrics.body
        } else {
            metrics.small
        };
        let pen = font.pen(if self.is_record {
            theme.accent
        } else {
            theme.muted
        });
        canvas.text_in(
            font.first_fitting(self.captions, top.width),
            top,
            Align::Center,
            pen,
        );
        let fonts = metrics.numerals_within(bottom.height - 2);
        canvas.number_in(self.score, bottom, Align::Center, fonts, theme.text);
    }
}

/// The next tile to play for.
#[derive(Hash)]
pub struct Goal(pub Rect, pub Rank);

impl Figure for Goal {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        draw_panel(canvas, self.0);
        let (caption, rest) = self.0.split_top(metrics.px(GOAL_CAPTION_HEIGHT));
        let font = if metrics.is_compact() {
            metrics.small
        } else {
            metrics.body
        };
        canvas.text_in("Goal", caption, Align::Center, font.pen(theme.muted));
        let room = rest.above(metrics.px(GOAL_FOOT));
        let area = Rect::around(room.center(), room.height.max(25), room.height);
        canvas.figure(&Tile::new(self.1, area));
    }
}

/// Points that have just been gained, round a point and `least_width` wide or more.
pub fn draw_gain(canvas: &mut Canvas, center: Point, least_width: i32, points: u64) {
    #[derive(Hash)]
    struct Gain(Rect, u64);

    impl Figure for Gain {
        fn bounds(&self) -> Rect {
            self.0
        }

        fn draw(&self, canvas: &mut Canvas) {
            canvas.cover(self.0);
            let pen = canvas
                .platform
                .metrics
                .body
                .pen(skin::of(canvas).gain(canvas, self.0));
            canvas.text_in(&label!("+{}", self.1), self.0, Align::Center, pen);
        }
    }

    let (font, padding) = (
        canvas.platform.metrics.body,
        canvas.platform.px(GAIN_PADDING),
    );
    let width = font.width(&label!("+{points}")) + 2 * padding + 2;
    let area = Rect::around(center, width.max(least_width), font.capitals + 2 * padding);
    canvas.figure(&Gain(area.kept_within(canvas.platform.screen), points));
}

/// The move to make, as a tab on that side of the `tray`.
pub fn draw_hint(canvas: &mut Canvas, tray: Rect, toward: Direction) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let area = at_the_edge(tray, toward, metrics.px(TAB_DEPTH), metrics.px(TAB_LENGTH));
    let radius = metrics.px(RADIUS).min(3) as usize;
    canvas.cover(area);
    canvas.rounded(area, radius + 1, theme.shadow);
    match metrics.class {
        Class::Tiny => canvas.outlined(area, radius, theme.shadow, theme.text),
        _ => canvas.outlined(area.inset(1, 1), radius, theme.shadow, theme.text),
    }
    canvas.arrow(area.center(), metrics.px(TAB_ARROW), toward, theme.accent);
}

/// An arrow at the tray's edge for each of the two `ways` that the buttons slide. They lie on the gaps that meet at
/// the `crossing`, where they hide no number.
pub fn draw_axis(canvas: &mut Canvas, tray: Rect, crossing: Point, ways: [Direction; 2]) {
    let (theme, length) = (canvas.platform.theme, canvas.platform.px(AXIS_ARROW));
    for toward in ways {
        let edge = at_the_edge(tray, toward, length + 2, 2 * length + 3);
        let center = match toward.is_horizontal() {
            true => Point::new(edge.center().x, crossing.y),
            false => Point::new(crossing.x, edge.center().y),
        };
        canvas.cover(Rect::around(center, edge.width, edge.height));
        // The outline sets it off from any tile.
        canvas.arrow(center, length + 2, toward, theme.shadow);
        canvas.arrow(center, length, toward, theme.accent);
    }
}

fn at_the_edge(tray: Rect, side: Direction, depth: i32, length: i32) -> Rect {
    match side {
        Direction::Up => Rect::around(tray.top_rows(depth).center(), length, depth),
        Direction::Down => Rect::around(tray.bottom_rows(depth).center(), length, depth),
        Direction::Left => Rect::around(tray.left_columns(depth).center(), depth, length),
        Direction::Right => Rect::around(tray.right_columns(depth).center(), depth, length),
    }
}

/// Stands in the best score's place, and says why this game sets none.
#[derive(Hash)]
pub struct Unranked(pub Rect, pub &'static [&'static str]);

impl Figure for Unranked {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let (font, line) = (metrics.small, metrics.small.line_height());
        draw_panel(canvas, self.0);
        let (first, second) =
            Rect::around(self.0.center(), self.0.width - 2, 2 * line).split_top(line);
        for (texts, area, color) in [
            (texts::NO_BEST, first, theme.accent),
            (self.1, second, theme.muted),
        ] {
            canvas.text_in(
                font.first_fitting(texts, area.width),
                area,
                Align::Center,
                font.pen(color),
            );
        }
    }
}

/// A daily game's date, as the leaf of a calendar in the goal's place.
#[derive(Hash)]
pub struct Day(pub Rect, pub Date);

impl Figure for Day {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Platform { theme, metrics, .. }, title) = (canvas.platform, self.1.title());
        let inner = draw_panel(canvas, self.0).inset(0, metrics.px(PADDING));
        let caption = if metrics.is_compact() {
            metrics.small
        } else {
            metrics.body
        };
        let pens = [
            caption.pen(theme.muted),
            metrics.heading.pen(theme.accent),
            caption.pen(theme.muted),
        ];
        let height = inner.height / pens.len() as i32;
        for (index, (word, pen)) in (0..).zip(title.split(' ').zip(pens)) {
            let line = inner.top_rows(height).moved(0, index * height);
            canvas.text_in(word, line, Align::Center, pen);
        }
    }
}
