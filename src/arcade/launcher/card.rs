//! One game's card: its picture, its name, the player's best, whether a game is waiting, and its shortcuts.

use super::shortcuts::Shortcuts;
use crate::{
    arcade::catalog::Listing,
    engine::{
        canvas::{Canvas, Figure},
        color::Color,
        input::Direction,
        metrics::{Class, Length, Metrics},
        platform::Platform,
        rect::Rect,
        text::{Align, Font},
    },
};
use core::hash::{Hash, Hasher};

/// Under a card, for its lower edge.
const CARD_FOOT: Length = Length([1, 1, 2, 3]);
const CARD_PADDING: Length = Length([2, 2, 4, 6]);
const PICTURE_WIDTH: Length = Length([37, 37, 78, 116]);
const WORDS_GAP: Length = Length([2, 3, 8, 12]);
const LINE_GAP: Length = Length([2, 4, 5, 7]);
const LEAST_LINE_GAP: i32 = 3;
/// A status is left out where it would be cut shorter than about so many letters.
const LEAST_STATUS: i32 = 9;
const DAILY_SIZE: [Length; 2] = [Length([28, 28, 42, 58]), Length([9, 9, 13, 17])];
/// Where less is left beside the Daily, the picture gives way to the title.
const LEAST_TITLE: i32 = 70;
const MARK: Length = Length([3, 3, 4, 5]);

/// A game, and all that are in the launcher with it.
pub struct Shown(pub &'static Listing, pub &'static [Option<Listing>]);

impl Hash for Shown {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.index.hash(state);
    }
}

/// Where a card's parts are.
#[derive(Clone, Copy, Hash)]
pub struct Parts {
    pub area: Rect,
    /// It is empty if the shortcuts need its room.
    picture: Rect,
    words: Rect,
    /// Whether the words are under the cards, and not on this one.
    has_caption: bool,
    pub shortcuts: Shortcuts,
    /// In the top right corner. It is empty if there is none.
    pub daily: Rect,
}

impl Parts {
    /// A compact screen has room only for the `labels` of the card that `is_chosen`.
    pub fn new(
        area: Rect,
        caption: Option<Rect>,
        labels: &'static [&'static str],
        is_chosen: bool,
        has_a_daily: bool,
        platform: &Platform,
    ) -> Self {
        let padding = platform.px(CARD_PADDING);
        let inner = area.above(platform.px(CARD_FOOT)).inset(padding, padding);
        let labels = if is_chosen || !platform.metrics.is_compact() {
            labels
        } else {
            &[]
        };
        let daily = match has_a_daily {
            true => inner
                .right_columns(platform.px(DAILY_SIZE[0]))
                .top_rows(platform.control_px(DAILY_SIZE[1])),
            false => Rect::default(),
        };
        let parts = |picture, words: Rect| Parts {
            area,
            daily,
            picture,
            words,
            has_caption: caption.is_some(),
            shortcuts: Shortcuts {
                labels,
                line: words.bottom_rows(Shortcuts::height(platform)),
            },
        };
        if let Some(caption) = caption {
            return parts(inner, caption);
        }
        let (picture, rest) = inner.split_left(platform.px(PICTURE_WIDTH));
        let beside = parts(picture, rest.split_left(platform.px(WORDS_GAP)).1);
        let whole = parts(Rect::default(), inner.inset(1, 0));
        match platform.metrics.class {
            _ if beside.words.width - daily.width < LEAST_TITLE => whole,
            _ if beside.shortcuts.fit(platform) => beside,
            // Its cards are high enough for a picture over the shortcuts.
            Class::Tiny => Parts {
                picture: picture.above(whole.shortcuts.line.height + 1),
                shortcuts: whole.shortcuts,
                ..beside
            },
            _ => whole,
        }
    }

    /// As much of a `line` of text as the Daily leaves free.
    fn beside_daily(&self, line: Rect) -> Rect {
        match line.y <= self.daily.bottom() && !self.daily.is_empty() {
            true => line.left_columns(self.daily.x - line.x - 1),
            false => line,
        }
    }

    /// With its caption.
    pub fn bounds(&self) -> Rect {
        self.area.union(self.words)
    }
}

#[derive(Hash)]
pub struct Card<'a> {
    pub parts: Parts,
    pub game: Shown,
    pub is_chosen: bool,
    /// The place of the shortcut that the cursor is on.
    pub shortcut: Option<usize>,
    pub is_waiting: bool,
    pub best: Option<&'a str>,
    /// Whether a dialog lies over it. Its small print is then left out.
    pub is_behind: bool,
}

