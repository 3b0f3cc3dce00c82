//! The end of the campaign, or of a boss run: the sun rises over the five bosses, under the game's figures.

use crate::{
    engine::{
        canvas::Canvas,
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::{Align, Label, label},
        widgets::HintBar,
    },
    games::bricks::{
        levels::campaign::WORLD_NAMES,
        medals::ALL_MEDALS,
        records::Records,
        run::Run,
        skin::{self, BossFace, Scene},
        texts::minutes,
    },
};
use embedded_graphics::geometry::Point;

const TITLE_HEIGHT: Length = Length([11, 15, 34, 46]);
const NOTE_HEIGHT: Length = Length([0, 10, 18, 26]);
const LINE_PITCH: Length = Length([7, 9, 15, 21]);
const TABLE_WIDTH: Length = Length([126, 96, 168, 250]);
const PADDING: Length = Length([1, 3, 7, 9]);
const BOSS_WIDTH: Length = Length([24, 24, 40, 48]);

const FIGURES: usize = 6;

pub fn draw(canvas: &mut Canvas, run: &Run, records: &Records) {
    let platform = canvas.platform;
    let Platform { theme, metrics, .. } = platform;
    let (page, footer) = platform
        .screen
        .split_top(platform.screen.height - HintBar::height(platform));
    canvas.fill(footer, theme.background);
    skin::of(canvas).backdrop(canvas, page, Scene::of_level(0));

    let (title, note) = match run.is_boss_run() {
        true => ("Boss run won", "Five in a row!"),
        false => ("The End", "The sun is back, thanks to you."),
    };
    let width = platform.px(BOSS_WIDTH);
    let (above, stage) = page.split_top(page.height - width / 2 - platform.px(PADDING));
    for world in 0..WORLD_NAMES.len() as u8 {
        let x = page.center().x + (i32::from(world) - 2) * (page.width / 5).min(width * 3 / 2);
        let center = Point::new(x, stage.y + width / 4);
        canvas.figure(&BossFace::at_rest(
            Rect::around(center, width, width / 2),
            world,
        ));
    }

    // A tiny screen has the figures in two columns.
    let columns = 1 + usize::from(metrics.class == Class::Tiny);
    let (pitch, padding) = (platform.px(LINE_PITCH), platform.px(PADDING));
    let table_height = pitch * FIGURES.div_ceil(columns) as i32 + 2 * padding;
    let head = platform.px(TITLE_HEIGHT) + platform.px(NOTE_HEIGHT);
    let block = Rect::around(above.center(), above.width, head + table_height);
    let (heading, rest) = block.split_top(platform.px(TITLE_HEIGHT));
    let (line, rest) = rest.split_top(platform.px(NOTE_HEIGHT));
    canvas.text_in(
        title,
        heading,
        Align::Center,
        metrics.heading.pen(theme.accent),
    );
    if !line.is_empty() && canvas.wants(line) {
        let font = metrics.font_for(note, line.width - 4);
        canvas.text_in(
            note,
            line.above(line.height / 4),
            Align::Center,
            font.pen(theme.text),
        );
    }
    let table = Rect::around(rest.center(), platform.px(TABLE_WIDTH), table_height);
    if !canvas.wants(table) {
        return;
    }
    canvas.rounded(table, (padding as usize).min(4), theme.background);
    let font = if metrics.is_compact() {
        metrics.small
    } else {
        metrics.body
    };
    for (index, (caption, value)) in figures(run, records).iter().enumerate() {
        let (column, row) = ((index % columns) as i32, (index / columns) as i32);
        let width = table.width / columns as i32;
        let cell = table
            .below(padding)
            .top_rows(pitch)
            .left_columns(width)
            .moved(column * width, row * pitch);
        let cell = cell.inset(padding + 2, 0);
        canvas.text_in(caption, cell, Align::Left, font.pen(theme.muted));
        canvas.text_in(value, cell, Align::Right, font.pen(theme.text));
    }
}

fn figures(run: &Run, records: &Records) -> [(&'static str, Label); FIGURES] {
    let totals = run.totals();
    let place = run
        .place(records)
        .map_or(label!("-"), |place| label!("{place}"));
    let best = records
        .kept
        .prizes
        .best_boss_run
        .filter(|_| run.is_boss_run());
    [
        ("Score", label!("{}", run.score())),
        match best {
            Some(best) => ("Best", minutes(best.get().into())),
            None => ("Place", place),
        },
        ("Time", minutes(totals.seconds)),
        ("Levels", label!("{}", totals.levels)),
        ("Lives lost", label!("{}", totals.lives_lost)),
        (
            "Medals",
            label!("{}/{ALL_MEDALS}", records.kept.campaign.count()),
        ),
    ]
}
