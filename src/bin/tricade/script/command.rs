//! What each script command means, as inputs and ticks.

use super::{header, lines::split_word};
use crate::console::quoted;
use anyhow::{Context, Result, bail, ensure};
use embedded_graphics::geometry::Point;
use tricade::{Button, Control, Input, Key};

/// Nearly two days of play.
const LONGEST_WAIT: u32 = 10_000_000;

const KEYS: [(&str, Key); 10] = [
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
];

const BUTTONS: [(&str, Button); 7] = [
    ("up", Button::Up),
    ("down", Button::Down),
    ("left", Button::Left),
    ("right", Button::Right),
    ("a", Button::A),
    ("b", Button::B),
    ("menu", Button::Menu),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    Input(Input),
    Wait(u32),
    Shot(&'a str),
    State,
}

pub fn parse(line: &str) -> Result<Vec<Step<'_>>> {
    let (name, rest) = split_word(line);
    let arguments: Vec<&str> = rest.split_whitespace().collect();
    let only = |input| vec![Step::Input(input)];
    Ok(match (name, &arguments[..]) {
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
        ("move", [x, y]) => only(pointer(x, y)?),
        ("click", [x, y]) => vec![
            Step::Input(pointer(x, y)?),
            Step::Input(Input::PointerPress),
            Step::Wait(1),
            Step::Input(Input::PointerRelease),
        ],
        ("blur", []) => only(Input::Blur),
        ("wait", [ticks]) => vec![wait(ticks)?],
        ("shot", [_, ..]) => vec![Step::Shot(rest.trim())],
        ("state", []) => vec![Step::State],
        _ => bail!(misuse(name)),
    })
}

fn misuse(name: &str) -> String {
    let needs = match name {
        "key" => "one key",
        "pad" => "one button",
        "hold" | "release" => "`key K`, `pad B` or `pointer`",
        "move" | "click" => "X and Y",
        "wait" => "a number of ticks",
        "shot" => "a file name",
        "blur" | "state" => "nothing after it",
        _ if header::NAMES.contains(&name) => {
            return format!("`{name}` must come before the first command");
        }
        _ => return format!("{} is not a command", quoted(name)),
    };
    format!("`{name}` needs {needs}")
}

fn tap(control: Control, ticks: u32) -> [Step<'static>; 3] {
    [
        Step::Input(Input::Press(control)),
        Step::Wait(ticks),
        Step::Input(Input::Release(control)),
    ]
}

fn key(name: &str) -> Result<Control> {
    match name.parse() {
        Ok(character) => Ok(Key::Char(character)),
        Err(_) => look_up(name, &KEYS, "a character or a key"),
    }
    .map(Control::Key)
}

fn button(name: &str) -> Result<Control> {
    look_up(name, &BUTTONS, "a button").map(Control::Pad)
}

pub fn look_up<T: Copy>(name: &str, table: &[(&str, T)], what: &str) -> Result<T> {
    let found = table
        .iter()
        .find(|entry| entry.0.eq_ignore_ascii_case(name));
    found.map(|entry| entry.1).with_context(|| {
        let names: Vec<&str> = table.iter().map(|entry| entry.0).collect();
        format!("{} is not {what} ({})", quoted(name), names.join(", "))
    })
}

pub fn number<T: std::str::FromStr>(word: &str) -> Result<T> {
    let number = word.parse().ok();
    number.with_context(|| format!("{} is not a whole number, or is out of range", quoted(word)))
}

fn pointer(x: &str, y: &str) -> Result<Input> {
    Ok(Input::PointerMove(Point::new(number(x)?, number(y)?)))
}

fn wait(word: &str) -> Result<Step<'static>> {
    let ticks: u64 = number(word)?;
    ensure!(
        ticks <= LONGEST_WAIT.into(),
        "a wait is {LONGEST_WAIT} ticks at most"
    );
    Ok(Step::Wait(ticks as u32))
}
