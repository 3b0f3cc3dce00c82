//! What stands round the grid.

use super::{rules::Rank, tile::Tile};
use crate::engine::{
    canvas::{Canvas, Figure},
    color::{GOLD, GOOD, MUTED, NIGHT, PANEL, SHADOW, WHITE},
    input::Direction,
    rect::Rect,
    text::{Align, BOLD, BOLD_2X, BOLD_3X, NARROW, label},
};
use embedded_graphics::geometry::Point;

#[derive(Hash)]
pub struct Logo(pub Rect);

impl Figure for Logo {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let roomy = self.0.width > BOLD_3X.width("2048");
        let font = if roomy { &BOLD_3X } else { &BOLD_2X };
        canvas.embossed_text("2048", self.0, font);
    }
}

pub struct ScoreBox {
    pub area: Rect,
    pub caption: &'static str,
    pub score: u64,
    pub is_record: bool,
}

/// Not a figure, so that a board sends only the line that changed.
impl ScoreBox {
    pub fn draw(&self, canvas: &mut Canvas) {
        if !canvas.wants(self.area) {
            return;
        }
        let ScoreBox {
            area,
            caption,
            score,
            is_record,
        } = *self;
        canvas.rounded(area, 3, PANEL);
        let (top, bottom) = area.inset(2, 2).split_top(area.height * 3 / 8);
        let roomy = top.height > 12;
        let fonts = &[&BOLD_2X, &BOLD, &NARROW][usize::from(!roomy)..];
        let caption_font = if roomy { &BOLD } else { &NARROW };
        canvas.text_in(
            caption,
            top,
            Align::Center,
            caption_font.pen(if is_record { GOLD } else { MUTED }),
        );
        canvas.number_in(score, bottom, Align::Center, fonts, WHITE);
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
        const SIDE: i32 = 46;
        let (caption, rest) = self.0.split_top(20);
        canvas.rounded(self.0, 3, PANEL);
        canvas.text_in("Goal", caption, Align::Center, BOLD.pen(MUTED));
        let area = Rect::around(rest.top_rows(SIDE).center(), SIDE, SIDE);
        canvas.figure(&Tile::new(self.1, area));
    }
}

/// Points that have just been gained.
#[derive(Hash)]
pub struct Gain(pub Point, pub u64);

impl Figure for Gain {
    fn bounds(&self) -> Rect {
        Rect::around(self.0, BOLD.width(&label!("+{}", self.1)) + 6, 13)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let area = self.bounds();
        canvas.rounded(area, 2, GOOD);
        canvas.text_in(&label!("+{}", self.1), area, Align::Center, BOLD.pen(NIGHT));
    }
}

/// The move to make, as a tab on that side of the tray.
#[derive(Hash)]
pub struct HintTab(pub Rect, pub Direction);

impl Figure for HintTab {
    fn bounds(&self) -> Rect {
        const DEPTH: i32 = 18;
        const LENGTH: i32 = 34;
        let HintTab(tray, toward) = *self;
        match toward {
            Direction::Up => Rect::around(tray.top_rows(DEPTH).center(), LENGTH, DEPTH),
            Direction::Down => Rect::around(tray.bottom_rows(DEPTH).center(), LENGTH, DEPTH),
            Direction::Left => Rect::around(tray.left_columns(DEPTH).center(), DEPTH, LENGTH),
            Direction::Right => Rect::around(tray.right_columns(DEPTH).center(), DEPTH, LENGTH),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let area = self.bounds();
        canvas.rounded(area, 4, SHADOW);
        canvas.outlined(area.inset(1, 1), 3, SHADOW, WHITE);
        canvas.arrow(area.center(), 10, self.1, GOLD);
    }
}

/// Stands in the best score's place, and says why this game sets none.
#[derive(Hash)]
pub struct Unranked(pub Rect, pub &'static str);

impl Figure for Unranked {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        const LINE: i32 = 11;
        canvas.rounded(self.0, 3, PANEL);
        let (first, second) = Rect::around(self.0.center(), self.0.width, 2 * LINE).split_top(LINE);
        canvas.text_in("No best score", first, Align::Center, NARROW.pen(GOLD));
        canvas.text_in(self.1, second, Align::Center, NARROW.pen(MUTED));
    }
}
