//! The screen.

use super::{
    animation::Animation,
    computer::Computer,
    controls::Axis,
    end_card::{self, EndCard},
    panels::{self, Goal, Logo, ScoreBox, Unranked},
    play::Play,
    rules::WINNING_RANK,
    skin, texts,
    tile::Tile,
    visuals::Visuals,
};
use crate::engine::{
    canvas::Canvas,
    fixed::Fixed,
    metrics::{Class, Length},
    rect::Rect,
    widgets::{Banner, draw_warning},
};
use crate::games::twenty48::top_tens::Records;
use embedded_graphics::geometry::Point;

const FLOAT_RISE: Length = Length([2, 4, 7, 10]);

/// All that the picture depends on.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub play: &'a Play,
    /// `None` in the demo, which has no best score.
    pub records: Option<&'a Records<'a>>,
    pub visuals: &'a Visuals,
    pub computer: &'a Computer,
    pub axis: Option<Axis>,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, |canvas| self.draw_panels(canvas));
    }

    /// With other `panels` round the tray.
    pub fn draw_with(&self, canvas: &mut Canvas, panels: impl FnOnce(&mut Canvas)) {
        let layout = &self.visuals.layout().places;
        canvas.play_area(layout.tray);
        canvas.fill_around(layout.tray.inset(4, 4), canvas.platform.theme.background);
        let shows_the_card = self.shows_the_card() && !canvas.is_behind;
        match shows_the_card {
            true => self.draw_card(canvas),
            false => panels(canvas),
        }

        let animation = self.visuals.animation().filter(|_| canvas.shows_motion());
        self.draw_tray(canvas, animation);
        match animation {
            Some(animation) => self.draw_move(canvas, animation),
            None => self.draw_tiles(canvas, |_| Fixed::ONE),
        }

        if let Some(axis) = self.axis.filter(|_| !self.play.round().over) {
            panels::draw_axis(
                canvas,
                layout.tray,
                self.visuals.layout().middle_crossing(),
                axis.directions(),
            );
        }
        if self.visuals.tiles_have_settled() && !canvas.is_behind {
            self.visuals.confetti().draw(canvas, layout.tray);
            if let Some(toward) = self.computer.hint() {
                panels::draw_hint(canvas, layout.tray, toward);
            }
        }
        if !canvas.is_behind {
            self.draw_banner(canvas);
        }
        // On a tiny screen the buttons lie over the tray, as the banner for a win does.
        let is_in_the_way =
            self.visuals.shows_the_win() && canvas.platform.metrics.class == Class::Tiny;
        if shows_the_card && !is_in_the_way {
            for button in end_card::buttons(self.visuals.layout(), canvas.platform)
                .iter()
                .flatten()
            {
                canvas.figure(button);
            }
        }
    }

    fn best(&self) -> Option<u64> {
        self.records.map(|records| self.play.best(records.bests))
    }

    const fn shows_the_card(&self) -> bool {
        self.records.is_some() && self.visuals.shows_the_card(self.play.round())
    }

    fn draw_panels(&self, canvas: &mut Canvas) {
        let (places, position) = (&self.visuals.layout().places, &self.play.round().position);
        canvas.figure(&Logo(places.logo));
        ScoreBox {
            area: places.score,
            captions: &["Score"],
            score: position.score,
            is_record: false,
        }
        .draw(canvas);
        self.draw_best(canvas);
        if let Some(area) = places.goal {
            canvas.figure(&Goal(area, position.grid.goal()));
        }
    }

    fn draw_card(&self, canvas: &mut Canvas) {
        let (places, round, best) = (
            &self.visuals.layout().places,
            self.play.round(),
            self.best().unwrap_or(0),
        );
        canvas.figure(&Logo(places.logo_beside_card));
        let hides_the_best = places.card.overlaps(places.best);
        if !hides_the_best {
            self.draw_best(canvas);
        }
        if canvas.wants(places.card) {
            let place = self
                .records
                .and_then(|records| self.play.place(records.kept));
            canvas.figure(&EndCard {
                area: places.card,
                score: round.position.score,
                is_record: hides_the_best && self.visuals.holds_the_best(round, best),
                highest: round.position.grid.highest(),
                moves: round.move_count,
                place: texts::why_unranked(round.standing).map_or(Ok(place), Err),
                best: hides_the_best.then_some(best),
            });
        }
    }

    fn draw_best(&self, canvas: &mut Canvas) {
        let (area, round) = (self.visuals.layout().places.best, self.play.round());
        if !canvas.wants(area) {
            return;
        }
        if self.best().is_none() && canvas.platform.metrics.class == Class::Tiny {
            // The demo's own line is there.
            return;
        }
        if let Some(why) = self.best().and(texts::why_unranked(round.standing)) {
            return canvas.figure(&Unranked(area, why));
        }
        let score = self.best().unwrap_or(0);
        let is_record = self.visuals.holds_the_best(round, score)
            && (round.over || self.visuals.confetti().is_flying());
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
        let (layout, skin) = (self.visuals.layout(), skin::of(canvas));
        let ranks = self.play.round().position.grid.cells();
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
        let is_dimmed = self.play.round().over && self.visuals.tiles_have_settled();
        // Smaller numbers stay clear of the ribbon that a tiny screen ends with.
        let ribbon_room = if is_dimmed && canvas.platform.metrics.class == Class::Tiny {
            2
        } else {
            0
        };
        let cells = self.play.round().position.grid.cells().iter().enumerate();
        for (cell, &rank) in cells.filter(|&(_, &rank)| rank != 0) {
            let (home, scale) = (self.visuals.layout().cell(cell), scale(cell));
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
                    let (mut area, goal) = (
                        self.visuals.layout().cell(from),
                        self.visuals.layout().cell(to),
                    );
                    area.x = progress.between(area.x, goal.x);
                    area.y = progress.between(area.y, goal.y);
                    canvas.figure(&Tile::new(rank, area));
                }
            }
            None => self.draw_tiles(canvas, |cell| animation.scale(cell)),
        }
        if let Some((points, progress)) = animation
            .floating_points()
            .filter(|_| !self.shows_the_card())
        {
            let (whole, score) = (
                canvas.platform.px(FLOAT_RISE),
                self.visuals.layout().places.score,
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
        let (layout, theme) = (self.visuals.layout(), canvas.platform.theme);
        let center = Point::new(layout.places.tray.center().x, layout.middle_gap());
        let (title, color, lines): (_, _, &[&str]) =
            match (self.visuals.shows_the_win(), self.play.round().over) {
                (true, true) => ("You win!", theme.accent, &["You made 2048.", "Game Over"]),
                (true, false) => (
                    "You win!",
                    theme.accent,
                    &["You made 2048.", "Move to keep going."],
                ),
                (false, true) if self.visuals.tiles_have_settled() => {
                    ("Game Over", theme.text, &[])
                }
                (false, _) => return,
            };
        // Where a banner would hide two rows of numbers, a ribbon fits between them.
        let metrics = canvas.platform.metrics;
        if lines.is_empty()
            && (metrics.class == Class::Tiny
                || layout.room_between_numbers() < metrics.heading.capitals + 6)
        {
            return draw_warning(canvas, &[title], layout.ribbon(metrics.small.capitals + 2));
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
