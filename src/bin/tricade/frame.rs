//! The framebuffer, kept up to date the way a board's panel is: by strips of damage.

use embedded_graphics::{
    pixelcolor::{Rgb565, Rgb888, raw::RawU16},
    prelude::*,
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

    /// Paints what has changed, and says whether anything had.
    pub fn refresh(&mut self, arcade: &Arcade) -> bool {
        arcade.find_damage(&mut self.damage);
        let changed = !self.damage.is_empty();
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
        }
        changed
    }

    /// Each pixel's red, green and blue, row by row.
    pub fn rgb(&self) -> impl Iterator<Item = [u8; 3]> {
        let widen = |&pixel| Rgb888::from(Rgb565::from(RawU16::new(pixel)));
        self.pixels
            .iter()
            .map(widen)
            .map(|color| [color.r(), color.g(), color.b()])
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
