//! Where everything goes: the scores beside the grid on a wide screen, above it on a square one.

use crate::engine::{platform::Platform, rect::Rect, widgets::HintBar};

#[derive(Clone, Copy)]
pub struct Layout {
    pub logo: Rect,
    pub score: Rect,
    pub best: Rect,
    /// Where there is room for it.
    pub goal: Option<Rect>,
    pub tray: Rect,
    size: i32,
    side: i32,
    gap: i32,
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
        Layout {
            logo,
            score,
            best,
            goal: platform
                .is_wide()
                .then(|| Rect::new(score.x, room.bottom() - 74, score.width, 74)),
            tray: room,
            size,
            side,
            gap,
        }
    }

    pub const fn cell(&self, cell: usize) -> Rect {
        let pitch = self.side + self.gap;
        let span = self.size * pitch - self.gap;
        let grid = Rect::around(self.tray.center(), span, span);
        let (column, row) = (cell as i32 % self.size, cell as i32 / self.size);
        Rect::new(
            grid.x + column * pitch,
            grid.y + row * pitch,
            self.side,
            self.side,
        )
    }

    /// The y of the gap between rows that is nearest the middle: text there hides the least.
    pub const fn middle_gap(&self) -> i32 {
        self.cell((self.size / 2 * self.size) as usize).y - self.gap / 2
    }
}
