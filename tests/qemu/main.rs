//! The LM3S6965's two images, played in QEMU beside an arcade that gets the same buttons.
//!
//!     boards/lm3s6965/build && cargo test --test qemu -- --nocapture

mod machine;

use machine::{Machine, firmware};
use serde_json::Value;
use std::{fs, thread, time::Duration};
use tricade::{
    Arcade, Button,
    Button::*,
    Colors, Control, Device, Input, Screen, Wake,
    lineup::{
        Everything, Lineup, SmallScreen, Twenty48, WithoutCampaign, WithoutComputer, WithoutHelp,
        WithoutMusic,
    },
    testing::Picture,
};

const KIB: usize = 1024;
const SEED: u64 = 7;
const SCREEN: Screen = Screen::sized::<128, 64>().with_colors(Colors::Mono);

struct Twins<L: Lineup> {
    machine: Machine,
    arcade: Arcade<L>,
}

impl<L: Lineup> Twins<L> {
    fn boot(image: &str, test: &str) -> Self {
        let mut twins = Twins {
            machine: Machine::boot(image, SEED, test),
            arcade: Arcade::with_lineup(SCREEN, Device::Board, SEED),
        };
        twins.compare();
        twins
    }

    /// After each button, both come to rest on the same picture.
    fn tap(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.machine.tap(button);
            self.hold(button, 2);
            self.compare();
        }
    }

    fn hold(&mut self, button: Button, ticks: u32) {
        self.arcade.input(Input::Press(Control::Pad(button)));
        (0..ticks).for_each(|_| self.arcade.tick());
        self.arcade.input(Input::Release(Control::Pad(button)));
    }

    fn compare(&mut self) {
        while self.arcade.wake() != Wake::Never {
            self.arcade.tick();
        }
        self.machine.wait_for(&Picture::from(&self.arcade));
        if self.state()["over"] == true {
            // An ending takes no press at first.
            thread::sleep(Duration::from_secs(1));
        }
    }

    fn state(&self) -> Value {
        serde_json::to_value(self.arcade.state()).unwrap()
    }

    fn assert_within(&mut self, image: &str, ram_budget: usize, flash_budget: usize) {
        let (ram, flash) = (self.machine.ram_used(), flash_used(image));
        println!("{image}: RAM {ram} bytes, flash {flash} bytes");
        assert!((4 * KIB..=ram_budget).contains(&ram), "RAM: {ram}");
        assert!((32 * KIB..=flash_budget).contains(&flash), "flash: {flash}");
    }
}

/// The sum of what the ELF file's segments hold.
fn flash_used(image: &str) -> usize {
    let elf = fs::read(firmware(image)).unwrap();
    let word = |at: usize| u32::from_le_bytes(*elf[at..].first_chunk().unwrap()) as usize;
    let headers = (0..word(44) & 0xffff).map(|index| word(28) + 32 * index);
    headers
        .filter(|&at| word(at) == 1)
        .map(|at| word(at + 16))
        .sum()
}

#[test]
fn the_whole_arcade_plays_each_game() {
    let mut twins =
        Twins::<SmallScreen<WithoutMusic<WithoutCampaign<Everything>>>>::boot("lm3s6965", "arcade");
    twins.tap(&[A]);
    let first = twins.state()["board"].clone();
    twins.tap(&[Right, Right, A, Left, Left, A]);
    assert_ne!(twins.state()["board"], first);

    twins.tap(&[Menu, Up, A, Down, A, Left, Up, Right, Down, B, A]);
    assert_eq!(twins.state()["screen"], "2048");
    assert!(twins.state()["hint"].is_string());

    twins.tap(&[
        Menu, Up, A, Down, A, Down, Down, A, B, Up, Up, A, A, A, Menu, A,
    ]);
    assert_eq!(twins.state()["status"], "ready");
    // Against the wall, the paddle's place does not depend on how long the key was held.
    twins.machine.hold(&["left"], 1500);
    twins.hold(Left, 90);
    twins.tap(&[A]);
    assert_eq!(twins.state()["lives"], 2);
    // Coming back reads the game from its chunk, which takes more stack than anything else.
    twins.tap(&[Menu, Up, A, A, A]);
    assert_eq!(twins.state()["status"], "paused");
    // A puzzle is opened by its shortcut, and the first game waits.
    twins.tap(&[Menu, Up, A, Down, Left, A]);
    assert_eq!(twins.state()["puzzle_number"], 1);
    twins.tap(&[Menu, Up, A, A]);
    twins.assert_within("lm3s6965", 24 * KIB, 256 * KIB);
}

#[test]
fn twenty48_alone_is_small_and_plays_to_its_end() {
    let mut twins =
        Twins::<SmallScreen<WithoutHelp<WithoutMusic<WithoutComputer<Twenty48>>>>>::boot(
            "lm3s6965-2048",
            "alone",
        );
    // QEMU hides the first press of Select, which can then only be A.
    twins.tap(&[A, Left, Up, Right, B, Down]);
    let script = "seed 7\nscreen 128x64\ncolors mono\ndevice board\ngame 2048\n\
        pad left\npad up\npad right\npad b\npad down\nwait 60";
    twins
        .machine
        .wait_for(&Picture::after_script(script).unwrap());

    // The top ten, the settings, and then a grid of 2x2, which is soon full.
    twins.tap(&[
        Menu, Up, Up, A, Right, B, Menu, Up, A, Down, A, B, Up, Up, Left, Left, B,
    ]);
    for button in [Left, Up, Right, Down].into_iter().cycle().take(100) {
        if twins.state()["over"] == false {
            twins.tap(&[button]);
        }
    }
    assert_eq!(twins.state()["over"], true);
    twins.tap(&[Menu, Up, Up, A]);
    assert_eq!(twins.state()["top_ten"].as_array().unwrap().len(), 1);
    twins.tap(&[B, A, Left, Up, Menu, Down, A, Down, A]);
    assert_eq!(twins.state()["score"], 0);
    twins.assert_within("lm3s6965-2048", 12 * KIB, 64 * KIB);
}
