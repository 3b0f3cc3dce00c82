//! The Start page: a name, a level and a difficulty. Its first field also serves to ask for a name alone.

mod focus;
mod layout;
mod preview;
mod view;

pub use focus::Focus;
pub use preview::Preview;

use crate::{
    engine::{
        input::{Action, Button, Intent, Key},
        platform::Platform,
        text::label,
        widgets::{Chooser, Field, Hint, Pad, Picked, Picker, TextInput, wrapped},
    },
    game::{InForce, NAME_BYTES, check_name, is_name_character},
    games::bricks::{
        edition::Rules,
        levels::Course,
        medals::CampaignProgress,
        mode::{Category, Difficulty, Mode},
        preset::Preset,
    },
};
use embedded_graphics::geometry::Point;
use layout::Layout;

/// Five characters: a set within the size limit has fewer than 100,000 levels.
const LEVEL_BYTES: usize = 5 * 4;

const PLAY: Hint = Hint::new("Enter", Pad::None, "Play").clicking(Key::Enter);
const NEXT_FIELD: Hint = Hint::new("Tab", Pad::UpOrDown, "Next field").clicking(Key::Tab);
const NAME_HINTS: &[Hint] = &[
    NEXT_FIELD,
    Hint::new("", Pad::A, "Letters"),
    PLAY,
    Hint::BACK,
];
const PAD_PLAY: Hint = Hint::new("", Pad::A, "Play");
const PLAY_HINTS: &[Hint] = &[NEXT_FIELD, PAD_PLAY, PLAY, Hint::BACK];
const VALUE_HINTS: &[Hint] = &[
    NEXT_FIELD,
    Hint::new("", Pad::None, "Change").with_three_buttons(Pad::A),
    PAD_PLAY.with_three_buttons(Pad::None),
    PLAY,
    Hint::BACK,
];
const BUTTON_HINTS: &[Hint] = &[NEXT_FIELD, Hint::CHOOSE, Hint::BACK];
pub const NAMING_HINTS: &[Hint] = &[
    PICKER_HINTS[0],
    PICKER_HINTS[1],
    Hint::new("Enter", Pad::Menu, "Done").tapping(Key::Enter),
];
const PICKER_HINTS: &[Hint] = &[
    Hint::new("", Pad::A, "Type"),
    Hint::new("", Pad::B, "Delete"),
    Hint::new("Esc", Pad::Menu, "Done").tapping(Key::Escape),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Play,
    Map,
    Sets,
    Back,
}

#[derive(Clone)]
pub struct Form {
    name: TextInput<NAME_BYTES>,
    level: TextInput<LEVEL_BYTES>,

    /// Of the set that Classic is played on.
    last_level: u32,
    category: Category,
    focus: Focus,
    picker: Option<Picker>,
    /// An empty name is no fault until the player has had to do with it.
    is_name_touched: bool,
    rules: InForce<Rules>,
    pub has_sets: bool,
}

impl Form {
    pub fn new(last_level: u32, rules: InForce<Rules>, has_sets: bool) -> Self {
        let mut level = TextInput::default();
        level.set("0");
        Form {
            name: TextInput::default(),
            level,
            last_level,
            focus: Focus::Name,
            picker: None,
            category: Category::default(),
            is_name_touched: !rules.has_modes,
            rules,
            has_sets,
        }
    }

    pub fn preset(&mut self, preset: &Preset, campaign: &CampaignProgress) {
        self.last_level = preset.last_level;
        self.category.difficulty = preset.difficulty.unwrap_or(self.category.difficulty);
        if let Some(name) = preset.name {
            self.name.set(name);
        }
        if let Some(mode) = preset.mode {
            self.choose_mode(mode, campaign);
        }
        if let Some(level) = preset.level {
            self.set_level(level);
        }
    }

    /// Puts the focus where Enter plays, or on the name if that is still wanted.
    #[cfg(feature = "script")]
    pub fn focus_for_play(&mut self) {
        self.focus_on(if check_name(self.name()).is_ok() {
            Focus::Level
        } else {
            Focus::Name
        });
    }

    /// Offers the level that has just been opened.
    pub fn follow_the_campaign(&mut self, campaign: &CampaignProgress) {
        if self.category.mode == Mode::Campaign {
            self.set_level(campaign.last_open());
        }
    }

    /// Fills in a level from the map, and submits the form.
    pub fn play_level(&mut self, level: u32, progress: &CampaignProgress) -> Option<Outcome> {
        self.set_level(level);
        self.submit(progress)
    }

