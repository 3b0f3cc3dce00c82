//! Pixel-snapshot tests, as a crate that depends on Tricade would write them.
//!
//! `cargo test --example snapshot` runs them.

#![cfg(test)]

use embedded_graphics_simulator::SimulatorDisplay;
use tricade::{
    Arcade, Device, FittedPanel, Port, Screen,
    embedded_graphics::{pixelcolor::BinaryColor, prelude::*},
    testing::{FakeBoard, Picture, assert_picture, assert_script},
};

#[test]
fn a_script() {
    // The same seed and input give the same pixels on every machine.
    let script = "seed 7\nscreen 240x240\ngame 2048\nkey left\nwait 59";
    assert_script(script, "docs/examples/snapshot.png");
}

#[test]
fn an_arcade() {
    let arcade = Arcade::new(Screen::Square, Device::Desktop, 1);
    assert_picture(
        &Picture::from(&arcade),
        "tests/snapshots/launcher.240x240.png",
    );
}

#[test]
fn a_port_onto_the_simulators_display() -> Result<(), Box<dyn std::error::Error>> {
    let mut panel = FittedPanel::new(SimulatorDisplay::<BinaryColor>::new(Size::new(128, 64)))?;
    let mut port = Port::new(panel.screen(), 7);
    let mut board = FakeBoard::new("pad down\npad a\npad left\nwait 30")?;
    while board.is_playing() {
        port.step(&mut board, &mut panel)?;
    }
    let picture = Picture::from_fn(panel.target.size(), |at| panel.target.get_pixel(at));
    assert_picture(&picture, "docs/examples/simulator.png");
    Ok(())
}
