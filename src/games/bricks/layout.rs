//! Where the court and the figures go: in a panel beside it on a wide screen, above it on any other.

use super::{court::Court, rules::COLUMNS};
use crate::engine::{
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    widgets::HintBar,
};

pub const WALL: Length = Length([1, 1, 4, 5]);
const MARGIN: Length = Length([0, 0, 4, 6]);
/// Between the wall and the panel.
const GAP: Length = Length([2, 1, 4, 6]);
const NARROWEST_PANEL: Length = Length([26, 31, 76, 112]);
const WIDEST_PANEL: Length = Length([40, 70, 120, 150]);
/// Above the wall, for the level's name, where the figures are in a panel.
const NAME_HEIGHT: Length = Length([0, 0, 20, 24]);
/// Under the court, where the figures are in a panel.
const FOOT: Length = Length([0, 0, 13, 0]);
/// Above the wall, for the figures.
const HEADER_HEIGHT: Length = Length([0, 16, 20, 30]);
/// Of the pause button in a header.
const BUTTON_WIDTH: Length = Length([0, 0, 36, 64]);
/// This brings a notice to within a pixel of the top of the screen.
const NOTICE_OVERHANG: Length = Length([0, 1, 2, 3]);

/// On a phone, what is left over by these is not for the court. A longer one would look like another game.
const WIDEST: i32 = 540;
const TALLEST_ROW_IN_QUARTERS: i32 = 3;
/// Less than this under the court is too little for a thumb.
const LOWEST_PAD: i32 = 36;

#[derive(Clone, Copy)]
pub struct Layout {
    pub court: Court,
    pub figures: Figures,
    pub hints: Rect,
}

/// Where the score, the lives, the time and the effects are.
#[derive(Clone, Copy)]
pub enum Figures {
    Panel(Rect),
    /// The effects are then in the screen's last line.
    Header(Rect),
}

impl Layout {
    pub fn new(platform: &Platform) -> Self {
        match platform.is_wide() || platform.metrics.class == Class::Tiny {
            true => Layout::with_panel(platform),
            false => Layout::with_header(platform),
        }
    }

    /// Under the court of an upright phone, where a thumb hides nothing.
    pub fn thumb_pad(&self, platform: &Platform) -> Option<Rect> {
        let (court, gap) = (self.court.area, 2 * platform.px(WALL));
        let under = platform
            .screen
            .above(HintBar::line_height(platform) + gap / 2);
        let pad = under
            .below(court.bottom() + gap)
            .inset(platform.px(MARGIN), 0);
        (platform.is_a_phone() && pad.height >= LOWEST_PAD).then_some(pad)
    }

    /// The line that a warning may cover. It keeps off the paddle, and off a finger's button.
    pub fn warning_line(&self, platform: &Platform) -> Rect {
        let (screen, height) = (platform.screen, HintBar::line_height(platform));
        let court = self.court.area;
        match self.figures {
            Figures::Panel(_) if court.bottom() + height > screen.bottom() => {
                court.top_rows(height)
            }
            Figures::Panel(_) if platform.device.has_touch() => {
                screen.bottom_rows(height).left_columns(self.hints.x)
            }
            _ => screen.bottom_rows(height),
        }
    }

    /// A notice covers a header whole, or the tops of its letters would show.
    pub const fn notice_space(&self, platform: &Platform) -> Rect {
        let overhang = platform.px(NOTICE_OVERHANG);
        match self.figures {
            Figures::Header(_) => platform.screen.inset(-overhang, -overhang),
            Figures::Panel(_) => platform.screen,
        }
    }

