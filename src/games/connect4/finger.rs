//! Picking by finger: it sees what it is on, may slide to correct that, and picks as it lifts.

use super::{command::Command, layout::Layout, playfield::Playfield, rules::SIZES};
use crate::engine::{input::Action, metrics::Length, platform::Platform, rect::Rect};
use embedded_graphics::geometry::Point;

/// Of an end's button, as far as there is room.
const END_SIZE: [Length; 2] = [Length([0, 0, 104, 132]), Length([0, 0, 40, 48])];
const LOWEST_END: i32 = 26;
/// Under the largest piece, for the selection and the cursor.
const CLEARANCE: i32 = 11;
/// That a message needs between the two buttons.
const MESSAGE_WIDTH: Length = Length([0, 0, 166, 250]);
const GAP: i32 = 4;
/// How far a sliding finger may stray above or below the row.
const STRAY: i32 = 24;

pub fn is_aided(playfield: &Playfield, platform: &Platform) -> bool {
    platform.device.has_touch() && playfield.rules().aids_a_finger
}

/// `None` if `action` is not the finger's.
pub fn command(action: Action, playfield: &Playfield, platform: &Platform) -> Option<Command> {
    let (visuals, size) = (playfield.visuals(), usize::from(playfield.play().size()));
    let end_at = |at| {
        let mut ends = end_buttons(playfield, platform)?
            .into_iter()
            .zip([0, size - 1]);
        ends.find(|(area, _)| area.contains(at)).map(|end| end.1)
    };
    let piece_at = |at| end_at(at).or(visuals.layout().piece_at(at, size));
    Some(match action {
        Action::Hover(at) => Command::Hover(piece_at(at)),
        Action::Click(at) => piece_at(at).map_or(Command::Hover(None), Command::Click),
        Action::Swipe { to, .. } => Command::Hover(match visuals.hover() {
            Some(piece) if end_at(to).is_none() => slide(visuals.layout(), piece, to, size),
            _ => piece_at(to),
        }),
        Action::Lift => Command::Click(visuals.hover()?),
        Action::Cancel => Command::Hover(None),
        _ => return None,
    })
}

/// A finger rolls as it lifts, so it stays on its `piece` until it is a quarter of the way into the next.
fn slide(layout: &Layout, piece: usize, to: Point, size: usize) -> Option<usize> {
    let (row, center) = (layout.row, layout.piece(piece, size).center());
    if to.y < row.y - STRAY || to.y >= row.bottom() + STRAY {
        return None;
    }
    match 4 * size as i32 * (to.x - center.x).abs() <= 3 * row.width {
        true => Some(piece),
        false => layout.piece_at(Point::new(to.x.clamp(0, row.width - 1), center.y), size),
    }
}

/// The left and the right one, while a block can be moved by a finger.
pub fn end_buttons(playfield: &Playfield, platform: &Platform) -> Option<[Rect; 2]> {
    let play = playfield.play();
    let are_offered = is_aided(playfield, platform)
        && !play.is_over()
        && !playfield.computer().is_to_move(play)
        && play.round().verdict() == Some(Ok(()));
    are_offered.then(|| end_places(playfield.visuals().layout(), platform))
}

/// Under the pieces if there is room, or else beside the message, or else in the place of the instructions.
fn end_places(layout: &Layout, platform: &Platform) -> [Rect; 2] {
    let [widest, tallest] = END_SIZE.map(|length| platform.px(length));
    let largest = layout.piece(0, (*SIZES.start()).into());
    let under = layout
        .row
        .below(largest.bottom() + CLEARANCE - layout.row.y)
        .above(GAP);
    let (line, between) = match layout.message {
        _ if under.height >= LOWEST_END => (under.top_rows(under.height.min(tallest)), GAP),
        Some(message) => (message.above(2), platform.px(MESSAGE_WIDTH)),
        None => (layout.instructions.area.moved(0, -1), GAP),
    };
    let line = Rect {
        x: GAP / 2,
        width: layout.row.width - GAP,
        ..line
    };
    let width = widest.min((line.width - between) / 2);
    [line.left_columns(width), line.right_columns(width)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::InForce;

    #[test]
    fn each_end_has_a_large_button_clear_of_every_piece() {
        for platform in Platform::samples().filter(|it| it.device.has_touch()) {
            let bonus = Layout::for_bonus_mode(InForce::default(), &platform);
            for layout in [Layout::new(&platform, false), bonus] {
                let pieces = layout.piece(0, 6).union(layout.piece(5, 6));
                for end in end_places(&layout, &platform) {
                    let is_large = end.width >= 34 && end.height >= LOWEST_END;
                    let is_clear = platform.screen.encloses(end) && !end.overlaps(pieces);
                    assert!(is_large && is_clear, "{:?}: {end:?}", platform.screen);
                }
            }
        }
    }
}
