//! How the bricks, the drops, the paddle and the balls look, in each theme.

mod full;
pub mod icon;
mod mono;
mod pattern;
mod scenery;

use super::rules::{Drop, Kind};
use crate::engine::{
    canvas::{Canvas, Figure},
    color::Color,
    rect::Rect,
};
use embedded_graphics::geometry::Point;

pub static FULL: &dyn Skin = &full::Full;
pub static MONO: &dyn Skin = &mono::Mono;

/// The game's own colours, by their roles.
#[derive(Clone, Copy)]
pub enum Role {
    Brick(Kind),
    /// A drop's name, and what it adds to the court.
    Drop(Drop),

    /// The part of a gauge that is used up.
    Track,
}

pub trait Skin: Sync {
    fn color(&self, role: Role) -> Color;

    /// Fills `area`, behind all that is in play.
    fn backdrop(&self, canvas: &mut Canvas, area: Rect, level: u32);

    /// Along the top and the sides of `frame`.
    fn walls(&self, canvas: &mut Canvas, frame: Rect, thickness: i32, level: u32);

    fn brick(&self, canvas: &mut Canvas, brick: &BrickFace);

    /// One block of the game's name, in this colour of plain brick.
    fn title_block(&self, canvas: &mut Canvas, area: Rect, color: u8);

    fn drop(&self, canvas: &mut Canvas, center: Point, drop: Drop);

    fn paddle(&self, canvas: &mut Canvas, paddle: &PaddleFace);

    fn floor(&self, canvas: &mut Canvas, area: Rect);

    /// One puff of a fireball's trail, in a square.
    fn puff(&self, canvas: &mut Canvas, area: Rect, is_hot: bool);

    /// In a square.
    fn ball(&self, canvas: &mut Canvas, area: Rect, is_burning: bool);
}

pub fn of(canvas: &Canvas) -> &'static dyn Skin {
    canvas.platform.skin::<dyn Skin>()
}

#[derive(Hash)]
pub struct BrickFace {
    pub area: Rect,
    pub kind: Kind,
    pub damage: u8,
}

impl Figure for BrickFace {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        of(canvas).brick(canvas, self);
    }
}

#[derive(Hash)]
pub struct PaddleFace {
    pub area: Rect,
    pub has_glue: bool,
    pub has_guns: bool,
}

impl PaddleFace {
    /// One at each end, standing above it.
    fn guns(&self) -> [Rect; 2] {
        let Rect { y, height, .. } = self.area;
        let (width, rise) = (height / 2, (height / 2).max(2));
        let row = Rect {
            y: y - rise,
            height: rise + 1,
            ..self.area.inset(1, 0)
        };
        [row.left_columns(width), row.right_columns(width)]
    }
}

impl Figure for PaddleFace {
    fn bounds(&self) -> Rect {
        self.area.union(self.guns()[0])
    }

    fn draw(&self, canvas: &mut Canvas) {
        of(canvas).paddle(canvas, self);
    }
}

pub fn draw_drop(canvas: &mut Canvas, center: Point, drop: Drop) {
    #[derive(Hash)]
    struct Capsule(Rect, Drop);

    impl Figure for Capsule {
        fn bounds(&self) -> Rect {
            self.0.inset(-1, -1)
        }

        fn draw(&self, canvas: &mut Canvas) {
            of(canvas).drop(canvas, self.0.center(), self.1);
        }
    }

    let sprite = icon::capsule(drop, canvas.platform.metrics);
    canvas.figure(&Capsule(
        Rect::around(center, sprite.width(), sprite.height()),
        drop,
    ));
}
