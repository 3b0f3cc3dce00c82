//! The picture that a failed snapshot leaves.

use super::Picture;
use embedded_graphics::{
    mono_font::{MonoTextStyle, ascii::FONT_10X20},
    pixelcolor::Rgb888,
    prelude::*,
    primitives::Rectangle,
    text::{Baseline, Text},
};
use std::{prelude::rust_2024::*, vec};

/// Each part is enlarged to about this, along its longer side.
const PART_SIDE: usize = 640;
const MARGIN: u32 = 12;
const CAPTION: Size = Size::new(100, 28);
const BACKDROP: Rgb888 = Rgb888::new(96, 96, 96);

/// The expected, the actual and their difference, enlarged and captioned. With nothing expected, only the actual.
pub fn side_by_side(expected: Option<&Picture>, actual: &Picture) -> Picture {
    let difference = expected.map(|expected| actual.difference(expected));
    let parts = match expected.zip(difference.as_ref()) {
        Some((expected, difference)) => vec![
            ("Expected", expected),
            ("Actual", actual),
            ("Difference", difference),
        ],
        None => vec![("Actual", actual)],
    };
    let largest = parts.iter().fold(Size::new(1, 1), |size, (_, part)| {
        size.component_max(part.size())
    });
    let scale = match largest.width.max(largest.height) as usize {
        side @ ..=PART_SIDE => PART_SIDE.div_ceil(side).min(16) as u32,
        _ => 1,
    };
    let pitch = (largest.width * scale).max(CAPTION.width) + MARGIN;
    let size = Size::new(
        MARGIN + pitch * parts.len() as u32,
        CAPTION.height + largest.height * scale + MARGIN,
    );
    let mut sheet = Picture::from_fn(size, |_| BACKDROP);
    for (x, (caption, part)) in (MARGIN as i32..).step_by(pitch as usize).zip(parts) {
        let style = MonoTextStyle::new(&FONT_10X20, Rgb888::WHITE);
        let Ok(_) =
            Text::with_baseline(caption, Point::new(x, 4), style, Baseline::Top).draw(&mut sheet);
        for (at, &[red, green, blue]) in part.bounding_box().points().zip(&part.pixels) {
            let corner = Point::new(x, CAPTION.height as i32) + at * scale as i32;
            let Ok(()) = sheet.fill_solid(
                &Rectangle::new(corner, Size::new_equal(scale)),
                Rgb888::new(red, green, blue),
            );
        }
    }
    sheet
}
