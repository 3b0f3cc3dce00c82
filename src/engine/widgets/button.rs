//! A button that stands in a screen, for what the player is most likely to want next.

use super::Hint;
use crate::engine::{
    canvas::{Canvas, Figure},
    input::{Action, Key},
    metrics::Length,
    platform::Platform,
    rect::Rect,
    screen::Colors,
    text::Align,
    theme::Surface,
};
use core::hash::{Hash, Hasher};

const RADIUS: Length = Length([1, 2, 3, 4]);
const CAP_PADDING: Length = Length([2, 2, 3, 4]);
/// Between the key's cap and the label.
const GAP: Length = Length([2, 2, 4, 5]);

/// It shows its hint's key or pad button, and a click on it presses that key.
#[derive(Clone, Copy)]
pub struct PushButton {
    pub area: Rect,
    pub hint: &'static Hint,
    pub is_primary: bool,
}

impl PushButton {
    /// With its label in the small face.
    pub fn least_width(hint: &Hint, platform: &Platform) -> i32 {
        cap(hint, platform).1 + platform.metrics.small.width(hint.does) + 2 * platform.px(GAP)
    }

    /// With its label in the face for text.
    #[cfg(feature = "script")]
    pub fn roomy_width(hint: &Hint, platform: &Platform) -> i32 {
        cap(hint, platform).1 + platform.metrics.body.width(hint.does) + 2 * platform.px(GAP)
    }

    pub fn pressed_by(&self, action: Action) -> Option<Key> {
        let is_hit = matches!(action, Action::Click(at) if self.area.contains(at));
        self.hint.key().filter(|_| is_hit)
    }
}

impl Hash for PushButton {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.area, self.hint.does, self.is_primary).hash(state);
    }
}

impl Figure for PushButton {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Platform { theme, metrics, .. }, area) = (canvas.platform, self.area);
        let radius = metrics.px(RADIUS).min(area.height / 5) as usize;
        // With no room for a face round its cap, it is a cap and a label on a blank band.
        let is_bare = area.height < metrics.small.capitals + 4;
        canvas.cover(area);
        canvas.control(area);
        let ink = match (is_bare, self.is_primary) {
            (true, _) => {
                canvas.fill(area, theme.background);
                theme.text
            }
            (false, true) => canvas.surface(area, radius, Surface::Chosen),
            (false, false) => canvas.surface(area, radius, Surface::Button),
        };

        let (name, cap_width) = cap(self.hint, canvas.platform);
        let gap = if cap_width > 0 { metrics.px(GAP) } else { 0 };
        let font = match area.height >= metrics.body.capitals + 6 {
            true => metrics.font_for(
                self.hint.does,
                area.width - cap_width - gap - metrics.px(GAP),
            ),
            false => metrics.small,
        };
        let line = Rect::around(
            area.center(),
            cap_width + gap + font.width(self.hint.does),
            area.height,
        );
        canvas.text_in(self.hint.does, line, Align::Right, font.pen(ink));

        let height = (metrics.small.capitals + 4)
            .min(area.height - 2)
            .max(metrics.small.capitals + 2);
        let cap = Rect {
            y: area.y + (area.height - height) / 2,
            height,
            ..line.left_columns(cap_width)
        };
        // A cap must differ from the button that it is on.
        let ink = match !is_bare && (self.is_primary || theme.colors == Colors::Full) {
            true => {
                canvas.rounded(cap, 1, theme.background);
                theme.accent
            }
            false => canvas.surface(cap, 1, Surface::KeyCap),
        };
        canvas.text_in(name, cap, Align::Center, metrics.small.pen(ink));
    }
}

/// The name on the cap and the cap's width, which is 0 for a finger.
fn cap(hint: &Hint, platform: &Platform) -> (&'static str, i32) {
    match hint.names.on(platform.device) {
        name if !platform.device.has_touch() => (
            name,
            platform.metrics.small.width(name) + 2 * platform.px(CAP_PADDING),
        ),
        _ => ("", 0),
    }
}
