//! A piece of the screen in memory, as an embedded-graphics target.
//!
//! Its pixels are private to this file, so nothing reaches them but by a `DrawTarget` call.

use crate::engine::{color::Color, rect::Rect};
use core::convert::Infallible;
use embedded_graphics::{prelude::*, primitives::Rectangle};

/// An area that is narrower is quicker to fill by columns.
const NARROW: usize = 4;
/// A row that is this long repays the finding of its aligned pairs of pixels.
const LONG: usize = 40;

pub struct Strip<'a> {
    /// What `pixels` holds, row by row.
    area: Rect,
    /// The part of `area` that may be drawn on.
    clip: Rect,
    encoding: Encoding,
    pixels: &'a mut [u16],
}

impl<'a> Strip<'a> {
    pub const fn new(area: Rect, pixels: &'a mut [u16]) -> Self {
        Strip {
            area,
            clip: area,
            encoding: Encoding {
                is_dimmed: false,
                swaps_bytes: false,
            },
            pixels,
        }
    }

    /// With each pixel's two bytes the other way round, if `swaps`.
    pub const fn swapping_bytes(mut self, swaps: bool) -> Self {
        self.encoding.swaps_bytes = swaps;
        self
    }

    pub const fn touches(&self, area: Rect) -> bool {
        self.clip.overlaps(area)
    }

    /// The same pixels with drawing confined to `bounds`, unless that leaves none.
    pub fn clipped(&mut self, bounds: Rect) -> Option<Strip<'_>> {
        (self.touches(bounds) && !bounds.is_empty()).then(|| Strip {
            clip: self.clip.intersection(bounds),
            pixels: self.pixels,
            ..*self
        })
    }

    /// While it is dimmed, every colour is drawn at half its brightness.
    pub const fn set_dimmed(&mut self, is_dimmed: bool) {
        self.encoding.is_dimmed = is_dimmed;
    }

    const fn index(&self, at: Point) -> usize {
        ((at.y - self.area.y) * self.area.width + at.x - self.area.x) as usize
    }
}

impl Dimensions for Strip<'_> {
    fn bounding_box(&self) -> Rectangle {
        self.clip.into()
    }
}

impl DrawTarget for Strip<'_> {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        // Relative to the clip's corner, one unsigned comparison checks both ends of each axis.
        let Rect {
            x,
            y,
            width,
            height,
        } = self.clip;
        let (stride, start) = (self.area.width as u32, self.index(self.clip.top_left()));
        let (encoding, visible) = (self.encoding, &mut self.pixels[start..]);
        for Pixel(at, color) in pixels {
            let (column, row) = (at.x.wrapping_sub(x) as u32, at.y.wrapping_sub(y) as u32);
            if column < width as u32 && row < height as u32 {
                visible[(row * stride + column) as usize] = encoding.of(color);
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        let area = self.clip.intersection((*area).into());
        if area.is_empty() {
            return Ok(());
        }
        let (pixel, width) = (self.encoding.of(color), area.width as usize);
        let (start, stride) = (self.index(area.top_left()), self.area.width as usize);
        let pixels = &mut self.pixels[start..][..(area.height as usize - 1) * stride + width];
        match width {
            // A large processor's vector instructions beat all of the others.
            _ if cfg!(target_pointer_width = "64") => {
                pixels
                    .chunks_mut(stride)
                    .for_each(|row| row[..width].fill(pixel));
            }
            _ if width == stride => fill_by_pairs(pixels, pixel),
            ..NARROW => fill_by_columns(pixels, stride, width, pixel),
            NARROW..LONG => fill_by_fours(pixels, stride, width, pixel),
            LONG.. => pixels
                .chunks_mut(stride)
                .for_each(|row| fill_by_pairs(&mut row[..width], pixel)),
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Encoding {
    is_dimmed: bool,
    swaps_bytes: bool,
}

impl Encoding {
    fn of(self, color: Color) -> u16 {
        /// Drops the bit that each channel shifts into the next.
        const HALVED: u16 = 0x7BEF;
        let pixel = match self.is_dimmed {
            true => (color.into_storage() >> 1) & HALVED,
            false => color.into_storage(),
        };
        if self.swaps_bytes {
            pixel.swap_bytes()
        } else {
            pixel
        }
    }
}

// Nearly every pixel of a board goes through one of these three. They are never inlined, so that
// each loop keeps its values in a Cortex-M0's few registers.

#[inline(never)]
fn fill_by_columns(pixels: &mut [u16], stride: usize, width: usize, pixel: u16) {
    for mut index in 0..width {
        while let Some(place) = pixels.get_mut(index) {
            (*place, index) = (pixel, index + stride);
        }
    }
}

/// For a `width` of four or more. A row's last three may overlap those before them.
#[inline(never)]
fn fill_by_fours(pixels: &mut [u16], stride: usize, width: usize, pixel: u16) {
    let mut start = 0;
    while let Some(row) = pixels.get_mut(start..start + width) {
        for [a, b, c, d] in row.as_chunks_mut().0 {
            (*a, *b, *c, *d) = (pixel, pixel, pixel, pixel);
        }
        if let [.., a, b, c] = row {
            (*a, *b, *c) = (pixel, pixel, pixel);
        }
        start += stride;
    }
}

/// It writes two at a time, sixteen a turn.
#[inline(never)]
fn fill_by_pairs(row: &mut [u16], pixel: u16) {
    let pair = u32::from(pixel) * 0x0001_0001;
    let (first, pairs, last) = bytemuck::pod_align_to_mut::<u16, u32>(row);
    let (blocks, rest) = pairs.as_chunks_mut();
    for [a, b, c, d, e, f, g, h] in blocks {
        (*a, *b, *c, *d) = (pair, pair, pair, pair);
        (*e, *f, *g, *h) = (pair, pair, pair, pair);
    }
    rest.fill(pair);
    // An odd pixel may be left over at each end.
    if let [odd] = first {
        *odd = pixel;
    }
    if let [odd] = last {
        *odd = pixel;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_is_clipped_and_dimmed() {
        let mut pixels = [0; 6];
        let mut strip = Strip::new(Rect::new(10, 20, 3, 2), &mut pixels);
        let Ok(()) = strip.fill_solid(&Rect::new(-5, -5, 17, 26).into(), Color::WHITE);
        strip.set_dimmed(true);
        let Ok(()) = strip.draw_iter([12, 13].map(|x| Pixel(Point::new(x, 21), Color::WHITE)));
        assert_eq!(pixels, [0xFFFF, 0xFFFF, 0, 0, 0, 0x7BEF]);
    }

    #[test]
    fn columns_and_fours_fill_an_area_of_any_width_and_no_more() {
        let stride = 12;
        for width in 1..=stride {
            let length = 2 * stride + width;
            let expected: Vec<u16> = (0..length)
                .map(|at| u16::from(at % stride < width))
                .collect();
            let mut actual = vec![0; length];
            match width {
                ..NARROW => fill_by_columns(&mut actual, stride, width, 1),
                _ => fill_by_fours(&mut actual, stride, width, 1),
            }
            assert_eq!(actual, expected);
        }
    }

    #[test]
    fn pairs_fill_a_row_of_any_length_and_alignment_and_no_more() {
        for (start, length) in (0..2).flat_map(|start| (0..40).map(move |length| (start, length))) {
            let (mut actual, mut expected) = ([0; 44], [0; 44]);
            fill_by_pairs(&mut actual[start..][..length], 7);
            expected[start..][..length].fill(7);
            assert_eq!(actual, expected);
        }
    }
}
