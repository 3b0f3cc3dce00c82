//! Where the editor's parts go. From the top: the level's name, its grid, the palette and a line of news.

use super::brush::{PALETTE_ROWS, Slot};
use crate::{
    engine::{metrics::Length, platform::Platform, rect::Rect, widgets::HintBar},
    games::bricks::rules::{COLUMNS, Cell, ROWS},
};
use embedded_graphics::geometry::Point;

const HEADER_HEIGHT: Length = Length([0, 0, 16, 24]);
const TURNER_WIDTH: Length = Length([0, 0, 68, 96]);
const SLOT_HEIGHT: Length = Length([0, 0, 12, 14]);
const MARGIN: i32 = 4;
/// Between the grid and what is above and below it, with its frame.
const GAP: i32 = 3;
const NARROWEST_PANEL: Length = Length([0, 0, 66, 80]);
const WIDEST_PANEL: i32 = 130;

#[derive(Clone, Copy)]
pub struct Layout {
    /// It has the level's number, and turns to the others.
    pub turner: Rect,
    pub name: Rect,
    pub grid: Rect,
    /// From one cell to the next, across and down.
    pub pitch: Point,
    pub palette: Rect,
    pub news: Rect,
    /// For buttons, if the screen is wide enough.
    pub panel: Option<Rect>,
}

impl Layout {
    pub fn new(platform: &Platform) -> Self {
        let (header_height, line) = (platform.px(HEADER_HEIGHT), HintBar::line_height(platform));
        let space = platform
            .screen
            .above(HintBar::height(platform))
            .inset(MARGIN, 0);
        let palette_height = PALETTE_ROWS as i32 * platform.px(SLOT_HEIGHT);
        let besides = header_height + 2 * GAP + palette_height + line;
        let down = ((space.height - besides) / ROWS as i32).min(space.width / COLUMNS as i32 / 2);
        let pitch = Point::new(2 * down, down);
        let (width, height) = (pitch.x * COLUMNS as i32, pitch.y * ROWS as i32);
        let panel_width = Some((space.width - width - 2 * GAP).min(WIDEST_PANEL))
            .filter(|&spare| spare >= platform.px(NARROWEST_PANEL));
        let whole = Rect::around(
            space.center(),
            width + panel_width.map_or(0, |it| it + 2 * GAP),
            height + besides,
        );

        let header = whole.top_rows(header_height).below(1);
        let (turner, name) = header.split_left(platform.px(TURNER_WIDTH));
        let grid = Rect::new(whole.x, header.bottom() + GAP, width, height);
        let palette = Rect {
            y: grid.bottom() + GAP,
            height: palette_height,
            ..grid
        };
        Layout {
            turner,
            name: name.split_left(2 * GAP).1,
            grid,
            pitch,
            palette,
            news: whole.bottom_rows(line),
            panel: panel_width.map(|width| Rect {
                y: grid.y - 1,
                height: palette.bottom() - grid.y + 2,
                ..whole.right_columns(width)
            }),
        }
    }

    /// A pixel short each way, which leaves the joints.
    pub const fn cell(&self, Cell { column, row }: Cell) -> Rect {
        let Point { x, y } = self.pitch;
        Rect::new(
            self.grid.x + column as i32 * x,
            self.grid.y + row as i32 * y,
            x - 1,
            y - 1,
        )
    }

    pub fn cell_nearest(&self, at: Point) -> Cell {
        let index = |at: i32, start: i32, pitch: i32, count: usize| {
            (at.saturating_sub(start) / pitch).clamp(0, count as i32 - 1) as u8
        };
        Cell {
            column: index(at.x, self.grid.x, self.pitch.x, COLUMNS),
            row: index(at.y, self.grid.y, self.pitch.y, ROWS),
        }
    }

    pub const fn slot(&self, slot: Slot) -> Rect {
        let (width, height) = (self.pitch.x, self.palette.height / PALETTE_ROWS as i32);
        Rect::new(
            self.palette.x + slot.column as i32 * width,
            self.palette.y + slot.row as i32 * height,
            width,
            height,
        )
    }

    pub fn slot_at(&self, at: Point) -> Option<Slot> {
        Slot::all().find(|&slot| self.slot(slot).contains(at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::device::Device;

    #[test]
    fn on_every_screen_that_has_it_all_is_in_view_and_bricks_are_full_size() {
        for platform in Platform::samples()
            .filter(|it| it.device == Device::Desktop && !it.metrics.is_compact())
        {
            let (layout, space) = (
                Layout::new(&platform),
                platform.screen.above(HintBar::height(&platform)),
            );
            assert!(layout.pitch.y >= 8, "{space:?}");
            let parts = [
                layout.turner,
                layout.name,
                layout.grid,
                layout.palette,
                layout.news,
            ];
            assert!(
                parts
                    .into_iter()
                    .chain(layout.panel)
                    .all(|part| space.encloses(part)),
                "{space:?}"
            );
        }
    }
}
