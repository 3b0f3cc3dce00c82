//! The screen.

use super::{
    computer::Computer,
    piece::{self, Piece},
    play::Play,
    round::{Outcome, Prompt},
    rules::{Side, WINNING_RUN},
    stage::{Slide, Stage},
    texts,
};
use crate::engine::{
    canvas::Canvas,
    color::{Color, EDGE, GOLD, MUTED, NIGHT, PANEL, SHADOW, WHITE, rgb},
    fixed::Fixed,
    input::Direction,
    rect::Rect,
    text::{Align, BOLD, Font, NARROW},
};
use embedded_graphics::geometry::Point;

const PINK: Color = rgb(0xFFC0CB);
const ORANGE: Color = rgb(0xFFA500);
const SMALL_PIECE: i32 = 11;
const STATUS_GAP: i32 = 4;
const LIFT: i32 = 12;

/// All that the picture depends on.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub play: &'a Play,
    pub stage: &'a Stage,
    pub computer: &'a Computer,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let layout = self.stage.layout();
        canvas.clear(NIGHT);
        canvas.text_in(texts::TITLE, layout.title, Align::Center, BOLD.pen(GOLD));
        // Behind a dialog, small print that is half covered is only clutter.
        if !canvas.is_behind {
            canvas.figure(&layout.instructions);
            canvas.figure(&layout.rules);
        }

        let mut table = layout.status;
        table.height += layout.row.height;
        if canvas.wants(table) {
            canvas.fill(table, EDGE);
            canvas.fill(table.inset(0, 1), PANEL);
            self.draw_status(canvas);
            self.draw_row(canvas);
        }
        if self.stage.slide().is_none() {
            self.stage.confetti().draw(canvas, table.inset(0, -24));
        }
    }

    fn draw_status(&self, canvas: &mut Canvas) {
        let player = self.play.round().position.player;
        let (side, color) = match self.play.round().prompt() {
            _ if self.computer.is_to_move(self.play) => (player, MUTED),
            _ if self.computer.shown_move().is_some() => (player, GOLD),
            Prompt::Over(Outcome::Won(win)) => (win.side, piece::fill(win.side)),
            Prompt::Illegal(_) | Prompt::Refused => (player, PINK),
            Prompt::SelectEnd => (player, ORANGE),
            Prompt::SelectBlock | Prompt::Over(Outcome::Drawn) => (player, WHITE),
        };
        let line = self.stage.layout().status.inset(3, 0).moved(0, 2);
        let (caption, rest) = line.split_left(NARROW.width(texts::CURRENT_PLAYER) + STATUS_GAP);
        let (swatch, rest) = rest.split_left(SMALL_PIECE);
        let rest = rest.split_left(STATUS_GAP).1;
        canvas.text_in(
            texts::CURRENT_PLAYER,
            caption,
            Align::Left,
            NARROW.pen(MUTED),
        );
        let area = Rect::around(swatch.center() - Point::new(0, 1), SMALL_PIECE, SMALL_PIECE);
        canvas.figure(&Piece { side, area });

        let message = texts::message(self.play, self.computer);
        let font = Font::for_width(&message, rest.width);
        canvas.text_in(&message, rest, Align::Left, font.pen(color));
    }

    fn draw_row(&self, canvas: &mut Canvas) {
        let row = self.play.round().position.row;
        let place = |index| self.stage.layout().piece(index, row.size());
        let spanning = |first, last| {
            let (first, last) = (place(first), place(last));
            Rect {
                width: last.right() - first.x,
                ..first
            }
        };

        let selection = self
            .play
            .round()
            .selection
            .filter(|_| self.play.round().outcome.is_none());
        if let (Some(center), Some(verdict)) = (selection, self.play.round().verdict()) {
            let gap = place(1).x - place(0).right();
            let area = spanning(center - 1, center + 1).inset(-(gap / 2).clamp(1, 3), -2);
            // Solid or hollow, so that the two differ without colour.
            match verdict {
                Ok(()) => canvas.rounded(area, 2, ORANGE),
                Err(_) => {
                    canvas.rounded(area, 2, PINK);
                    canvas.rounded(area.inset(2, 2), 1, PANEL);
                }
            }
        }
        if let Some(play) = self.computer.shown_move() {
            let end = place(play.end_index(row.size()));
            let (from, to) = (place(play.center).center().x, end.center().x);
            let y = (end.y - 11).max(self.stage.layout().row.y);
            canvas.fill(Rect::new(from, y, 1, end.y - y), ORANGE);
            canvas.fill(Rect::new(from.min(to), y, (from - to).abs() + 1, 1), ORANGE);
            canvas.fill(Rect::new(to, y, 1, end.y - y - 2), ORANGE);
            canvas.arrow(Point::new(to, end.y - 3), 4, Direction::Down, ORANGE);
        }
        if let Some(slide) = self.stage.slide().filter(|_| canvas.shows_motion()) {
            return self.draw_slide(canvas, slide);
        }
        for (index, side) in row.sides().enumerate() {
            let area = place(index);
            canvas.figure(&Piece { side, area });
        }
        if let Some(win) = self.play.round().win() {
            let run = spanning(win.first, win.first + WINNING_RUN - 1);
            let line = Rect::around(run.center(), run.width, 3 + 2 * (run.height / 16).min(1));
            canvas.outlined(line, 1, WHITE, SHADOW);
        } else if self.stage.cursor().is_shown {
            let piece = place(self.stage.cursor().index);
            let tip = Point::new(piece.center().x, piece.bottom() + 4);
            canvas.arrow(tip, 4, Direction::Up, WHITE);
        }
    }

    /// The carried block arcs over the pieces that close the gap.
    fn draw_slide(&self, canvas: &mut Canvas, slide: &Slide) {
        let size = slide.from.size();
        let progress = slide.progress();
        let headroom = self.stage.layout().piece(0, size).y - self.stage.layout().row.y;
        let lift = Fixed::sine(progress.between(0, 180)).between(0, LIFT.min(headroom));
        for carried in [false, true] {
            let pieces = slide.from.sides().enumerate();
            for (index, side) in pieces.filter(|&(index, _)| slide.play.carries(index) == carried) {
                let mut area = self.stage.layout().piece(index, size);
                let goal = self
                    .stage
                    .layout()
                    .piece(slide.play.destination(index, size), size);
                area.x = progress.between(area.x, goal.x);
                area.y -= if carried { lift } else { 0 };
                canvas.figure(&Piece { side, area });
            }
        }
    }
}

pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    use Side::{Blue, Green};
    let place = |index: i32| Rect::around(area.center() + Point::new(14 * (index - 2), 4), 13, 13);
    canvas.rounded(Rect::around(place(2).center(), 43, 19), 2, ORANGE);
    for (index, side) in (0..).zip([Green, Blue, Green, Blue, Green]) {
        let area = place(index);
        canvas.figure(&Piece { side, area });
    }
    let above = |index| place(index).center() - Point::new(0, 17);
    canvas.fill(Rect::new(above(2).x, above(2).y - 1, 26, 3), WHITE);
    canvas.fill(Rect::new(above(2).x - 1, above(2).y, 3, 6), WHITE);
    canvas.arrow(above(4), 5, Direction::Right, WHITE);
}
