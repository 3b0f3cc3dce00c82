//! The daily game's screen: a puzzle's, with the day and the try in the place of its number.

use super::{View, draw_stage, finger, players::Players, row::RowView};
use crate::{
    engine::{
        canvas::Canvas,
        platform::Platform,
        text::{Align, label},
        widgets::PushButton,
    },
    game::Occasion,
    games::connect4::{finger::is_aided, playfield::Playfield, progress::Progress},
};

pub fn draw_daily(
    canvas: &mut Canvas,
    playfield: &Playfield,
    occasion: Occasion,
    tries: u16,
    button: Option<PushButton>,
) {
    let (platform @ Platform { theme, metrics, .. }, visuals) =
        (canvas.platform, playfield.visuals());
    let (layout, progress) = (visuals.layout(), &Progress::default());
    draw_stage(canvas, layout);
    if canvas.wants(layout.band) {
        View {
            playfield,
            progress: Some(progress),
        }
        .draw_status(canvas);
        RowView::new(playfield).draw(canvas);
    }
    let (Some(places), false) = (layout.scoreboard, canvas.is_behind) else {
        return;
    };
    Players {
        playfield,
        progress,
        places,
    }
    .draw_cards(canvas);
    let (day, title) = (occasion.date.title(), occasion.title());
    let caption = if places.tally.area.overlaps(places.caption) {
        label!("{title}, {day}, try {tries}")
    } else {
        canvas.text_in(
            &day,
            places.tally.area,
            Align::Center,
            metrics.heading.pen(theme.text),
        );
        label!("{title}, try {tries}")
    };
    canvas.text_in(
        &caption,
        places.caption,
        Align::Center,
        metrics.small.pen(theme.muted),
    );
    button.iter().for_each(|button| canvas.figure(button));
    if is_aided(playfield, platform) {
        finger::draw(canvas, playfield);
    }
    if visuals.slide().is_none() {
        visuals.confetti().draw(canvas, layout.band.inset(0, -24));
    }
}