    pub const fn category(&self) -> Category {
        self.category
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

    pub fn valid_name(&self) -> Option<&str> {
        check_name(self.name()).ok()
    }

    /// Whether Backspace has a field to erase in.
    pub const fn erases(&self) -> bool {
        matches!(self.focus, Focus::Name | Focus::Level)
    }

    pub fn step_difficulty(&mut self, step: i32) {
        let place = wrapped(
            self.category.difficulty as usize,
            step,
            Difficulty::ALL.len(),
        );
        self.category.difficulty = Difficulty::ALL[place];
    }

    /// For the name alone, once the picker is open. Says whether the player has done with it.
    pub fn ask_name(
        &mut self,
        action: Action,
        progress: &CampaignProgress,
        platform: &Platform,
    ) -> bool {
        match action.key() {
            Some(Key::Enter) => self.picker = None,
            // The serve key may still be being tapped.
            Some(Key::Char(' ')) if self.name().is_empty() => {}
            _ => _ = self.act(action, progress, platform),
        }
        let is_done = !self.is_picking();
        if is_done {
            self.focus_on(Focus::Name);
            self.is_name_touched = !self.name().is_empty();
        }
        is_done
    }

    /// If the mode has such a level.
    pub fn level(&self) -> Option<u32> {
        let last = Course::last_in(self.category.mode, self.last_level);
        self.level
            .text()
            .trim()
            .parse()
            .ok()
            .filter(|&level| level <= last)
    }

    pub fn hints(&self) -> &'static [Hint] {
        match self.focus {
            _ if self.is_picking() => PICKER_HINTS,
            Focus::Name => NAME_HINTS,
            Focus::Map | Focus::Sets => BUTTON_HINTS,
            Focus::Play => PLAY_HINTS,
            _ => VALUE_HINTS,
        }
    }

    pub fn act(
        &mut self,
        action: Action,
        progress: &CampaignProgress,
        platform: &Platform,
    ) -> Option<Outcome> {
        match (action.key(), self.focus) {
            // Before all else: in a field every character is text, and none is a shortcut.
            (Some(Key::Char(character)), _) if !is_name_character(character) => {}
            (Some(Key::Char(character)), Focus::Name) => self.name.push(character),
            (Some(Key::Char(character)), Focus::Level) => self.level.push(character),
            (Some(Key::Backspace), Focus::Name) => self.name.backspace(),
            (Some(Key::Backspace), Focus::Level) => self.level.backspace(),
            (Some(Key::Enter), Focus::Map) => return Some(Outcome::Map),
            (Some(Key::Enter), Focus::Sets) => return Some(Outcome::Sets),
            (Some(Key::Enter), _) => return self.submit(progress),
            (Some(Key::Tab), _) => self.move_focus(1),
            (Some(Key::BackTab), _) => self.move_focus(-1),
            _ if self.is_picking() => self.pick(action, platform),
            _ => return self.navigate(action, progress, platform),
        }
        self.is_name_touched |= !self.name().is_empty();
        None
    }

    fn navigate(
        &mut self,
        action: Action,
        progress: &CampaignProgress,
        platform: &Platform,
    ) -> Option<Outcome> {
        if let Action::Click(at) = action {
            return self.click(at, progress, platform);
        }
        // With three buttons, Left and Right are for the focus, and so A goes round the values.
        let is_stepped_by_a = platform.device.has_three_buttons();
        match (action.intent()?, self.focus) {
            (Intent::Back, _) => return Some(Outcome::Back),
            (Intent::Confirm, Focus::Name) if platform.is_a_phone() => {}
            (Intent::Confirm, Focus::Name) => self.open_picker(platform),
            (Intent::Confirm, Focus::Map) => return Some(Outcome::Map),
            (Intent::Confirm, Focus::Sets) => return Some(Outcome::Sets),
            (Intent::Confirm, Focus::Level)
                if is_stepped_by_a && self.level() >= Some(self.last_open(progress)) =>
            {
                self.set_level(0)
            }
            (Intent::Confirm, focus) if is_stepped_by_a && focus != Focus::Play => {
                self.step(1, progress)
            }
            (Intent::Confirm, _) => return self.submit(progress),
            (Intent::Go(way), _) if is_stepped_by_a => self.move_focus(way.sign()),
            (Intent::Go(way), Focus::Level) if way.is_horizontal() => {
                self.step(way.sign(), progress)
            }
            _ if action.is_repeat() => {}
            (Intent::Go(way), _) if way.is_horizontal() => self.step(way.sign(), progress),
            (Intent::Go(way), _) => self.move_focus(way.sign()),
        }
        None
    }

    fn click(
        &mut self,
        at: Point,
        progress: &CampaignProgress,
        platform: &Platform,
    ) -> Option<Outcome> {
        let layout = self.layout(false, platform);
        if layout.button.contains(at) {
            return self.submit(progress);
        }
        let areas = [
            layout.name,
            layout.level,
            layout.map,
            layout.mode,
            layout.difficulty,
            layout.map,
            layout.button,
        ];
        let (focus, area) = self
            .rules
            .form
            .iter()
            .map(|&focus| (focus, areas[focus as usize]))
            .find(|&(focus, area)| self.has(focus) && area.contains(at))?;
        self.focus_on(focus);
        match focus {
            Focus::Name if platform.is_a_phone() => {}
            Focus::Name => self.open_picker(platform),
            Focus::Level => self.step(Field::step_at(area, at, platform), progress),
            Focus::Map => return Some(Outcome::Map),
            Focus::Sets => return Some(Outcome::Sets),
            Focus::Mode | Focus::Difficulty => self.step(Chooser::step_at(area, at), progress),
            Focus::Play => {}
        }
        None
    }

