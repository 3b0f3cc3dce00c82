//! How the form looks.

use super::{Focus, Form};
use crate::{
    engine::{
        canvas::Canvas,
        color::{GOLD, MUTED, NIGHT, PANEL},
        text::{Align, BOLD, NARROW, composed, label},
        widgets::{Field, draw_page},
    },
    games::common::check_name,
};

impl Form {
    pub fn draw(&self, canvas: &mut Canvas, ends_a_game: bool) {
        draw_page(canvas, "Start");
        let blank = check_name(self.name()).is_err();
        canvas.figure(&Field {
            area: self.field(Focus::Name),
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
            None => self.draw_below_name(canvas, ends_a_game),
        }
    }

    fn draw_below_name(&self, canvas: &mut Canvas, ends_a_game: bool) {
        let range = label!("0 to {}", self.last_level);
        let fault = label!("The level must be {range}");
        canvas.figure(&Field {
            area: self.field(Focus::Level),
            caption: "Level",
            text: self.level.text(),
            focused: self.focus == Focus::Level,
            selected: self.level.selected,
            stepped: true,
            note: self.level().map(|_| range.as_str()).ok_or(&fault),
        });

        let button = self.play_button();
        let (face, ink) = if self.filled_in().is_some() {
            (GOLD, NIGHT)
        } else {
            (PANEL, MUTED)
        };
        canvas.rounded(button, 3, face);
        canvas.text_in("Play", button, Align::Center, BOLD.pen(ink));
        if ends_a_game {
            let warning = "This ends and records your unfinished game.";
            canvas.text_in(
                warning,
                button.moved(0, 24),
                Align::Center,
                NARROW.pen(GOLD),
            );
        }
    }
}
