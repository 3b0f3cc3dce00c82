//! One level on the map, and the stretch of path that leads to it.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::Color,
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::Align,
        theme::Surface,
    },
    games::bricks::{
        levels::campaign,
        medals::{Medal, Medals},
        skin::{self, BossFace, Role},
        view::draw_medals,
    },
};
use embedded_graphics::geometry::Point;

const SIGN: [Length; 2] = [Length([15, 15, 23, 32]), Length([7, 9, 11, 15])];
const MEDAL_PITCH: Length = Length([4, 6, 9, 11]);
/// Under a sign, for its medals. With less room than this they are pips.
const MEDALS_HEIGHT: Length = Length([9, 12, 9, 11]);
const STONE: Length = Length([1, 1, 2, 3]);
const STONE_PITCH: Length = Length([2, 3, 5, 7]);
/// How far down its free room each level of a world lies, in quarters.
const WINDING: [i32; 6] = [3, 0, 4, 1, 3, 2];

/// Where a level's sign is in its `cell`.
pub fn sign_in(cell: Rect, level: u32, platform: &Platform) -> Rect {
    let [width, height] = SIGN.map(|length| platform.px(length));
    let free = (cell.height - height - platform.px(MEDALS_HEIGHT) - 3).max(0);
    let winding = WINDING[(level + u32::from(campaign::world_of(level))) as usize % WINDING.len()];
    Rect::new(
        cell.center().x - width / 2,
        cell.y + 1 + free * winding / 4,
        width,
        height,
    )
}

#[derive(Hash)]
pub struct Stop {
    pub cell: Rect,
    pub level: u32,
    /// `None` while it is locked.
    pub medals: Option<Medals>,
    pub is_chosen: bool,
}

impl Figure for Stop {
    fn bounds(&self) -> Rect {
        self.cell
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Platform { theme, metrics, .. }, world) =
            (canvas.platform, campaign::world_of(self.level));
        let (sign, color) = (
            sign_in(self.cell, self.level, canvas.platform),
            skin::of(canvas).color(Role::World(world)),
        );
        let is_beaten = self.medals.is_some_and(|it| it.has(Medal::Cleared));
        if self.medals.is_some() {
            canvas.control(self.cell);
        }
        // A boss waits on the path until it is beaten.
        if campaign::has_a_boss(self.level) && !is_beaten && !self.is_chosen {
            let height = (self.cell.height - 1).min(self.cell.width / 2).min(24);
            let area = Rect::around(sign.center(), 2 * height, height).kept_within(self.cell);
            return canvas.figure(&BossFace::at_rest(area, world));
        }
        let Some(medals) = self.medals else {
            let side = sign.height / 2 + 1;
            return canvas.outlined(
                Rect::around(sign.center(), side + 1, side),
                side as usize / 3,
                theme.shadow,
                color,
            );
        };
        let radius = sign.height as usize / 4;
        let ink = match self.is_chosen {
            true => canvas.surface(sign, radius, Surface::Chosen),
            // An outline would touch the digits.
            false if metrics.class == Class::Tiny => {
                canvas.fill(sign, theme.background);
                theme.text
            }
            false => {
                canvas.outlined(sign, radius, theme.shadow, color);
                theme.text
            }
        };
        canvas.text_in(
            &campaign::title_of(self.level),
            sign,
            Align::Center,
            metrics.small.pen(ink),
        );
        draw_medals_under(canvas, self.cell.below(sign.bottom() - self.cell.y), medals);
    }
}

fn draw_medals_under(canvas: &mut Canvas, room: Rect, medals: Medals) {
    let (height, pitch) = (
        canvas.platform.px(MEDALS_HEIGHT),
        canvas.platform.px(MEDAL_PITCH),
    );
    if room.height >= height {
        if medals.has(Medal::Cleared) {
            draw_medals(
                canvas,
                room.below(1).top_rows(height - 1).center(),
                pitch,
                medals,
            );
        }
        return;
    }
    for (index, medal) in (-1..)
        .zip(Medal::ALL)
        .filter(|&(_, medal)| medals.has(medal))
    {
        let pip = Rect::new(
            room.center().x + 4 * index - 1,
            room.y + 1,
            3,
            (room.height - 2).clamp(1, 2),
        );
        canvas.fill(pip, skin::of(canvas).color(Role::Medal(medal)));
    }
}

/// Stepping stones from one point to another.
#[derive(Hash)]
pub struct Stretch(pub [Point; 2], pub Color);

impl Figure for Stretch {
    fn bounds(&self) -> Rect {
        let [from, to] = self.0.map(|end| Rect::around(end, 5, 5));
        from.union(to)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (&Stretch([from, to], color), side) = (self, canvas.platform.px(STONE));
        let way = to - from;
        let stones = way.x.abs().max(way.y.abs()) / canvas.platform.px(STONE_PITCH);
        // In 256ths, since a Cortex-M0 cannot divide for each stone.
        let stride = way * 256 / stones.max(1);
        for index in 1..stones {
            let at =
                from + Point::new((stride.x * index + 128) >> 8, (stride.y * index + 128) >> 8);
            canvas.fill(Rect::around(at, side, side), color);
        }
    }
}
