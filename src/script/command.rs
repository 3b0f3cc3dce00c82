//! What each script command means, as inputs and ticks.

use super::{
    error::{Error, Result, fail, quoted},
    lines::split_word,
};
use crate::{
    engine::input::{Button, Control, Input, Key},
    host::OwnedReply,
};
use embedded_graphics::geometry::Point;
use std::{format, path::PathBuf, prelude::rust_2024::*, vec};
use strum::VariantArray;

/// Nearly two days of play.
pub const LONGEST_WAIT: u32 = 10_000_000;

const KEYS: [(&str, Key); 15] = [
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
];

/// One of the things that a command comes down to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Give the arcade this input.
    Input(Input),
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
        ("move", [x, y]) => only(Input::PointerMove(point(x, y)?)),
        ("click", [first, ..]) if first.starts_with(['"', '“']) => vec![click_on(rest.trim())?],
        ("click", [x, y]) => click(point(x, y)?).into(),
        ("wheel", [notches]) => only(Input::Wheel(number(notches)?)),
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
        "move" => "X and Y",
        "click" => "X and Y, or a text in double quotes",
        "wheel" => "a number of notches",
        "wait" => "a number of ticks",
        "shot" | "drop" => "a file name",
        "reply" => "some JSON",
        "blur" | "state" => "nothing after it",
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
