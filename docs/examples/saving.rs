//! A port that saves. It plays a move of 2048, is switched off, and comes back with the same game.
//!
//! Here the board, the display and the flash are fakes. `cargo run --example saving` prints both screens' text.

use std::error::Error;
use tricade::{
    FittedPanel, FlashStore, Port, Screen,
    testing::{FakeBoard, FakeFlash, Picture},
};

fn switch_on(flash: &mut FakeFlash, script: &str) -> Result<Vec<String>, Box<dyn Error>> {
    let mut board = FakeBoard::new(script)?;
    let mut panel = FittedPanel::new(Picture::new(Screen::Square.size()))?;
    let mut port = Port::new(panel.screen(), 7);

    // The range is whole pages that nothing else uses. Wrap a blocking driver in `BlockingFlash`.
    let mut store = FlashStore::try_new(flash, 0..64 * 1024)?;
    store.restore(&mut port);
    // Firmware would loop for ever.
    while board.is_playing() {
        port.step_saving(&mut board, &mut panel, &mut store)?;
    }

    let mut texts = Vec::new();
    port.arcade()
        .read_text(|text, _| texts.push(text.to_owned()));
    Ok(texts)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut flash = FakeFlash::erased(16);
    // It saves after two quiet seconds.
    let before = switch_on(&mut flash, "pad down\npad a\npad left\npad up\nwait 180")?;
    let after = switch_on(&mut flash, "pad a")?;
    println!("before: {before:?}\nafter:  {after:?}");
    assert_eq!(before, after);
    Ok(())
}
