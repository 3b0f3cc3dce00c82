//! The Ranking page.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::{Color, GOLD, MUTED, NIGHT, PANEL, WHITE, darker, lighter, rgb},
        rect::Rect,
        shapes::Sprite,
        text::{Align, BOLD, Font, composed, label},
        widgets::{draw_page, page_body},
    },
    games::common::{PLACES, Ranking, Record},
};
use embedded_graphics::geometry::Point;

const ROW_HEIGHT: i32 = 16;
const PADDING: i32 = 6;
const MEDALS: [Color; 3] = [GOLD, rgb(0xC0C8E0), rgb(0xD89058)];

#[rustfmt::skip]
const CUP: Sprite = Sprite(&[
    "....1111111111111....",
    ".0000010000000022222.",
    "00..0010000000022..22",
    "0...0010000000022...2",
    "0...0010000000022...2",
    "00..0010000000022..22",
    ".00..01000000022..22.",
    "..00000100000022222..",
    "......000000022......",
    ".......0000022.......",
    ".........002.........",
    ".........002.........",
    ".........002.........",
    "........10002........",
    "......100000022......",
    ".....00000000222.....",
    ".....22222222222.....",
]);

/// `latest` is the game that has just been recorded.
pub fn draw(canvas: &mut Canvas, ranking: &Ranking, latest: Option<&Record>) {
    let header = draw_page(canvas, "Ranking");
    let body = page_body(canvas.platform.screen);
    let cup = [GOLD, lighter(lighter(GOLD)), darker(GOLD)];
    canvas.sprite(CUP, header.right_columns(21).center(), &cup);
    if ranking.top().is_empty() {
        canvas.text_in(
            "No scores yet. Be the first!",
            body,
            Align::Center,
            BOLD.pen(MUTED),
        );
    }
    for (index, record) in ranking.top().iter().enumerate() {
        canvas.figure(&Line {
            area: body
                .top_rows(ROW_HEIGHT)
                .moved(0, index as i32 * ROW_HEIGHT),
            place: Some(index + 1),
            name: record.name(),
            score: record.score(),
            marked: ranking.place() == Some(index + 1),
        });
    }
    if let Some(record) = latest.filter(|_| ranking.place().is_none_or(|place| place > PLACES)) {
        canvas.figure(&Line {
            area: body.bottom_rows(ROW_HEIGHT),
            place: ranking.place(),
            name: record.name(),
            score: record.score(),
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
        match self
            .place
            .and_then(|place| MEDALS.get(place.wrapping_sub(1)))
        {
            Some(&metal) => {
                let medal =
                    Rect::around(first.right_columns(7).center() - Point::new(0, 1), 13, 13);
                canvas.disc(medal, darker(metal));
                canvas.disc(medal.inset(1, 1), metal);
                canvas.text_in(&place, medal, Align::Center, BOLD.pen(NIGHT));
            }
            None => canvas.text_in(&place, first, Align::Right, BOLD.pen(ink(MUTED))),
        }
        canvas.text_in(
            font.fitting(&name, middle.width),
            middle,
            Align::Left,
            font.pen(ink(WHITE)),
        );
        canvas.text_in(&score, rest, Align::Right, BOLD.pen(ink(GOLD)));
    }
}
