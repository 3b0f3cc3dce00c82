//! The lines on one page of the Ranking.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        metrics::Length,
        rect::Rect,
        text::{Align, composed, label},
        widgets::draw_place,
    },
    game::{PLACES, Ranking, Record},
    games::bricks::{mode::Difficulty, mode_tens::Placing},
};

/// On each side of a name.
pub const NAME_GAP: Length = Length([3, 4, 8, 10]);
/// A score is shortened before a name is, but always has room for this.
const SHORTEST_SCORE: &str = "999M";
/// In a narrower row, the difficulty is only its initial.
const WIDE_ROW: Length = Length([190, 140, 200, 255]);

/// Each has the game that has just ended, if there is one.
#[derive(Clone, Copy)]
pub enum Scores<'a> {
    Overall(&'a Ranking, Option<&'a Record>),
    OfMode(&'a [Placing], Option<&'a Record>),
}

impl<'a> Scores<'a> {
    pub fn count(self) -> usize {
        match self {
            Scores::Overall(ranking, _) => {
                ranking.top().len() + usize::from(self.unplaced().is_some())
            }
            Scores::OfMode(placings, _) => placings.len(),
        }
    }

    /// That of the game that has just ended.
    pub fn marked_row(self) -> Option<usize> {
        match self {
            Scores::Overall(ranking, _) if self.unplaced().is_some() => Some(ranking.top().len()),
            Scores::Overall(ranking, _) => ranking
                .place()?
                .checked_sub(1)
                .filter(|&row| row < ranking.top().len()),
            Scores::OfMode(placings, latest) => placings
                .iter()
                .position(|line| latest.is_some_and(|it| line.is_for(it))),
        }
    }

    pub fn draw_row(self, canvas: &mut Canvas, index: usize, area: Rect, is_marked: bool) {
        let line = Line {
            area,
            place: Some(index + 1),
            name: "",
            difficulty: None,
            score: 0,
            is_marked,
        };
        match self {
            _ if !canvas.wants(line.bounds()) => {}
            Scores::Overall(ranking, latest) => {
                let (record, place) = ranking
                    .top()
                    .get(index)
                    .map_or((latest, ranking.place()), |record| {
                        (Some(record), line.place)
                    });
                if let Some(record) = record {
                    canvas.figure(&Line {
                        place,
                        name: record.name(),
                        score: record.score(),
                        ..line
                    });
                }
            }
            Scores::OfMode(placings, _) => {
                let placing = &placings[index];
                canvas.figure(&Line {
                    name: &placing.name(),
                    difficulty: Some(placing.category.difficulty),
                    score: placing.score.into(),
                    ..line
                });
            }
        }
    }

    /// The game that has just ended, if it is not in the overall top ten. It gets a row under them.
    fn unplaced(self) -> Option<&'a Record> {
        let Scores::Overall(ranking, latest) = self else {
            return None;
        };
        latest.filter(|_| ranking.place().is_none_or(|place| place > PLACES))
    }
}

#[derive(Hash)]
struct Line<'a> {
    area: Rect,
    place: Option<usize>,
    name: &'a str,
    difficulty: Option<Difficulty>,
    score: u64,
    is_marked: bool,
}

impl Figure for Line<'_> {
    /// Accents rise above a tight row.
    fn bounds(&self) -> Rect {
        self.area.inset(0, -5)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let metrics = canvas.platform.metrics;
        let (rest, [name_ink, score_ink]) =
            draw_place(canvas, self.area, self.place, self.is_marked);

        let (name, gap) = (composed(self.name), metrics.px(NAME_GAP));
        let mut rest = rest.split_left(gap).1;
        if let Some(difficulty) = self.difficulty {
            let letters = if self.area.width < metrics.px(WIDE_ROW) {
                1
            } else {
                usize::MAX
            };
            let word = |difficulty: Difficulty| {
                difficulty
                    .title()
                    .get(..letters)
                    .unwrap_or(difficulty.title())
            };
            let column = rest.right_columns(metrics.small.width(word(Difficulty::Medium)));
            canvas.text_in(
                word(difficulty),
                column,
                Align::Left,
                metrics.small.pen(name_ink),
            );
            rest.width -= column.width + gap;
        }
        let beside_the_score = rest.width - gap - metrics.body.width(&label!("{}", self.score));
        let font = metrics.font_for(&name, beside_the_score);
        let name = font.abridged(
            &name,
            rest.width - gap - metrics.small.width(SHORTEST_SCORE),
        );
        let (left, right) = rest.split_left(font.width(&name) + gap);
        canvas.text_in(&name, left, Align::Left, font.pen(name_ink));
        canvas.number_in(
            self.score,
            right,
            Align::Right,
            &[metrics.body, metrics.small],
            score_ink,
        );
    }
}
