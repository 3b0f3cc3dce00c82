//! The screen.

use super::{
    Twenty48,
    animation::Animation,
    layout::Layout,
    rules::{HIGHEST_RANK, Rank, WINNING_RANK},
    tile::Tile,
};
use crate::engine::{
    canvas::{Canvas, Figure},
    color::{GOLD, GOOD, MUTED, NIGHT, PANEL, RAISED, WHITE, mix},
    fixed::Fixed,
    input::Direction,
    rect::Rect,
    text::{Align, BOLD, BOLD_2X, BOLD_3X, NARROW, label},
    widgets::Banner,
};
use embedded_graphics::geometry::Point;

const FLOAT_RISE: i32 = 7;

impl Twenty48 {
    pub(super) fn draw_screen(&self, canvas: &mut Canvas) {
        let (layout, round) = (&self.layout, self.round());
        canvas.fill_around(layout.tray.inset(4, 4), NIGHT);
        canvas.figure(&Logo(layout.logo));
        canvas.figure(&ScoreBox(layout.score, "Score", round.board.score));
        canvas.figure(&ScoreBox(layout.best, "Best", self.table().best));

        if let Some(area) = layout.goal {
            let highest = round.board.grid.cells().iter().copied().max().unwrap_or(0);
            canvas.figure(&Goal(area, (highest + 1).clamp(WINNING_RANK, HIGHEST_RANK)));
        }

        self.draw_tray(canvas);
        match &self.animation {
            Some(animation) => self.draw_move(canvas, animation),
            None => self.draw_tiles(canvas, |_| Fixed::ONE),
        }
        let settled = self
            .animation
            .as_ref()
            .is_none_or(Animation::tiles_have_settled);
        if settled && !canvas.is_behind {
            self.draw_news(canvas);
        }
        self.notice.draw(canvas, layout.tray, Direction::Down);
    }

    /// With a hollow for each cell that a tile will not cover anyway.
    fn draw_tray(&self, canvas: &mut Canvas) {
        let (layout, hollow) = (&self.layout, mix(PANEL, RAISED, 4));
        let ranks = self.round().board.grid.cells();
        let covered = |cell| match &self.animation {
            Some(animation) => animation.covers(cell),
            None => ranks[cell] != 0,
        };
        canvas.rounded(layout.tray, 4, PANEL);
        for row in layout.rows() {
            if canvas.wants(layout.band(row.start)) {
                for area in row
                    .filter(|&cell| !covered(cell))
                    .map(|cell| layout.cell(cell))
                {
                    canvas.rounded(area, Layout::radius(area.width), hollow);
                }
            }
        }
    }

    fn draw_tiles(&self, canvas: &mut Canvas, scale: impl Fn(usize) -> Fixed) {
        let cells = self.round().board.grid.cells().iter().enumerate();
        for (cell, &rank) in cells.filter(|&(_, &rank)| rank != 0) {
            let home = self.layout.cell(cell);
            let growth = scale(cell).between(-home.width / 2, 0);
            let (area, side) = (home.inset(-growth, -growth), home.width);
            canvas.figure(&Tile { rank, area, side });
        }
    }

    fn draw_move(&self, canvas: &mut Canvas, animation: &Animation) {
        match animation.slide() {
            Some(progress) => {
                for (rank, from, to) in animation.travellers() {
                    let (mut area, goal) = (self.layout.cell(from), self.layout.cell(to));
                    area.x = progress.between(area.x, goal.x);
                    area.y = progress.between(area.y, goal.y);
                    let side = area.width;
                    canvas.figure(&Tile { rank, area, side });
                }
            }
            None => self.draw_tiles(canvas, |cell| animation.scale(cell)),
        }
        if let Some((points, progress)) = animation.floating_points() {
            let start = self.layout.score.bottom_rows(0).center() + Point::new(0, FLOAT_RISE + 2);
            let rise = progress.ease_out().between(0, FLOAT_RISE);
            canvas.figure(&Gain(start - Point::new(0, rise), points));
        }
    }

    fn draw_news(&self, canvas: &mut Canvas) {
        let center = Point::new(self.layout.tray.center().x, self.layout.middle_gap());
        let (title, color, lines): (_, _, &[&str]) = if self.round().over {
            canvas.dim(self.layout.tray.inset(2, 2));
            ("Game Over", WHITE, &[])
        } else if self.celebrating {
            ("You win!", GOLD, &["You made 2048.", "Move to keep going."])
        } else {
            return;
        };
        canvas.figure(&Banner {
            center,
            title,
            color,
            lines,
        });
    }
}

#[derive(Hash)]
struct Logo(Rect);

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

#[derive(Hash)]
struct ScoreBox(Rect, &'static str, u64);

impl Figure for ScoreBox {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let ScoreBox(area, caption, score) = *self;
        canvas.rounded(area, 3, PANEL);
        let (top, bottom) = area.inset(2, 2).split_top(area.height * 3 / 8);
        let roomy = top.height > 12;
        let fonts = &[&BOLD_2X, &BOLD, &NARROW][usize::from(!roomy)..];
        let caption_font = if roomy { &BOLD } else { &NARROW };
        canvas.text_in(caption, top, Align::Center, caption_font.pen(MUTED));
        canvas.number_in(score, bottom, Align::Center, fonts, WHITE);
    }
}

/// The next tile to play for.
#[derive(Hash)]
struct Goal(Rect, Rank);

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
        canvas.figure(&Tile {
            rank: self.1,
            area,
            side: SIDE,
        });
    }
}

/// Points that have just been gained.
#[derive(Hash)]
struct Gain(Point, u64);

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

pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    const SIDE: i32 = 20;
    let corner = area.center() - Point::new(SIDE * 3 / 2 + 2, SIDE + 1);
    for (cell, rank) in (0..).zip([1, 3, 5, 4, 7, WINNING_RANK]) {
        let at = corner + Point::new(cell % 3, cell / 3) * (SIDE + 2);
        let area = Rect::new(at.x, at.y, SIDE, SIDE);
        canvas.figure(&Tile {
            rank,
            area,
            side: SIDE,
        });
    }
}
