//! In full colour. Good drops are bright, and bad ones dark with red spikes.

use super::{
    BrickFace, Drop, Kind, PaddleFace, Role, Skin, icon,
    pattern::{self, Detail},
    scenery::{Scenery, look},
};
use crate::engine::{
    canvas::Canvas,
    color::{Color, mix, rgb},
    rect::Rect,
    shapes::Sprite,
    theme::full::{BAD, GOLD, NIGHT, RAINBOW, RAISED, SHADOW, SILVER, WHITE, darker, lighter},
};
use embedded_graphics::geometry::Point;

const PADDLE_ENDS: Color = rgb(0xF05060);
const FLAME: Color = rgb(0xF87818);
const EMBER: Color = rgb(0xC02818);
const BAD_CAPSULE: Color = rgb(0x500818);
/// By hardness.
const ARMORED: [Color; 4] = [rgb(0xC8C0A8), rgb(0xC08858), rgb(0x8898C0), rgb(0x806898)];

#[rustfmt::skip]
const BALL: Sprite = Sprite(&[
    ".1111.",
    "100111",
    "100111",
    "111112",
    "111122",
    ".2222.",
]);

const fn brick_color(kind: Kind) -> Color {
    match kind {
        Kind::Plain(index) => RAINBOW[index as usize],
        Kind::Armored(hits) => ARMORED[hits as usize - 1],
        Kind::Healing(_) => rgb(0x78E0A8),
        Kind::Explosive => rgb(0xB81820),
        Kind::Seed => rgb(0x287838),
        Kind::Stone => rgb(0x787068),
        Kind::Chaos => rgb(0x504868),
        Kind::Steel => rgb(0x8890A0),
    }
}

const fn drop_color(drop: Drop) -> Color {
    match drop {
        Drop::Fireball => rgb(0xF89038),
        Drop::Split => rgb(0x68D8F0),
        Drop::FastPaddle => rgb(0x88E060),
        Drop::Wide => rgb(0x80A8F8),
        Drop::SlowBall => rgb(0xA8F0D8),
        Drop::Life => rgb(0xF898B8),
        Drop::Time => rgb(0xE8E8F0),
        Drop::Points(_) => rgb(0xF8D040),
        Drop::Sticky => rgb(0xD8E850),
        Drop::Laser => rgb(0xD098F8),
        Drop::Floor => rgb(0xE0B888),
        Drop::SlowPaddle | Drop::Narrow | Drop::FastBall => BAD,
    }
}

pub struct Full;

impl Skin for Full {
    fn color(&self, role: Role) -> Color {
        match role {
            Role::Brick(kind) => brick_color(kind),
            Role::Drop(drop) => drop_color(drop),

            Role::Track => RAISED,
        }
    }

    fn backdrop(&self, canvas: &mut Canvas, area: Rect, level: u32) {
        canvas.figure(&Scenery(area, level));
    }

    fn walls(&self, canvas: &mut Canvas, frame: Rect, thickness: i32, level: u32) {
        let color = look(level).wall;
        let layers = [
            (0, lighter(color)),
            (1, color),
            (thickness - 1, darker(color)),
        ];
        for (inset, shade) in layers.into_iter().take(thickness as usize) {
            let (ring, width) = (frame.inset(inset, 0).below(inset), thickness - inset);
            // Each layer is painted only where the next will not be.
            let width = if inset == 1 { (width - 1).max(1) } else { 1 };
            for side in [
                ring.top_rows(width),
                ring.left_columns(width),
                ring.right_columns(width),
            ] {
                canvas.fill(side, shade);
            }
        }
    }

    fn brick(&self, canvas: &mut Canvas, brick: &BrickFace) {
        // Damage dulls it.
        let face = match brick.damage {
            0 => brick_color(brick.kind),
            damage => mix(brick_color(brick.kind), SHADOW, 1 + u16::from(damage)),
        };
        match Detail::of(brick) {
            Detail::Large => canvas.bevelled(brick.area, face, lighter(face), darker(face)),
            // A whole bevel would leave little of the face.
            detail => {
                canvas.fill(brick.area, face);
                canvas.fill(brick.area.top_rows(1), lighter(face));
                if detail == Detail::Small && brick.area.height > 3 {
                    canvas.fill(brick.area.bottom_rows(1), darker(face));
                }
            }
        }
        if !matches!(brick.kind, Kind::Plain(_)) {
            let palette = [
                mix(face, SHADOW, 6),
                darker(face),
                mix(face, WHITE, 6),
                GOLD,
            ];
            pattern::draw(canvas, brick, &palette);
        }
    }

    fn title_block(&self, canvas: &mut Canvas, area: Rect, color: u8) {
        let (face, depth) = (brick_color(Kind::Plain(color)), area.width / 4);
        canvas.fill(area.moved(depth, depth), SHADOW);
        canvas.bevelled(area, face, lighter(face), darker(face));
    }

    fn drop(&self, canvas: &mut Canvas, center: Point, drop: Drop) {
        let (metrics, color) = (canvas.platform.metrics, drop_color(drop));
        let (capsule, ink) = match drop.is_good() {
            true => ([color, lighter(color), darker(color)], NIGHT),
            false => ([BAD_CAPSULE, color, color], WHITE),
        };
        canvas.sprite(icon::capsule(drop, metrics), center, &capsule);
        canvas.sprite(icon::icon(drop, metrics), center, &[ink]);
    }

    fn paddle(&self, canvas: &mut Canvas, paddle: &PaddleFace) {
        let (area, height) = (paddle.area, paddle.area.height);
        let ends = if paddle.has_guns {
            drop_color(Drop::Laser)
        } else {
            PADDLE_ENDS
        };
        if paddle.has_guns {
            paddle
                .guns()
                .into_iter()
                .for_each(|gun| canvas.fill(gun, ends));
        }
        for (part, radius, color) in [(area, height / 3, ends), (area.inset(height, 0), 0, SILVER)]
        {
            let radius = radius.min(4);
            canvas.rounded(part, radius as usize, darker(color));
            canvas.rounded(part.above((height / 3).max(1)), radius as usize, color);
            canvas.fill(
                part.inset(radius, height / 6).top_rows(1),
                lighter(lighter(color)),
            );
        }
        if paddle.has_glue {
            canvas.fill(
                area.inset(2, 0).top_rows((height / 3).max(1)),
                drop_color(Drop::Sticky),
            );
        }
    }

    fn floor(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, darker(drop_color(Drop::Floor)));
        canvas.fill(area.top_rows(1), drop_color(Drop::Floor));
    }

    fn puff(&self, canvas: &mut Canvas, area: Rect, is_hot: bool) {
        canvas.rounded(
            area,
            usize::from(area.width > 3),
            if is_hot { FLAME } else { EMBER },
        );
    }

    fn ball(&self, canvas: &mut Canvas, area: Rect, is_burning: bool) {
        let [shine, face, shade] = match is_burning {
            true => [WHITE, GOLD, FLAME],
            false => [WHITE, lighter(SILVER), darker(SILVER)],
        };
        match area.width {
            ..4 => canvas.fill(area, if is_burning { face } else { shine }),
            4 | 5 => canvas.rounded(area, 1, if is_burning { face } else { shine }),
            6 => canvas.sprite(BALL, area.center(), &[shine, face, shade]),
            side => {
                canvas.disc(area, shade);
                canvas.disc(area.above(1).left_columns(side - 1), face);
                canvas.disc(
                    Rect::new(area.x + side / 5, area.y + side / 5, side / 3, side / 3),
                    shine,
                );
            }
        }
    }
}
