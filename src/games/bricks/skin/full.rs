//! In full colour. Good drops are bright, and bad ones dark with red spikes.

use super::{
    Attack, BossFace, BrickFace, Drop, Kind, Medal, PaddleFace, Role, Scene, Skin, Style, bosses,
    icon,
    pattern::{self, Detail},
    scenery::{Panorama, Scenery},
};
use crate::engine::{
    canvas::Canvas,
    color::{Color, mix, rgb},
    rect::Rect,
    shapes::{Sprite, sprite},
    theme::full::{BAD, GOLD, NIGHT, RAINBOW, RAISED, SHADOW, SILVER, WHITE, darker, lighter},
};
use embedded_graphics::geometry::Point;

/// For each style: the paddle's ends, and its middle, which is the ball's colour too.
const STYLES: [[Color; 2]; 5] = [
    [rgb(0xF05060), SILVER],
    [rgb(0xF8E8B0), rgb(0x58D890)],
    [rgb(0x48F0E0), rgb(0xF870E0)],
    [rgb(0x4078E8), ICE],
    [WHITE, GOLD],
];
const FLAME: Color = rgb(0xF87818);
const EMBER: Color = rgb(0xC02818);
const BAD_CAPSULE: Color = rgb(0x500818);
const RAGE: Color = rgb(0xF81838);
const ICE: Color = rgb(0xB8E8F8);
#[rustfmt::skip]
const BOSSES: [bosses::Palette; 5] = [
    [rgb(0xE85838), rgb(0xF8A070), SHADOW, WHITE, GOLD],
    [rgb(0x8890B0), rgb(0xC8D0E8), SHADOW, WHITE, rgb(0xF8A030)],
    [rgb(0xA0A8C8), rgb(0x68E078), rgb(0x303858), ICE, GOLD],
    [rgb(0xA87858), rgb(0xE0B890), SHADOW, WHITE, GOLD],
    [rgb(0x9868E0), rgb(0xD8B0F8), SHADOW, GOLD, rgb(0xE8D8B8)],
];
/// By hardness.
const ARMORED: [Color; 4] = [rgb(0xC8C0A8), rgb(0xC08858), rgb(0x8898C0), rgb(0x806898)];

#[rustfmt::skip]
const BALL: Sprite = sprite![
    ".1111.",
    "100111",
    "100111",
    "111112",
    "111122",
    ".2222.",
];

const fn brick_color(kind: Kind) -> Color {
    match kind {
        Kind::Plain(index) => RAINBOW[index as usize],
        Kind::Armored(hits) => ARMORED[hits as usize - 1],
        Kind::Hidden | Kind::Bud => SILVER,
        Kind::Healing(_) => rgb(0x78E0A8),
        Kind::Explosive => rgb(0xB81820),
        Kind::Seed => rgb(0x287838),
        Kind::Stone => rgb(0x787068),
        Kind::Chaos => rgb(0x504868),
        Kind::Steel => rgb(0x8890A0),
        Kind::Gift => rgb(0xE8E8F0),
        Kind::Key | Kind::Sun => GOLD,
        Kind::Lock => rgb(0x886828),
        Kind::Portal(0) => rgb(0x48F0E0),
        Kind::Portal(_) => rgb(0xF870F0),
        Kind::Shield => ICE,
        Kind::Moon => rgb(0x8888F0),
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
        Drop::Points(_) | Drop::GoldShower | Drop::Key => rgb(0xF8D040),
        Drop::Sticky => rgb(0xD8E850),
        Drop::Laser => rgb(0xD098F8),
        Drop::Floor => rgb(0xE0B888),
        Drop::ExplosiveBall => rgb(0xF8B080),
        Drop::Joker => rgb(0xF8A0F0),
        Drop::GoodMagnet => rgb(0x70E8B0),
        Drop::Reset | Drop::Longer => SILVER,
        Drop::SlowPaddle
        | Drop::Narrow
        | Drop::FastBall
        | Drop::Frozen
        | Drop::Ghost
        | Drop::WeakBall
        | Drop::ChaoticBall
        | Drop::Darkness
        | Drop::BadMagnet => BAD,
    }
}

pub struct Full;

impl Skin for Full {
    fn color(&self, role: Role) -> Color {
        match role {
            Role::Brick(kind) => brick_color(kind),
            Role::Drop(drop) => drop_color(drop),

            Role::Beam(false) => rgb(0x48D0F8),
            Role::Beam(true) => rgb(0xF8A0F8),
            Role::Attack(Attack::Claws) => BOSSES[0][0],
            Role::Attack(Attack::Hammer | Attack::Bars) => BOSSES[1][0],
            Role::Attack(Attack::Ray | Attack::Crossfire) => BOSSES[2][1],
            Role::Attack(Attack::Sunbeams) => GOLD,
            Role::Attack(Attack::Meteors) => FLAME,
            Role::Attack(_) => rgb(0x88C8F0),
            Role::Track => RAISED,
            Role::World(world) => Scene::of_world(world).look().wall,
            Role::Medal(Medal::Cleared) => GOLD,
            Role::Medal(Medal::NoLifeLost) => BAD,
            Role::Medal(Medal::UnderPar) => drop_color(Drop::Split),
            Role::Dark => SHADOW,
        }
    }

