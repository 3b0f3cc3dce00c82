//! All that the editor does besides painting, by its keys, its buttons and its menus.

use super::layout::Layout;
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Intent, Key},
        platform::Platform,
        rect::Rect,
        text::label,
        widgets::{Chooser, Dialog, Entry, Hint, Item, Menu, Names, Pad, PushButton, Topic},
    },
    games::bricks::workshop::{Edit, OpenLevel},
};
use heapless::Vec;

#[derive(Clone)]
pub enum Command {
    Edit(Edit),
    Play,
    Check,
    CopyLink,
    Mirror,
    Rename,
    OpenMenu,
    OpenLevelMenu,
    Resume,
    Help,
    Leave,
}

const fn key(name: &'static str, does: &'static str) -> Hint {
    Hint::new(name, Pad::None, does).clicking(Key::Char(name.as_bytes()[0] as char))
}

const MENU: Hint = Hint::new("Esc", Pad::Menu, "Menu").clicking(Key::Escape);
const PALETTE: Hint = Hint::new("Tab", Pad::B, "Palette").clicking(Key::Tab);
const PLAY: Hint = key("p", "Play");
const UNDO: Hint = key("u", "Undo");
const MIRROR: Hint = key("m", "Mirror");

const BUTTONS: &[Hint] = &[
    PLAY,
    key("c", "Check"),
    UNDO,
    key("r", "Redo"),
    MIRROR,
    key("n", "Name"),
    key("+", "Add"),
    key("l", "Levels"),
];
pub const HINTS_BESIDE_BUTTONS: &[Hint] = &[
    Hint::new("Space", Pad::A, "Paint"),
    Hint::new("Bksp", Pad::None, "Erase"),
    PALETTE,
    MENU,
];
pub const HINTS_ALONE: &[Hint] = &[PALETTE, UNDO, PLAY, MENU];

pub const NAMING_HINTS: &[Hint] = &[
    Hint::new("Tab", Pad::None, "Other field").clicking(Key::Tab),
    Hint::new("Enter", Pad::None, "Done").clicking(Key::Enter),
];
pub const TRIAL_HINTS: &[Hint] = &[Hint::new("Esc", Pad::B, "Edit").clicking(Key::Escape)];

const MOST_LINES: usize = 10;

pub static HELP: [Topic; 2] = [
    Topic::new(
        "Painting",
        &[
            Entry::Control(&Names::keys("Mouse"), "Click or drag to paint"),
            Entry::Control(&Names::keys("Arrows"), "Move the cursor"),
            Entry::Control(&Names::keys("Space"), "Paint; hold for a line"),
            Entry::Control(&Names::keys("Bksp"), "Erase"),
            Entry::Control(&Names::keys("Tab"), "Palette, and back"),
            Entry::Text("Painting a brick or a drop where it already is erases it."),
            Entry::Text("On a pad, A paints, B goes to the palette, and Menu has the rest."),
            Entry::Text("Every change is saved at once."),
        ],
    ),
    Topic::new(
        "Keys",
        &[
            Entry::Control(&Names::keys("p"), "Play the level"),
            Entry::Control(&Names::keys("c"), "Let the autopilot try it"),
            Entry::Control(&Names::keys("u, r"), "Undo, redo"),
            Entry::Control(&Names::keys("m"), "Paint both halves"),
            Entry::Control(&Names::keys("f"), "Flip left for right"),
            Entry::Control(&Names::keys("n"), "Name the level"),
            Entry::Control(&Names::keys("[, ]"), "Previous, next level"),
            Entry::Control(&Names::keys("+"), "Add a level"),
            Entry::Control(&Names::keys("l"), "Copy, move or delete"),
        ],
    ),
];

impl Command {
    /// What `action` means over the grid, unless it is for painting.
    pub fn of(action: Action, layout: &Layout) -> Option<Command> {
        let pressed = buttons(layout, false).find_map(|button| button.pressed_by(action));
        Some(
            match (action, pressed.map_or(action, Action::from).shortcut()) {
                (Action::Click(at), _) if layout.turner.contains(at) => {
                    Command::Edit(Edit::Turn(Chooser::step_at(layout.turner, at)))
                }
                (Action::Click(at), _) if layout.name.contains(at) => Command::Rename,
                _ if action.is_menu() => Command::OpenMenu,
                _ if action.key() == Some(Key::Back) => Command::Leave,
                _ if action.key() == Some(Key::Undo) => Command::Edit(Edit::Undo),
                _ if action.key() == Some(Key::Redo) => Command::Edit(Edit::Redo),
                (_, Some('p')) => Command::Play,
                (_, Some('c')) => Command::Check,
                (_, Some('u' | 'z')) => Command::Edit(Edit::Undo),
                (_, Some('r' | 'y')) => Command::Edit(Edit::Redo),
                (_, Some('m')) => Command::Mirror,
                (_, Some('f')) => Command::Edit(Edit::Flip),
                (_, Some('n')) => Command::Rename,
                (_, Some('[' | ',')) => Command::Edit(Edit::Turn(-1)),
                (_, Some(']' | '.')) => Command::Edit(Edit::Turn(1)),
                (_, Some('+' | '=')) => Command::Edit(Edit::Add),
                (_, Some('l')) => Command::OpenLevelMenu,
                _ => return None,
            },
        )
    }

