//! Where everything goes. The text takes what it needs, and the row gets the rest.

use super::texts;
use crate::engine::{
    canvas::{Canvas, Figure},
    color::{Color, GOLD, MUTED, WHITE},
    platform::Platform,
    rect::Rect,
    text::{Align, NARROW, Paragraph},
    widgets::HintBar,
};
use embedded_graphics::geometry::Point;

const MARGIN: i32 = 2;
const LINE_PITCHES: [i32; 3] = [11, 10, 9];
/// Lines close up until the row has this much height.
const ROOMY_ROW: i32 = 38;
/// Above and below a piece: room for the selection box and the cursor.
const ROW_PADDING: i32 = 6;

#[derive(Clone, Copy)]
pub struct Layout {
    pub title: Rect,
    pub instructions: Lines,
    pub hints: Rect,
    pub status: Rect,
    pub row: Rect,
    pub rules: Lines,
}

impl Layout {
    pub fn new(platform: Platform, bonus: bool) -> Self {
        let [loosest, tighter @ ..] = LINE_PITCHES;
        let with_pitch = |pitch| Layout::with_pitch(platform, bonus, pitch);
        tighter
            .into_iter()
            .fold(with_pitch(loosest), |layout, pitch| {
                if layout.row.height >= ROOMY_ROW {
                    layout
                } else {
                    with_pitch(pitch)
                }
            })
    }

    /// With no instructions, and with room below for the demo's own line.
    pub fn for_demo(platform: Platform) -> Self {
        let mut layout = Layout::new(platform, true);
        layout.instructions.texts = &[];
        layout.rules.area.y -= HintBar::HEIGHT + 2;
        layout.status.y = layout.title.bottom() + 4;
        let top = layout.status.bottom();
        (layout.row.y, layout.row.height) = (top, layout.rules.area.y - 6 - top);
        layout
    }

    fn with_pitch(platform: Platform, bonus: bool, pitch: i32) -> Self {
        let lines = |texts, align, color, space: Rect| {
            Lines::new(texts, space.inset(MARGIN, 0), align, color, pitch)
        };
        let air = pitch - 8;
        let (title, rest) = platform.screen.split_top(12 + 2 * air);
        let texts = texts::instructions(platform.device, bonus);
        let instructions = lines(texts, Align::Center, WHITE, rest.moved(0, air));
        let rest = rest.split_top(instructions.area.height + 2 * air - 1).1;
        let (keys, rest) = rest.split_top(if bonus { HintBar::HEIGHT + air } else { 0 });
        let (status, rest) = rest.split_top(12 + 2 * air);
        let mut rules = lines(&texts::RULES, Align::Left, MUTED, rest);
        rules.first_color = GOLD;
        let row = rest.top_rows(rest.height - rules.area.height - air - 1);
        rules.area.y = row.bottom() + air + 1;
        Layout {
            title,
            instructions,
            hints: if bonus {
                keys.top_rows(HintBar::HEIGHT)
            } else {
                title
            },
            status,
            row,
            rules,
        }
    }

    /// The square that holds piece `index` of `size`.
    pub fn piece(&self, index: usize, size: usize) -> Rect {
        let slot = self.row.width / size as i32;
        let largest = (slot - slot / 16 - 1).min(self.row.height - 2 * ROW_PADDING);
        // Odd, so that a piece has a centre pixel for its mark.
        let diameter = (largest - 1) | 1;
        let x = (2 * index + 1) as i32 * self.row.width / (2 * size as i32);
        Rect::around(Point::new(x, self.row.center().y - 1), diameter, diameter)
    }

    pub fn piece_at(&self, at: Point, size: usize) -> Option<usize> {
        (0..size).find(|&index| {
            let piece = self.piece(index, size);
            let away = (at - piece.center()) * 2;
            away.x.pow(2) + away.y.pow(2) <= piece.width.pow(2)
        })
    }
}

/// Lines of narrow text, each wrapped if it must be.
#[derive(Clone, Copy, Hash)]
pub struct Lines {
    texts: &'static [&'static str],
    area: Rect,
    align: Align,
    color: Color,
    /// Of the first text, which may be a heading.
    first_color: Color,
    pitch: i32,
    /// How many lines each text takes, so that a strip wraps only those that it shows.
    counts: [u8; texts::RULES.len()],
}

impl Lines {
    fn new(
        texts: &'static [&'static str],
        area: Rect,
        align: Align,
        color: Color,
        pitch: i32,
    ) -> Self {
        let mut lines = Lines {
            texts,
            area,
            align,
            color,
            first_color: color,
            pitch,
            counts: Default::default(),
        };
        for (index, text) in texts.iter().enumerate() {
            lines.counts[index] =
                Paragraph::new(text, area.width, align, NARROW.pen(color)).lines() as u8;
        }
        lines.area.height = pitch * lines.counts.into_iter().map(i32::from).sum::<i32>();
        lines
    }

    fn paragraph(&self, text: &'static str, lines: u8, color: Color) -> Paragraph<'static> {
        Paragraph::measured(
            text,
            self.area.width,
            self.align,
            NARROW.pen(color),
            lines.into(),
        )
        .with_pitch(self.pitch)
    }
}

impl Figure for Lines {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (mut free, mut color) = (self.area, self.first_color);
        for (text, count) in self.texts.iter().zip(self.counts) {
            let (area, rest) = free.split_top(self.pitch * i32::from(count));
            if canvas.wants(area) {
                self.paragraph(text, count, color)
                    .draw(canvas, area.top_left());
            }
            (free, color) = (rest, self.color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect4::rules::SIZES;

    #[test]
    fn the_longest_rule_fits_the_wide_screen_on_one_line() {
        let rules = Layout::new(Platform::ALL[0], false).rules;
        assert_eq!(rules.counts, [1; 9]);
    }

    #[test]
    fn pieces_stay_apart_on_screen_and_under_their_own_clicks() {
        for platform in Platform::ALL {
            let layout = Layout::new(platform, false);
            for size in SIZES.step_by(2).map(usize::from) {
                let mut free_from = 0;
                for index in 0..size {
                    let piece = layout.piece(index, size);
                    assert!(
                        piece.x >= free_from && piece.width >= 9,
                        "{size}: {piece:?}"
                    );
                    assert_eq!(piece.intersection(layout.row), piece);
                    assert_eq!(layout.piece_at(piece.center(), size), Some(index));
                    assert_eq!(layout.piece_at(piece.top_left(), size), None);
                    free_from = piece.right() + 1;
                }
            }
        }
    }
}
