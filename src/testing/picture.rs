//! A picture in memory, from a target, a script or a PNG file.

use crate::{
    arcade::{Arcade, lineup::Lineup},
    host::Session,
    script::{self, Script, Step},
};
use core::convert::Infallible;
use embedded_graphics::{image::GetPixel, pixelcolor::Rgb888, prelude::*};
use std::{
    fmt,
    fs::File,
    io::{self, BufReader},
    path::{Path, PathBuf},
    prelude::rust_2024::*,
    vec,
};

/// A file with more is refused before it is decoded.
const MOST_PIXELS: u64 = 8192 * 8192;
const MAGENTA: [u8; 3] = [255, 0, 255];

/// Pixels that can be compared. It is a [`DrawTarget`] too, so a port can take it for its display.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// All black.
    pub fn new(size: Size) -> Self {
        Picture::from_fn(size, |_| Rgb888::BLACK)
    }

    /// From anything that can say what colour each pixel has.
    pub fn from_fn<C: Into<Rgb888>>(size: Size, mut color_at: impl FnMut(Point) -> C) -> Self {
        let points = embedded_graphics::primitives::Rectangle::new(Point::zero(), size).points();
        Picture {
            width: size.width as usize,
            height: size.height as usize,
            pixels: points.map(|at| channels(color_at(at).into())).collect(),
        }
    }

    /// Of a target that can be read back, such as embedded-graphics' `Framebuffer`.
    pub fn of<T: GetPixel<Color: Into<Rgb888>> + OriginDimensions>(target: &T) -> Self {
        Picture::from_fn(target.size(), |at| {
            target.pixel(at).map_or(Rgb888::BLACK, Into::into)
        })
    }

    /// Plays `script`, with the audit on, and gives its last picture. It reads and writes no file,
    /// and prints nothing, so it refuses a `shot`, `state` or `drop` line.
    pub fn after_script(script: &str) -> Result<Self, script::Error> {
        let (mut script, header) = Script::read("the script", script.as_bytes())?;
        let mut session = Session::new(&header, ())?;
        session
            .open(&header)
            .map_err(|cause| script::Error::at("the script", cause))?;
        session.start_auditing()?;
        while let Some(step) = script.next_step()? {
            let played = match step {
                Step::Shot(_) => Err(
                    "only the last picture is given, so end the script in the place of `shot`"
                        .into(),
                ),
                Step::State | Step::Drop(_) => Err(
                    "`state` and `drop` need a host: use `tricade --script`, or a `Session`".into(),
                ),
                step => session.play(step).map_err(|cause| cause.to_string()),
            };
            played.map_err(|cause: String| script::Error::at(script.place(), cause))?;
        }
        session.play(Step::Shot(PathBuf::new()))?;
        Ok(Picture {
            pixels: session.frame().rgb().collect(),
            ..Picture::new(header.screen.size())
        })
    }

    /// From a PNG file of any kind, up to 8192x8192 pixels. Transparency is ignored.
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
        // A reference may have been through an optimiser that gave it a palette.
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        let length = reader
            .output_buffer_size()
            .filter(|_| u64::from(width) * u64::from(height) <= MOST_PIXELS);
        let mut bytes =
            vec![0; length.ok_or(io::Error::other("it has more pixels than 8192x8192"))?];
        let frame = reader.next_frame(&mut bytes)?;
        let pixel = |samples: &[u8]| samples.first_chunk().copied().unwrap_or([samples[0]; 3]);
        Ok(Picture {
            width: frame.width as usize,
            height: frame.height as usize,
            pixels: bytes[..frame.buffer_size()]
                .chunks(frame.color_type.samples())
                .map(pixel)
                .collect(),
        })
    }

    /// As a PNG file.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        let mut encoder =
            png::Encoder::new(File::create(path)?, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    /// One pixel's red, green and blue.
    ///
    /// # Panics
    ///
    /// If it is outside the picture.
    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        assert!(x < self.width, "{x} is outside the picture");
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

    /// This picture faded, with magenta where `other` differs or has no pixel.
    pub fn difference(&self, other: &Picture) -> Picture {
        let mark = |(index, &pixel): (usize, &[u8; 3])| {
            let (x, y) = (index % self.width, index / self.width);
            match x < other.width && y < other.height && other.at(x, y) == pixel {
                true => pixel.map(|channel| channel / 4),
                false => MAGENTA,
            }
        };
        Picture {
            pixels: self.pixels.iter().enumerate().map(mark).collect(),
            ..*self
        }
    }
}

/// What it shows at the moment.
impl<L: Lineup> From<&Arcade<L>> for Picture {
    fn from(arcade: &Arcade<L>) -> Self {
        let mut picture = Picture::new(arcade.size());
        let Ok(()) = arcade.draw(&mut picture.color_converted());
        picture
    }
}

/// Only its size, so that a failed assertion does not print every pixel.
impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Picture({}x{})", self.width, self.height)
    }
}

impl OriginDimensions for Picture {
    fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }
}

impl DrawTarget for Picture {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let area = self.bounding_box();
        for Pixel(at, color) in pixels.into_iter().filter(|pixel| area.contains(pixel.0)) {
            self.pixels[at.y as usize * self.width + at.x as usize] = channels(color);
        }
        Ok(())
    }
}

fn channels(color: Rgb888) -> [u8; 3] {
    [color.r(), color.g(), color.b()]
}
