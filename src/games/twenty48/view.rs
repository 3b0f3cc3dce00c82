//! The screen.

use super::{
    animation::Animation,
    computer::Computer,
    layout::Layout,
    panels::{Gain, Goal, HintTab, Logo, ScoreBox, Unranked},
    round::Round,
    rules::{HIGHEST_RANK, WINNING_RANK},
    stage::Stage,
    texts,
    tile::Tile,
};
use crate::engine::{
    canvas::Canvas,
    color::{GOLD, NIGHT, PANEL, RAISED, WHITE, mix},
    fixed::Fixed,
    rect::Rect,
    widgets::Banner,
};
use embedded_graphics::geometry::Point;

const FLOAT_RISE: i32 = 7;

/// All that the picture depends on.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub round: &'a Round,
    /// `None` in the demo, which has no best score.
    pub best: Option<u64>,
    pub stage: &'a Stage,
    pub computer: &'a Computer,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (layout, round) = (self.stage.layout(), self.round);
        canvas.fill_around(layout.tray.inset(4, 4), NIGHT);
        canvas.figure(&Logo(layout.logo));
        ScoreBox {
            area: layout.score,
            caption: "Score",
            score: round.board.score,
            is_record: false,
        }
        .draw(canvas);
        self.draw_best(canvas);

        if let Some(area) = layout.goal {
            let highest = round.board.grid.highest();
            canvas.figure(&Goal(area, (highest + 1).clamp(WINNING_RANK, HIGHEST_RANK)));
        }

        let animation = self.stage.animation().filter(|_| canvas.shows_motion());
        self.draw_tray(canvas, animation);
        match animation {
            Some(animation) => self.draw_move(canvas, animation),
            None => self.draw_tiles(canvas, |_| Fixed::ONE),
        }

        if self.stage.tiles_have_settled() && !canvas.is_behind {
            self.stage.confetti().draw(canvas, layout.tray);
            if let Some(toward) = self.computer.hint() {
                canvas.figure(&HintTab(layout.tray, toward));
            }
        }
        if !canvas.is_behind {
            self.draw_banner(canvas);
        }
    }

    fn draw_best(&self, canvas: &mut Canvas) {
        let (area, round) = (self.stage.layout().best, self.round);
        if let Some(why) = self.best.and(texts::why_unranked(round.standing)) {
            return canvas.figure(&Unranked(area, why));
        }
        let score = self.best.unwrap_or(0);
        let is_record = self.stage.holds_the_best(round, score)
            && (round.over || self.stage.confetti().is_flying());
        let caption = if is_record { "New best!" } else { "Best" };
        ScoreBox {
            area,
            caption,
            score,
            is_record,
        }
        .draw(canvas);
    }

    /// With a hollow for each cell that a tile will not cover anyway.
    fn draw_tray(&self, canvas: &mut Canvas, animation: Option<&Animation>) {
        let (layout, hollow) = (self.stage.layout(), mix(PANEL, RAISED, 4));
        let ranks = self.round.board.grid.cells();
        let covered = |cell| match animation {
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
        let is_dimmed = self.round.over && self.stage.tiles_have_settled();
        let cells = self.round.board.grid.cells().iter().enumerate();
        for (cell, &rank) in cells.filter(|&(_, &rank)| rank != 0) {
            let home = self.stage.layout().cell(cell);
            let growth = scale(cell).between(-home.width / 2, 0);
            let (area, side) = (home.inset(-growth, -growth), home.width);
            canvas.figure(&Tile {
                rank,
                area,
                side,
                is_dimmed,
            });
        }
    }

    fn draw_move(&self, canvas: &mut Canvas, animation: &Animation) {
        match animation.slide() {
            Some(progress) => {
                for (rank, from, to) in animation.travellers() {
                    let (mut area, goal) =
                        (self.stage.layout().cell(from), self.stage.layout().cell(to));
                    area.x = progress.between(area.x, goal.x);
                    area.y = progress.between(area.y, goal.y);
                    canvas.figure(&Tile::new(rank, area));
                }
            }
            None => self.draw_tiles(canvas, |cell| animation.scale(cell)),
        }
        if let Some((points, progress)) = animation.floating_points() {
            let start =
                self.stage.layout().score.bottom_rows(0).center() + Point::new(0, FLOAT_RISE + 2);
            let rise = progress.ease_out().between(0, FLOAT_RISE);
            canvas.figure(&Gain(start - Point::new(0, rise), points));
        }
    }

    fn draw_banner(&self, canvas: &mut Canvas) {
        let center = Point::new(
            self.stage.layout().tray.center().x,
            self.stage.layout().middle_gap(),
        );
        let (title, color, lines): (_, _, &[&str]) =
            match (self.stage.shows_the_win(), self.round.over) {
                (true, true) => ("You win!", GOLD, &["You made 2048.", "Game Over"]),
                (true, false) => ("You win!", GOLD, &["You made 2048.", "Move to keep going."]),
                (false, true) if self.stage.tiles_have_settled() => ("Game Over", WHITE, &[]),
                (false, _) => return,
            };
        canvas.figure(&Banner {
            center,
            title,
            color,
            lines,
        });
    }
}

pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    const SIDE: i32 = 20;
    let corner = area.center() - Point::new(SIDE * 3 / 2 + 2, SIDE + 1);
    for (cell, rank) in (0..).zip([1, 3, 5, 4, 7, WINNING_RANK]) {
        let at = corner + Point::new(cell % 3, cell / 3) * (SIDE + 2);
        let area = Rect::new(at.x, at.y, SIDE, SIDE);
        canvas.figure(&Tile::new(rank, area));
    }
}
