//! What each script command means, as inputs and ticks.

use super::{
    error::{Error, Result, fail, quoted},
    lines::split_word,
};
use crate::{
    engine::{
        input::{Button, Control, Input, Key},
        screen::Screen,
    },
    host::OwnedReply,
};
use embedded_graphics::geometry::Point;
use std::{format, path::PathBuf, prelude::rust_2024::*, vec};
use strum::VariantArray;

/// Nearly two days of play.
pub const LONGEST_WAIT: u32 = 10_000_000;

const KEYS: [(&str, Key); 20] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("enter", Key::Enter),
    ("space", Key::Char(' ')),
    ("esc", Key::Escape),
    ("tab", Key::Tab),
    ("shift+tab", Key::BackTab),
    ("backspace", Key::Backspace),
    ("pageup", Key::PageUp),
    ("pagedown", Key::PageDown),
    ("ctrl+z", Key::Undo),
    ("ctrl+y", Key::Redo),
    ("f11", Key::F11),
    ("back", Key::Back),
    ("delete", Key::Delete),
    ("f2", Key::F2),
    ("ctrl+o", Key::Open),
    ("ctrl+s", Key::Save),
];

/// One of the things that a command comes down to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Give the arcade this input.
    Input(Input),
    /// Lay all out anew, for a screen of this size.
    Resize(Screen),
    /// Click this text, wherever it is on the screen.
    ClickOn(String),
    /// Run this many ticks.
    Wait(u32),
    /// Tell the arcade this.
    Reply(OwnedReply),
    /// Write the picture to this file.
    Shot(PathBuf),
    /// Print the state.
    State,
    /// Drop this file on the window.
    Drop(PathBuf),
}

pub fn parse(line: &str) -> Result<Vec<Step>> {
    let (name, rest) = split_word(line);
    let mut arguments: Vec<&str> = rest.split_whitespace().collect();
    let (name, device) = (
        name.to_ascii_lowercase(),
        arguments.first().map(|word| word.to_ascii_lowercase()),
    );
    if let ("hold" | "release", Some(device)) = (name.as_str(), &device) {
        arguments[0] = device;
    }
    let only = |input| vec![Step::Input(input)];
    Ok(match (name.as_str(), &arguments[..]) {
        ("key", [name]) => tap(key(name)?, 1).into(),
        ("pad", [name]) => [&tap(button(name)?, 2)[..], &[Step::Wait(2)]].concat(),
        ("type", _) => rest
            .chars()
            .flat_map(|c| tap(Control::Key(Key::Char(c)), 1))
            .collect(),
        ("hold", ["key", name]) => only(Input::Press(key(name)?)),
        ("hold", ["pad", name]) => only(Input::Press(button(name)?)),
        ("hold", ["pointer"]) => only(Input::PointerPress),
        ("release", ["key", name]) => only(Input::Release(key(name)?)),
        ("release", ["pad", name]) => only(Input::Release(button(name)?)),
        ("release", ["pointer"]) => only(Input::PointerRelease),
        ("cancel", []) => only(Input::PointerCancel),
        ("tap", [x, y]) => only(Input::Tap(point(x, y)?)),
        ("move", [x, y]) => only(Input::PointerMove(point(x, y)?)),
        ("click", [first, ..]) if first.starts_with(['"', '“']) => vec![click_on(rest.trim())?],
        ("click", [x, y]) => click(point(x, y)?).into(),
        ("wheel", [notches]) => only(Input::Wheel(number(notches)?)),
        ("resize", [size]) => vec![Step::Resize(parse_screen(size).map_err(Error::new)?)],
        ("date", [date]) => vec![Step::Reply(OwnedReply::Date(
            date.parse().map_err(Error::new)?,
        ))],
        ("blur", []) => only(Input::Blur),
        ("wait", [ticks]) => vec![wait(ticks)?],
        ("shot", [_, ..]) => vec![Step::Shot(rest.trim().into())],
        ("drop", [_, ..]) => vec![Step::Drop(rest.trim().into())],
        ("reply", [_, ..]) => vec![Step::Reply(
            serde_json::from_str(rest).map_err(|cause| Error::at("it is not a reply", cause))?,
        )],
        ("state", []) => vec![Step::State],
        _ => fail!("{}", misuse(split_word(line).0)),
    })
}

