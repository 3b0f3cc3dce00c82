//! In one bit. Bricks are solid with their patterns cut out, and where there is room, those that need
//! not be cleared are hollow. Good drops are solid, and bad ones dark between rows of spikes.

use super::{
    BossFace, BrickFace, Drop, Kind, PaddleFace, Role, Scene, Skin, Style, bosses, icon,
    pattern::{self, Detail},
};
use crate::engine::{
    canvas::Canvas,
    color::Color,
    rect::Rect,
    shapes::{Sprite, sprite},
    theme::mono::{DARK, LIT},
};
use embedded_graphics::geometry::Point;

#[rustfmt::skip]
const SUN: Sprite = sprite!["....0....", ".0.....0.", "...000...", "..0...0..", "0.0...0.0", "..0...0..", "...000...", ".0.....0.", "....0...."];
#[rustfmt::skip]
const MOON: Sprite = sprite!["..000....", ".0.0...0.", "0.0......", "0.0......", "0.0.....0", "0..0.....", "0...0000.", ".0.....0.", "..00000.."];

pub struct Mono;

impl Skin for Mono {
    fn color(&self, role: Role) -> Color {
        match role {
            Role::Track | Role::Dark => DARK,
            _ => LIT,
        }
    }

    fn backdrop(&self, canvas: &mut Canvas, area: Rect, scene: Scene) {
        canvas.fill(area, DARK);
        if let Some(is_night) = scene.is_night() {
            let scale = 1 + area.height / 160;
            let center = Point::new(area.x + 7 * scale, area.y + area.height * 3 / 4);
            canvas.sprite_scaled(if is_night { MOON } else { SUN }, center, scale, &[LIT]);
        }
    }

    /// Only the ground, since any more would hide the path.
    fn panorama(&self, canvas: &mut Canvas, area: Rect, _: Scene, _: bool) {
        canvas.fill(area, DARK);
        if area.height > 16 {
            canvas.checker(area.bottom_rows(2), LIT);
        }
    }

    /// Dotted, so that a brick that touches a wall keeps its shape.
    fn walls(&self, canvas: &mut Canvas, frame: Rect, thickness: i32, _: Scene) {
        let sides = |width| {
            [
                frame.top_rows(width),
                frame.left_columns(width),
                frame.right_columns(width),
            ]
        };
        sides(thickness)
            .into_iter()
            .for_each(|side| canvas.fill(side, DARK));
        sides((thickness - 1).max(1))
            .into_iter()
            .for_each(|side| canvas.checker(side, LIT));
    }

    fn brick(&self, canvas: &mut Canvas, brick: &BrickFace) {
        match brick.kind {
            _ if brick.is_faded => return pattern::draw_corners(canvas, brick, LIT),
            Kind::Portal(_) => return pattern::draw_portal(canvas, brick, LIT),
            _ => canvas.fill(brick.area, LIT),
        }
        if Detail::of(brick) == Detail::Large && !brick.kind.is_breakable() {
            canvas.fill(brick.area.inset(1, 1), DARK);
            pattern::draw(canvas, brick, &[LIT, DARK, LIT, LIT]);
        } else {
            pattern::draw(canvas, brick, &[DARK; 4]);
        }
    }

    fn title_block(&self, canvas: &mut Canvas, area: Rect, _: u8) {
        canvas.fill(area, LIT);
        // A nick in its corner is enough to show the blocks, and leaves the letters bold.
        let nick = area.width / 4;
        canvas.fill(area.bottom_rows(nick).right_columns(nick), DARK);
    }

    fn drop(&self, canvas: &mut Canvas, center: Point, drop: Drop) {
        let metrics = canvas.platform.metrics;
        let (face, ink) = if drop.is_bad() {
            (DARK, LIT)
        } else {
            (LIT, DARK)
        };
        let capsule = icon::capsule(drop, metrics);
        // A dark margin parts it from the bricks that it falls past.
        canvas.rounded(
            Rect::around(center, capsule.width() + 2, capsule.height() + 2),
            2,
            DARK,
        );
        canvas.sprite(capsule, center, &[face, LIT, LIT]);
        canvas.sprite(icon::icon(drop, metrics), center, &[ink]);
    }

