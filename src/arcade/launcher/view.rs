//! How the launcher looks.

use super::{
    card::{Card, Shown},
    layout::{Layout, MARGIN},
};
use crate::{
    arcade::catalog::Listing,
    engine::{
        canvas::{Canvas, Figure},
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::Label,
        widgets::{HintBar, Menu},
    },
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

pub struct View<'a> {
    pub layout: &'a Layout,
    pub menu: &'a Menu,
    pub games: &'static [Option<Listing>],
    pub standing: Standing<'a>,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (View { layout, menu, .. }, platform) = (self, canvas.platform);
        canvas
            .skin
            .backdrop(canvas, platform.screen, HintBar::height(platform));
        canvas.figure(&Logo(layout.logo));
        let games = self
            .games
            .iter()
            .flatten()
            .skip(menu.scroll().in_view(&layout.cards).start);
        for ((index, area), game) in menu.scroll().items(&layout.cards).zip(games) {
            let is_chosen = index == menu.cursor();
            let caption = layout.title.filter(|_| is_chosen);
            if canvas.wants(area.union(caption.unwrap_or(area))) {
                let is_short = area.width < LONG_BEST_WIDTH || platform.metrics.is_compact();
                let (best, is_waiting) = (self.standing)(game.index, is_short);
                let card = Card {
                    area,
                    game: Shown(game, self.games),
                    is_chosen,
                    is_waiting,
                    best: best.as_deref(),
                    is_behind: canvas.is_behind,
                };
                canvas.figure(&card);
                if let Some(area) = caption {
                    card.draw_caption(canvas, area);
                }
            }
        }
        menu.scroll().draw(canvas, &layout.cards);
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
