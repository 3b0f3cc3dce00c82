//! A small picture of a level.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        rect::Rect,
    },
    games::bricks::{
        rules::{COLUMNS, Cell, CompactKind, Kind, ROWS},
        skin::{self, Role},
    },
};

/// The picture is of at least so many rows, so that a shallow level is not stretched.
const LEAST_ROWS: usize = 11;

#[derive(Default)]
pub struct Miniature([[Option<CompactKind>; COLUMNS]; ROWS]);

impl Miniature {
    /// It keeps an invisible brick's secret.
    pub fn set(&mut self, cell: Cell, kind: Kind) {
        self.0[usize::from(cell.row)][usize::from(cell.column)] =
            kind.is_visible().then(|| kind.into());
    }

    /// From a level's brick letters, row after row.
    #[cfg(feature = "script")]
    pub fn of_letters(letters: &str) -> Self {
        use crate::games::bricks::rules::Rulebook;

        let mut miniature = Miniature::default();
        for (cell, letter) in Cell::all().zip(letters.bytes()) {
            if let Some(brick) = Rulebook::Lbreakout.brick(letter) {
                miniature.set(cell, brick.kind);
            }
        }
        miniature
    }

    /// As large as fits in `room`, in whole pixels for each brick.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        canvas.figure(&Picture(room, &self.0));
    }
}

#[derive(Hash)]
struct Picture<'a>(Rect, &'a [[Option<CompactKind>; COLUMNS]; ROWS]);

impl Figure for Picture<'_> {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (&Picture(room, bricks), theme) = (self, canvas.platform.theme);
        let rows = bricks
            .iter()
            .rposition(|row| row.iter().any(Option::is_some))
            .map_or(0, |last| last + 1)
            .max(LEAST_ROWS) as i32;
        let height = ((room.height - 4) / rows).clamp(1, (room.width / COLUMNS as i32 + 1) / 2 + 1);
        let width = ((room.width - 2) / COLUMNS as i32).min(2 * height);
        let inner =
            Rect::around(room.center(), width * COLUMNS as i32, height * rows).intersection(room);
        if let Some(margin) = [2, 1]
            .into_iter()
            .find(|margin| room.encloses(inner.inset(-margin, -margin)))
        {
            canvas.outlined(
                inner.inset(-margin, -margin),
                margin as usize,
                theme.shadow,
                theme.edge,
            );
        }
        // Joints take a pixel, where a brick can spare it.
        let first = Rect::new(
            inner.x,
            inner.y,
            width - i32::from(width > 3),
            height - i32::from(height > 2),
        );
        for row in canvas.wanted_rows(inner.y, height, rows) {
            for (column, kind) in (0..).zip(bricks[row as usize]) {
                if let Some(kind) = kind {
                    canvas.fill(
                        first.moved(column * width, row * height),
                        skin::of(canvas).color(Role::Brick(kind.into())),
                    );
                }
            }
        }
    }
}
