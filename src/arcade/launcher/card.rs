//! One game's card: its picture, its name, the player's best and whether a game is waiting.

use crate::{
    arcade::catalog::Listing,
    engine::{
        canvas::{Canvas, Figure},
        color::Color,
        input::Direction,
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::Align,
    },
};
use core::hash::{Hash, Hasher};

/// Under a card, for its lower edge.
const CARD_FOOT: Length = Length([1, 1, 2, 3]);
const CARD_PADDING: Length = Length([2, 2, 4, 6]);
const PICTURE_WIDTH: Length = Length([0, 37, 78, 116]);
const WORDS_GAP: Length = Length([0, 3, 8, 12]);
const LINE_GAP: Length = Length([2, 4, 5, 7]);
const LEAST_LINE_GAP: i32 = 3;
const MARK: Length = Length([3, 3, 4, 5]);

/// A game, and all that are in the launcher with it.
pub struct Shown(pub &'static Listing, pub &'static [Option<Listing>]);

impl Hash for Shown {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.index.hash(state);
    }
}

#[derive(Hash)]
pub struct Card<'a> {
    pub area: Rect,
    pub game: Shown,
    pub is_chosen: bool,
    pub is_waiting: bool,
    pub best: Option<&'a str>,
    /// Whether a dialog lies over it. Its small print is then left out.
    pub is_behind: bool,
}

impl Card<'_> {
    /// Its words, for under the cards where they have no room for their own.
    pub fn draw_caption(&self, canvas: &mut Canvas, area: Rect) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let (title, status) = area.split_top(metrics.body.capitals + metrics.px(LINE_GAP));
        canvas.text_in(
            self.game.0.about.title,
            title.top_rows(metrics.body.capitals),
            Align::Center,
            metrics.body.pen(theme.accent),
        );
        let (line, text) = (
            status.top_rows(metrics.small.capitals),
            self.best.unwrap_or(self.game.0.about.short_blurb),
        );
        match self.is_waiting {
            true => self.draw_status(
                canvas,
                line.inset(metrics.px(CARD_PADDING), 0),
                text,
                theme.text,
            ),
            false => canvas.text_in(text, line, Align::Center, metrics.small.pen(theme.text)),
        }
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect) {
        let (about, Platform { theme, metrics, .. }) = (&self.game.0.about, canvas.platform);
        let (title, ink) = match self.is_chosen {
            true => (theme.accent, theme.text),
            false => (theme.text, theme.muted),
        };
        // All the cards have one face, which the longest title decides.
        let fits = |game: &Listing| metrics.heading.width(game.about.title) <= area.width;
        let heading = if self.game.1.iter().flatten().all(fits) {
            metrics.heading
        } else {
            metrics.body
        };
        let capitals = heading.capitals + metrics.body.capitals;
        let share = (area.height - capitals - metrics.small.capitals - 2) / 2;
        let has_three = share >= LEAST_LINE_GAP;
        let gap = metrics
            .px(LINE_GAP)
            .min(if has_three { share } else { area.height });
        let two_lines = capitals + gap;
        let three_lines = two_lines + gap + metrics.small.capitals;
        let lines = Rect::around(
            area.center(),
            area.width,
            if has_three { three_lines } else { two_lines },
        );
        canvas.text_in(
            about.title,
            lines.top_rows(heading.capitals),
            Align::Left,
            heading.pen(title),
        );

        if self.is_behind {
            return;
        }
        let line = lines
            .below(heading.capitals + gap)
            .top_rows(metrics.body.capitals);
        if canvas.wants(metrics.body.rows(line.y, line)) {
            if has_three || (self.best.is_none() && !self.is_waiting) {
                let blurb = metrics
                    .body
                    .first_fitting(&[about.blurb, about.short_blurb], area.width);
                canvas.text_in(
                    blurb,
                    line,
                    Align::Left,
                    metrics.font_for(blurb, area.width).pen(ink),
                );
            } else {
                self.draw_status(canvas, line, self.best.unwrap_or(""), ink);
            }
        }
        if has_three {
            self.draw_status(
                canvas,
                lines.bottom_rows(metrics.small.capitals),
                self.best.unwrap_or("No best yet"),
                theme.muted,
            );
        }
    }

    fn draw_status(&self, canvas: &mut Canvas, mut line: Rect, text: &str, ink: Color) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let (font, mark, padding) = (metrics.small, metrics.px(MARK), metrics.px(CARD_PADDING));
        if !canvas.wants(line.inset(0, -font.capitals)) {
            return;
        }
        line.width -= padding;
        if self.is_waiting {
            let room = line.width - font.width(text) - mark - 3 * padding;
            let words = font.first_fitting(&["Game waiting", "Waiting", ""], room);
            let badge = line.right_columns(mark + padding + font.width(words));
            canvas.arrow(
                badge.left_columns(mark).center(),
                mark,
                Direction::Right,
                theme.good,
            );
            canvas.text_in(words, badge, Align::Right, font.pen(theme.good));
            line.width -= badge.width + padding;
        }
        canvas.text_in(
            &font.abridged(text, line.width),
            line,
            Align::Left,
            font.pen(ink),
        );
    }
}

impl Figure for Card<'_> {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let metrics = canvas.platform.metrics;
        let (top, padding) = (
            self.area.above(metrics.px(CARD_FOOT)),
            metrics.px(CARD_PADDING),
        );
        let inner = top.inset(padding, padding);
        let (picture, words) = match metrics.class {
            Class::Tiny => (inner, None),
            _ => {
                let (picture, rest) = inner.split_left(metrics.px(PICTURE_WIDTH));
                (picture, Some(rest.split_left(metrics.px(WORDS_GAP)).1))
            }
        };
        canvas.skin.card(canvas, top, picture, self.is_chosen);
        canvas.control(self.area);
        canvas.use_skin_of(self.game.0.index);
        (self.game.0.about.picture)(canvas, picture.into());
        if let Some(area) = words {
            self.draw_words(canvas, area);
        }
    }
}
