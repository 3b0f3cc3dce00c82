//! The wins, draws and losses against each opponent.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::{Align, label},
        theme::Surface,
    },
    games::connect4::{
        controls,
        playfield::Playfield,
        progress::{Progress, Tally},
        scoreboard::Line,
        solver::Skill,
        texts,
    },
};

const RADIUS: Length = Length([1, 2, 3, 4]);
const LINE_GAP: Length = Length([0, 2, 3, 4]);

pub fn draw(canvas: &mut Canvas, line: Line, playfield: &Playfield, progress: &Progress) {
    let platform = canvas.platform;
    for &skill in Skill::ALL {
        let area = line.share(skill as i32, Skill::ALL.len() as i32);
        let [long, short] =
            [false, true].map(|is_short| texts::marked_name(skill, progress, is_short));
        if controls::tally_has_buttons(playfield, platform) {
            canvas.control(area);
        }
        canvas.figure(&Cell {
            area,
            name: platform
                .metrics
                .small
                .first_fitting(&[&long, &short], area.width - 4),
            tally: progress.tally(skill),
            is_helped: progress.needed_help_against(skill),
            is_chosen: playfield.chosen_opponent() == Some(skill),
        });
    }
}

#[derive(Hash)]
struct Cell<'a> {
    area: Rect,
    name: &'a str,
    tally: Tally,
    is_helped: bool,
    is_chosen: bool,
}

impl Cell<'_> {
    /// On one line, with the name's initial and its mark.
    fn draw_tiny(&self, canvas: &mut Canvas, counts: &str) {
        let (font, area) = (canvas.platform.metrics.small, self.area.above(1));
        let surface = if self.is_chosen {
            Surface::Chosen
        } else {
            Surface::Quiet
        };
        let ink = canvas.surface(area, 1, surface);
        let initial = self.name.chars().next().unwrap_or(' ').to_ascii_uppercase();
        let mark = if self.is_helped {
            texts::HELPED_MARK
        } else {
            ""
        };
        let text = label!("{initial}{mark} {counts}");
        canvas.text_in(
            &font.abridged(&text, area.width),
            area,
            Align::Center,
            font.pen(ink),
        );
    }
}

impl Figure for Cell<'_> {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Platform { theme, metrics, .. }, area) = (canvas.platform, self.area);
        let ([won, drawn, lost], font) = (self.tally, metrics.small);
        let shortest = label!("{won}-{drawn}-{lost}");
        if metrics.class == Class::Tiny {
            return self.draw_tiny(canvas, &shortest);
        }
        let radius = metrics.px(RADIUS) as usize;
        match self.is_chosen {
            true => canvas.outlined(area, radius, theme.panel, theme.accent),
            false => _ = canvas.surface(area, radius, Surface::Quiet),
        }
        let (long, short) = (
            label!("won {won}, drawn {drawn}, lost {lost}"),
            label!("W:{won}  D:{drawn}  L:{lost}"),
        );
        let counts = font.first_fitting(&[&long, &short, &shortest], area.width - 4);
        let lines = Rect::around(
            area.center(),
            area.width,
            2 * font.capitals + metrics.px(LINE_GAP),
        );
        let [name_ink, ink] = if self.is_chosen {
            [theme.accent, theme.text]
        } else {
            [theme.text, theme.muted]
        };
        canvas.text_in(
            self.name,
            lines.top_rows(font.capitals),
            Align::Center,
            font.pen(name_ink),
        );
        let counts = font.abridged(counts, area.width - 2);
        canvas.text_in(
            &counts,
            lines.bottom_rows(font.capitals),
            Align::Center,
            font.pen(ink),
        );
    }
}
