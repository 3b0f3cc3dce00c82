//! Enlarges the frame on the processor.
//!
//! A window pixel that lies across the edge between two of the frame's takes its share of each. So
//! the frame's pixels all look the same size at any scale, and at a whole step nothing is blended.

use super::viewport::Viewport;
use embedded_graphics::primitives::Rectangle;
use std::ops::Range;

const WHOLE_SHARE: u32 = 256;

/// What one column or row of the window shows.
#[derive(Clone, Copy)]
struct Tap {
    /// A column or a row of the frame.
    first: usize,
    /// Of the one after it, in 256ths.
    share: u32,
}

pub struct Scaler {
    pub viewport: Viewport,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
}

impl Scaler {
    pub fn new(viewport: Viewport) -> Self {
        let Viewport {
            scale,
            origin,
            frame,
            window,
        } = viewport;
        let taps = |length: u32, origin: f64, count: u32| {
            let tap = |index| {
                let start = (f64::from(index) - origin) / scale;
                let first = start.floor().clamp(0.0, f64::from(count - 1));
                let beyond = (start - first - 1.0) * scale + 1.0;
                let has_next = first + 1.0 < count.into();
                Tap {
                    first: first as usize,
                    share: if has_next {
                        (beyond * f64::from(WHOLE_SHARE)).round() as u32
                    } else {
                        0
                    },
                }
            };
            (0..length).map(tap).collect()
        };
        Scaler {
            columns: taps(window.width, origin[0], frame.width),
            rows: taps(window.height, origin[1], frame.height),
            viewport,
        }
    }

    /// Paints the part of `window` that shows `area`. `source` gives these columns of one row of the
    /// frame. All pixels are `0xRRGGBB`.
    pub fn paint(
        &self,
        area: Rectangle,
        source: impl Fn(usize, Range<usize>) -> Vec<u32>,
        window: &mut [u32],
    ) {
        let target = self.viewport.to_window(area);
        let span = |range: Range<i32>| range.start as usize..range.end as usize;
        let (xs, ys) = (span(target.columns()), span(target.rows()));
        let columns = &self.columns[xs.clone()];
        let (Some(left), Some(right)) = (columns.first(), columns.last()) else {
            return;
        };
        let widened = |y| -> Vec<u32> {
            let row = source(
                y,
                left.first..right.first + 1 + usize::from(right.share > 0),
            );
            let sample = |tap: &Tap| match (&row[tap.first - left.first..], tap.share) {
                (pair, 0) => pair[0],
                (pair, share) => blend(pair[0], pair[1], share),
            };
            columns.iter().map(sample).collect()
        };
        // The row of the frame that was last widened, which the next few of the window show too.
        let mut current = (usize::MAX, Vec::new());
        for y in ys {
            let Tap { first, share } = self.rows[y];
            if current.0 != first {
                current = (first, widened(first));
            }
            let line = &mut window[y * self.columns.len()..][xs.clone()];
            line.copy_from_slice(&current.1);
            if share > 0 {
                current = (first + 1, widened(first + 1));
                line.iter_mut()
                    .zip(&current.1)
                    .for_each(|(pixel, &next)| *pixel = blend(*pixel, next, share));
            }
        }
    }
}

fn blend(from: u32, to: u32, share: u32) -> u32 {
    let channels = |mask: u32| {
        (((from & mask) * (WHOLE_SHARE - share) + (to & mask) * share) / WHOLE_SHARE) & mask
    };
    channels(0xFF_00FF) | channels(0x00_FF00)
}

#[cfg(test)]
mod tests {
    use super::*;
    use embedded_graphics::prelude::*;

    const FRAME: Size = Size::new(4, 2);

    fn painted(
        window: (u32, u32),
        pixels: [u32; 8],
        areas: &[Rectangle],
        mut shown: Vec<u32>,
    ) -> Vec<u32> {
        let scaler = Scaler::new(Viewport::new(FRAME, window.into(), false));
        for &area in areas {
            scaler.paint(
                area,
                |y, columns| pixels[4 * y..][columns].to_vec(),
                &mut shown,
            );
        }
        shown
    }

    fn whole(window: (u32, u32), pixels: [u32; 8]) -> Vec<u32> {
        painted(
            window,
            pixels,
            &[Rectangle::new(Point::zero(), FRAME)],
            vec![0; (window.0 * window.1) as usize],
        )
    }

    #[test]
    fn a_whole_step_repeats_pixels_and_any_other_blends_only_at_their_edges() {
        let pixels = [0, 200, 0, 200, 100, 100, 100, 100];
        assert_eq!(whole((8, 4), pixels)[..16], [[0, 0, 200, 200]; 4].concat());
        let at_one_and_a_half = [
            [0, 100, 200, 0, 100, 200],
            [50, 100, 150, 50, 100, 150],
            [100; 6],
        ];
        assert_eq!(whole((6, 3), pixels), at_one_and_a_half.concat());
    }

    #[test]
    fn painting_only_what_changed_gives_the_whole_picture() {
        let before = [1, 2, 3, 4, 5, 6, 7, 8].map(|grey| grey * 0x10_1010);
        for window in (4..30).flat_map(|width| (2..15).map(move |height| (width, height))) {
            for index in 0..8 {
                let (mut after, at) = (before, Point::new(index % 4, index / 4));
                after[index as usize] = 0xFF_FFFF;
                let changed = [Rectangle::new(at, Size::new(1, 1))];
                assert_eq!(
                    painted(window, after, &changed, whole(window, before)),
                    whole(window, after),
                    "{window:?}"
                );
            }
        }
    }
}
