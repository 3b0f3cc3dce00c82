//! The line that names a screen's controls: key caps that can be clicked, or buttons for a finger.
//! Either presses its key.

use super::{Names, Pad};
use crate::engine::{
    canvas::{Canvas, Figure},
    device::Device,
    input::{Key, Wasd},
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::{Align, Font},
    theme::Surface,
};
use embedded_graphics::geometry::Point;

const HEIGHT: Length = Length([7, 9, 13, 17]);
const CAP_PADDING: Length = Length([2, 2, 3, 4]);
const CAP_HEIGHT: Length = Length([7, 7, 11, 15]);
const SPACING: Length = Length([4, 4, 6, 9]);
const MARGIN: Length = Length([1, 2, 3, 4]);

const TOUCH_HEIGHT: Length = Length([0, 0, 24, 32]);
/// On each side of a button's label, with the gap to the next button: the least, and the most.
const BUTTON_PADDING: [i32; 2] = [4, 28];

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub(super) names: Names,
    pub(super) does: &'static str,
    click: Option<Key>,
    needs_computer: bool,
}

impl Hint {
    pub const MENU: Hint = Hint::new("Esc", Pad::Menu, "Pause").tapping(Key::Escape);
    pub const BACK: Hint = Hint::new("Esc", Pad::B, "Back")
        .with_three_buttons(Pad::HoldA)
        .tapping(Key::Escape);
    pub const SELECT: Hint = Hint::new("Arrows", Pad::Cross, "Select");
    pub const CHOOSE: Hint = Hint::new("Enter", Pad::A, "Choose").clicking(Key::Enter);
    pub const FOR_A_MENU: &[Hint] = &[Hint::SELECT, Hint::CHOOSE, Hint::BACK];

    pub const fn new(keys: &'static str, pad: Pad, does: &'static str) -> Self {
        Hint {
            names: Names::new(keys, pad, ""),
            does,
            click: None,
            needs_computer: false,
        }
    }

    pub const fn clicking(mut self, key: Key) -> Self {
        self.click = Some(key);
        self
    }

    /// As `clicking`, and a touch screen has a button for it.
    pub const fn tapping(self, key: Key) -> Self {
        self.clicking(key).labelled(self.does)
    }

    /// Leaves it out of a build that has no computer players.
    pub const fn needing_computer(mut self) -> Self {
        self.needs_computer = true;
        self
    }

    pub const fn with_three_buttons(mut self, name: Pad) -> Self {
        self.names = self.names.with_three_buttons(name);
        self
    }

    /// Leaves it out where there are keys, but no mouse or files.
    pub const fn needing_a_desktop(mut self) -> Self {
        self.names = self.names.not_on(Device::Keyboard);
        self
    }

    pub fn is_offered(&self, platform: &Platform) -> bool {
        !self.names.on(platform.device).is_empty()
            && (platform.has_computer() || !self.needs_computer)
    }

    /// The key that a click on it presses.
    pub const fn key(&self) -> Option<Key> {
        self.click
    }

    /// Gives its touch button a label of its own.
    pub const fn labelled(mut self, label: &'static str) -> Self {
        self.names.touch = label;
        self
    }
}

/// Hints set flush right in `area`. The first are left out if there is no room for all.
#[derive(Clone, Copy)]
pub struct HintBar {
    pub area: Rect,
    hints: &'static [Hint],
    /// Whether to leave out those for W, A, S and D, since the keys are arrows.
    hides_wasd: bool,
}

impl HintBar {
    pub const fn new(area: Rect, hints: &'static [Hint]) -> Self {
        HintBar {
            area,
            hints,
            hides_wasd: false,
        }
    }

    pub const fn hiding_wasd(self, hides_wasd: bool) -> Self {
        HintBar { hides_wasd, ..self }
    }

    pub const fn height(platform: &Platform) -> i32 {
        platform.px(if platform.device.has_touch() {
            TOUCH_HEIGHT
        } else {
            HEIGHT
        })
    }

    /// For a screen that needs all its rows: on a tiny one, the hints give way.
    pub const fn height_if_room(platform: &Platform) -> i32 {
        match platform.metrics.class {
            Class::Tiny => 0,
            _ => HintBar::height(platform),
        }
    }

    /// A line as high as key caps need, whatever the device.
    pub const fn line_height(platform: &Platform) -> i32 {
        platform.px(HEIGHT)
    }

    pub const fn footer_area(platform: &Platform) -> Rect {
        platform.screen.bottom_rows(HintBar::height(platform))
    }

