//! PNG files as pixels.

use std::{error::Error, fs::File, io::BufReader, path::Path};

#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn read(path: &Path) -> Result<Picture, Box<dyn Error>> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
        // A reference may have been through an optimiser that gave it a palette.
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().ok_or("too large")?];
        let frame = reader.next_frame(&mut bytes)?;
        let pixel = |samples: &[u8]| samples.first_chunk().copied().unwrap_or([samples[0]; 3]);
        Ok(Picture {
            width: frame.width as usize,
            height: frame.height as usize,
            pixels: bytes
                .chunks(frame.color_type.samples())
                .map(pixel)
                .collect(),
        })
    }

    pub fn write(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let mut encoder =
            png::Encoder::new(File::create(path)?, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::NoFilter);
        Ok(encoder
            .write_header()?
            .write_image_data(self.pixels.as_flattened())?)
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// How many pixels have the RGB565 colour that is nearest to `0xRRGGBB`.
    pub fn count(&self, hex: u32) -> usize {
        let reduced = |[red, green, blue]: [u8; 3]| [red >> 3, green >> 2, blue >> 3];
        let [_, wanted @ ..] = hex.to_be_bytes();
        self.pixels
            .iter()
            .filter(|&&pixel| reduced(pixel) == reduced(wanted))
            .count()
    }

    /// This picture faded, with magenta where `other` differs.
    pub fn difference(&self, other: &Picture) -> Picture {
        let mark = |(index, &pixel): (usize, &[u8; 3])| match other.pixels.get(index) {
            Some(&same) if same == pixel => pixel.map(|channel| channel / 4),
            _ => [255, 0, 255],
        };
        Picture {
            pixels: self.pixels.iter().enumerate().map(mark).collect(),
            ..*self
        }
    }
}
