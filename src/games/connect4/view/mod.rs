//! The screen.

mod daily;
mod finger;
mod headline;
mod lesson;
mod picture;
mod players;
mod row;
mod tally;

pub use daily::draw_daily;
pub use lesson::draw_lesson;
pub use picture::draw_picture;

use super::{
    controls,
    finger::{end_buttons, is_aided},
    layout::Layout,
    message::message,
    playfield::{Ending, Playfield},
    progress::Progress,
    round::{Outcome, Prompt},
    skin::{self, Piece, Role},
    texts,
};
use crate::engine::{
    canvas::Canvas,
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::{Align, Paragraph},
    theme::Surface,
};
use embedded_graphics::geometry::Point;
use players::Players;
use row::RowView;

const SMALL_PIECE: Length = Length([7, 9, 11, 17]);
const STATUS_GAP: Length = Length([3, 3, 4, 6]);
const STATUS_MARGIN: Length = Length([0, 0, 5, 8]);

/// All that the picture depends on.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub playfield: &'a Playfield,
    /// `None` in the demo.
    pub progress: Option<&'a Progress>,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (playfield, platform) = (self.playfield, canvas.platform);
        let (layout, is_compact) = (playfield.visuals().layout(), platform.metrics.is_compact());
        draw_stage(canvas, layout);
        if canvas.wants(layout.title)
            && !layout.title.is_empty()
            && !(is_compact && layout.scoreboard.is_some())
        {
            draw_title(canvas, layout.title);
        }
        if canvas.wants(layout.band) {
            self.draw_status(canvas);
            RowView::new(playfield).draw(canvas);
        }
        // Behind a dialog, small print that is half covered is only clutter.
        if !canvas.is_behind {
            self.draw_surroundings(canvas);
        }
    }

    #[inline(never)] // So that its locals are not on the stack under a dialog's.
    fn draw_surroundings(&self, canvas: &mut Canvas) {
        let (
            View {
                playfield,
                progress,
            },
            platform,
        ) = (*self, canvas.platform);
        let layout = playfield.visuals().layout();
        let ends = end_buttons(playfield, platform);
        if ends.is_none_or(|[left, _]| !left.overlaps(layout.instructions.area)) {
            canvas.figure(&layout.instructions);
        }
        match layout.scoreboard.zip(progress) {
            Some((places, progress)) => Players {
                playfield,
                progress,
                places,
            }
            .draw(canvas),
            None => canvas.figure(&layout.rules),
        }
        if layout.buttons_area().is_some_and(|area| canvas.wants(area)) {
            controls::buttons(playfield, platform)
                .iter()
                .for_each(|button| canvas.figure(button));
        }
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

    fn draw_status(&self, canvas: &mut Canvas) {
        let (play, computer) = (self.playfield.play(), self.playfield.computer());
        let (Platform { theme, metrics, .. }, skin) = (canvas.platform, skin::of(canvas));
        let (player, layout) = (
            play.round().position.player,
            self.playfield.visuals().layout(),
        );
        let (side, color) = match play.round().prompt() {
            _ if computer.is_to_move(play) => (player, theme.muted),
            _ if computer.shown_move().is_some() => (player, theme.accent),
            Prompt::Over(Outcome::Won(win)) => (win.side, skin.color(Role::Side(win.side))),
            Prompt::Illegal(_) | Prompt::Refused => (player, skin.color(Role::Illegal)),
            Prompt::SelectEnd => (player, skin.color(Role::Legal)),
            Prompt::SelectBlock | Prompt::Over(Outcome::Drawn) => (player, theme.text),
        };
        let (gap, diameter) = (metrics.px(STATUS_GAP), metrics.px(SMALL_PIECE));
        let caption_width = metrics.small.width(texts::CURRENT_PLAYER) + gap;
        let line = match layout.message {
            Some(_) => Rect::around(
                layout.status.center(),
                caption_width + diameter,
                layout.status.height,
            ),
            None => layout.status.inset(metrics.px(STATUS_MARGIN), 0),
        };
        let (caption, rest) = line.moved(0, 2).split_left(caption_width);
        let (swatch, rest) = rest.split_left(diameter);
        // The players' cards say it, unless the message needs this line anyway.
        if layout.scoreboard.is_none() || layout.message.is_none() {
            canvas.text_in(
                texts::CURRENT_PLAYER,
                caption,
                Align::Left,
                metrics.small.pen(theme.muted),
            );
            let area = Rect::around(swatch.center() - Point::new(0, 1), diameter, diameter);
            canvas.figure(&Piece { side, area });
        }

        let (area, align) = match layout.message {
            Some(area) => (area.moved(0, -2), Align::Center),
            None => (rest.split_left(gap).1, Align::Left),
        };
        if let Some(ending) = self.playfield.ending().filter(|_| self.progress.is_some()) {
            return draw_headline(canvas, ending, area, align);
        }
        // The last block lands before the result is told.
        if play.is_over() && play.is_bonus() && self.progress.is_some() {
            return;
        }
        let message = message(self.playfield);
        let area = finger::between_the_ends(area, self.playfield, canvas.platform);
        let font = metrics.font_for(&message, area.width);
        canvas.text_in(&message, area, align, font.pen(color));
    }
}

/// The backdrop, and the band that the row lies on.
fn draw_stage(canvas: &mut Canvas, layout: &Layout) {
    let platform = canvas.platform;
    canvas.play_area(layout.row);
    match platform.metrics.class == Class::Small || layout.title.is_empty() {
        true => canvas
            .skin
            .backdrop(canvas, platform.screen, layout.hints.height),
        false => canvas.clear(platform.theme.background),
    }
    if canvas.wants(layout.band) {
        skin::of(canvas).band(canvas, layout.band);
    }
}

fn draw_headline(canvas: &mut Canvas, ending: Ending, area: Rect, align: Align) {
    let (Platform { theme, metrics, .. }, skin) = (canvas.platform, skin::of(canvas));
    let text = headline::of(ending, |side| skin.name(side));
    let fits =
        metrics.heading.width(&text) < area.width && metrics.heading.capitals + 4 <= area.height;
    let font = if fits { metrics.heading } else { metrics.body };
    let ink = match ending {
        _ if metrics.class == Class::Tiny => canvas.surface(area.moved(0, 1), 1, Surface::Chosen),
        Ending::ComputerWins | Ending::WinIsGone => theme.bad,
        _ => theme.accent,
    };
    canvas.text_in(
        &text,
        area.moved(0, (metrics.class == Class::Tiny).into()),
        align,
        font.pen(ink),
    );
}

fn draw_title(canvas: &mut Canvas, area: Rect) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let font = match metrics.class {
        Class::Tiny => metrics.small,
        Class::Small => {
            // It is narrow enough to break in its middle, if it must break at all.
            let (pen, whole) = (
                metrics.heading.pen(theme.accent),
                metrics.heading.width(texts::TITLE),
            );
            let width = if whole < area.width {
                area.width
            } else {
                whole * 5 / 8
            };
            let title = Paragraph::new(texts::TITLE, width, Align::Center, pen)
                .with_pitch(pen.font.capitals + 2);
            return title.draw_in(canvas, Rect::around(area.center(), width, area.height));
        }
        _ => metrics.body,
    };
    canvas.text_in(texts::TITLE, area, Align::Center, font.pen(theme.accent));
}
