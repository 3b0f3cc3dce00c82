//! How the bricks, the drops, the paddle and the balls look, in each theme.

mod bosses;
mod full;
pub mod icon;
mod mono;
mod parts;
mod pattern;
mod scenery;

pub use bosses::{BossFace, paint_mirrored};
pub use parts::{BrickFace, PaddleFace, Role, Skin};
pub use scenery::Scene;

use super::{
    medals::Medal,
    prizes::Style,
    rules::{Attack, Drop, Kind},
};
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        rect::Rect,
    },
    game::Skins,
};
use core::hash::{Hash, Hasher};
use embedded_graphics::geometry::Point;

pub const SKINS: Skins = Skins {
    full: &(&full::Full as &dyn Skin),
    mono: &(&mono::Mono as &dyn Skin),
};

pub fn of(canvas: &Canvas) -> &'static dyn Skin {
    canvas.own_skin()
}

/// It takes the `skin`, so that a wall of bricks asks for that once.
pub fn draw_brick_face(canvas: &mut Canvas, skin: &dyn Skin, face: &BrickFace) {
    struct Brick<'a>(&'a BrickFace, &'a dyn Skin);

    impl Hash for Brick<'_> {
        fn hash<H: Hasher>(&self, state: &mut H) {
            self.0.hash(state);
        }
    }

    impl Figure for Brick<'_> {
        fn bounds(&self) -> Rect {
            self.0.area
        }

        fn draw(&self, canvas: &mut Canvas) {
            self.1.brick(canvas, self.0);
        }
    }

    canvas.figure(&Brick(face, skin));
}

impl Figure for BossFace {
    fn bounds(&self) -> Rect {
        self.reach()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (palette, veil) = of(canvas).boss(self);
        paint_mirrored(canvas, self.half, self.area, &palette, self.scattered);
        if let Some(color) = veil {
            canvas.checker(self.area, color);
        }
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
