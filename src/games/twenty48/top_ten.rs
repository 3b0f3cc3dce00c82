//! The page of best games, which shows one grid size at a time.

use super::{
    rules::{HIGHEST_RANK, SIZES},
    tile::Tile,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Intent, Key},
        metrics::Length,
        platform::Platform,
        rect::Rect,
        text::{Align, label},
        widgets::{
            Hint, HintBar, Pad, Rows, Scroll, draw_page, draw_place, page_body, place_rows, wrapped,
        },
    },
    games::twenty48::top_tens::TopTens,
};

const TILE_WIDTH: Length = Length([27, 32, 48, 68]);
const TILE_GAP: Length = Length([3, 4, 8, 10]);

pub const HINTS: &[Hint] = &[
    Hint::new("Left", Pad::Left, "Smaller").tapping(Key::Left),
    Hint::new("Right", Pad::Right, "Larger").tapping(Key::Right),
    Hint::BACK,
];

pub struct TopTenPage {
    size: u8,
    scroll: Scroll,
    /// The size and the place of the game in play, if that has ended in its top ten.
    marked: (u8, Option<usize>),
}

impl TopTenPage {
    pub fn new(size: u8, place: Option<usize>, top_tens: &TopTens, platform: &Platform) -> Self {
        let mut page = TopTenPage {
            size,
            scroll: Scroll::default(),
            marked: (size, place),
        };
        page.scroll.follow(
            place.map_or(0, |place| place - 1),
            &page.rows(top_tens, platform),
        );
        page
    }

    /// Says whether `action` closes the page.
    pub fn act(&mut self, action: Action, top_tens: &TopTens, platform: &Platform) -> bool {
        let rows = self.rows(top_tens, platform);
        match action.intent() {
            _ if self.scroll.leaf(action, &rows, platform) => {}
            Some(Intent::Go(way)) if way.is_horizontal() => {
                let index = wrapped(
                    usize::from(self.size - SIZES.start()),
                    way.sign(),
                    SIZES.len(),
                );
                (self.size, self.scroll) = (SIZES.start() + index as u8, Scroll::default());
            }
            Some(Intent::Go(way)) => self.scroll.move_by(way.sign(), &rows),
            Some(Intent::Back | Intent::Confirm) => return true,
            None => drop(self.scroll.act(action, &rows)),
        }
        action.is_menu()
    }

    #[inline(never)] // So that its locals are not on the stack while the grid is drawn.
    pub fn draw(&self, canvas: &mut Canvas, top_tens: &TopTens) {
        let (platform, size) = (canvas.platform, self.size);
        let (Platform { theme, metrics, .. }, rows) = (platform, self.rows(top_tens, platform));
        let header = draw_page(canvas, "Top ten");
        if canvas.wants(header) {
            canvas.text_in(
                &label!("{size}x{size}"),
                header,
                Align::Right,
                metrics.body.pen(theme.text),
            );
        }
        if rows.count == 0 {
            canvas.text_in(
                "No finished games yet",
                body(platform),
                Align::Center,
                metrics.body.pen(theme.muted),
            );
        }
        let finishes = top_tens
            .of(size)
            .iter()
            .skip(self.scroll.in_view(&rows).start);
        for ((index, area), finish) in self.scroll.items(&rows).zip(finishes) {
            if canvas.wants(area.inset(0, -2)) {
                let place = Some(index + 1);
                let (rest, [mark_ink, ink]) =
                    draw_place(canvas, area, place, self.marked == (size, place));
                let tile = Rect {
                    x: rest.x + metrics.px(TILE_GAP),
                    width: metrics.px(TILE_WIDTH),
                    ..area
                };
                let face = if metrics.is_compact() {
                    tile.above(1)
                } else {
                    tile.inset(0, 1)
                };
                canvas.figure(&Tile {
                    area: face,
                    ..Tile::new(finish.highest.clamp(1, HIGHEST_RANK), tile)
                });
                if finish.was_hinted {
                    let after = rest.split_left(tile.width + 2 * metrics.px(TILE_GAP)).1;
                    canvas.text_in("Hint", after, Align::Left, metrics.small.pen(mark_ink));
                }
                canvas.number_in(
                    finish.score.into(),
                    rest,
                    Align::Right,
                    &[metrics.body],
                    ink,
                );
            }
        }
        self.scroll.draw(canvas, &rows);
    }

    fn rows(&self, top_tens: &TopTens, platform: &Platform) -> Rows {
        place_rows(body(platform), top_tens.of(self.size).len(), platform)
    }
}

fn body(platform: &Platform) -> Rect {
    page_body(platform, HintBar::height(platform))
}
