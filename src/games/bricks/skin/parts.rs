//! What a skin draws.

use super::{BossFace, Scene, bosses::Palette};
use crate::{
    engine::{canvas::Canvas, color::Color, rect::Rect},
    games::bricks::{
        medals::Medal,
        prizes::Style,
        rules::{Attack, Drop, Kind},
    },
};
use embedded_graphics::geometry::Point;

/// The game's own colours, by their roles.
#[derive(Clone, Copy)]
pub enum Role {
    Brick(Kind),
    /// A drop's name, and what it adds to the court.
    Drop(Drop),
    /// With whether it surges.
    Beam(bool),
    Attack(Attack),
    /// The part of a gauge that is used up.
    Track,
    /// One of the campaign's, on the map.
    World(u8),
    Medal(Medal),
    /// What darkness covers the court with.
    Dark,
}

pub trait Skin: Sync {
    fn color(&self, role: Role) -> Color;

    /// Fills `area`, behind all that is in play.
    fn backdrop(&self, canvas: &mut Canvas, area: Rect, scene: Scene);

    /// A world on the map, in a low strip. One that is not open yet is dim.
    fn panorama(&self, canvas: &mut Canvas, area: Rect, scene: Scene, is_open: bool);

    /// Along the top and the sides of `frame`.
    fn walls(&self, canvas: &mut Canvas, frame: Rect, thickness: i32, scene: Scene);

    fn brick(&self, canvas: &mut Canvas, brick: &BrickFace);

    /// One block of the game's name, in this colour of plain brick.
    fn title_block(&self, canvas: &mut Canvas, area: Rect, color: u8);

    fn drop(&self, canvas: &mut Canvas, center: Point, drop: Drop);

    fn paddle(&self, canvas: &mut Canvas, paddle: &PaddleFace);

    /// Its colours, and that of a chequered veil over it. The face paints itself, so that a build with no boss links none of that.
    fn boss(&self, boss: &BossFace) -> (Palette, Option<Color>);

    /// What a boss throws, in a square.
    fn shot(&self, canvas: &mut Canvas, area: Rect, world: u8);

    /// The beam, or a boss's ray. A ball must show in front of it.
    fn light(&self, canvas: &mut Canvas, area: Rect, color: Color);

    fn floor(&self, canvas: &mut Canvas, area: Rect);

    /// One puff of a fireball's trail, in a square.
    fn puff(&self, canvas: &mut Canvas, area: Rect, is_hot: bool);

    /// In a square.
    fn ball(&self, canvas: &mut Canvas, area: Rect, is_burning: bool, style: Style);
}

#[derive(Hash)]
pub struct BrickFace {
    pub area: Rect,
    pub kind: Kind,
    pub damage: u8,
    /// Whether only its outline shows: it is hidden, or out of play until day and night swap.
    pub is_faded: bool,
}

impl BrickFace {
    pub const fn whole(area: Rect, kind: Kind) -> Self {
        BrickFace {
            area,
            kind,
            damage: 0,
            is_faded: !kind.is_visible(),
        }
    }
}

#[derive(Default, Hash)]
pub struct PaddleFace {
    pub area: Rect,
    pub style: Style,
    pub has_glue: bool,
    pub has_guns: bool,
    pub is_frozen: bool,
    /// Whether it is a ghost that things pass through.
    pub has_vanished: bool,
}

impl PaddleFace {
    /// Its style's marks across its middle: one for each step from the first, so that they differ without colour too.
    pub(super) fn stripes(&self) -> impl Iterator<Item = Rect> {
        let (area, count) = (self.area, self.style as i32);
        let width = (area.height / 3).max(1);
        (0..count).map(move |index| {
            let x = area.center().x + (2 * index + 1 - count) * width - width / 2;
            Rect {
                x,
                width,
                ..area.below(1).above(i32::from(area.height > 3))
            }
        })
    }

    /// One at each end, standing above it.
    pub(super) fn guns(&self) -> [Rect; 2] {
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
