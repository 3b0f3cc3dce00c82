//! How the form looks.

use super::{Focus, Form, Layout};
use crate::{
    engine::{
        canvas::Canvas,
        platform::Platform,
        rect::Rect,
        text::{Align, Label, composed, label},
        theme::Surface,
        widgets::{Chooser, Field, draw_page},
    },
    game::check_name,
    games::bricks::{mode::Mode, pages::Contents},
};

const WARNINGS: &[&str] = &[
    "This ends and records your unfinished game.",
    "This ends your unfinished game.",
    "Ends your old game",
];
const ENDLESS: &[&str] = &["Rows creep down, ever faster.", "Rows creep down."];

impl Form {
    /// It asks for the name alone if a game with this score `awaits` one.
    pub fn draw(&self, canvas: &mut Canvas, contents: &Contents, awaits: Option<u64>) {
        let layout = self.layout(self.is_picking(), canvas.platform);
        let header = match layout.has_header {
            true => Some(draw_page(canvas, awaits.map_or("Start", |_| "Your name"))),
            false => {
                canvas.clear(canvas.platform.theme.background);
                None
            }
        };
        let (is_blank, is_untouched) = (
            check_name(self.name()).is_err(),
            !self.is_name_touched && self.name().is_empty(),
        );
        let is_untouched = is_untouched || (awaits.is_some() && is_blank);
        let note = match (is_blank, self.name.is_full()) {
            _ if is_untouched && canvas.platform.is_a_phone() => Ok("Tap the box to type"),
            _ if is_untouched => Ok(""),
            (true, _) if self.name().is_empty() => Err("The name may not be empty"),
            (true, _) => Err("The name may not be only spaces"),
            (false, true) => Ok("16 characters at most"),
            (false, false) => Ok(""),
        };
        canvas.figure(&Field {
            area: layout.name,
            caption: "Username",
            text: self.name(),
            focused: self.focus == Focus::Name,
            selected: false,
            stepped: false,
            note,
            is_untouched,
        });
        let metrics = canvas.platform.metrics;
        let is_beside_free = note == Ok("") && metrics.body.has_all(&composed(self.name()));
        let beside_the_caption = layout
            .name
            .top_rows(metrics.small.capitals)
            .right_columns(layout.name.width * 2 / 3);
        if let Some(line) = header.or(is_beside_free.then_some(beside_the_caption))
            && canvas.wants(line.inset(0, -4))
        {
            self.draw_remark(canvas, line, contents, awaits);
        }
        if let Some(picker) = &self.picker {
            return canvas.figure(picker);
        }

        // An accent in the level's name reaches above its line.
        let first_line = canvas
            .platform
            .metrics
            .body
            .rows(layout.level.y, layout.level);
        if canvas.wants(layout.level.above(-2).union(first_line)) {
            self.draw_level(canvas, layout.level, contents);
        }
        self.draw_buttons(canvas, &layout, contents);
    }

