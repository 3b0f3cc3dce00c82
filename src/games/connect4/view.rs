//! The screen.

use super::{
    computer::Computer,
    play::Play,
    round::{Outcome, Prompt},
    rules::{Side, WINNING_RUN},
    skin::{self, Piece, Role},
    stage::{Slide, Stage},
    texts,
};
use crate::engine::{
    canvas::Canvas,
    fixed::Fixed,
    input::Direction,
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::{Align, Paragraph},
};
use embedded_graphics::geometry::Point;

const SMALL_PIECE: Length = Length([7, 9, 11, 17]);
const STATUS_GAP: Length = Length([3, 3, 4, 6]);
const LIFT: Length = Length([6, 8, 12, 18]);
const ARROW_LENGTH: Length = Length([3, 4, 4, 6]);
/// From a piece's lower edge to the middle of the cursor.
const CURSOR_DROP: Length = Length([5, 6, 4, 6]);
/// Of the line that shows a move, above the pieces.
const PATH_HEIGHT: Length = Length([6, 9, 11, 16]);

/// All that the picture depends on.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub play: &'a Play,
    pub stage: &'a Stage,
    pub computer: &'a Computer,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (layout, theme) = (self.stage.layout(), canvas.platform.theme);
        match canvas.platform.metrics.class {
            Class::Small => {
                theme
                    .skin
                    .backdrop(canvas, canvas.platform.screen, layout.hints.height)
            }
            _ => canvas.clear(theme.background),
        }
        if canvas.wants(layout.title) {
            draw_title(canvas, layout.title);
        }
        // Behind a dialog, small print that is half covered is only clutter.
        if !canvas.is_behind {
            canvas.figure(&layout.instructions);
            canvas.figure(&layout.rules);
        }

        if canvas.wants(layout.table) {
            skin::of(canvas).table(canvas, layout.table);
            self.draw_status(canvas);
            self.draw_row(canvas);
        }
        if self.stage.slide().is_none() {
            self.stage
                .confetti()
                .draw(canvas, layout.table.inset(0, -24));
        }
    }

    fn draw_status(&self, canvas: &mut Canvas) {
        let (Platform { theme, metrics, .. }, skin) = (canvas.platform, skin::of(canvas));
        let (player, layout) = (self.play.round().position.player, self.stage.layout());
        let (side, color) = match self.play.round().prompt() {
            _ if self.computer.is_to_move(self.play) => (player, theme.muted),
            _ if self.computer.shown_move().is_some() => (player, theme.accent),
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
            None => layout.status.inset(3, 0),
        };
        let (caption, rest) = line.moved(0, 2).split_left(caption_width);
        let (swatch, rest) = rest.split_left(diameter);
        canvas.text_in(
            texts::CURRENT_PLAYER,
            caption,
            Align::Left,
            metrics.small.pen(theme.muted),
        );
        let area = Rect::around(swatch.center() - Point::new(0, 1), diameter, diameter);
        canvas.figure(&Piece { side, area });

        let (area, align) = match layout.message {
            Some(area) => (area.moved(0, -2), Align::Center),
            None => (rest.split_left(gap).1, Align::Left),
        };
        let message = texts::message(self.play, self.computer);
        let font = metrics.font_for(&message, area.width);
        canvas.text_in(&message, area, align, font.pen(color));
    }

    fn draw_row(&self, canvas: &mut Canvas) {
        let (Platform { theme, metrics, .. }, skin) = (canvas.platform, skin::of(canvas));
        let (row, arrow) = (self.play.round().position.row, metrics.px(ARROW_LENGTH));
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
            skin.selection(
                canvas,
                area.intersection(canvas.platform.screen),
                verdict.is_ok(),
            );
        }
        if let Some(play) = self.computer.shown_move() {
            let end = place(play.end_index(row.size()));
            let (from, to) = (place(play.center).center().x, end.center().x);
            let y = (end.y - metrics.px(PATH_HEIGHT)).max(self.stage.layout().row.y);
            let color = skin.color(Role::Legal);
            canvas.fill(Rect::new(from, y, 1, end.y - y - 2), color);
            canvas.fill(Rect::new(from.min(to), y, (from - to).abs() + 1, 1), color);
            canvas.fill(Rect::new(to, y, 1, end.y - y - 2), color);
            canvas.arrow(
                Point::new(to, end.y - arrow / 2 - 1 - arrow % 2),
                arrow,
                Direction::Down,
                color,
            );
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
            canvas.outlined(line, 1, theme.text, theme.shadow);
        } else if self.stage.cursor().is_shown {
            let piece = place(self.stage.cursor().index);
            let tip = Point::new(piece.center().x, piece.bottom() + metrics.px(CURSOR_DROP));
            canvas.arrow(tip, arrow, Direction::Up, theme.text);
        }
    }

    /// The carried block arcs over the pieces that close the gap.
    fn draw_slide(&self, canvas: &mut Canvas, slide: &Slide) {
        let size = slide.from.size();
        let progress = slide.progress();
        let headroom = self.stage.layout().piece(0, size).y - self.stage.layout().row.y;
        let lift = Fixed::sine(progress.between(0, 180))
            .between(0, canvas.platform.px(LIFT).min(headroom));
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

/// A block of three, and the way that it will go.
pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    use Side::{Blue, Green};
    const DIAMETER: Length = Length([7, 7, 13, 21]);
    let (Platform { theme, metrics, .. }, skin) = (canvas.platform, skin::of(canvas));
    let (diameter, sides) = (metrics.px(DIAMETER), [Green, Blue, Green, Blue, Green]);
    // Where there is no room for five, the first is left out.
    let (left_out, pitch) = (i32::from(metrics.is_compact()), diameter + 1);
    let middle = area.center() + Point::new(-left_out * pitch / 2, diameter / 3 + 2 * left_out);
    let place = |index: i32| {
        Rect::around(
            middle + Point::new(pitch * (index - 2), 0),
            diameter,
            diameter,
        )
    };
    skin.selection(
        canvas,
        place(1).union(place(3)).inset(-1, -(diameter / 6 + 1)),
        true,
    );
    for (index, side) in (0..).zip(sides).skip(left_out as usize) {
        let area = place(index);
        canvas.figure(&Piece { side, area });
    }
    let (turn, stroke) = (middle - Point::new(0, diameter + 4), (diameter / 5) | 1);
    canvas.fill(
        Rect::new(turn.x, turn.y - stroke / 2, 2 * pitch - 2, stroke),
        theme.text,
    );
    canvas.fill(
        Rect::new(turn.x - stroke / 2, turn.y, stroke, diameter / 2),
        theme.text,
    );
    canvas.arrow(
        turn + Point::new(2 * pitch, 0),
        stroke + 2,
        Direction::Right,
        theme.text,
    );
}
