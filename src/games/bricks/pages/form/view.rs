//! How the form looks.

use super::{Focus, Form, Layout};
use crate::{
    engine::{
        canvas::Canvas,
        platform::Platform,
        rect::Rect,
        text::{Align, composed, label},
        theme::Surface,
        widgets::{Field, draw_page},
    },
    games::common::check_name,
};

const WARNINGS: &[&str] = &[
    "This ends and records your unfinished game.",
    "This ends your unfinished game.",
    "Ends your old game",
];

impl Form {
    pub fn draw(&self, canvas: &mut Canvas, ends_a_game: bool) {
        let layout = Layout::new(canvas.platform, self.is_picking());
        let header = match layout.has_header {
            true => draw_page(canvas, "Start"),
            false => {
                canvas.clear(canvas.platform.theme.background);
                Rect::default()
            }
        };
        let blank = check_name(self.name()).is_err();
        canvas.figure(&Field {
            area: layout.name,
            caption: "Username",
            text: &composed(self.name()),
            focused: self.focus == Focus::Name,
            selected: false,
            stepped: false,
            note: match (blank, self.name.is_full()) {
                (true, _) if self.name().is_empty() => Err("The name may not be empty"),
                (true, _) => Err("The name may not be only spaces"),
                (false, true) => Ok("16 characters at most"),
                (false, false) => Ok(""),
            },
        });
        match &self.picker {
            Some(picker) => canvas.figure(picker),
            None => self.draw_below_name(canvas, &layout),
        }
        if ends_a_game && !self.is_picking() {
            let Platform { theme, metrics, .. } = canvas.platform;
            let (line, align) = layout
                .warning
                .map_or((header, Align::Right), |line| (line, Align::Center));
            let warning = metrics.small.first_fitting(WARNINGS, line.width);
            canvas.text_in(warning, line, align, metrics.small.pen(theme.accent));
        }
    }

    fn draw_below_name(&self, canvas: &mut Canvas, layout: &Layout) {
        let range = label!("0 to {}", self.last_level);
        let fault = label!("The level must be {range}");
        canvas.figure(&Field {
            area: layout.level,
            caption: "Level",
            text: self.level.text(),
            focused: self.focus == Focus::Level,
            selected: self.level.selected,
            stepped: true,
            note: self.level().map(|_| range.as_str()).ok_or(&fault),
        });

        let Platform { theme, metrics, .. } = canvas.platform;
        let radius = (layout.button.height as usize / 6).min(4);
        let ink = match self.filled_in() {
            Some(_) => canvas.surface(layout.button, radius, Surface::Chosen),
            None => {
                canvas.surface(layout.button, radius, Surface::Panel);
                theme.muted
            }
        };
        canvas.control(layout.button);
        canvas.text_in("Play", layout.button, Align::Center, metrics.body.pen(ink));
    }
}