    /// What the name is for, what will be played, or what that will cost.
    fn draw_remark(
        &self,
        canvas: &mut Canvas,
        line: Rect,
        contents: &Contents,
        awaits: Option<u64>,
    ) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let (words, ink) = match awaits {
            Some(score) => (label!("{score} points"), theme.accent),
            None if !self.has(Focus::Mode) && self.rules.has_modes => {
                (set_name(contents), theme.text)
            }
            None if contents.unfinished.is_some() && !self.is_picking() => (
                label!("{}", metrics.small.first_fitting(WARNINGS, line.width)),
                theme.accent,
            ),
            None => return,
        };
        canvas.text_in(
            &metrics.small.abridged(&words, line.width),
            line,
            Align::Right,
            metrics.small.pen(ink),
        );
    }

    fn draw_level(&self, canvas: &mut Canvas, area: Rect, contents: &Contents) {
        let (platform, Platform { theme, metrics, .. }) = (canvas.platform, canvas.platform);
        let note_line = Field::note_line(area, platform);
        let font = if note_line.is_some() {
            metrics.body
        } else {
            metrics.small
        };
        let best = match self.category.mode {
            _ if !self.rules.has_modes => 0,
            Mode::Endless => contents.records.kept.tens.best(Mode::Endless).into(),
            _ => contents.preview.best(contents.records),
        };
        let (range, best) = (
            label!("0 to {}", self.last_open(contents.campaign())),
            (best > 0).then(|| label!("Best {best}")),
        );
        let is_open = self
            .level()
            .is_some_and(|level| level <= self.last_open(contents.campaign()));
        if self.has(Focus::Level) {
            let fault = label!("The level must be {range}");
            // With no line under the field, the best takes the range's place.
            let remark = best
                .as_ref()
                .filter(|_| note_line.is_none())
                .unwrap_or(&range);
            let note = if is_open {
                Ok(remark.as_str())
            } else {
                Err(fault.as_str())
            };
            canvas.figure(&Field {
                area,
                caption: "Level",
                text: self.level.text(),
                focused: self.focus == Focus::Level,
                selected: self.level.selected,
                stepped: true,
                note,
                is_untouched: false,
            });
            if is_open && self.rules.has_modes {
                let line = area
                    .top_rows(font.capitals)
                    .split_left(font.advance("Level") + font.capitals)
                    .1;
                let room = line.width
                    - if note_line.is_none() {
                        font.width(remark) + font.capitals
                    } else {
                        0
                    };
                canvas.text_in(
                    &font.abridged(contents.preview.name(), room),
                    line,
                    Align::Left,
                    font.pen(theme.text),
                );
            }
        } else {
            let frame = Field::frame(area, platform);
            let words = metrics.small.first_fitting(ENDLESS, frame.width - 4);
            canvas.surface(frame, 2, Surface::Quiet);
            canvas.text_in(words, frame, Align::Center, metrics.small.pen(theme.text));
        }
        let line = note_line.or((!self.has(Focus::Level)).then_some(area.top_rows(font.capitals)));
        if let Some((best, line)) = best.zip(line).filter(|_| is_open) {
            let font = if metrics.is_compact() {
                metrics.small
            } else {
                font
            };
            canvas.text_in(&best, line, Align::Right, font.pen(theme.muted));
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas, layout: &Layout, contents: &Contents) {
        // Only one thing at a time may look chosen.
        let is_chosen = self.erases() && !self.rules.modes_have_pages;
        let surface = match self.can_play(contents.campaign()) {
            _ if self.focus == Focus::Play => Surface::Chosen,
            true if is_chosen => Surface::Chosen,
            true => Surface::Button,
            false => Surface::Panel,
        };
        draw_button(canvas, layout.button, "Play", surface);
        if !self.rules.has_modes {
            return;
        }
        contents.preview.draw(canvas, layout.picture);
        for (focus, text) in [(Focus::Map, "Map"), (Focus::Sets, "Sets")] {
            let surface = if self.focus == focus {
                Surface::Chosen
            } else {
                Surface::Button
            };
            if self.has(focus) {
                draw_button(canvas, layout.map, text, surface);
            }
        }
        let mode = match self.category.mode {
            Mode::Classic => set_name(contents),
            mode => label!("{}", mode.title()),
        };
        for (area, text, focus) in [
            (layout.mode, mode.as_str(), Focus::Mode),
            (
                layout.difficulty,
                self.category.difficulty.title(),
                Focus::Difficulty,
            ),
        ] {
            if self.has(focus) {
                canvas.figure(&Chooser {
                    area,
                    text,
                    focused: self.focus == focus,
                });
            }
        }
    }
}

/// Of the levels that the form's game is played on.
fn set_name(contents: &Contents) -> Label {
    label!(
        "{}",
        composed(contents.records.kept.sets.name_of(contents.set_id))
    )
}

/// On a panel it cannot be pressed yet.
fn draw_button(canvas: &mut Canvas, area: Rect, text: &str, surface: Surface) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let ink = canvas.surface(area, (area.height as usize / 6).min(4), surface);
    let ink = if surface == Surface::Panel {
        theme.muted
    } else {
        ink
    };
    canvas.control(area);
    canvas.text_in(text, area, Align::Center, metrics.body.pen(ink));
}
