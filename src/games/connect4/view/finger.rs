//! What a finger gets: a button for each end, and a magnifier over the piece that it hides.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        input::Direction,
        metrics::Length,
        platform::Platform,
        rect::Rect,
        text::Align,
        theme::Surface,
    },
    games::connect4::{
        finger,
        playfield::Playfield,
        rules::Side,
        skin::{self, Piece, Role},
    },
};
use embedded_graphics::geometry::Point;

const ARROW_LENGTH: Length = Length([0, 0, 6, 8]);
/// From one piece in the magnifier to the next. A row with wider places needs none.
const PITCH: Length = Length([0, 0, 32, 44]);
/// Between the magnifier and the pieces, which is where the fingertip is.
const CLEARANCE: Length = Length([0, 0, 22, 24]);
const PADDING: i32 = 6;
/// How many pieces it shows on each side of the middle one.
const REACH: usize = 2;

#[inline(never)] // So that it stays out of the code that runs for each strip of a board with buttons.
pub fn draw(canvas: &mut Canvas, playfield: &Playfield) {
    let (platform, play) = (canvas.platform, playfield.play());
    let (row, hover) = (play.position().row, playfield.visuals().hover());
    let ends = finger::end_buttons(playfield, platform);
    let ways = [(Direction::Left, 0), (Direction::Right, row.size() - 1)];
    for (area, (toward, piece)) in ends.into_iter().flatten().zip(ways) {
        canvas.figure(&EndButton {
            area,
            toward,
            is_pressed: hover == Some(piece),
        });
    }
    let is_an_end = |&index: &usize| ends.is_some() && row.end_at(index).is_some();
    let is_needed = !play.is_over()
        && !playfield.computer().is_to_move(play)
        && platform.screen.width < platform.px(PITCH) * row.size() as i32;
    let Some(index) = hover.filter(|index| is_needed && !is_an_end(index)) else {
        return;
    };
    let piece = playfield.visuals().layout().piece(index, row.size());
    let (pitch, bottom) = (platform.px(PITCH), piece.y - platform.px(CLEARANCE));
    let (width, height) = (
        (2 * REACH as i32 + 1) * pitch + PADDING,
        pitch + 2 * PADDING,
    );
    let center = Point::new(piece.center().x, bottom - height / 2);
    canvas.figure(&Magnifier {
        area: Rect::around(center, width, height).kept_within(platform.screen.inset(1, 1)),
        piece,
        sides: core::array::from_fn(|place| row.sides().nth((index + place).checked_sub(REACH)?)),
        is_legal: row.end_at(index).is_none() && row.judge(index, play.position().player).is_ok(),
    });
}

/// The part of a `line` that the buttons for the ends leave free.
pub fn between_the_ends(line: Rect, playfield: &Playfield, platform: &Platform) -> Rect {
    match finger::end_buttons(playfield, platform) {
        Some([left, _]) if left.overlaps(line.inset(0, 4)) => line.inset(left.right() + 1, 0),
        _ => line,
    }
}

#[derive(Hash)]
struct EndButton {
    area: Rect,
    toward: Direction,
    is_pressed: bool,
}

impl Figure for EndButton {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Platform { metrics, .. }, area) = (canvas.platform, self.area);
        let surface = match self.is_pressed {
            true => Surface::Chosen,
            false => Surface::Button,
        };
        let ink = canvas.surface(area, 4, surface);
        canvas.control(area);
        let (length, is_left) = (metrics.px(ARROW_LENGTH), self.toward == Direction::Left);
        let label = if is_left { "Left end" } else { "Right end" };
        if metrics.body.width("Right end") + 5 * length > area.width {
            return canvas.arrow(area.center(), length, self.toward, ink);
        }
        let (arrow, words) = match is_left {
            true => area.split_left(4 * length),
            false => (
                area.right_columns(4 * length),
                area.left_columns(area.width - 4 * length),
            ),
        };
        canvas.arrow(arrow.center(), length, self.toward, ink);
        let align = if is_left { Align::Left } else { Align::Right };
        canvas.text_in(label, words, align, metrics.body.pen(ink));
    }
}

#[derive(Hash)]
struct Magnifier {
    area: Rect,
    /// The one in the row that it points at.
    piece: Rect,
    /// Past an end there are none.
    sides: [Option<Side>; 2 * REACH + 1],
    is_legal: bool,
}

impl Figure for Magnifier {
    fn bounds(&self) -> Rect {
        self.area.union(self.piece)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (skin, platform, area) = (skin::of(canvas), canvas.platform, self.area);
        let ink = skin.color(if self.is_legal {
            Role::Legal
        } else {
            Role::Illegal
        });
        let length = (self.piece.y - 3 - area.bottom()).max(0);
        let stem = Rect::new(self.piece.center().x, area.bottom(), 1, length);
        canvas.cover(area.union(stem));
        canvas.fill(stem, ink);
        canvas.outlined(area, 4, platform.theme.background, ink);
        let pitch = platform.px(PITCH);
        let block = Rect::around(area.center(), 3 * pitch + 1, pitch + 3);
        skin.selection(canvas, block, self.is_legal);
        for (place, side) in (-(REACH as i32)..).zip(self.sides) {
            let area = Rect::around(area.center(), pitch - 3, pitch - 3).moved(place * pitch, 0);
            side.into_iter()
                .for_each(|side| canvas.figure(&Piece { side, area }));
        }
    }
}
