//! The lesson's screen: the task over the row, and what to do under it.

use super::{draw_stage, finger, row::RowView};
use crate::{
    engine::{
        canvas::Canvas,
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::{Align, Paragraph, label},
    },
    games::connect4::{
        finger::is_aided,
        lesson::{LEARNER, Lesson, Task},
        scoreboard::Scoreboard,
        skin::{self, Piece},
    },
};

const PIECE: Length = Length([7, 9, 11, 17]);
/// Each piece of advice then takes two even lines.
const ADVICE_WIDTH: Length = Length([0, 140, 224, 255]);
const GAP: Length = Length([3, 3, 5, 7]);

pub fn draw_lesson(canvas: &mut Canvas, lesson: &Lesson) {
    let (playfield, platform) = (lesson.playfield(), canvas.platform);
    let (layout, Platform { theme, metrics, .. }) = (playfield.visuals().layout(), platform);
    draw_stage(canvas, layout);
    if canvas.wants(layout.band) {
        RowView::new(playfield).draw(canvas);
    }
    let (Some(places), Some(line), false) = (layout.scoreboard, layout.message, canvas.is_behind)
    else {
        return;
    };
    let (words, is_right) = lesson.prompt(platform.device);
    let ink = is_right.map_or(
        theme.text,
        |is_right| if is_right { theme.good } else { theme.bad },
    );
    let line = finger::between_the_ends(line, playfield, platform);
    let font = metrics.font_for(words, line.width - 2);
    canvas.text_in(words, line.moved(0, -2), Align::Center, font.pen(ink));
    draw_task(canvas, lesson.task(), places);
    if is_aided(playfield, platform) {
        finger::draw(canvas, playfield);
    }
    if playfield.visuals().slide().is_none() {
        playfield
            .visuals()
            .confetti()
            .draw(canvas, layout.band.inset(0, -24));
    }
}

fn draw_task(canvas: &mut Canvas, task: Task, places: Scoreboard) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let title = label!("{}/{} {}", task as usize + 1, Task::COUNT, task.title());
    if metrics.class == Class::Tiny {
        canvas.text_in(
            &title,
            places.caption,
            Align::Center,
            metrics.small.pen(theme.accent),
        );
        return draw_learner(canvas, places.cards.area);
    }
    let font = if metrics.heading.width(&title) < places.cards.area.width {
        metrics.heading
    } else {
        metrics.body
    };
    canvas.text_in(
        &title,
        places.cards.area,
        Align::Center,
        font.pen(theme.accent),
    );
    let (learner, advice) = match places.buttons {
        Some(buttons) => (buttons.area, places.tally.area.union(places.caption)),
        None => (places.caption, places.tally.area),
    };
    draw_learner(canvas, learner);
    let advice = Rect::around(
        advice.center(),
        advice.width.min(metrics.px(ADVICE_WIDTH)),
        advice.height,
    );
    let font = if metrics.is_compact() {
        metrics.small
    } else {
        metrics.body
    };
    if canvas.wants(advice.inset(0, -4)) {
        Paragraph::new(
            task.advice(),
            advice.width,
            Align::Center,
            font.pen(theme.text),
        )
        .draw_in(canvas, advice);
    }
}

/// Which pieces are the learner's.
fn draw_learner(canvas: &mut Canvas, line: Rect) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let (words, diameter) = (
        label!("You play {}", skin::of(canvas).name(LEARNER)),
        metrics.px(PIECE),
    );
    let whole = Rect::around(
        line.center(),
        diameter + metrics.px(GAP) + metrics.small.width(&words),
        diameter,
    );
    canvas.figure(&Piece {
        side: LEARNER,
        area: whole.left_columns(diameter),
    });
    canvas.text_in(&words, whole, Align::Right, metrics.small.pen(theme.muted));
}
