//! A pixel-snapshot test, as a crate that depends on Tricade would write it.
//!
//! `cargo test --example snapshot` runs it.

#![cfg(test)]

use std::{error::Error, fs::File, io::BufReader};
use tricade::{
    Arcade, Control, Device, GameId, Input, Key, Screen, Setup,
    embedded_graphics::{
        pixelcolor::{Rgb565, Rgb888, raw::RawU16},
        prelude::*,
        primitives::Rectangle,
    },
};

const REFERENCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/examples/snapshot.png");

/// Each pixel's red, green and blue, row by row.
fn picture(arcade: &Arcade, screen: Screen) -> Vec<u8> {
    let area = Rectangle::new(Point::zero(), screen.size());
    let mut pixels = vec![0; area.points().count()];
    let colors = arcade
        .paint(area, &mut pixels)
        .iter()
        .map(|&pixel| Rgb888::from(Rgb565::from(RawU16::new(pixel))));
    colors
        .flat_map(|color| [color.r(), color.g(), color.b()])
        .collect()
}

#[test]
fn a_move_to_the_left_looks_as_it_did() -> Result<(), Box<dyn Error>> {
    // The same seed and input give the same pixels on every machine.
    let mut arcade = Arcade::new(Screen::Square, Device::Desktop, 7);
    arcade.open(GameId::Twenty48, &Setup::default())?;
    arcade.input(Input::Press(Control::Key(Key::Left)));
    arcade.input(Input::Release(Control::Key(Key::Left)));
    (0..60).for_each(|_| arcade.tick());

    let mut reader = png::Decoder::new(BufReader::new(File::open(REFERENCE)?)).read_info()?;
    let mut expected = vec![0; 240 * 240 * 3];
    reader.next_frame(&mut expected)?;
    assert!(
        picture(&arcade, Screen::Square) == expected,
        "it is not {REFERENCE}"
    );
    Ok(())
}
