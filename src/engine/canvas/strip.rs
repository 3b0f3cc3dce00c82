//! A piece of the screen in memory, as an embedded-graphics target.

use crate::engine::{color::Color, rect::Rect};
use core::convert::Infallible;
use embedded_graphics::{prelude::*, primitives::Rectangle};

pub struct Strip<'a> {
    /// What `pixels` holds, row by row.
    area: Rect,
    /// The part of `area` that may be drawn on.
    clip: Rect,
    pixels: &'a mut [u16],
}

impl<'a> Strip<'a> {
    pub fn new(area: Rect, pixels: &'a mut [u16]) -> Self {
        let clip = area;
        Strip { area, clip, pixels }
    }

    pub fn touches(&self, area: Rect) -> bool {
        self.clip.overlaps(area)
    }

    /// The same pixels with drawing confined to `bounds`, unless that leaves none.
    pub fn clipped(&mut self, bounds: Rect) -> Option<Strip<'_>> {
        (self.touches(bounds) && !bounds.is_empty()).then(|| Strip {
            area: self.area,
            clip: self.clip.intersection(bounds),
            pixels: self.pixels,
        })
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        // A large processor's vector instructions beat pairs.
        if cfg!(target_pointer_width = "64") {
            return self.each_row(area, |_, row| row.fill(color.into_storage()));
        }
        let pair = u32::from(color.into_storage()) * 0x0001_0001;
        self.change_pairs(area, move |_| pair);
    }

    /// Fills each drawable column from its `top` down.
    pub fn fill_columns(&mut self, top: impl Fn(i32) -> i32, pixel: u16) {
        let (clip, stride) = (self.clip, self.area.width as usize);
        let end = self
            .index(Point::new(clip.x, clip.bottom()))
            .min(self.pixels.len());
        for x in clip.x..clip.right() {
            let mut index = self.index(Point::new(x, top(x).max(clip.y)));
            while let Some(place) = self.pixels[..end].get_mut(index) {
                *place = pixel;
                index += stride;
            }
        }
    }

    /// Halves the brightness.
    pub fn dim(&mut self, area: Rect) {
        /// Drops the bit that each channel shifts into the next.
        const HALVED: u32 = 0x7BEF_7BEF;
        self.change_pairs(area, |pair| (pair >> 1) & HALVED);
    }

    /// Nearly every pixel goes through here, so it works on two at a time, in an unrolled loop.
    fn change_pairs(&mut self, area: Rect, change: impl Fn(u32) -> u32) {
        self.each_row(area, move |_, row| {
            let (first, pairs, last) = bytemuck::pod_align_to_mut::<u16, u32>(row);
            let (blocks, rest) = pairs.as_chunks_mut();
            for [a, b, c, d, e, f, g, h] in blocks {
                (*a, *b, *c, *d) = (change(*a), change(*b), change(*c), change(*d));
                (*e, *f, *g, *h) = (change(*e), change(*f), change(*g), change(*h));
            }
            rest.iter_mut().for_each(|pair| *pair = change(*pair));
            // An odd pixel may be left over at each end.
            if let [pixel] = first {
                *pixel = change((*pixel).into()) as u16;
            }
            if let [pixel] = last {
                *pixel = change((*pixel).into()) as u16;
            }
        });
    }

    /// Visits the drawable part of each row of `area`, with the place of its first pixel.
    pub fn each_row(&mut self, area: Rect, mut visit: impl FnMut(Point, &mut [u16])) {
        let area = self.clip.intersection(area);
        if area.is_empty() {
            return;
        }
        let mut start = self.index(area.top_left());
        for y in area.y..area.bottom() {
            let row = &mut self.pixels[start..start + area.width as usize];
            visit(Point::new(area.x, y), row);
            start += self.area.width as usize;
        }
    }

    fn index(&self, at: Point) -> usize {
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
        for Pixel(at, color) in pixels {
            if self.clip.contains(at) {
                self.pixels[self.index(at)] = color.into_storage();
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        self.fill((*area).into(), color);
        Ok(())
    }
}
