//! How the launcher looks.

use super::{
    card::{Card, Shown},
    cursor::{Cards, Cursor},
    layout::MARGIN,
};
use crate::arcade::lineup::Lineup;
use crate::engine::{
    canvas::{Canvas, Figure},
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::Label,
    widgets::HintBar,
};

/// A card that is this wide has room to tell of a best in full.
const LONG_BEST_WIDTH: i32 = 300;
const NAME: &str = "TRICADE";
/// Places in the theme's series of colours.
const STRIPES: [usize; 3] = [0, 1, 4];
const STRIPE_HEIGHT: Length = Length([1, 2, 4, 5]);
const STRIPE_PITCH: Length = Length([3, 3, 7, 11]);

/// For a game's index, and whether to be short: the player's best, and whether a game is waiting.
pub type Standing<'a> = &'a dyn Fn(usize, bool) -> (Option<Label>, bool);

pub struct View<'a, L> {
    pub cards: &'a Cards<L>,
    pub cursor: &'a Cursor,
    pub standing: Standing<'a>,
}

impl<L: Lineup> View<'_, L> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (View { cards, cursor, .. }, platform) = (self, canvas.platform);
        let (layout, scroll) = (&cards.layout, cursor.scroll());
        canvas
            .skin
            .backdrop(canvas, platform.screen, HintBar::height(platform));
        canvas.figure(&Logo(layout.logo));
        for (place, area) in scroll.items(&layout.cards) {
            let is_chosen = place == cursor.card();
            let parts = cards.parts(place, area, is_chosen, platform);
            if let Some(game) = cards.games[place]
                .as_ref()
                .filter(|_| canvas.wants(parts.bounds()))
            {
                let is_short = area.width < LONG_BEST_WIDTH || platform.metrics.is_compact();
                let (best, is_waiting) = (self.standing)(game.index, is_short);
                let card = Card {
                    parts,
                    game: Shown(game, cards.games),
                    is_chosen,
                    shortcut: cursor.shortcut().filter(|_| is_chosen),
                    is_waiting,
                    best: best.as_deref(),
                    is_behind: canvas.is_behind,
                };
                canvas.figure(&card);
                if is_chosen && layout.title.is_some() {
                    card.draw_caption(canvas);
                }
            }
        }
        scroll.draw(canvas, &layout.cards);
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
        canvas.skin.lettering(canvas, NAME, name, font);
    }
}
