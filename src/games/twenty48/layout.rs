//! Where everything goes: the scores beside the grid on a wide screen, above it on a square one.

use crate::engine::{platform::Platform, rect::Rect, widgets::HintBar};
use core::ops::Range;

#[derive(Clone, Copy)]
pub struct Layout {
    pub logo: Rect,
    pub score: Rect,
    pub best: Rect,
    /// Where there is room for it.
    pub goal: Option<Rect>,
    pub tray: Rect,
    size: i32,
    first_cell: Rect,
    gap: i32,
    /// 65536 / `size`, rounded up. Cells are looked up for every strip, and a Cortex-M0 cannot divide.
    reciprocal: i32,
}

impl Layout {
    pub fn new(platform: Platform, size: usize) -> Self {
        let space = platform
            .screen
            .top_rows(platform.screen.height - HintBar::HEIGHT);
        let (logo, score, best, room) = if platform.is_wide() {
            let space = space.inset(4, 0).split_top(4).1;
            let room = space
                .right_columns(space.height - 1)
                .top_rows(space.height - 1);
            let (logo, rest) = space
                .left_columns(space.width - room.width - 4)
                .split_top(40);
            let best = rest.top_rows(42);
            (logo, best.moved(0, 46), best, room)
        } else {
            let (header, rest) = space.split_top(31);
            let room = Rect::around(rest.center(), rest.height, rest.height);
            let (logo, rest) = Rect {
                y: 2,
                height: header.height - 5,
                ..room
            }
            .split_left(62);
            let score = rest.moved(3, 0).left_columns(rest.width / 2 - 3);
            (logo, score, rest.right_columns(score.width), room)
        };

        let size = size as i32;
        let gap = (18 / size).clamp(1, 6);
        let side = (room.width - gap * (size - 1) - 2 * gap.max(2)) / size;
        let span = size * (side + gap) - gap;
        Layout {
            logo,
            score,
            best,
            goal: platform
                .is_wide()
                .then(|| Rect::new(score.x, room.bottom() - 74, score.width, 74)),
            tray: room,
            size,
            first_cell: Rect::around(room.center(), span, span)
                .left_columns(side)
                .top_rows(side),
            gap,
            reciprocal: 0x1_0000 / size + 1,
        }
    }

    pub const fn cell(&self, cell: usize) -> Rect {
        let row = (cell as i32 * self.reciprocal) >> 16;
        let column = cell as i32 - row * self.size;
        let pitch = self.first_cell.width + self.gap;
        self.first_cell.moved(column * pitch, row * pitch)
    }

    /// The cells of each row.
    pub fn rows(&self) -> impl Iterator<Item = Range<usize>> {
        let size = self.size as usize;
        (0..size).map(move |row| row * size..(row + 1) * size)
    }

    /// The tray at the height of `cell`.
    pub const fn band(&self, cell: usize) -> Rect {
        Rect {
            x: self.tray.x,
            width: self.tray.width,
            ..self.cell(cell)
        }
    }

    /// Of the corners of a cell or a tile with this `side`.
    pub const fn radius(side: i32) -> usize {
        match side {
            ..24 => 1,
            24..36 => 2,
            36..48 => 3,
            48.. => 4,
        }
    }

    /// The y of the gap between rows that is nearest the middle: text there hides the least.
    pub const fn middle_gap(&self) -> i32 {
        self.cell((self.size / 2 * self.size) as usize).y - self.gap / 2
    }
}
