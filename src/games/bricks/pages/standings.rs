//! The Ranking page.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::{GOLD, MUTED, NIGHT, PANEL, WHITE},
        rect::Rect,
        text::{Align, BOLD, Font, composed, label},
        widgets::{draw_page, page_body},
    },
    games::bricks::{
        ranking::{PLACES, Ranking},
        run::Run,
    },
};

const ROW_HEIGHT: i32 = 16;
const PADDING: i32 = 6;

/// `latest` is the game that has just been recorded.
pub fn draw(canvas: &mut Canvas, ranking: &Ranking, latest: Option<&Run>) {
    draw_page(canvas, "Ranking");
    let body = page_body(canvas.platform.screen);
    if ranking.top.is_empty() {
        canvas.text_in(
            "No scores yet. Be the first!",
            body,
            Align::Center,
            BOLD.pen(MUTED),
        );
    }
    for (index, record) in ranking.top.iter().enumerate() {
        canvas.figure(&Line {
            area: body
                .top_rows(ROW_HEIGHT)
                .moved(0, index as i32 * ROW_HEIGHT),
            place: Some(index + 1),
            name: &record.name,
            score: record.score,
            marked: ranking.place == Some(index + 1),
        });
    }
    if let Some(run) = latest.filter(|_| ranking.place.is_none_or(|place| place > PLACES)) {
        canvas.figure(&Line {
            area: body.bottom_rows(ROW_HEIGHT),
            place: ranking.place,
            name: &run.name,
            score: run.score().into(),
            marked: true,
        });
    }
}

#[derive(Hash)]
struct Line<'a> {
    area: Rect,
    place: Option<usize>,
    name: &'a str,
    score: u64,
    marked: bool,
}

impl Figure for Line<'_> {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.marked {
            canvas.rounded(self.area, 3, GOLD);
        } else if self.place.is_some_and(|place| place % 2 == 1) {
            canvas.rounded(self.area, 3, PANEL);
        }
        let ink = |color| if self.marked { NIGHT } else { color };
        let place = self.place.map_or(label!("-"), |place| label!("{place}"));
        let name = composed(self.name);
        let score = label!("{}", self.score);

        let line = self.area.inset(PADDING, 0).moved(0, 1);
        let (first, rest) = line.split_left(BOLD.width(&place).max(BOLD.width("10")));
        let middle = rest
            .left_columns(rest.width - BOLD.width(&score))
            .inset(PADDING + 2, 0);
        let font = Font::for_width(&name, middle.width);
        canvas.text_in(&place, first, Align::Right, BOLD.pen(ink(MUTED)));
        canvas.text_in(
            font.fitting(&name, middle.width),
            middle,
            Align::Left,
            font.pen(ink(WHITE)),
        );
        canvas.text_in(&score, rest, Align::Right, BOLD.pen(ink(GOLD)));
    }
}
