//! The loss of a life: the paddle shatters, and a heart breaks.

use crate::{
    engine::{
        canvas::Canvas,
        metrics::Length,
        rect::Rect,
        shapes::{Sprite, sprite},
        timer::Timer,
    },
    games::bricks::{
        court::Court,
        rules::{Round, Status},
    },
};
use embedded_graphics::geometry::Point;

const TICKS: u16 = 60;
/// For so long the paddle is in pieces, and for so long the heart is whole.
const SHATTERED_TICKS: i32 = 30;
const WHOLE_TICKS: i32 = 12;
/// How far above the paddle the heart is, in units.
const HEART_RISE: i32 = 24;
const HEART_SCALE: Length = Length([1, 1, 2, 3]);
/// Each piece's speed across and up, in eighths of a unit a tick, from the paddle's left end on.
const PIECES: [[i32; 2]; 6] = [[-7, 9], [-4, 14], [-1, 11], [2, 15], [4, 10], [7, 13]];

#[rustfmt::skip]
const LEFT_HALF: Sprite = sprite![
    ".000.......",
    "00000......",
    "000000.....",
    "00000......",
    ".00000.....",
    "..000......",
    "...000.....",
    "....0......",
    "...........",
];
#[rustfmt::skip]
const RIGHT_HALF: Sprite = sprite![
    ".......000.",
    "......00000",
    "......00000",
    ".....000000",
    "......0000.",
    ".....0000..",
    "......00...",
    ".....00....",
    ".....0.....",
];

#[derive(Clone, Copy, Default)]
pub struct Wreck {
    /// The paddle's, in units.
    left: u8,
    width: u8,
    timer: Timer,
}

impl Wreck {
    pub const fn of(paddle: Rect) -> Self {
        Wreck {
            left: paddle.x as u8,
            width: paddle.width as u8,
            timer: Timer::start(TICKS),
        }
    }

    pub fn tick(&mut self) {
        self.timer.tick();
    }

    pub const fn is_moving(self) -> bool {
        self.timer.is_running()
    }

    /// A player who serves at once has the paddle back at once.
    pub fn hides_the_paddle(self, canvas: &Canvas, round: &Round) -> bool {
        round.lives == 0
            || (canvas.shows_motion()
                && self.age() < SHATTERED_TICKS
                && round.status == Status::Ready)
    }

    /// Under reduced motion there is only the heart, broken from the first.
    pub fn draw(self, canvas: &mut Canvas, court: &Court, round: &Round) {
        if !self.is_moving() || canvas.is_behind {
            return;
        }
        let (theme, age) = (canvas.platform.theme, self.age());
        let paddle = Rect {
            x: self.left.into(),
            width: self.width.into(),
            ..round.paddle.area()
        };
        if canvas.shows_motion() && age < SHATTERED_TICKS {
            let first = paddle.left_columns(paddle.width / PIECES.len() as i32);
            for (index, [across, up]) in (0..).zip(PIECES) {
                let piece = first.moved(
                    index * first.width + across * age / 8,
                    (age - 2 * up) * age / 16,
                );
                let color = if index == 0 || index == 5 {
                    theme.bad
                } else {
                    theme.muted
                };
                canvas.fill(court.rect(piece.inset(1, 1), 1), color);
            }
        }
        let scale = canvas.platform.px(HEART_SCALE);
        let gap = scale
            * if canvas.shows_motion() {
                ((age - WHOLE_TICKS + 7) / 8).clamp(0, 3)
            } else {
                1
            };
        let center = court.point(paddle.center() - Point::new(0, HEART_RISE));
        for (half, side) in [(LEFT_HALF, -1), (RIGHT_HALF, 1)] {
            canvas.sprite_scaled(
                half,
                center + Point::new(side * gap, gap / 2),
                scale,
                &[theme.bad],
            );
        }
    }

    fn age(self) -> i32 {
        (TICKS - self.timer.left()).into()
    }
}