    fn with_panel(platform: &Platform) -> Self {
        let (margin, wall) = (platform.px(MARGIN), platform.px(WALL));
        let screen = match platform.is_a_phone() {
            true => platform
                .screen
                .inset((platform.screen.width - WIDEST).max(0) / 2, 0),
            false => platform.screen,
        };
        let space = screen
            .inset(margin, 0)
            .below(platform.px(NAME_HEIGHT) + wall)
            .above(platform.px(FOOT));
        let room = space.width - 2 * wall - platform.px(GAP);
        let mut pitch = Court::pitch_within(room - platform.px(NARROWEST_PANEL), space.height);
        // The panel takes what would stretch the bricks too far, until it is as wide as is useful.
        let least = (room - platform.px(WIDEST_PANEL)) / COLUMNS as i32;
        pitch.x = pitch.x.min((pitch.y * 5 / 2).max(least));
        let court = Court::new(space.inset(wall, 0), pitch);

        let left = court.area.right() + wall + platform.px(GAP);
        let footer = screen
            .bottom_rows(HintBar::height_if_room(platform))
            .split_left(left - screen.x)
            .1;
        // Text must not touch the screen's edge.
        let edge = margin.max(1);
        let panel = Rect::new(left, edge, screen.right() - edge - left, footer.y - edge);
        Layout {
            court,
            figures: Figures::Panel(panel),
            hints: if platform.device.has_touch() {
                footer.left_columns(panel.width)
            } else {
                footer
            },
        }
    }

    fn with_header(platform: &Platform) -> Self {
        let (wall, footer) = (platform.px(WALL), HintBar::line_height(platform));
        let header_height = platform.px(HEADER_HEIGHT);
        let space = platform
            .screen
            .inset(platform.px(MARGIN) + wall, 0)
            .below(header_height + wall)
            .above(footer);
        let mut pitch = Court::pitch_within(space.width, space.height);
        if platform.is_a_phone() {
            pitch.y = pitch.y.min(pitch.x * TALLEST_ROW_IN_QUARTERS / 4);
        }
        let mut court = Court::new(space, pitch);
        court.area = Rect::around(space.center(), court.area.width, court.area.height);
        if platform.is_a_phone() && space.height - court.area.height > LOWEST_PAD {
            court.area.y = space.y + 2;
        }

        let header = Rect {
            y: court.area.y - wall - header_height,
            height: header_height,
            ..court.area
        };
        let (figures, hints) = match platform.device.has_touch() {
            true => header
                .inset(-wall, 0)
                .split_left(header.width + 2 * wall - platform.px(BUTTON_WIDTH)),
            false => (header, platform.screen.bottom_rows(footer)),
        };
        Layout {
            court,
            figures: Figures::Header(figures),
            hints,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{device::Device, screen::Screen},
        games::bricks::rules::{Ball, Bonus, Brick, COURT, Cell, Field, Kind, ROWS},
    };
    use embedded_graphics::geometry::Point;

    #[test]
    fn at_320x240_and_240x240_a_unit_is_a_pixel_where_it_always_was() {
        for screen in [Screen::Wide, Screen::Square] {
            for device in [Device::Desktop, Device::Board, Device::Touch] {
                let court = Layout::new(&Platform::bare(screen, device)).court;
                assert_eq!(court.area, COURT.moved(8, 24));
                assert_eq!(
                    (court.unit_at(-40), court.point(Point::new(9, 200))),
                    (-48, Point::new(17, 224))
                );
            }
        }
    }

    #[test]
    fn on_every_screen_bricks_are_whole_and_apart_and_all_is_in_order_inside_the_court() {
        let mut deep = Field::default();
        let last = Cell {
            column: 13,
            row: ROWS as u8 - 1,
        };
        deep.set(last, Some(Brick::new(Kind::Steel, Bonus::Chance)));
        for platform in Platform::samples() {
            let (court, screen) = (Layout::new(&platform).court.holding(&deep), platform.screen);
            assert_eq!(court.area.intersection(screen), court.area, "{screen:?}");
            assert!(
                court.area.width * 2 > screen.width && court.area.height * 3 > screen.height * 2,
                "{screen:?}"
            );

            let brick = court.brick(last);
            assert!(brick.width >= 6 && brick.height >= 2 && court.side(Ball::SIZE) >= 2);
            assert_eq!(brick.top_left(), court.point(last.area().top_left()));
            assert_eq!(brick.right() + 1, court.area.right());
            assert!(
                brick.bottom() + 4 < court.point(Point::new(0, 192)).y,
                "{screen:?}"
            );
            let ys = (0..=COURT.height).map(|y| court.point(Point::new(0, y)).y);
            assert!(ys.clone().is_sorted() && ys.max() <= Some(court.area.bottom()));
            // The paddle goes to the very pixel that the pointer is on, or to one beside it.
            for x in court.area.x..court.area.right() {
                assert!(
                    (0..=1 + court.width(1))
                        .contains(&(court.point(Point::new(court.unit_at(x), 0)).x - x))
                );
            }
        }
    }
}