    fn pick(&mut self, action: Action, platform: &Platform) {
        let picked = match action.button() {
            Some(Button::B) if self.name().is_empty() => return self.focus_on(Focus::Name),
            Some(Button::B) => Some(Picked::Delete),
            _ if action.is_menu() => Some(Picked::Done),
            _ => self
                .picker
                .as_mut()
                .and_then(|picker| picker.act(action, platform.device)),
        };
        match picked {
            Some(Picked::Letter(letter)) => self.name.push(letter),
            Some(Picked::Delete) => self.name.backspace(),
            Some(Picked::Done)
                if platform.device.has_three_buttons() && self.valid_name().is_some() =>
            {
                self.focus_on(Focus::Play)
            }
            Some(Picked::Done) => self.focus_on_first_fault(),
            None => {}
        }
    }

    fn layout(&self, is_picking: bool, platform: &Platform) -> Layout {
        Layout::new(platform, is_picking, self.rules.modes_have_pages)
    }

    pub fn open_picker(&mut self, platform: &Platform) {
        self.focus = Focus::Name;
        self.picker = Some(Picker::new(self.layout(true, platform).picker, platform));
    }

    pub fn resize(&mut self, platform: &Platform) {
        let space = self.layout(true, platform).picker;
        self.picker = self.picker.map(|picker| picker.moved_to(space, platform));
    }

    fn has(&self, focus: Focus) -> bool {
        match focus {
            _ if !self.rules.form.contains(&focus) => false,
            Focus::Name | Focus::Mode | Focus::Difficulty | Focus::Play => true,
            Focus::Level => self.category.mode != Mode::Endless,
            Focus::Map => self.category.mode == Mode::Campaign,
            // The compiler cannot see through `has_sets`, so `cfg!` keeps the Sets row out of firmware.
            Focus::Sets => {
                cfg!(feature = "script") && self.has_sets && self.category.mode == Mode::Classic
            }
        }
    }

    fn move_focus(&mut self, step: i32) {
        let order = self.rules.form;
        let mut place = order.iter().position(|&it| it == self.focus).unwrap_or(0);
        loop {
            place = wrapped(place, step, order.len());
            if self.has(order[place]) {
                return self.focus_on(order[place]);
            }
        }
    }

    fn focus_on(&mut self, focus: Focus) {
        (self.focus, self.picker, self.level.selected) = (focus, None, true);
    }

    /// With no fault that is the field after the name, where A plays.
    fn focus_on_first_fault(&mut self) {
        self.is_name_touched = true;
        self.focus_on(Focus::Name);
        if check_name(self.name()).is_ok() {
            self.move_focus(1);
        }
    }

    fn can_play(&self, progress: &CampaignProgress) -> bool {
        self.valid_name().is_some()
            && self
                .level()
                .is_some_and(|level| level <= self.last_open(progress))
    }

    fn submit(&mut self, progress: &CampaignProgress) -> Option<Outcome> {
        if !self.can_play(progress) {
            self.focus_on_first_fault();
            return None;
        }
        self.focus_on(self.focus);
        Some(Outcome::Play)
    }

    fn last_open(&self, progress: &CampaignProgress) -> u32 {
        match self.category.mode {
            Mode::Classic => self.last_level,
            Mode::Campaign => progress.last_open(),
            Mode::Endless => 0,
        }
    }

    /// Changes what has the focus.
    fn step(&mut self, step: i32, progress: &CampaignProgress) {
        let mode = self.category.mode;
        match self.focus {
            Focus::Level if step != 0 => {
                let level = self
                    .level()
                    .map_or(0, |level| level.saturating_add_signed(step));
                self.set_level(level.min(self.last_open(progress)));
                self.level.selected = true;
            }
            Focus::Mode => self.choose_mode(
                Mode::ALL[wrapped(mode as usize, step, Mode::ALL.len())],
                progress,
            ),
            Focus::Difficulty => self.step_difficulty(step),
            _ => {}
        }
    }

    /// The campaign is offered from as far as it has got, and the other modes from their start.
    fn choose_mode(&mut self, mode: Mode, progress: &CampaignProgress) {
        if core::mem::replace(&mut self.category.mode, mode) != mode {
            self.set_level(if mode == Mode::Campaign {
                progress.last_open()
            } else {
                0
            });
        }
        if !self.has(self.focus) {
            self.move_focus(1);
        }
    }

    fn set_level(&mut self, level: u32) {
        self.level.set(&label!("{level}"));
    }
}
