//! Shorthands for drawing the usual shapes on a canvas.

use super::Canvas;
use crate::engine::{
    color::Color,
    input::Direction,
    rect::Rect,
    shapes::{Arrow, Bevel, Checker, Disc, Rounded, Silhouette, Skyline, Sprite, SpriteImage},
};
use embedded_graphics::prelude::*;

impl Canvas<'_> {
    pub fn clear(&mut self, color: Color) {
        self.fill(self.platform.screen, color);
    }

    /// Clears the screen but for `hole`, which is about to be covered anyway.
    pub fn fill_around(&mut self, hole: Rect, color: Color) {
        let (above, rest) = self.platform.screen.split_top(hole.y);
        let (beside, below) = rest.split_top(hole.height);
        let (left, right) = (
            beside.left_columns(hole.x),
            beside.split_left(hole.right()).1,
        );
        for area in [above, below, left, right] {
            self.fill(area, color);
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.mark(area, color, |strip| strip.fill_solid(&area.into(), color));
    }

    pub fn rounded(&mut self, area: Rect, radius: usize, color: Color) {
        self.shape(&Rounded {
            area,
            radius,
            color,
        });
    }

    /// A rounded rectangle with an outline of one pixel.
    pub fn outlined(&mut self, area: Rect, radius: usize, fill: Color, outline: Color) {
        self.rounded(area, radius, outline);
        self.rounded(area.inset(1, 1), radius.saturating_sub(1), fill);
    }

    pub fn bevelled(&mut self, area: Rect, face: Color, light: Color, shade: Color) {
        self.shape(&Bevel {
            area,
            face,
            light,
            shade,
        });
    }

    pub fn disc(&mut self, area: Rect, color: Color) {
        self.shape(&Disc { area, color });
    }

    pub fn arrow(&mut self, center: Point, length: i32, toward: Direction, color: Color) {
        self.shape(&Arrow {
            center,
            length,
            toward,
            color,
        });
    }

    pub fn checker(&mut self, area: Rect, color: Color) {
        self.shape(&Checker { area, color });
    }

    pub fn skyline(&mut self, skyline: Skyline, area: Rect, color: Color) {
        self.shape(&Silhouette {
            skyline,
            area,
            color,
        });
    }

    pub fn sprite(&mut self, sprite: Sprite, center: Point, palette: &[Color]) {
        self.shape(&SpriteImage {
            sprite,
            center,
            palette,
        });
    }
}