    pub const fn footer(platform: &Platform, hints: &'static [Hint]) -> Self {
        let area = HintBar::footer_area(platform);
        HintBar::new(area, hints)
    }

    pub const fn footer_if_room(platform: &Platform, hints: &'static [Hint]) -> Self {
        let area = platform
            .screen
            .bottom_rows(HintBar::height_if_room(platform));
        HintBar::new(area, hints)
    }

    pub fn clicked(&self, at: Point, platform: &Platform) -> Option<Key> {
        let mut clicked = None;
        self.for_each(platform, &mut |chip, key| {
            clicked = clicked.or(key.filter(|_| chip.area.contains(at)));
        });
        clicked
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if canvas.wants(self.area) {
            self.for_each(canvas.platform, &mut |chip, _| canvas.figure(chip));
        }
    }

    /// The hints that the device has, from the left, each with the key that a click on it presses.
    fn for_each(&self, platform: &Platform, visit: &mut dyn FnMut(&Chip, Option<Key>)) {
        if self.area.is_empty() {
            return;
        }
        let metrics = platform.metrics;
        let mut offered = self.hints.iter().filter_map(|hint| {
            let name = hint.names.on(platform.device);
            let is_taken = self.hides_wasd && hint.click.is_some_and(Wasd::has);
            (hint.is_offered(platform) && !is_taken).then_some((name, hint))
        });
        let (font, spacing, margin, padding) = match platform.device.has_touch() {
            true => {
                let (font, padding) = self.button_style(offered.clone().map(|it| it.0), platform);
                (font, 0, 0, padding)
            }
            false => (
                metrics.small,
                metrics.px(SPACING),
                metrics.px(MARGIN),
                metrics.px(CAP_PADDING),
            ),
        };
        let caption = |hint: &Hint| {
            if platform.device.has_touch() {
                ""
            } else {
                hint.does
            }
        };
        let width = |(name, hint)| Chip::width(name, caption(hint), font, padding) + spacing;
        let mut total = offered.clone().map(width).sum::<i32>() - spacing + margin;
        while total > self.area.width {
            total -= offered.next().map_or(total, width);
        }
        let mut free = self.area.right_columns(total);
        for (name, hint) in offered {
            let (area, rest) = free.split_left(width((name, hint)));
            let area = area.left_columns(area.width - spacing);
            visit(
                &Chip {
                    area,
                    name,
                    does: caption(hint),
                    font,
                },
                hint.click,
            );
            free = rest;
        }
    }

    /// The face and the padding with which buttons fill the bar best.
    fn button_style<'a>(
        &self,
        labels: impl Iterator<Item = &'a str> + Clone,
        platform: &Platform,
    ) -> (&'static Font, i32) {
        let ([least, most], sides) = (BUTTON_PADDING, 2 * labels.clone().count().max(1) as i32);
        let spare = |font: &Font| {
            self.area.width - labels.clone().map(|label| font.width(label)).sum::<i32>()
        };
        let font = match spare(platform.metrics.body) >= least * sides {
            true => platform.metrics.body,
            false => platform.metrics.small,
        };
        (font, (spare(font) / sides).clamp(least, most))
    }
}

/// A key's cap and what it does, or a button.
#[derive(Hash)]
struct Chip {
    area: Rect,
    name: &'static str,
    does: &'static str,
    font: &'static Font,
}

impl Chip {
    fn width(name: &str, does: &str, font: &Font, padding: i32) -> i32 {
        let gap = if does.is_empty() { 0 } else { padding };
        font.width(name) + 2 * padding + gap + font.width(does)
    }
}

impl Figure for Chip {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (platform, font) = (canvas.platform, self.font);
        if platform.device.has_touch() {
            let ink = canvas.surface(self.area.inset(1, 1), 3, Surface::Button);
            canvas.control(self.area);
            return canvas.text_in(self.name, self.area, Align::Center, font.pen(ink));
        }
        let line = Rect::around(self.area.center(), self.area.width, platform.px(CAP_HEIGHT));
        let cap = line.left_columns(Chip::width(self.name, "", font, platform.px(CAP_PADDING)));
        let ink = canvas.surface(cap, 1, Surface::KeyCap);
        canvas.text_in(self.name, cap, Align::Center, font.pen(ink));
        canvas.text_in(
            self.does,
            line,
            Align::Right,
            font.pen(platform.theme.muted),
        );
    }
}