    fn paddle(&self, canvas: &mut Canvas, paddle: &PaddleFace) {
        let (area, height) = (paddle.area, paddle.area.height);
        if paddle.has_vanished {
            return canvas.checker(area, LIT);
        }
        if paddle.has_guns {
            paddle
                .guns()
                .into_iter()
                .for_each(|gun| canvas.fill(gun, LIT));
        }
        canvas.rounded(area, (height / 3).min(4) as usize, LIT);
        if height > 2 {
            let middle = area.inset(height, 0);
            canvas.fill(middle.left_columns(1), DARK);
            canvas.fill(middle.right_columns(1), DARK);
        }
        paddle
            .stripes()
            .for_each(|stripe| canvas.fill(stripe, DARK));
        if paddle.is_frozen {
            canvas.checker(area.inset(height, 0), DARK);
        }
        if paddle.has_glue {
            canvas.checker(area.inset(2, 0).top_rows((height / 3).max(1)), DARK);
        }
    }

    fn boss(&self, boss: &BossFace) -> (bosses::Palette, Option<Color>) {
        let veil = (boss.is_flashing || boss.is_guarded).then_some(DARK);
        ([LIT, LIT, DARK, LIT, LIT], veil)
    }

    fn shot(&self, canvas: &mut Canvas, area: Rect, _: u8) {
        pattern::draw_cross(canvas, area, LIT);
    }

    fn light(&self, canvas: &mut Canvas, area: Rect, _: Color) {
        canvas.checker(area.left_columns(1), LIT);
        canvas.checker(area.right_columns(1), LIT);
        canvas.fill(area.left_columns(1).moved(area.width / 2, 0), LIT);
    }

    fn floor(&self, canvas: &mut Canvas, area: Rect) {
        canvas.checker(area, LIT);
    }

    /// Half lit, so that it is not taken for the ball.
    fn puff(&self, canvas: &mut Canvas, area: Rect, _: bool) {
        canvas.checker(area, LIT);
    }

    fn ball(&self, canvas: &mut Canvas, area: Rect, _: bool, _: Style) {
        match area.width {
            ..4 => canvas.fill(area, LIT),
            _ => canvas.disc(area, LIT),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{
            canvas::ascii_on,
            device::Device,
            platform::Platform,
            screen::{Colors, Screen},
        },
        games::bricks::{
            layout::Layout,
            rules::Cell,
            skin::{SKINS, draw_brick_face, draw_drop},
        },
    };
    use std::collections::HashMap;

    const SIZES: [(u32, u32); 6] = [
        (128, 64),
        (128, 128),
        (160, 128),
        (240, 135),
        (320, 240),
        (480, 320),
    ];

    /// Paints each of `things` at each size, and fails if any two look the same.
    fn assert_all_differ<T: Copy + core::fmt::Debug>(things: &[T], draw: impl Fn(&mut Canvas, T)) {
        for (width, height) in SIZES {
            let screen = Screen::new(width, height)
                .unwrap()
                .with_colors(Colors::Mono);
            let (platform, mut seen) = (Platform::bare(screen, Device::Board), HashMap::new());
            for &thing in things {
                let twin = seen.insert(
                    ascii_on(&platform, 40, 20, |canvas| draw(canvas, thing)),
                    thing,
                );
                assert!(
                    twin.is_none(),
                    "at {width}x{height}, {thing:?} looks like {twin:?}"
                );
            }
        }
    }

    #[test]
    fn each_kind_of_brick_and_each_number_of_hits_left_has_a_look_of_its_own() {
        let kinds: Vec<Kind> = b"dabcvxyz*!#@EGKLOQUSM"
            .iter()
            .flat_map(|&letter| Kind::from_own_letter(letter))
            .collect();
        assert_eq!(kinds.len(), 21);
        assert_all_differ(&kinds, |canvas, kind| {
            let Rect { width, height, .. } = Layout::new(canvas.platform)
                .court
                .brick(Cell { column: 0, row: 0 });
            draw_brick_face(
                canvas,
                &Mono,
                &BrickFace::whole(Rect::new(0, 0, width, height), kind),
            );
        });
    }

    #[test]
    fn each_drop_has_a_look_of_its_own_and_only_bad_ones_have_spikes() {
        let drops: Vec<Drop> = Drop::ALL
            .into_iter()
            .filter(|drop| !matches!(drop, Drop::Points(1..)))
            .collect();
        assert_all_differ(&drops, |canvas, drop| {
            let center = Point::new(10, 10);
            let draw = |canvas: &mut Canvas| {
                canvas.game_skin = SKINS.mono;
                draw_drop(canvas, center, drop);
            };
            draw(canvas);
            let top = center.y - icon::capsule(drop, canvas.platform.metrics).height() / 2;
            let rows = ascii_on(canvas.platform, 40, 20, draw);
            assert_eq!(
                rows[top as usize].contains("#####"),
                !drop.is_bad(),
                "{drop:?}"
            );
        });
    }
}
