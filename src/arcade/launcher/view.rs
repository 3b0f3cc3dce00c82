//! How the launcher looks.

use super::layout::{Layout, MARGIN};
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::{Align, Font, Paragraph},
        widgets::{HintBar, Menu},
    },
    games::GameId,
};
use embedded_graphics::geometry::Point;

const NAME: &str = "TRICADE";
/// Places in the theme's series of colours.
const STRIPES: [usize; 3] = [0, 1, 4];
const STRIPE_HEIGHT: Length = Length([1, 2, 4, 5]);
const STRIPE_PITCH: Length = Length([3, 3, 7, 11]);

/// Under a card, for its lower edge.
const CARD_FOOT: Length = Length([1, 1, 2, 3]);
const CARD_PADDING: Length = Length([2, 2, 4, 6]);
const PICTURE_WIDTH: Length = Length([0, 37, 78, 116]);
const WORDS_GAP: Length = Length([0, 3, 8, 12]);
const TITLE_GAP: Length = Length([0, 3, 5, 7]);

pub fn draw(canvas: &mut Canvas, layout: &Layout, menu: &Menu) {
    let platform = canvas.platform;
    let Platform { theme, metrics, .. } = platform;
    theme
        .skin
        .backdrop(canvas, platform.screen, HintBar::height(platform));
    canvas.figure(&Logo(layout.logo));
    for (index, area) in menu.scroll().items(&layout.cards) {
        let (game, is_chosen) = (GameId::ALL[index], index == menu.cursor());
        canvas.figure(&Card {
            area,
            game,
            is_chosen,
        });
    }
    menu.scroll().draw(canvas, &layout.cards);
    if let Some(line) = layout.title {
        let title = GameId::ALL[menu.cursor()].title();
        canvas.text_in(
            title,
            line,
            Align::Center,
            metrics.heading.pen(theme.accent),
        );
    }
}

#[derive(Hash)]
struct Logo(Rect);

impl Figure for Logo {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let font = if metrics.class == Class::Tiny {
            metrics.body
        } else {
            metrics.heading
        };
        let name = Rect::around(self.0.center(), font.width(NAME), font.capitals);
        let (margin, height) = (metrics.px(MARGIN), metrics.px(STRIPE_HEIGHT));
        for (index, place) in (0..).zip(STRIPES) {
            // Each stripe is shorter than the one above it.
            let top = name.y + metrics.px(STRIPE_PITCH) * index;
            let line = self
                .0
                .inset(margin * (index + 1), 0)
                .below(top)
                .top_rows(height);
            let (length, radius) = (name.x - line.x - margin, height as usize / 4);
            let color = theme.series[place % theme.series.len()];
            canvas.rounded(line.left_columns(length), radius, color);
            canvas.rounded(line.right_columns(length), radius, color);
        }
        theme.skin.lettering(canvas, NAME, name, font);
    }
}

#[derive(Hash)]
struct Card {
    area: Rect,
    game: GameId,
    is_chosen: bool,
}

impl Card {
    fn draw_words(&self, canvas: &mut Canvas, area: Rect) {
        let (about, Platform { theme, metrics, .. }) = (self.game.about(), canvas.platform);
        let (title, blurb) = match self.is_chosen {
            true => (theme.accent, theme.text),
            false => (theme.text, theme.muted),
        };
        // All the cards have one face, which the longest title decides.
        let fits = |game: &GameId| metrics.heading.width(game.title()) <= area.width;
        let heading = if GameId::ALL.iter().all(fits) {
            metrics.heading
        } else {
            metrics.body
        };
        let above = heading.capitals + metrics.px(TITLE_GAP);
        let in_font = |text, font: &'static Font| {
            Paragraph::new(text, area.width, Align::Left, font.pen(blurb))
        };
        let text = match in_font(about.blurb, metrics.body) {
            text if text.lines() > 1 && metrics.is_compact() => {
                in_font(about.short_blurb, metrics.body)
            }
            text if above + text.height() > area.height => in_font(about.blurb, metrics.small),
            text => text,
        };
        let at = Point::new(area.x, area.center().y - (above + text.height() - 2) / 2);
        canvas.text(about.title, at, Align::Left, heading.pen(title));
        text.draw(canvas, at + Point::new(0, above));
    }
}

impl Figure for Card {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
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
        theme.skin.card(canvas, top, picture, self.is_chosen);
        canvas.control(self.area);
        (self.game.about().picture)(canvas, picture);
        if let Some(area) = words {
            self.draw_words(canvas, area);
        }
    }
}
