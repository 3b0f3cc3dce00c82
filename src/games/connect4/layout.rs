//! Where everything goes. From 240x240 up, the instructions and the rules take what they need and the
//! row gets the rest. A compact screen leaves them to Help. Bonus mode has a scoreboard, and no print.

use super::{edition::Rules, print::Print, scoreboard::Scoreboard, texts};
use crate::{
    engine::{
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::Align,
        widgets::HintBar,
    },
    game::InForce,
};
use embedded_graphics::geometry::Point;

const MARGIN: Length = Length([1, 4, 5, 8]);
/// Of the buttons beside the first line of the instructions.
const SMALL_BUTTON: [Length; 2] = [Length([0, 0, 104, 160]), Length([0, 0, 11, 15])];
/// Lines of print close up until the row has this much height. A compact screen gives it no more.
const ROOMY_ROW: Length = Length([40, 36, 38, 52]);
/// Above and below a piece: room for the selection and the cursor.
const ROW_PADDING: Length = Length([7, 8, 6, 9]);
/// The most blank rows between lines of print, on a screen that is 240 high.
const LOOSEST_LEADING: i32 = 4;
const TIGHTEST_LEADING: i32 = 2;

/// Under the row in bonus mode, where it is high enough for a headline.
const HEADLINE_HEIGHT: Length = Length([0, 0, 30, 42]);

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
    pub band: Rect,
    pub status: Rect,
    /// Where the status line has no room for it.
    pub message: Option<Rect>,
    pub row: Rect,
    pub rules: Print,
    pub scoreboard: Option<Scoreboard>,
    /// On each side of the instructions' short first line, in standard mode.
    pub beside_instructions: Option<[Rect; 2]>,
    /// The line that a warning may cover.
    pub warning: Rect,
    row_padding: i32,
    /// Whether a finger picks the pieces, which then reach over the whole height of the row.
    has_touch: bool,
}

impl Layout {
    pub fn for_bonus_mode(rules: InForce<Rules>, platform: &Platform) -> Self {
        match rules.has_bonus_screen && !platform.metrics.is_compact() {
            true => Layout::round_the_row(platform),
            false => Layout::new(platform, true),
        }
    }

    /// The row is the picture, with the players over it and the tally under it.
    fn round_the_row(platform: &Platform) -> Self {
        let hints = HintBar::footer_area(platform);
        let (scoreboard, band) =
            Scoreboard::over_and_under(platform.screen.above(hints.height), platform);
        let (row, message) = band.split_top(band.height - platform.px(HEADLINE_HEIGHT));
        let pen = platform.metrics.small.pen(platform.theme.text);
        let no_print = Print::new(&[], Rect::default(), Align::Left, pen, 0);
        Layout {
            title: Rect::default(),
            instructions: no_print,
            hints,
            band,
            status: Rect::default(),
            message: Some(message),
            row,
            rules: no_print,
            scoreboard: Some(scoreboard),
            beside_instructions: None,
            warning: scoreboard.caption,
            row_padding: platform.px(ROW_PADDING),
            has_touch: platform.device.has_touch(),
        }
    }

    /// With the instructions, if there is room. In `bonus` mode the scoreboard takes the rules' place.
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
            beside_instructions: None,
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
            return Layout::compact(platform, bonus);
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
        let band = rest.above(rules.area.height + air + 1);
        // Their lines close up by a row, to keep the last from the screen's edge.
        let foot = rest.below(band.height);
        rules = rules.placed(
            0,
            (pitch - 1).max(metrics.small.capitals + TIGHTEST_LEADING),
        );
        (rules.first_color, rules.area.y) = (
            theme.accent,
            foot.y + (foot.height - rules.area.height + 2) / 2,
        );

        let [width, height] = SMALL_BUTTON.map(|length| metrics.px(length));
        let first_line = Rect {
            y: instructions.area.y + pitch - 1 - height,
            height,
            ..instructions.area
        };
        let width = width.min((first_line.width - metrics.small.width(texts::SEE_RULES)) / 2 - 3);
        let narrow = metrics.px(SMALL_BUTTON[0]) * 4 / 7;
        // Where the lines are tight, the right one keeps from under the cap in the corner.
        let right = first_line.right_columns(if leading == TIGHTEST_LEADING {
            width
        } else {
            narrow
        });
        let beside = [first_line.left_columns(width), right.left_columns(narrow)];
        let (status, row) = band.split_top(line);
        Layout {
            title,
            instructions,
            hints,
            band,
            status,
            message: None,
            row,
            rules,
            scoreboard: bonus.then(|| Scoreboard::below_the_row(foot, platform)),
            beside_instructions: (!bonus && !has_touch).then_some(beside),
            warning: title,
            row_padding: metrics.px(ROW_PADDING),
            has_touch,
        }
    }

    fn compact(platform: &Platform, bonus: bool) -> Self {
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
        let (band, rest) = rest.split_top(status + row + message);
        rules.area.y = rest.center().y - rules.area.height / 2 + 1;
        Layout {
            title,
            instructions: print(&[], space),
            hints,
            band,
            status: band.top_rows(status),
            message: Some(band.bottom_rows(message)),
            row: band.below(status).top_rows(row),
            rules,
            scoreboard: bonus
                .then(|| Scoreboard::round_the_row(title, band.top_rows(status), rest, platform)),
            beside_instructions: None,
            warning: hints,
            row_padding: metrics.px(ROW_PADDING),
            has_touch: false,
        }
    }

    pub fn buttons_area(&self) -> Option<Rect> {
        let beside = self
            .beside_instructions
            .map(|[left, right]| left.union(right));
        beside.or(self.scoreboard.and_then(|it| Some(it.buttons?.area)))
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
            9 * 9
        );
    }

    #[test]
    fn the_pieces_and_the_hints_are_where_release_1_had_them() {
        use crate::engine::{device::Device::*, screen::Screen::*};
        // The screen, the device and the mode; then the first piece's middle and size, and the hints' top.
        for (screen, device, bonus, expected) in [
            (Wide, Desktop, false, [125, 29, 0]),
            (Wide, Desktop, true, [112, 35, 56]),
            (Wide, Board, false, [110, 39, 0]),
            (Wide, Board, true, [112, 35, 56]),
            (Square, Desktop, false, [105, 17, 0]),
            (Square, Desktop, true, [94, 37, 42]),
            (Square, Board, false, [92, 37, 0]),
            (Square, Board, true, [94, 37, 42]),
        ] {
            let layout = Layout::new(&Platform::bare(screen, device), bonus);
            let piece = layout.piece(0, 6);
            assert_eq!(
                [piece.center().y, piece.width, layout.hints.y],
                expected,
                "{screen:?} {device:?} {bonus}"
            );
        }
    }

    #[test]
    fn pieces_stay_apart_on_screen_and_under_their_own_clicks() {
        for (platform, bonus) in Platform::samples().zip([false, true].into_iter().cycle()) {
            let layout = match bonus && !platform.metrics.is_compact() {
                true => Layout::round_the_row(&platform),
                false => Layout::new(&platform, bonus),
            };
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
