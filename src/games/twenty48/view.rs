//! The screen.

use super::{
    animation::Animation,
    computer::Computer,
    panels::{self, Goal, Logo, ScoreBox, Unranked},
    round::Round,
    rules::{HIGHEST_RANK, WINNING_RANK},
    skin,
    stage::Stage,
    texts,
    tile::Tile,
};
use crate::engine::{
    canvas::Canvas,
    fixed::Fixed,
    metrics::{Class, Length},
    rect::Rect,
    widgets::{Banner, HintBar, draw_warning},
};
use embedded_graphics::geometry::Point;

const FLOAT_RISE: Length = Length([2, 4, 7, 10]);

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
        let (layout, round) = (&self.stage.layout().places, self.round);
        canvas.fill_around(layout.tray.inset(4, 4), canvas.platform.theme.background);
        canvas.figure(&Logo(layout.logo));
        ScoreBox {
            area: layout.score,
            captions: &["Score"],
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
                panels::draw_hint(canvas, layout.tray, toward);
            }
        }
        if !canvas.is_behind {
            self.draw_banner(canvas);
        }
    }

    fn draw_best(&self, canvas: &mut Canvas) {
        let (area, round) = (self.stage.layout().places.best, self.round);
        if self.best.is_none() && canvas.platform.metrics.class == Class::Tiny {
            // The demo's own line is there.
            return;
        }
        if let Some(why) = self.best.and(texts::why_unranked(round.standing)) {
            return canvas.figure(&Unranked(area, why));
        }
        let score = self.best.unwrap_or(0);
        let is_record = self.stage.holds_the_best(round, score)
            && (round.over || self.stage.confetti().is_flying());
        let captions: &[&str] = if is_record {
            &["New best!", "New!"]
        } else {
            &["Best"]
        };
        ScoreBox {
            area,
            captions,
            score,
            is_record,
        }
        .draw(canvas);
    }

    /// With a hollow for each cell that a tile will not cover anyway.
    fn draw_tray(&self, canvas: &mut Canvas, animation: Option<&Animation>) {
        let (layout, skin) = (self.stage.layout(), skin::of(canvas));
        let ranks = self.round.board.grid.cells();
        let covered = |cell| match animation {
            Some(animation) => animation.covers(cell),
            None => ranks[cell] != 0,
        };
        skin.tray(canvas, layout.places.tray);
        for row in layout.rows() {
            if canvas.wants(layout.band(row.start)) {
                for area in row
                    .filter(|&cell| !covered(cell))
                    .map(|cell| layout.cell(cell))
                {
                    skin.hollow(canvas, area);
                }
            }
        }
    }

    fn draw_tiles(&self, canvas: &mut Canvas, scale: impl Fn(usize) -> Fixed) {
        let is_dimmed = self.round.over && self.stage.tiles_have_settled();
        // Smaller numbers stay clear of the ribbon that a tiny screen ends with.
        let ribbon_room = if is_dimmed && canvas.platform.metrics.class == Class::Tiny {
            2
        } else {
            0
        };
        let cells = self.round.board.grid.cells().iter().enumerate();
        for (cell, &rank) in cells.filter(|&(_, &rank)| rank != 0) {
            let (home, scale) = (self.stage.layout().cell(cell), scale(cell));
            let growth = |side: i32| scale.between(-side / 2, 0);
            let area = home.inset(-growth(home.width), -growth(home.height));
            canvas.figure(&Tile {
                area,
                is_dimmed,
                height: home.height - ribbon_room,
                ..Tile::new(rank, home)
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
            let (whole, score) = (
                canvas.platform.px(FLOAT_RISE),
                self.stage.layout().places.score,
            );
            let (start, width) = match canvas.platform.metrics.class {
                // There is nothing under the score, so they take its caption's place.
                Class::Tiny => (
                    score.top_rows(2 * whole).center() + Point::new(0, 4),
                    score.width - 2,
                ),
                _ => (score.bottom_rows(0).center() + Point::new(0, whole + 2), 0),
            };
            let rise = progress.ease_out().between(0, whole);
            panels::draw_gain(canvas, start - Point::new(0, rise), width, points);
        }
    }

    fn draw_banner(&self, canvas: &mut Canvas) {
        let (layout, theme) = (self.stage.layout(), canvas.platform.theme);
        let center = Point::new(layout.places.tray.center().x, layout.middle_gap());
        let (title, color, lines): (_, _, &[&str]) =
            match (self.stage.shows_the_win(), self.round.over) {
                (true, true) => ("You win!", theme.accent, &["You made 2048.", "Game Over"]),
                (true, false) => (
                    "You win!",
                    theme.accent,
                    &["You made 2048.", "Move to keep going."],
                ),
                (false, true) if self.stage.tiles_have_settled() => ("Game Over", theme.text, &[]),
                (false, _) => return,
            };
        // There a banner would hide two rows of numbers, and a ribbon fits between them.
        if lines.is_empty() && canvas.platform.metrics.class == Class::Tiny {
            return draw_warning(
                canvas,
                &[title],
                layout.ribbon(HintBar::line_height(canvas.platform)),
            );
        }
        Banner {
            center,
            title,
            color,
            lines,
        }
        .draw(canvas);
    }
}

pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    /// A tile's width and height.
    const SIZE: [Length; 2] = [Length([16, 11, 20, 31]), Length([12, 11, 20, 31])];
    let [width, height] = SIZE.map(|length| canvas.platform.px(length));
    let (gap, ranks): (_, &[_]) = match canvas.platform.metrics.class {
        Class::Tiny => (1, &[1, 2, 3, 8]),
        Class::Small => (1, &[1, 2, 3, 2, 4, 6]),
        _ => (2, &[1, 3, 5, 4, 7, WINNING_RANK]),
    };
    let (columns, pitch) = (
        ranks.len() as i32 / 2,
        Point::new(width + gap, height + gap),
    );
    let all = Rect::around(area.center(), columns * pitch.x - gap, 2 * pitch.y - gap);
    for (cell, &rank) in (0..).zip(ranks) {
        let area = Rect {
            width,
            height,
            ..all
        }
        .moved(cell % columns * pitch.x, cell / columns * pitch.y);
        canvas.figure(&Tile::new(rank, area));
    }
}
