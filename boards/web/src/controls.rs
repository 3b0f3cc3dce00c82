//! The page's names for keys and buttons.

use tricade::{Button, Control, Input, Key};

pub fn key(name: &str) -> Option<Control> {
    Some(Control::Key(match name {
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Delete" => Key::Delete,
        "F2" => Key::F2,
        "Back" => Key::Back,
        "Open" => Key::Open,
        "Save" => Key::Save,
        "Undo" => Key::Undo,
        "Redo" => Key::Redo,
        "Tab" => Key::Tab,
        "BackTab" => Key::BackTab,
        _ => Key::Char(name.parse().ok()?),
    }))
}

pub fn button(name: &str) -> Option<Control> {
    Some(Control::Pad(match name {
        "up" => Button::Up,
        "down" => Button::Down,
        "left" => Button::Left,
        "right" => Button::Right,
        "a" => Button::A,
        "b" => Button::B,
        "menu" => Button::Menu,
        _ => return None,
    }))
}

pub const fn input(control: Control, is_down: bool) -> Input {
    match is_down {
        true => Input::Press(control),
        false => Input::Release(control),
    }
}
