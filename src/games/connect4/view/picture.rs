//! The launcher's picture.

use crate::{
    engine::{canvas::Canvas, input::Direction, metrics::Length, platform::Platform, rect::Rect},
    games::connect4::{
        rules::Side,
        skin::{self, Piece},
    },
};
use embedded_graphics::geometry::Point;

/// A block of three, and the way that it will go.
pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    use Side::{Blue, Green};
    const DIAMETER: Length = Length([7, 7, 13, 21]);
    let (Platform { theme, metrics, .. }, skin) = (canvas.platform, skin::of(canvas));
    let (diameter, sides) = (metrics.px(DIAMETER), [Green, Blue, Green, Blue, Green]);
    // Where there is no room for five, the first is left out.
    let (left_out, pitch) = (i32::from(metrics.is_compact()), diameter + 1);
    let middle = area.center() + Point::new(-left_out * pitch / 2, diameter / 3 + 2 * left_out);
    let place = |index: i32| {
        Rect::around(
            middle + Point::new(pitch * (index - 2), 0),
            diameter,
            diameter,
        )
    };
    skin.selection(
        canvas,
        place(1).union(place(3)).inset(-1, -(diameter / 6 + 1)),
        true,
    );
    for (index, side) in (0..).zip(sides).skip(left_out as usize) {
        let area = place(index);
        canvas.figure(&Piece { side, area });
    }
    let (turn, stroke) = (middle - Point::new(0, diameter + 4), (diameter / 5) | 1);
    canvas.fill(
        Rect::new(turn.x, turn.y - stroke / 2, 2 * pitch - 2, stroke),
        theme.text,
    );
    canvas.fill(
        Rect::new(turn.x - stroke / 2, turn.y, stroke, diameter / 2),
        theme.text,
    );
    canvas.arrow(
        turn + Point::new(2 * pitch, 0),
        stroke + 2,
        Direction::Right,
        theme.text,
    );
}
