//! The example port for e-paper, through the real driver and a fake bus.

use crate::ports::e_paper;
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
use embedded_hal::{delay::DelayNs, digital, spi};
use std::{cell::RefCell, convert::Infallible};
use tricade::testing::{FakeBoard, Picture, assert_picture};

/// The SSD1680's commands.
const WRITE_RAM: u8 = 0x24;
const REFRESH: u8 = 0x20;

#[derive(Default)]
struct Controller {
    is_data: bool,
    command: u8,
    memory: Vec<u8>,
    /// What each refresh has shown, as the player holds it.
    shown: Vec<Picture>,
}

impl Controller {
    fn receive(&mut self, byte: u8) {
        match (self.is_data, byte) {
            (true, _) if self.command == WRITE_RAM => self.memory.push(byte),
            (true, _) => {}
            (false, WRITE_RAM) => self.memory.clear(),
            (false, REFRESH) => self.shown.push(Picture::from_fn(Size::new(296, 128), |at| {
                let bit = (at.x * 128 + 127 - at.y) as usize;
                BinaryColor::from(self.memory[bit / 8] << (bit % 8) & 0x80 != 0)
            })),
            (false, _) => {}
        }
        if !self.is_data {
            self.command = byte;
        }
    }
}

/// The bus, or the pin that tells data from commands.
struct Wire<'a>(&'a RefCell<Controller>);

impl spi::ErrorType for Wire<'_> {
    type Error = Infallible;
}

impl spi::SpiDevice for Wire<'_> {
    fn transaction(&mut self, operations: &mut [spi::Operation<u8>]) -> Result<(), Infallible> {
        for operation in operations {
            let spi::Operation::Write(bytes) = operation else {
                panic!("the panel cannot be read")
            };
            bytes
                .iter()
                .for_each(|&byte| self.0.borrow_mut().receive(byte));
        }
        Ok(())
    }
}

impl digital::ErrorType for Wire<'_> {
    type Error = Infallible;
}

impl digital::OutputPin for Wire<'_> {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.0.borrow_mut().is_data = false;
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.borrow_mut().is_data = true;
        Ok(())
    }
}

/// The busy pin, and the delay.
struct Ready;

impl digital::ErrorType for Ready {
    type Error = Infallible;
}

impl digital::InputPin for Ready {
    fn is_high(&mut self) -> Result<bool, Infallible> {
        Ok(false)
    }

    fn is_low(&mut self) -> Result<bool, Infallible> {
        Ok(true)
    }
}

impl DelayNs for Ready {
    fn delay_ns(&mut self, _: u32) {}
}

/// Each picture that the glass shows, if the `buttons` are pressed so many ticks apart. The last must be the desktop's.
fn refreshes(buttons: &str, ticks: u32) -> Vec<Picture> {
    let script = String::from_iter(
        buttons
            .split(' ')
            .map(|it| format!("pad {it}\nwait {ticks}\n")),
    ) + "wait 280";
    let [controller, unwired] = [(); 2].map(|()| RefCell::default());
    let pins = (Ready, Wire(&controller), Wire(&unwired));
    let (mut port, mut panel) = e_paper::set_up((Wire(&controller), Ready), pins, 7).unwrap();
    let mut board = FakeBoard::new(&script).unwrap();
    while board.is_playing() {
        assert!(port.step(&mut board, &mut panel).is_ok());
    }
    let shown = controller.take().shown;
    if port.arcade().wake() == tricade::Wake::Never {
        let mut expected = Picture::after_script(&format!(
            "seed 7\nscreen 296x128\ncolors mono\ndevice board\n{script}"
        ))
        .unwrap();
        expected
            .pixels
            .iter_mut()
            .for_each(|pixel| *pixel = pixel.map(|channel| !channel));
        assert_eq!(shown.last(), Some(&expected), "{buttons}");
    }
    shown
}

#[test]
fn a_move_of_2048_costs_one_refresh_and_one_that_moves_nothing_costs_none() {
    let moves = " left up right down".repeat(3);
    let shown = refreshes(&format!("down a{moves}"), 200);
    // The launcher, its cursor, and the new game come first.
    assert_eq!(shown.len(), 3 + 12);
    assert_picture(shown.last().unwrap(), "tests/panels/e-paper-2048.png");
    let stuck = |presses| refreshes(&format!("down a{}", " left".repeat(presses)), 100).len();
    assert_eq!(stuck(30), stuck(32));
}

#[test]
fn quick_moves_share_a_refresh() {
    assert_eq!(refreshes("down a left up right down", 0).len(), 4);
}

#[test]
fn in_connect_four_each_press_costs_one_refresh_with_the_slide_and_the_computers_reply_in_it() {
    assert_eq!(refreshes("a right right a left left a", 200).len(), 1 + 7);
    let shown = refreshes("a down right right a left left a", 280);
    assert_eq!(shown.len(), 1 + 8);
    assert_picture(shown.last().unwrap(), "tests/panels/e-paper-connect4.png");
}

#[test]
fn what_never_settles_is_shown_every_five_seconds() {
    assert_eq!(refreshes("b", 15 * 60 - 200).len(), 1 + 3);
}