fn misuse(name: &str) -> String {
    let needs = match name.to_ascii_lowercase().as_str() {
        "key" => "one key",
        "pad" => "one button",
        "hold" | "release" => "`key K`, `pad B` or `pointer`",
        "move" | "tap" => "X and Y",
        "click" => "X and Y, or a text in double quotes",
        "wheel" => "a number of notches",
        "resize" => "a size, such as 240x320",
        "date" => "a day, such as 2027-01-04",
        "wait" => "a number of ticks",
        "shot" | "drop" => "a file name",
        "reply" => "some JSON",
        "blur" | "cancel" | "state" => "nothing after it",
        _ => return format!("{} is not a command", quoted(name)),
    };
    format!("`{name}` needs {needs}")
}

fn tap(control: Control, ticks: u32) -> [Step; 3] {
    [
        Step::Input(Input::Press(control)),
        Step::Wait(ticks),
        Step::Input(Input::Release(control)),
    ]
}

pub fn click(at: Point) -> [Step; 4] {
    [
        Step::Input(Input::PointerMove(at)),
        Step::Input(Input::PointerPress),
        Step::Wait(1),
        Step::Input(Input::PointerRelease),
    ]
}

/// All between the first quote and the last is the text, so nothing in it needs escaping.
fn click_on(quoted: &str) -> Result<Step> {
    let inner = quoted.strip_prefix(['"', '“']);
    match inner.and_then(|rest| rest.strip_suffix(['"', '”'])) {
        Some(text) => Ok(Step::ClickOn(text.to_owned())),
        None => fail!("the text after `click` needs a closing quote, with nothing after it"),
    }
}

fn key(name: &str) -> Result<Control> {
    let by_number = || char::from_u32(u32::from_str_radix(name.strip_prefix("U+")?, 16).ok()?);
    match name.parse().ok().or_else(by_number) {
        Some(character) => Ok(Key::Char(character)),
        None => look_up(name, &KEYS, "a character or a key"),
    }
    .map(Control::Key)
}

/// What follows `hold` or `release` to mean `control`.
pub fn name_of(control: Control) -> String {
    let named = KEYS.iter().find(|(_, key)| Control::Key(*key) == control);
    match (named, control) {
        (Some((name, _)), _) => format!("key {name}"),
        (_, Control::Pad(button)) => format!("pad {}", <&str>::from(button)),
        (None, Control::Key(Key::Char(c))) if c.is_alphanumeric() || c.is_ascii_graphic() => {
            format!("key {c}")
        }
        (None, Control::Key(Key::Char(c))) => format!("key U+{:04X}", u32::from(c)),
        (None, _) => unreachable!("{control:?} has no name in scripts"),
    }
}

fn button(name: &str) -> Result<Control> {
    let buttons = Button::VARIANTS.iter().map(|&it| (it.into(), it));
    look_up(name, &Vec::from_iter(buttons), "a button").map(Control::Pad)
}

pub fn look_up<T: Copy>(name: &str, table: &[(&str, T)], what: &str) -> Result<T> {
    let found = table
        .iter()
        .find(|entry| entry.0.eq_ignore_ascii_case(name));
    found.map(|entry| entry.1).ok_or_else(|| {
        let names: Vec<&str> = table.iter().map(|entry| entry.0).collect();
        Error::new(format_args!(
            "{} is not {what} ({})",
            quoted(name),
            names.join(", ")
        ))
    })
}

pub fn number<T: std::str::FromStr>(word: &str) -> Result<T> {
    let fault = |_| {
        Error::new(format_args!(
            "{} is not a whole number, or is out of range",
            quoted(word)
        ))
    };
    word.parse().map_err(fault)
}

/// Reads a `screen` line's value, such as `320x240`. It may be one that only a phone can have.
pub fn parse_screen(text: &str) -> core::result::Result<Screen, &'static str> {
    let sides = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let screen = sides.and_then(|(width, height)| Screen::for_a_phone(width, height).ok());
    screen.ok_or("the screen must be WIDTHxHEIGHT, from 128x64 to 480x480")
}

fn point(x: &str, y: &str) -> Result<Point> {
    Ok(Point::new(number(x)?, number(y)?))
}

fn wait(word: &str) -> Result<Step> {
    let ticks: u64 = number(word)?;
    if ticks > LONGEST_WAIT.into() {
        fail!("a wait is {LONGEST_WAIT} ticks at most");
    }
    Ok(Step::Wait(ticks as u32))
}
