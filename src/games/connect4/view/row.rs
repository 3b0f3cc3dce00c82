//! The pieces, and the marks round them.

use crate::{
    engine::{canvas::Canvas, fixed::Fixed, input::Direction, metrics::Length, rect::Rect},
    games::connect4::{
        computer::Computer,
        play::Play,
        playfield::Playfield,
        rules::{Move, WINNING_RUN},
        skin::{self, Piece, Role},
        visuals::{Slide, Visuals},
    },
};
use embedded_graphics::geometry::Point;

const LIFT: Length = Length([6, 8, 12, 18]);
const ARROW_LENGTH: Length = Length([3, 4, 4, 6]);
/// From a piece's lower edge to the middle of the cursor.
const CURSOR_DROP: Length = Length([5, 6, 4, 6]);
/// Of the line that shows a move, above the pieces.
const PATH_HEIGHT: Length = Length([6, 9, 11, 16]);

pub struct RowView<'a> {
    play: &'a Play,
    visuals: &'a Visuals,
    computer: &'a Computer,
}

impl<'a> RowView<'a> {
    pub const fn new(playfield: &'a Playfield) -> Self {
        RowView {
            play: playfield.play(),
            visuals: playfield.visuals(),
            computer: playfield.computer(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(slide) = self.visuals.slide().filter(|_| canvas.shows_motion()) {
            return self.draw_slide(canvas, slide);
        }
        let (platform, round) = (canvas.platform, self.play.round());
        self.draw_marks(canvas);
        for (index, side) in round.position.row.sides().enumerate() {
            canvas.figure(&Piece {
                side,
                area: self.place(index),
            });
        }
        if let Some(win) = round.win() {
            let run = self
                .place(win.first)
                .union(self.place(win.first + WINNING_RUN - 1));
            let line = Rect::around(run.center(), run.width, 3 + 2 * (run.height / 16).min(1));
            canvas.outlined(line, 1, platform.theme.text, platform.theme.shadow);
        } else if self.visuals.cursor().is_shown {
            let piece = self.place(self.visuals.cursor().index);
            let tip = Point::new(piece.center().x, piece.bottom() + platform.px(CURSOR_DROP));
            canvas.arrow(
                tip,
                platform.px(ARROW_LENGTH),
                Direction::Up,
                platform.theme.text,
            );
        }
    }

    fn place(&self, index: usize) -> Rect {
        self.visuals.layout().piece(index, self.play.size().into())
    }

    /// Round the three pieces whose middle one is `center`.
    fn block(&self, center: usize) -> Rect {
        let (first, last) = (self.place(center - 1), self.place(center + 1));
        let gap = (last.x - first.right() - first.width) / 2;
        first
            .union(last)
            .inset(-(gap / 2).clamp(1, 3), -2)
            .intersection(self.visuals.layout().row)
    }

    fn draw_marks(&self, canvas: &mut Canvas) {
        let (skin, round) = (skin::of(canvas), self.play.round());
        let (row, player) = (round.position.row, round.position.player);
        if let Some(end) = self.play.last_move {
            skin.last_move(canvas, self.block(end.center(row.size())));
        }
        if self.play.is_over() {
            return;
        }
        let is_guided = self.play.is_bonus() && !self.computer.is_to_move(self.play);
        // A finger that is down is shown its block in standard mode too.
        let touched = self
            .visuals
            .hover()
            .filter(|_| canvas.platform.device.has_touch() && !self.play.is_bonus());
        let aim = self.visuals.aim().filter(|_| is_guided).or(touched);
        if let Some(center) = aim.filter(|&index| row.end_at(index).is_none()) {
            skin.preview(
                canvas,
                self.block(center),
                row.judge(center, player).is_ok(),
            );
        }
        let Some((center, verdict)) = round.selection.zip(round.verdict()) else {
            return;
        };
        skin.selection(canvas, self.block(center), verdict.is_ok());
        let may_move = is_guided && verdict.is_ok();
        let aimed = aim.and_then(|index| row.end_at(index)).filter(|_| may_move);
        match self
            .computer
            .shown_move()
            .or(aimed.map(|end| Move { center, end }))
        {
            Some(play) => self.draw_path(canvas, play),
            None if may_move => [0, row.size() - 1]
                .into_iter()
                .for_each(|end| self.draw_landing(canvas, end)),
            None => {}
        }
    }

    /// From the block's middle, over the row, and down to its end.
    fn draw_path(&self, canvas: &mut Canvas, play: Move) {
        let index = play.end_index(self.play.size().into());
        let (end, color) = (self.place(index), skin::of(canvas).color(Role::Legal));
        let (from, to) = (self.place(play.center).center().x, end.center().x);
        let y = (end.y - canvas.platform.px(PATH_HEIGHT)).max(self.visuals.layout().row.y);
        canvas.fill(Rect::new(from, y, 1, end.y - y - 2), color);
        canvas.fill(Rect::new(from.min(to), y, (from - to).abs() + 1, 1), color);
        canvas.fill(Rect::new(to, y, 1, end.y - y - 2), color);
        self.draw_landing(canvas, index);
    }

    fn draw_landing(&self, canvas: &mut Canvas, index: usize) {
        let (end, length) = (self.place(index), canvas.platform.px(ARROW_LENGTH));
        let center = Point::new(end.center().x, end.y - length / 2 - 1 - length % 2);
        canvas.arrow(
            center,
            length,
            Direction::Down,
            skin::of(canvas).color(Role::Legal),
        );
    }

    /// The carried block arcs over the pieces that close the gap.
    fn draw_slide(&self, canvas: &mut Canvas, slide: &Slide) {
        let size = slide.from.size();
        let progress = slide.progress();
        let headroom = self.visuals.layout().piece(0, size).y - self.visuals.layout().row.y;
        let lift = Fixed::sine(progress.between(0, 180))
            .between(0, canvas.platform.px(LIFT).min(headroom));
        for carried in [false, true] {
            let pieces = slide.from.sides().enumerate();
            for (index, side) in pieces.filter(|&(index, _)| slide.play.carries(index) == carried) {
                let mut area = self.visuals.layout().piece(index, size);
                let goal = self
                    .visuals
                    .layout()
                    .piece(slide.play.destination(index, size), size);
                area.x = progress.between(area.x, goal.x);
                area.y -= if carried { lift } else { 0 };
                canvas.figure(&Piece { side, area });
            }
        }
    }
}
