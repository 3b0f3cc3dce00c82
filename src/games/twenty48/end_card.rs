//! What a finished game came to. It stands beside the tray or above it, and hides no tile.

use super::{
    layout::Layout,
    rules::{Rank, value},
    texts,
    tile::Tile,
};
use crate::engine::{
    canvas::{Canvas, Figure},
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::{Align, Label, label},
    widgets::{HintBar, PushButton},
};

const PADDING: Length = Length([0, 3, 4, 6]);
const BUTTON_HEIGHT: Length = Length([0, 0, 19, 26]);
const BUTTON_GAP: Length = Length([0, 0, 3, 4]);
/// Of a caption with its value under it, at the least.
const STACK_HEIGHT: Length = Length([13, 20, 21, 28]);
/// Of a caption with its value beside it.
const LINE_HEIGHT: Length = Length([0, 9, 13, 19]);
/// A column that is this wide has room for such lines.
const LINE_WIDTH: Length = Length([255, 48, 70, 100]);
/// Of each figure, where they stand in a row.
const STACK_WIDTH: Length = Length([22, 22, 32, 44]);

#[derive(Hash)]
pub struct EndCard {
    pub area: Rect,
    pub score: u64,
    pub is_record: bool,
    pub highest: Rank,
    pub moves: u32,
    /// In the top ten, or else why the game has no place at all.
    pub place: Result<Option<usize>, &'static [&'static str]>,
    /// If the card hides the best score's own box.
    pub best: Option<u64>,
}

/// New game and Undo. Where there are none, the hints at the foot of the screen serve.
pub fn buttons(layout: &Layout, platform: &Platform) -> Option<[PushButton; 2]> {
    let gap = platform.px(BUTTON_GAP);
    let [new, undo] = if platform.metrics.class == Class::Tiny {
        let line = layout.second_ribbon(HintBar::line_height(platform));
        let new = line.left_columns(line.width * 3 / 5);
        [new, line.split_left(new.width + gap).1]
    } else {
        let (room, height) = (
            button_room(layout.places.card, platform)?,
            platform.px(BUTTON_HEIGHT),
        );
        [room.top_rows(height), room.bottom_rows(height)]
    };
    Some([
        PushButton {
            area: new,
            hint: &texts::NEW_GAME_BUTTON,
            is_primary: true,
        },
        PushButton {
            area: undo,
            hint: &texts::UNDO_BUTTON,
            is_primary: false,
        },
    ])
}

fn button_room(card: Rect, platform: &Platform) -> Option<Rect> {
    let (padding, height) = (platform.px(PADDING), platform.px(BUTTON_HEIGHT));
    let has_room = height > 0 && card.height > card.width && !platform.device.has_touch();
    has_room.then(|| {
        card.inset(padding, padding)
            .bottom_rows(2 * height + platform.px(BUTTON_GAP))
    })
}

enum Value {
    Number(u64),
    Tile(Rank),
    Words(Label),
}

impl EndCard {
    const fn is_a_row(&self) -> bool {
        self.area.width > 2 * self.area.height
    }

