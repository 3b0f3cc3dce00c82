//! Where everything goes. From 240x240 up, the instructions and the rules take what they need and the
//! row gets the rest. A compact screen leaves them to Help.

use super::{print::Print, texts};
use crate::engine::{
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::Align,
    widgets::HintBar,
};
use embedded_graphics::geometry::Point;

const MARGIN: Length = Length([1, 4, 2, 6]);
/// Lines of print close up until the row has this much height. A compact screen gives it no more.
const ROOMY_ROW: Length = Length([40, 36, 38, 52]);
/// Above and below a piece: room for the selection and the cursor.
const ROW_PADDING: Length = Length([7, 8, 6, 9]);
/// The most blank rows between lines of print, on a screen that is 240 high.
const LOOSEST_LEADING: i32 = 4;
const TIGHTEST_LEADING: i32 = 2;

// On a compact screen.
const TITLE_HEIGHT: Length = Length([8, 28, 0, 0]);
const STATUS_HEIGHT: Length = Length([10, 14, 0, 0]);
const MESSAGE_HEIGHT: Length = Length([11, 14, 0, 0]);

#[derive(Clone, Copy)]
pub struct Layout {
    pub title: Rect,
    pub instructions: Print,
    pub hints: Rect,
    /// Holds the status, the row and the message.
    pub table: Rect,
    pub status: Rect,
    /// Where the status line has no room for it.
    pub message: Option<Rect>,
    pub row: Rect,
    pub rules: Print,
    /// The line that a warning may cover.
    pub warning: Rect,
    row_padding: i32,
    /// Whether a finger picks the pieces, which then reach over the whole height of the row.
    has_touch: bool,
}

impl Layout {
    pub fn new(platform: &Platform, bonus: bool) -> Self {
        let footer = if platform.device.has_touch() {
            HintBar::height(platform)
        } else {
            0
        };
        Layout::above(
            footer,
            platform,
            texts::instructions(platform.device, bonus),
            bonus,
        )
    }

    /// With no instructions, and with room below for the demo's own line.
    pub fn for_demo(platform: &Platform) -> Self {
        let line = platform.screen.bottom_rows(HintBar::line_height(platform));
        Layout {
            warning: line,
            ..Layout::above(line.height + 2, platform, &[], false)
        }
    }

