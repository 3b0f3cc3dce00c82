//! The line of key caps that names a screen's controls. Clicking one presses its key.

use crate::engine::{
    canvas::{Canvas, Figure},
    color::{MUTED, RAISED, WHITE},
    input::Key,
    platform::Device,
    rect::Rect,
    text::{Align, NARROW},
};
use embedded_graphics::geometry::Point;

const CAP_PADDING: i32 = 3;
const CAP_HEIGHT: i32 = 11;
const SPACING: i32 = 6;
const MARGIN: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    /// The cap on a desktop; empty to leave the hint out there.
    keys: &'static str,
    /// The cap on a board; empty to leave the hint out there.
    pad: &'static str,
    does: &'static str,
    click: Option<Key>,
}

impl Hint {
    pub const MENU: Hint = Hint::new("Esc", "Menu", "Pause").clicking(Key::Escape);
    pub const BACK: Hint = Hint::new("Esc", "B", "Back").clicking(Key::Escape);
    pub const SELECT: Hint = Hint::new("Arrows", "D-pad", "Select");
    pub const CHOOSE: Hint = Hint::new("Enter", "A", "Choose").clicking(Key::Enter);
    pub const FOR_A_MENU: &[Hint] = &[Hint::SELECT, Hint::CHOOSE, Hint::BACK];

    pub const fn new(keys: &'static str, pad: &'static str, does: &'static str) -> Self {
        Hint {
            keys,
            pad,
            does,
            click: None,
        }
    }

    pub const fn clicking(mut self, key: Key) -> Self {
        self.click = Some(key);
        self
    }
}

/// Hints set flush right in `area`. The first are left out if there is no room for all.
#[derive(Clone, Copy)]
pub struct HintBar {
    pub area: Rect,
    pub hints: &'static [Hint],
}

impl HintBar {
    pub const HEIGHT: i32 = 13;

    pub const fn footer(screen: Rect, hints: &'static [Hint]) -> Self {
        let area = screen.bottom_rows(Self::HEIGHT);
        HintBar { area, hints }
    }

    pub fn clicked(&self, at: Point, device: Device) -> Option<Key> {
        let mut chips = self.chips(device);
        chips.find(|(chip, _)| chip.area.contains(at))?.1
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if canvas.wants(self.area) {
            for (chip, _) in self.chips(canvas.platform.device) {
                canvas.figure(&chip);
            }
        }
    }

    /// The hints that `device` has, from the left, each with the key that a click on it presses.
    fn chips(&self, device: Device) -> impl Iterator<Item = (Chip, Option<Key>)> {
        let offered = self.hints.iter().filter_map(move |hint| {
            let cap = device.pick(hint.keys, hint.pad);
            (!cap.is_empty()).then_some((cap, hint))
        });
        let width = |(cap, hint): (_, &Hint)| Chip::width(cap, hint.does) + SPACING;
        let mut total = offered.clone().map(width).sum::<i32>() - SPACING + MARGIN;
        let mut offered = offered;
        while total > self.area.width {
            total -= offered.next().map_or(total, width);
        }
        let mut free = self.area.right_columns(total);
        offered.map(move |(cap, &Hint { does, click, .. })| {
            let area = free.left_columns(Chip::width(cap, does));
            free = free.split_left(area.width + SPACING).1;
            (Chip { area, cap, does }, click)
        })
    }
}

#[derive(Hash)]
struct Chip {
    area: Rect,
    cap: &'static str,
    does: &'static str,
}

impl Chip {
    fn width(cap: &str, does: &str) -> i32 {
        let gap = if does.is_empty() { 0 } else { CAP_PADDING };
        NARROW.width(cap) + 2 * CAP_PADDING + gap + NARROW.width(does)
    }
}

impl Figure for Chip {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let line = Rect::around(self.area.center(), self.area.width, CAP_HEIGHT);
        let cap = line.left_columns(Chip::width(self.cap, ""));
        canvas.rounded(cap, 1, RAISED);
        canvas.text_in(self.cap, cap, Align::Center, NARROW.pen(WHITE));
        canvas.text_in(self.does, line, Align::Right, NARROW.pen(MUTED));
    }
}