impl Card<'_> {
    /// Its words, for under the cards where they have no room for their own.
    pub fn draw_caption(&self, canvas: &mut Canvas) {
        let (Platform { theme, metrics, .. }, area) = (canvas.platform, self.parts.words);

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

    /// All the cards have one face, which must fit the longest title and leave room for shortcuts.
    fn heading(&self, metrics: &Metrics) -> &'static Font {
        let Parts {
            words, shortcuts, ..
        } = self.parts;
        let lines = metrics.heading.capitals + metrics.small.capitals + 2 * LEAST_LINE_GAP;
        let has_height = metrics.is_compact() || lines + shortcuts.line.height <= words.height;
        let fits = |game: &Listing| {
            metrics.heading.width(game.about.title) <= words.width - self.parts.daily.width
        };
        match has_height && self.game.1.iter().flatten().all(fits) {
            true => metrics.heading,
            false => metrics.body,
        }
    }

    /// The title and the status stand over the shortcuts, and share a line if they must.
    fn draw_with_shortcuts(&self, canvas: &mut Canvas) {
        let (about, Platform { theme, metrics, .. }) = (&self.game.0.about, canvas.platform);
        let (
            Parts {
                words, shortcuts, ..
            },
            small,
        ) = (self.parts, metrics.small);
        let (room, heading) = (words.above(shortcuts.line.height), self.heading(metrics));
        let (title, status) = match room.height - heading.capitals - small.capitals {
            spare if spare >= 2 * LEAST_LINE_GAP => {
                let gap = (spare / 2).min(metrics.px(LINE_GAP).max(LEAST_LINE_GAP + 1));
                let lines = room.below((spare - 2 * gap + 1) / 2);
                (lines, lines.below(heading.capitals + gap))
            }
            _ => {
                let line = room.below((room.height - heading.capitals) / 2);
                let after = heading.advance(about.title) + 2 * metrics.px(CARD_PADDING);
                (
                    line,
                    line.below(heading.capitals - small.capitals)
                        .split_left(after)
                        .1,
                )
            }
        };
        let ink = if self.is_chosen {
            theme.accent
        } else {
            theme.text
        };

        canvas.text_in(
            about.title,
            title.top_rows(heading.capitals),
            Align::Left,
            heading.pen(ink),
        );
        if !self.is_behind {
            let blurb = if status.x == title.x {
                about.short_blurb
            } else {
                ""
            };
            let ink = if self.is_chosen {
                theme.text
            } else {
                theme.muted
            };
            self.draw_status(
                canvas,
                self.parts.beside_daily(status.top_rows(small.capitals)),
                self.best.unwrap_or(blurb),
                ink,
            );
            shortcuts.draw(canvas, self.shortcut);
        }
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect) {
        let (about, Platform { theme, metrics, .. }) = (&self.game.0.about, canvas.platform);
        let (title, ink) = match self.is_chosen {
            true => (theme.accent, theme.text),
            false => (theme.text, theme.muted),
        };
        let heading = self.heading(metrics);
        let capitals = heading.capitals + metrics.body.capitals;
        let share = (area.height - capitals - metrics.small.capitals - 2) / 2;
        let has_three = share >= LEAST_LINE_GAP;
        let gap = metrics
            .px(LINE_GAP)
            .max(LEAST_LINE_GAP + 1)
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
        let line = lines.below(heading.capitals + gap);
        let line = self
            .parts
            .beside_daily(line.top_rows(metrics.body.capitals));
        if canvas.wants(metrics.body.rows(line.y, line)) {
            if has_three || (self.best.is_none() && !self.is_waiting) {
                let blurb = metrics
                    .body
                    .first_fitting(&[about.blurb, about.short_blurb], line.width);
                canvas.text_in(
                    blurb,
                    line,
                    Align::Left,
                    metrics.font_for(blurb, line.width).pen(ink),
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
        if line.width >= font.width(text).min(LEAST_STATUS * font.capitals) {
            canvas.text_in(
                &font.abridged(text, line.width),
                line,
                Align::Left,
                font.pen(ink),
            );
        }
    }
}

impl Figure for Card<'_> {
    fn bounds(&self) -> Rect {
        self.parts.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (
            metrics,
            Parts {
                area,
                picture,
                words,
                shortcuts,
                has_caption,
                ..
            },
        ) = (canvas.platform.metrics, self.parts);
        let top = area.above(metrics.px(CARD_FOOT));
        canvas.skin.card(canvas, top, picture, self.is_chosen);
        canvas.control(area);
        if self.is_chosen {
            canvas.chosen(area);
        }
        if !picture.is_empty() {
            canvas.ornament(picture);
            canvas.use_skin_of(self.game.0.index);
            (self.game.0.about.picture)(canvas, picture.into());
        }
        match shortcuts.labels {
            _ if has_caption => {}
            [] => self.draw_words(canvas, words),
            _ => self.draw_with_shortcuts(canvas),
        }
    }
}
