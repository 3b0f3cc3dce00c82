//! The framebuffer, kept up to date the way a board's panel is: by strips of damage.

use crate::{engine::screen::Screen, port::Driver};
use embedded_graphics::{
    pixelcolor::{Rgb565, Rgb888, raw::RawU16},
    prelude::*,
    primitives::Rectangle,
};
use std::{io, prelude::rust_2024::*, vec};

const STRIP_PIXELS: usize = 320 * 16;

/// A whole picture in memory.
pub struct Frame {
    size: Size,
    pixels: Vec<u16>,
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        self.size
    }
}

impl Frame {
    /// All black.
    pub fn new(screen: Screen) -> Self {
        let size = screen.size();
        Frame {
            size,
            pixels: vec![0; (size.width * size.height) as usize],
        }
    }

    /// Row by row, in RGB565.
    pub fn pixels(&self) -> &[u16] {
        &self.pixels
    }

    /// Paints what has changed since the last frame of `driver`, and says where.
    pub fn refresh(&mut self, driver: &mut Driver) -> Vec<Rectangle> {
        let (mut changed, mut buffer) = (Vec::new(), [0; STRIP_PIXELS]);
        driver.begin_frame();
        while let Some((area, strip)) = driver.next_strip(&mut buffer) {
            let (left, width) = (area.top_left.x as usize, area.size.width as usize);
            let rows = self
                .pixels
                .chunks_mut(self.size.width as usize)
                .skip(area.top_left.y as usize);
            for (painted, row) in strip.chunks(width).zip(rows) {
                row[left..left + width].copy_from_slice(painted);
            }
            changed.push(area);
        }
        changed
    }

    /// Each row of `area`: where it starts, and its pixels' red, green and blue.
    pub fn rows(
        &self,
        area: Rectangle,
    ) -> impl Iterator<Item = (Point, impl Iterator<Item = [u8; 3]>)> {
        area.rows().map(move |y| {
            let start = Point::new(area.top_left.x, y);
            let row = &self.pixels[(y * self.size.width as i32 + start.x) as usize..];
            let colors = row[..area.size.width as usize]
                .iter()
                .map(|&pixel| Rgb888::from(Rgb565::from(RawU16::new(pixel))));
            (start, colors.map(|color| [color.r(), color.g(), color.b()]))
        })
    }

    /// Every pixel's red, green and blue, row by row.
    pub fn rgb(&self) -> impl Iterator<Item = [u8; 3]> {
        self.rows(self.bounding_box()).flat_map(|(_, row)| row)
    }

    /// As a PNG file, unscaled.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.width, self.size.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.rgb().collect::<Vec<_>>().as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}
