//! Plays the same input in the real window and in a script, and compares the pictures.

use crate::{
    desktop::{Desktop, eventually, patiently},
    support::{Picture, Player},
};
use serde_json::Value;
use std::{fs, path::Path, thread};

pub const SCALE: usize = 2;
/// A window has the local date and a script has none, unless both are given one.
pub const DATE: &str = "--date=2027-01-04";
const RECORDING: &str = "twin.script";

pub struct Twins {
    pub window: Desktop,
    pub script: Player,
}

impl Twins {
    pub fn new(more: &[&str]) -> Twins {
        Twins::on(Desktop::empty(), more, &[])
    }

    pub fn on(desktop: Desktop, more: &[&str], variables: &[(&str, &str)]) -> Twins {
        let usual = [DATE, "--seed", "7", "--scale", "2", "--data-dir", "."];
        let arguments = [&usual, more].concat();
        let mut twins = Twins {
            window: desktop.with_game(&arguments, variables),
            script: Player::new(&[&arguments[..], &["--record", RECORDING]].concat()),
        };
        // The window has opened under the pointer, which must choose nothing.
        twins.assert_alike();
        twins
    }

    pub fn play(&mut self, xdotool: &str, script: &str) {
        self.window.xdotool(xdotool);
        self.script.play(script);
        self.assert_alike();
    }

    /// Clicks what a script's `click` names, a text or a pixel, too late to be half of a double click.
    pub fn click(&mut self, target: &str) -> Value {
        let state = self.script.play(&format!("click {target}; wait 200"));
        let recording = fs::read_to_string(self.script.path(RECORDING)).unwrap();
        let mut moves = recording
            .lines()
            .filter_map(|line| line.strip_prefix("move "));
        let (x, y) = moves.next_back().unwrap().split_once(' ').unwrap();
        let [x, y] = [x, y].map(|pixel| pixel.parse::<usize>().unwrap() * SCALE);
        self.window.xdotool("sleep 0.6");
        self.window.click(x, y);
        self.assert_alike();
        state
    }

    pub fn assert_alike(&mut self) {
        let frame = self.script.picture();
        assert_shows_one_of(&self.window, &[frame]);
    }
}

pub fn assert_shows_one_of(window: &Desktop, frames: &[Picture]) {
    let matches = |shot: Picture| {
        let mut guesses = frames
            .iter()
            .flat_map(|frame| [(frame, false), (frame, true)]);
        guesses.any(|(frame, by_pixels)| scaled(frame, &shot, by_pixels) == shot)
    };
    if patiently(|| matches(window.screenshot()).then_some(())).is_none() {
        let shot = window.screenshot();
        let name = format!("{}.png", thread::current().name().unwrap()).replace("::", "-");
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        shot.difference(&scaled(&frames[0], &shot, false))
            .write(&file)
            .unwrap();
        panic!(
            "the window is not the scaled framebuffer: see {}",
            file.display()
        );
    }
}

/// Waits until the window is filled by `frame`, at a scale that is no whole step.
pub fn assert_is_filled_by(window: &Desktop, frame: &Picture) {
    eventually("the picture to fill the window", || {
        let shot = window.screenshot();
        let scale = f64::min(
            shot.width as f64 / frame.width as f64,
            shot.height as f64 / frame.height as f64,
        );
        // Only the edges of a pixel are blended, so the window shows its colour at its middle.
        let middle = |index: usize, outer: usize, inner: usize| {
            ((index as f64 + 0.5 - inner as f64 / 2.0) * scale + outer as f64 / 2.0) as usize
        };
        let is_shown = |index: usize| {
            let (x, y) = (index % frame.width, index / frame.width);
            let shown = shot.at(
                middle(x, shot.width, frame.width),
                middle(y, shot.height, frame.height),
            );
            shown
                .into_iter()
                .zip(frame.at(x, y))
                .all(|(a, b)| a.abs_diff(b) <= 2)
        };
        (0..frame.pixels.len()).all(is_shown).then_some(())
    });
}

/// `frame` at the largest whole scale that fits `window`, or else at 1, centred on black.
fn scaled(frame: &Picture, window: &Picture, by_pixels: bool) -> Picture {
    let scale = (window.width / frame.width)
        .min(window.height / frame.height)
        .max(1);
    let spare = |outer: usize, inner: usize| outer as isize - (inner * scale) as isize;
    let left = (spare(window.width, frame.width) + 1).div_euclid(2);
    let top = spare(window.height, frame.height).div_euclid(2);
    let pixel = |index: usize| {
        let x = (index % window.width).checked_add_signed(-left)? / scale;
        let y = (index / window.width).checked_add_signed(-top)? / scale;
        // In a window of odd width, pixels clips the picture's last column of window pixels.
        let clipped = by_pixels && index % window.width >= (window.width + frame.width * scale) / 2;
        (!clipped && x < frame.width && y < frame.height).then(|| frame.at(x, y))
    };
    Picture {
        pixels: (0..window.pixels.len())
            .map(|index| pixel(index).unwrap_or_default())
            .collect(),
        ..*window
    }
}

/// Waits until a replay of the window's `game.script` ends in a state that `is_wanted`.
pub fn recorded(window: &Desktop, is_wanted: impl Fn(&Value) -> bool) -> Player {
    eventually("the recording to get there", || {
        let script = window.recording()?;
        let mut player = Player::new(&[]);
        is_wanted(&player.play(&script)).then_some(player)
    })
}
