//! One drawing, as the grid squares that are inked.

/// A square is `(x, y)` of its lower left corner, with `y` going up from the baseline.
#[derive(Clone, Default)]
pub struct Glyph {
    pub width: i32,
    pub ink: Vec<(i32, i32)>,
}

impl Glyph {
    pub fn top(&self) -> i32 {
        self.ink.iter().map(|&(_, y)| y + 1).max().unwrap_or(0)
    }

    pub fn bottom(&self) -> i32 {
        self.ink.iter().map(|&(_, y)| y).min().unwrap_or(0)
    }

    /// This letter with `mark` centred on it, the mark's lowest row at `bottom`.
    pub fn with_mark(&self, mark: &Glyph, bottom: i32) -> Glyph {
        let width = self.width.max(mark.width);
        let letter_x = (width - self.width) / 2;
        let mark_x = (width - mark.width + 1) / 2;
        let lift = bottom - mark.bottom();
        let letter = self.ink.iter().map(|&(x, y)| (x + letter_x, y));
        let mark = mark.ink.iter().map(|&(x, y)| (x + mark_x, y + lift));
        Glyph {
            width,
            ink: letter.chain(mark).collect(),
        }
    }

    /// The ink as horizontal runs: `(left, right, y)`.
    pub fn runs(&self) -> impl Iterator<Item = (i32, i32, i32)> {
        self.ink
            .chunk_by(|a, b| *b == (a.0 + 1, a.1))
            .map(|run| (run[0].0, run[0].0 + run.len() as i32, run[0].1))
    }
}