    fn backdrop(&self, canvas: &mut Canvas, area: Rect, scene: Scene) {
        canvas.figure(&Scenery(area, scene));
    }

    fn panorama(&self, canvas: &mut Canvas, area: Rect, scene: Scene, is_open: bool) {
        canvas.figure(&Panorama(area, scene, is_open));
    }

    fn walls(&self, canvas: &mut Canvas, frame: Rect, thickness: i32, scene: Scene) {
        let color = scene.look().wall;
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
        let color = brick_color(brick.kind);
        if brick.is_faded {
            return pattern::draw_outline(canvas, brick, mix(color, NIGHT, 3));
        }
        if let Kind::Portal(_) = brick.kind {
            canvas.fill(brick.area, mix(SHADOW, color, 1));
            return pattern::draw_portal(canvas, brick, color);
        }
        // Damage dulls it.
        let face = match brick.damage {
            0 => color,
            damage => mix(color, SHADOW, 1 + u16::from(damage)),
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
                if brick.kind == Kind::Gift {
                    RAINBOW[0]
                } else {
                    GOLD
                },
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
        let (capsule, ink) = match drop.is_bad() {
            false => ([color, lighter(color), darker(color)], NIGHT),
            true => ([BAD_CAPSULE, color, color], WHITE),
        };
        canvas.sprite(icon::capsule(drop, metrics), center, &capsule);
        canvas.sprite(icon::icon(drop, metrics), center, &[ink]);
    }

    fn paddle(&self, canvas: &mut Canvas, paddle: &PaddleFace) {
        let (area, height) = (paddle.area, paddle.area.height);
        if paddle.has_vanished {
            return canvas.checker(area, darker(SILVER));
        }
        let [own_ends, own_middle] = STYLES[paddle.style as usize];
        let (ends, middle) = match (paddle.is_frozen, paddle.has_guns) {
            (true, _) => (RAINBOW[5], RAINBOW[4]),
            (_, true) => (drop_color(Drop::Laser), own_middle),
            _ => (own_ends, own_middle),
        };
        if paddle.has_guns {
            paddle
                .guns()
                .into_iter()
                .for_each(|gun| canvas.fill(gun, ends));
        }
        for (part, radius, color) in [(area, height / 3, ends), (area.inset(height, 0), 0, middle)]
        {
            let radius = radius.min(4);
            canvas.rounded(part, radius as usize, darker(color));
            canvas.rounded(part.above((height / 3).max(1)), radius as usize, color);
            canvas.fill(
                part.inset(radius, height / 6).top_rows(1),
                lighter(lighter(color)),
            );
        }
        paddle
            .stripes()
            .for_each(|stripe| canvas.fill(stripe, ends));
        if paddle.has_glue {
            canvas.fill(
                area.inset(2, 0).top_rows((height / 3).max(1)),
                drop_color(Drop::Sticky),
            );
        }
    }

    fn boss(&self, boss: &BossFace) -> (bosses::Palette, Option<Color>) {
        let shade = |color| match (boss.is_flashing, boss.is_guarded) {
            (true, _) => mix(color, WHITE, 5),
            (_, true) => mix(color, NIGHT, 4),
            _ => color,
        };
        let mut palette = BOSSES[usize::from(boss.world)];
        palette[0] = mix(palette[0], RAGE, 2 * u16::from(boss.phase));
        if boss.phase > 0 {
            palette[3] = GOLD;
        }
        (palette.map(shade), None)
    }

    fn shot(&self, canvas: &mut Canvas, area: Rect, world: u8) {
        pattern::draw_cross(canvas, area, BOSSES[usize::from(world)][1]);
        canvas.fill(area.inset(area.width / 3, area.height / 3), ICE);
    }

    fn light(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        canvas.fill(area.inset(area.width / 8, 0), mix(color, SHADOW, 4));
        canvas.fill(area.inset(area.width / 3, 0), color);
        canvas.fill(area.inset((area.width - 1) / 2, 0), WHITE);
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

    fn ball(&self, canvas: &mut Canvas, area: Rect, is_burning: bool, style: Style) {
        let own = STYLES[style as usize][1];
        let [shine, face, shade] = match is_burning {
            true => [WHITE, GOLD, FLAME],
            false => [WHITE, lighter(own), darker(own)],
        };
        match area.width {
            ..6 => canvas.rounded(
                area,
                usize::from(area.width > 3),
                if is_burning || style != Style::Silver {
                    face
                } else {
                    shine
                },
            ),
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
