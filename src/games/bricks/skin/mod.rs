//! How the bricks, the drops, the paddle and the balls look, in each theme.

mod bosses;
mod full;
pub mod icon;
mod mono;
mod parts;
mod pattern;
mod scenery;

pub use bosses::BossFace;
pub use parts::{BrickFace, PaddleFace, Role, Skin};
pub use scenery::Scene;

use super::rules::{Drop, Kind};
use crate::engine::{
    canvas::{Canvas, Figure},
    rect::Rect,
    screen::Colors,
};
use crate::games::bricks::medals::Medal;
use embedded_graphics::geometry::Point;

pub const fn of(canvas: &Canvas) -> &'static dyn Skin {
    match canvas.platform.theme.colors {
        Colors::Full => &full::Full,
        Colors::Mono => &mono::Mono,
    }
}

impl Figure for BrickFace {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        of(canvas).brick(canvas, self);
    }
}

impl Figure for BossFace {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        of(canvas).boss(canvas, self);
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