    fn above(
        footer: i32,
        platform: &Platform,
        instructions: &'static [&'static str],
        bonus: bool,
    ) -> Self {
        if platform.metrics.is_compact() {
            return Layout::compact(platform);
        }
        let space = platform.screen.above(footer);
        let Platform { theme, metrics, .. } = platform;
        let print = |texts, align, color| {
            let (space, pen) = (space.inset(metrics.px(MARGIN), 0), metrics.small.pen(color));
            Print::new(texts, space, align, pen, metrics.small.line_height())
        };
        let prints = [
            print(instructions, Align::Center, theme.text),
            print(&texts::RULES, Align::Left, theme.muted),
        ];
        let mut leading = LOOSEST_LEADING + ((platform.screen.height - 240) / 60).min(2);
        loop {
            let layout = Layout::with_print(platform, space, prints, bonus, leading);
            if layout.row.height >= platform.px(ROOMY_ROW) || leading == TIGHTEST_LEADING {
                return layout;
            }
            leading -= 1;
        }
    }

    fn with_print(
        platform: &Platform,
        space: Rect,
        [instructions, rules]: [Print; 2],
        bonus: bool,
        leading: i32,
    ) -> Self {
        let (Platform { theme, metrics, .. }, has_touch) = (platform, platform.device.has_touch());
        let (pitch, air) = (metrics.small.capitals + leading, leading - 1);
        let line = metrics.body.capitals * 4 / 3 + 2 * air;
        let (title, rest) = space.split_top(line);
        let instructions = instructions.placed(rest.y + air, pitch);
        let rest = rest.below(instructions.area.height + 2 * air - 1);
        let (hints, rest) = match bonus {
            _ if has_touch => (HintBar::footer_area(platform), rest),
            true => (
                rest.top_rows(HintBar::height(platform)),
                rest.below(HintBar::height(platform) + air),
            ),
            false => (title, rest),
        };
        let mut rules = rules.placed(rest.y, pitch);
        let table = rest.above(rules.area.height + air + 1);
        (rules.first_color, rules.area.y) = (theme.accent, table.bottom() + air + 1);
        let (status, row) = table.split_top(line);
        Layout {
            title,
            instructions,
            hints,
            table,
            status,
            message: None,
            row,
            rules,
            warning: title,
            row_padding: metrics.px(ROW_PADDING),
            has_touch,
        }
    }

    fn compact(platform: &Platform) -> Self {
        let Platform { theme, metrics, .. } = platform;
        let hints = HintBar::footer_area(platform);
        let space = platform.screen.above(hints.height + 1);
        let print = |texts, space: Rect| {
            let (space, pen) = (
                space.inset(metrics.px(MARGIN), 0),
                metrics.small.pen(theme.muted),
            );
            Print::new(
                texts,
                space,
                Align::Center,
                pen,
                metrics.small.line_height(),
            )
        };
        let has_room_for_the_gist = metrics.class > Class::Tiny;
        let mut rules = print(
            if has_room_for_the_gist {
                texts::GIST
            } else {
                &[]
            },
            space,
        );
        let below = rules.area.height + 2 * metrics.px(MARGIN) * i32::from(has_room_for_the_gist);

        let (status, message) = (metrics.px(STATUS_HEIGHT), metrics.px(MESSAGE_HEIGHT));
        let room = space.height - metrics.px(TITLE_HEIGHT) - status - message - below;
        let row = room.min(metrics.px(ROOMY_ROW).max(space.width / 5));
        let (title, rest) = space.split_top(metrics.px(TITLE_HEIGHT) + (room - row) / 2);
        let (table, rest) = rest.split_top(status + row + message);
        rules.area.y = rest.center().y - rules.area.height / 2 + 1;
        Layout {
            title,
            instructions: print(&[], space),
            hints,
            table,
            status: table.top_rows(status),
            message: Some(table.bottom_rows(message)),
            row: table.below(status).top_rows(row),
            rules,
            warning: hints,
            row_padding: metrics.px(ROW_PADDING),
            has_touch: false,
        }
    }

    /// The square that holds piece `index` of `size`.
    pub fn piece(&self, index: usize, size: usize) -> Rect {
        let slot = self.row.width / size as i32;
        let largest = (slot - slot / 16 - 1).min(self.row.height - 2 * self.row_padding);
        // Odd, so that a piece has a centre pixel for its mark.
        let diameter = (largest - 1) | 1;
        let x = (2 * index + 1) as i32 * self.row.width / (2 * size as i32);
        Rect::around(Point::new(x, self.row.center().y - 1), diameter, diameter)
    }

    pub fn piece_at(&self, at: Point, size: usize) -> Option<usize> {
        if self.has_touch {
            return self
                .row
                .contains(at)
                .then(|| at.x as usize * size / self.row.width as usize);
        }
        (0..size).find(|&index| {
            let piece = self.piece(index, size);
            let away = (at - piece.center()) * 2;
            away.x.pow(2) + away.y.pow(2) <= piece.width.pow(2)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::platform::TOUCH_TARGET, games::connect4::rules::SIZES};

    #[test]
    fn the_longest_rule_fits_the_wide_screen_on_one_line() {
        assert_eq!(
            Layout::new(&Platform::PLAIN, false).rules.area.height,
            9 * 10
        );
    }

    #[test]
    fn pieces_stay_apart_on_screen_and_under_their_own_clicks() {
        for (platform, bonus) in Platform::samples().zip([false, true].into_iter().cycle()) {
            let layout = Layout::new(&platform, bonus);
            let least = if platform.metrics.is_compact() { 5 } else { 9 };
            for size in SIZES.step_by(2).map(usize::from) {
                let mut free_from = 0;
                for index in 0..size {
                    let piece = layout.piece(index, size);
                    assert!(
                        piece.x >= free_from && piece.width >= least,
                        "{:?}: {piece:?}",
                        platform.screen
                    );
                    assert_eq!(piece.intersection(layout.row), piece);
                    assert_eq!(layout.piece_at(piece.center(), size), Some(index));
                    // A finger also gets what lies above and below.
                    let above = Point::new(piece.center().x, layout.row.y);
                    assert_eq!(
                        layout.piece_at(above, size),
                        layout.has_touch.then_some(index)
                    );
                    assert!(layout.has_touch || layout.piece_at(piece.top_left(), size).is_none());
                    free_from = piece.right() + 1;
                }
            }
            assert!(!layout.has_touch || layout.row.height >= TOUCH_TARGET);
        }
    }
}
