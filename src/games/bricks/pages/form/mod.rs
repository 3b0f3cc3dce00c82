//! The Start page: a name and a level.

mod layout;
mod view;

use crate::{
    engine::{
        input::{Action, Button, Intent, Key},
        platform::Platform,
        text::label,
        widgets::{Field, Hint, Picked, Picker, TextInput},
    },
    games::common::{NAME_BYTES, check_name, is_name_character},
};
use embedded_graphics::geometry::Point;
use layout::Layout;

/// Five characters: a set within the size limit has fewer than 100,000 levels.
const LEVEL_BYTES: usize = 5 * 4;

const PLAY: Hint = Hint::new("Enter", "", "Play").clicking(Key::Enter);
const NEXT_FIELD: Hint = Hint::new("Tab", "Up/Down", "Next field").clicking(Key::Tab);
const NAME_HINTS: &[Hint] = &[NEXT_FIELD, Hint::new("", "A", "Letters"), PLAY, Hint::BACK];
const LEVEL_HINTS: &[Hint] = &[NEXT_FIELD, Hint::new("", "A", "Play"), PLAY, Hint::BACK];
const PICKER_HINTS: &[Hint] = &[
    Hint::new("", "A", "Type"),
    Hint::new("", "B", "Delete"),
    Hint::new("Esc", "Menu", "Done").tapping(Key::Escape),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Play,
    Back,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Name,
    Level,
}

#[derive(Clone)]
pub struct Form {
    name: TextInput<NAME_BYTES>,
    level: TextInput<LEVEL_BYTES>,
    last_level: u32,
    focus: Focus,
    picker: Option<Picker>,
}

impl Form {
    pub fn new(last_level: u32) -> Self {
        let mut level = TextInput::default();
        level.set("0");
        Form {
            name: TextInput::default(),
            level,
            last_level,
            focus: Focus::Name,
            picker: None,
        }
    }

    pub fn preset(&mut self, name: Option<&str>, level: Option<u32>, last_level: u32) {
        self.last_level = last_level;
        if let Some(name) = name {
            self.name.set(name);
        }
        if let Some(level) = level {
            self.level.set(&label!("{level}"));
        }
    }

    pub const fn last_level(&self) -> u32 {
        self.last_level
    }

    pub fn name(&self) -> &str {
        self.name.text()
    }

    pub const fn is_picking(&self) -> bool {
        self.picker.is_some()
    }

    /// The name and the level, if both are valid.
    pub fn filled_in(&self) -> Option<(&str, u32)> {
        check_name(self.name()).ok().zip(self.level())
    }

    pub fn hints(&self) -> &'static [Hint] {
        match self.focus {
            _ if self.is_picking() => PICKER_HINTS,
            Focus::Name => NAME_HINTS,
            Focus::Level => LEVEL_HINTS,
        }
    }

    pub fn act(&mut self, action: Action, platform: &Platform) -> Option<Outcome> {
        match (action.key(), self.focus) {
            // Before all else: here every character is text, and none is a shortcut.
            (Some(Key::Char(character)), _) if !is_name_character(character) => {}
            (Some(Key::Char(character)), Focus::Name) => self.name.push(character),
            (Some(Key::Char(character)), Focus::Level) => self.level.push(character),
            (Some(Key::Backspace), Focus::Name) => self.name.backspace(),
            (Some(Key::Backspace), Focus::Level) => self.level.backspace(),
            (Some(Key::Enter), _) => return self.submit(),
            (Some(Key::Tab | Key::BackTab), _) => self.switch_field(),
            _ if self.is_picking() => self.pick(action),
            _ => return self.navigate(action, platform),
        }
        None
    }

    fn navigate(&mut self, action: Action, platform: &Platform) -> Option<Outcome> {
        if let Action::Click(at) = action {
            return self.click(at, platform);
        }
        match (action.intent()?, self.focus) {
            (Intent::Back, _) => return Some(Outcome::Back),
            (Intent::Confirm, Focus::Level) => return self.submit(),
            (Intent::Confirm, Focus::Name) => self.open_picker(platform),
            (Intent::Go(way), Focus::Level) if way.is_horizontal() => self.step_level(way.sign()),
            (Intent::Go(way), _) if way.is_horizontal() || action.is_repeat() => {}
            (Intent::Go(_), _) => self.switch_field(),
        }
        None
    }

    fn click(&mut self, at: Point, platform: &Platform) -> Option<Outcome> {
        let layout = Layout::new(platform, false);
        if layout.name.contains(at) {
            self.open_picker(platform);
        } else if layout.level.contains(at) {
            self.focus_on(Focus::Level);
            self.step_level(Field::step_at(layout.level, at, platform));
        } else if layout.button.contains(at) {
            return self.submit();
        }
        None
    }

    fn pick(&mut self, action: Action) {
        let picked = match action.button() {
            Some(Button::B) if self.name().is_empty() => return self.focus_on(Focus::Name),
            Some(Button::B) => Some(Picked::Delete),
            _ if action.is_menu() => Some(Picked::Done),
            _ => self.picker.as_mut().and_then(|picker| picker.act(action)),
        };
        match picked {
            Some(Picked::Letter(letter)) => self.name.push(letter),
            Some(Picked::Delete) => self.name.backspace(),
            Some(Picked::Done) => self.focus_on_first_fault(),
            None => {}
        }
    }

    fn open_picker(&mut self, platform: &Platform) {
        self.focus = Focus::Name;
        self.picker = Some(Picker::new(Layout::new(platform, true).picker, platform));
    }

    fn switch_field(&mut self) {
        self.focus_on(if self.focus == Focus::Name {
            Focus::Level
        } else {
            Focus::Name
        });
    }

    fn focus_on(&mut self, focus: Focus) {
        (self.focus, self.picker, self.level.selected) = (focus, None, true);
    }

    /// With no fault that is the level, where A plays.
    fn focus_on_first_fault(&mut self) {
        self.focus_on(if check_name(self.name()).is_err() {
            Focus::Name
        } else {
            Focus::Level
        });
    }

    fn submit(&mut self) -> Option<Outcome> {
        if self.filled_in().is_none() {
            self.focus_on_first_fault();
            return None;
        }
        self.focus_on(self.focus);
        Some(Outcome::Play)
    }

    fn level(&self) -> Option<u32> {
        self.level
            .text()
            .trim()
            .parse()
            .ok()
            .filter(|&level| level <= self.last_level)
    }

    fn step_level(&mut self, step: i32) {
        if step != 0 {
            let level = self
                .level()
                .map_or(0, |level| level.saturating_add_signed(step));
            self.level.set(&label!("{}", level.min(self.last_level)));
            self.level.selected = true;
        }
    }
}