    /// Whether it is likely to be wanted again at once, so that its menu stays open.
    pub const fn keeps_the_menu(&self) -> bool {
        matches!(
            self,
            Command::Mirror | Command::Edit(Edit::Turn(_) | Edit::Move(_))
        )
    }
}

/// Those in the panel, if there is one.
pub fn buttons(layout: &Layout, is_mirrored: bool) -> impl Iterator<Item = PushButton> {
    layout.panel.into_iter().flat_map(move |panel| {
        let pitch = (panel.height + 3) / BUTTONS.len() as i32;
        (0..).zip(BUTTONS).map(move |(index, hint)| PushButton {
            area: Rect {
                y: panel.y + index * pitch,
                height: pitch - 3,
                ..panel
            },
            hint,
            is_primary: is_mirrored && hint.key() == MIRROR.key(),
        })
    })
}

/// The editor's menu, or the one about the level that opens from it.
#[derive(Clone, Copy, Default)]
pub struct Commands {
    pub is_for_the_level: bool,
    menu: Menu,
}

impl Commands {
    pub fn for_the_level() -> Self {
        Commands {
            is_for_the_level: true,
            menu: Menu::default(),
        }
    }

    pub fn act(
        &mut self,
        action: Action,
        level: &OpenLevel,
        platform: &Platform,
    ) -> Option<Command> {
        if action.is_menu() || action.intent() == Some(Intent::Back) {
            return Some(Command::Resume);
        }
        let mut menu = self.menu;
        let pick = self.with_dialog(level, false, platform, |dialog| {
            dialog.act(&mut menu, action, platform)
        });
        self.menu = menu;
        pick.map(|_| self.lines(false, platform)[menu.cursor()].0.clone())
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        level: &OpenLevel,
        is_mirrored: bool,
        behind: &dyn Fn(&mut Canvas),
    ) {
        self.with_dialog(level, is_mirrored, canvas.platform, |dialog| {
            dialog.draw(canvas, &self.menu, behind)
        });
    }

    fn with_dialog<R>(
        &self,
        level: &OpenLevel,
        is_mirrored: bool,
        platform: &Platform,
        take: impl FnOnce(Dialog) -> R,
    ) -> R {
        let items: Vec<Item, MOST_LINES> = self
            .lines(is_mirrored, platform)
            .into_iter()
            .map(|line| line.1)
            .collect();
        let place = label!("{}, in a set of {}", level.title(), level.count);
        take(Dialog {
            title: if self.is_for_the_level {
                "Levels"
            } else {
                "Editor"
            },
            note: self.is_for_the_level.then_some(&place),
            items: &items,
        })
    }

    fn lines(&self, is_mirrored: bool, platform: &Platform) -> Vec<(Command, Item), MOST_LINES> {
        let line = |command, label| (command, Item::new(label));
        let edit = |edit, label| line(Command::Edit(edit), label);
        let lines: &[_] = match self.is_for_the_level {
            false => &[
                line(Command::Resume, "Resume"),
                line(Command::Play, "Play this level"),
                line(Command::Check, "Ask the autopilot"),
                edit(Edit::Undo, "Undo"),
                edit(Edit::Redo, "Redo"),
                (Command::Mirror, Item::switch("Mirror", is_mirrored)),
                line(Command::OpenLevelMenu, "Levels"),
                line(Command::CopyLink, "Link to this level"),
                line(Command::Help, "Help"),
                line(Command::Leave, "Leave"),
            ],
            true => &[
                edit(Edit::Turn(1), "Next level"),
                edit(Edit::Turn(-1), "Previous level"),
                edit(Edit::Add, "Add a level"),
                edit(Edit::Copy, "Copy this level"),
                line(Command::Rename, "Name it"),
                edit(Edit::Flip, "Flip it"),
                edit(Edit::Move(-1), "Move it earlier"),
                edit(Edit::Move(1), "Move it later"),
                edit(Edit::Delete, "Delete it"),
            ],
        };
        let is_offered = |(command, _): &&(Command, Item)| {
            platform.is_in_a_browser() || !matches!(command, Command::CopyLink)
        };
        lines.iter().filter(is_offered).cloned().collect()
    }
}
