//! The framebuffer, kept up to date the way a board's panel is: by strips of damage.

use embedded_graphics::{
    pixelcolor::{Rgb565, Rgb888, raw::RawU16},
    prelude::*,
    primitives::Rectangle,
};
use tricade::{Arcade, Damage, Screen};

const STRIP_PIXELS: usize = 320 * 16;

pub struct Frame {
    pub size: Size,
    pixels: Vec<u16>,
    damage: Damage,
}

impl Frame {
    pub fn new(screen: Screen) -> Self {
        let size = screen.size();
        Frame {
            size,
            pixels: vec![0; (size.width * size.height) as usize],
            damage: Damage::new(),
        }
    }

    pub fn pixels(&self) -> &[u16] {
        &self.pixels
    }

    pub fn area(&self) -> Rectangle {
        Rectangle::new(Point::zero(), self.size)
    }

    /// Paints what has changed, and says where.
    pub fn refresh(&mut self, arcade: &Arcade) -> Vec<Rectangle> {
        arcade.find_damage(&mut self.damage);
        let mut changed = Vec::new();
        let mut buffer = [0; STRIP_PIXELS];
        while let Some(area) = self.damage.take_strip(buffer.len()) {
            let (left, width) = (area.top_left.x as usize, area.size.width as usize);
            let rows = self
                .pixels
                .chunks_mut(self.size.width as usize)
                .skip(area.top_left.y as usize);
            for (painted, row) in arcade.paint(area, &mut buffer).chunks(width).zip(rows) {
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

    pub fn rgb(&self) -> impl Iterator<Item = [u8; 3]> {
        self.rows(self.area()).flat_map(|(_, row)| row)
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.width, self.size.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.rgb().collect::<Vec<_>>().as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}
