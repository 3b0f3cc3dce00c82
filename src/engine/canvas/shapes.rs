//! Shorthands for drawing the usual shapes on a canvas.

use super::Canvas;
use crate::engine::{
    color::Color,
    input::Direction,
    metrics::Length,
    rect::Rect,
    shapes::{
        Arrow, Bevel, Checker, Disc, Enlarged, Rounded, Silhouette, Skyline, Sprite, SpriteImage,
    },
    theme::Surface,
};
use embedded_graphics::prelude::*;

/// In half pixels.
const SKYLINE_RISE: Length = Length([2, 3, 6, 8]);

impl Canvas<'_> {
    pub(crate) fn clear(&mut self, color: Color) {
        self.fill(self.platform.screen, color);
    }

    /// Clears the screen but for `hole`, which is about to be covered anyway.
    pub(crate) fn fill_around(&mut self, hole: Rect, color: Color) {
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

    pub(crate) fn fill(&mut self, area: Rect, color: Color) {
        self.mark(area, color, |strip| strip.fill_solid(&area.into(), color));
    }

    pub(crate) fn rounded(&mut self, area: Rect, radius: usize, color: Color) {
        self.shape(&Rounded {
            area,
            radius,
            color,
        });
    }

    /// A rounded rectangle with an outline of one pixel.
    pub(crate) fn outlined(&mut self, area: Rect, radius: usize, fill: Color, outline: Color) {
        self.rounded(area, radius, outline);
        self.rounded(area.inset(1, 1), radius.saturating_sub(1), fill);
    }

    /// As the theme draws it. Gives the colour for text on it.
    pub(crate) fn surface(&mut self, area: Rect, radius: usize, surface: Surface) -> Color {
        if surface == Surface::Chosen {
            self.chosen(area);
        }
        self.skin.surface(self, area, radius, surface)
    }

    /// A panel behind figures. On a compact screen it has no outline, which would take room that they need.
    pub(crate) fn panel(&mut self, area: Rect, radius: Length) {
        let metrics = self.platform.metrics;
        let surface = if metrics.is_compact() {
            Surface::Quiet
        } else {
            Surface::Panel
        };
        self.surface(area, metrics.px(radius) as usize, surface);
    }

    pub(crate) fn bevelled(&mut self, area: Rect, face: Color, light: Color, shade: Color) {
        self.shape(&Bevel {
            area,
            face,
            light,
            shade,
        });
    }

    pub(crate) fn disc(&mut self, area: Rect, color: Color) {
        self.shape(&Disc { area, color });
    }

    pub(crate) fn arrow(&mut self, center: Point, length: i32, toward: Direction, color: Color) {
        self.shape(&Arrow {
            center,
            length,
            toward,
            color,
        });
    }

    pub(crate) fn checker(&mut self, area: Rect, color: Color) {
        self.shape(&Checker { area, color });
    }

    pub(crate) fn skyline(&mut self, skyline: Skyline, area: Rect, color: Color) {
        self.shape(&Silhouette {
            skyline,
            area,
            rise: self.platform.px(SKYLINE_RISE),
            color,
        });
    }

    /// With each of its pixels as a square of `scale`.
    pub(crate) fn sprite_scaled(
        &mut self,
        sprite: Sprite,
        center: Point,
        scale: i32,
        palette: &[Color],
    ) {
        let image = SpriteImage {
            sprite,
            center,
            palette,
        };
        match scale {
            ..=1 => self.shape(&image),
            _ => self.shape(&Enlarged { image, scale }),
        }
    }

    pub(crate) fn sprite(&mut self, sprite: Sprite, center: Point, palette: &[Color]) {
        self.shape(&SpriteImage {
            sprite,
            center,
            palette,
        });
    }
}