    /// From the one that matters most. Each has its captions, from the longest to the shortest.
    fn figure(
        &self,
        index: i32,
        width: i32,
        platform: &Platform,
    ) -> (&'static [&'static str], Value) {
        match (index, self.place) {
            (0, _) if self.is_record => (&["New best!", "New!"], Value::Number(self.score)),
            (0, _) => (&["Score"], Value::Number(self.score)),
            (1, _) => (
                &["Highest tile", "Tile"][usize::from(self.is_a_row())..],
                Value::Tile(self.highest),
            ),
            (2, _) => (&["Moves"], Value::Number(self.moves.into())),
            (3, Ok(place)) => (&["Place"], Value::Words(texts::place(place))),
            (3, Err(why)) => (
                texts::NO_BEST,
                Value::Words(label!(
                    "{}",
                    platform.metrics.small.first_fitting(why, width)
                )),
            ),
            _ => (&["Best"], Value::Number(self.best.unwrap_or(0))),
        }
    }

    fn draw_figure(&self, canvas: &mut Canvas, index: i32, area: Rect, is_a_line: bool) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let ((captions, value), font) = (
            self.figure(index, area.width, canvas.platform),
            metrics.small,
        );
        let is_in_a_row = self.is_a_row();
        let caption = font.first_fitting(
            captions,
            area.width
                - if is_in_a_row {
                    metrics.px(PADDING) / 2
                } else {
                    0
                },
        );
        let ((first, rest), aligns) = match is_a_line {
            true => (
                area.split_left(font.width(caption) + 2),
                [Align::Left, Align::Right],
            ),
            // On a tiny screen all are in one face, so a value keeps close to its caption.
            false if metrics.class == Class::Tiny => (
                area.above(1).split_top(area.height / 2 - 1),
                [Align::Center; 2],
            ),
            false => (
                area.split_top(font.capitals + 1 + area.height / 8),
                [Align::Center; 2],
            ),
        };
        let is_prize = (index == 0 && self.is_record) || (index == 3 && self.place == Ok(Some(1)));
        let [caption_ink, ink] = if is_prize {
            [theme.accent; 2]
        } else {
            [theme.muted, theme.text]
        };

        canvas.text_in(caption, first, aligns[0], font.pen(caption_ink));

        let fonts = metrics.numerals_within(if is_in_a_row {
            metrics.body.capitals.min(rest.height - 2)
        } else {
            rest.height - 2
        });
        let side = (rest.height - 4).min(rest.width);
        match value {
            Value::Tile(rank @ 1..) if side >= metrics.px(STACK_WIDTH) => {
                canvas.figure(&Tile::new(rank, Rect::around(rest.center(), side, side)));
            }
            Value::Tile(rank) => {
                canvas.number_in(self::value(rank).into(), rest, aligns[1], fonts, ink)
            }
            Value::Number(number) => canvas.number_in(number, rest, aligns[1], fonts, ink),
            Value::Words(words) => {
                let is_tall = rest.height >= metrics.body.capitals + 2 && self.place.is_ok();
                let font = if is_tall {
                    metrics.font_for(&words, rest.width)
                } else {
                    font
                };
                canvas.text_in(&words, rest, aligns[1], font.pen(ink));
            }
        }
    }
}

impl Figure for EndCard {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let platform = canvas.platform;
        let (padding, stack) = (platform.px(PADDING), platform.px(STACK_HEIGHT));
        if padding > 0 {
            canvas.outlined(
                self.area,
                padding.min(4) as usize,
                platform.theme.panel,
                platform.theme.accent,
            );
        }
        let wanted = 4 + i32::from(self.best.is_some() && self.place.is_ok());
        let is_a_row = self.is_a_row();
        let mut free = self.area.inset(padding, if is_a_row { 1 } else { padding });
        free.height -= button_room(self.area, platform).map_or(0, |room| room.height + padding);
        let has_lines = !is_a_row && free.width >= platform.px(LINE_WIDTH);
        let count = match is_a_row {
            true => free.width / platform.px(STACK_WIDTH),
            false if has_lines => wanted,
            false => free.height / stack,
        };
        let count = count.clamp(4, wanted);
        // The reason for having no place is too long for a line.
        let is_a_line = |index| has_lines && (index == 2 || (index > 2 && self.place.is_ok()));
        for index in (0..count).rev() {
            let area = match index {
                _ if is_a_row => free.right_columns(free.width / (index + 1)),
                _ if is_a_line(index) => free.bottom_rows(platform.px(LINE_HEIGHT)),
                3.. if has_lines => free.bottom_rows(stack),
                1 if has_lines => free.bottom_rows(free.height * 5 / 8),
                _ => free.bottom_rows(free.height / (index + 1)),
            };
            free = if is_a_row {
                free.left_columns(free.width - area.width)
            } else {
                free.above(area.height)
            };
            if canvas.wants(area.inset(0, -2)) {
                self.draw_figure(canvas, index, area, is_a_line(index));
            }
        }
    }
}
