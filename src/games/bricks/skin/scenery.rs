//! Each level's landscape. It stays dark and soft, so that all that matters stands out of it.

use crate::engine::{
    canvas::{Canvas, Figure},
    color::{Color, mix, rgb},
    metrics::Length,
    rect::Rect,
    shapes::{
        Silhouette,
        Skyline::{self, Sloped, Stepped},
    },
    theme::full::{SHADOW, WHITE},
};
use embedded_graphics::geometry::Point;

const BANDS: i32 = 8;
const STAR_PITCH: i32 = 8;
/// Of the blend from one band of the sky to the next.
const BLEND_HEIGHT: Length = Length([1, 2, 3, 4]);
/// In sixths, for the sun or the moon: it keeps its place among the hills.
const ORB_SCALE: Length = Length([2, 3, 6, 8]);

/// The most that the land, the sun or the moon rises.
const LAND_HEIGHT: Length = Length([28, 42, 84, 112]);

pub struct Look {
    /// At the top, and at the bottom.
    sky: [Color; 2],
    pub wall: Color,
    /// A sun or a moon: how far right of the middle, how far above the bottom, and how wide.
    orb: (i8, u8, u8, Color),
    far: (Skyline, Color),
    near: (Skyline, Color),
}

/// Those of Classic, then those of the campaign's worlds, and last that of Eclipse by night.
#[rustfmt::skip]
static LOOKS: [Look; 12] = [
    Look { // Sunrise over hills
        sky: [rgb(0x101038), rgb(0x783050)], wall: rgb(0xB06858),
        orb: (60, 26, 66, rgb(0x8C4050)),
        far: (Sloped(b"lnqpsvrpqnljkihghgghiikmlorpn"), rgb(0x48204C)),
        near: (Sloped(b"ijjihgfeeddddeeffeeddeefghhih"), rgb(0x241438)),
    },
    Look { // Above the clouds
        sky: [rgb(0x082048), rgb(0x184878)], wall: rgb(0x5890C8),
        orb: (-84, 62, 40, rgb(0x3C6894)),
        far: (Sloped(b"moppponprssrpnoppomkmnnmkilmmlkmpqrrqpruvvusqrssrpmoppon"), rgb(0x28588C)),
        near: (Sloped(b"hijjihfhiihfdfgggfdeffecefggfegijjigehjkkjhfhiihfhjkkkji"), rgb(0x38689C)),
    },
    Look { // Battlements by moonlight
        sky: [rgb(0x100C28), rgb(0x383860)], wall: rgb(0x8880A8),
        orb: (82, 60, 34, rgb(0x585880)),
        far: (Sloped(b"nrwsolpmjlhkomquqnkoslo"), rgb(0x282848)),
        near: (Stepped(b"fgfpnpnpfgfgfgfgfkjkjkfgfgfgfgfgfgfkjkjkfgfgfgfgpnpnpfgf"), rgb(0x141028)),
    },
    Look { // The sea bed
        sky: [rgb(0x084858), rgb(0x082038)], wall: rgb(0x389898),
        orb: (0, 0, 0, SHADOW),
        far: (Sloped(b"jmonkhgikjgffgjnqpmjkmli"), rgb(0x083848)),
        near: (Sloped(b"dodudjdddcdhdmdccccdcccdgdcccccdkdfdccdddpdwdndddidrdkddd"), rgb(0x085850)),
    },
    Look { // A mine, with a fire below
        sky: [rgb(0x180808), rgb(0x602810)], wall: rgb(0xA07040),
        orb: (0, 4, 110, rgb(0x783414)),
        far: (Sloped(b"wpzkhrmgfmhffegfeifhoglumiyrv"), rgb(0x381408)),
        near: (Sloped(b"nhfleddgdcccdccdcfcddjefpi"), rgb(0x180808)),
    },
    Look { // The city at night
        sky: [rgb(0x040C0C), rgb(0x204438)], wall: rgb(0x789060),
        orb: (-70, 62, 40, rgb(0x385C44)),
        far: (Stepped(b"nnnsssjjpppplllvvzvvkkkooohhhqqqqmmuuuxuujjjnnnrrrlll"), rgb(0x0C1C18)),
        near: (Stepped(b"ggkkkeehhhhddfffiiidddggggeejjjddfffllleehh"), rgb(0x040C08)),
    },
    Look { // A lighthouse, cranes and the sea
        sky: [rgb(0x082038), rgb(0x305868)],
        wall: rgb(0x48A0B8),
        orb: (-28, 26, 52, rgb(0x486870)),
        far: (Stepped(b"jjkkvxvkkjjggggggggggggggggggggggggkkkqqqqqkkkknnnnjjjkkkk"), rgb(0x183440)),
        near: (Sloped(b"fgfefgfefgfefgfefgfefgfefgfefgfefgfefgfefgfef"), rgb(0x0C2C48)),
    },
    Look { // Vaults, and a fire
        sky: [rgb(0x140C18), rgb(0x402830)],
        wall: rgb(0xB09068),
        orb: (0, 8, 84, rgb(0x583430)),
        far: (Stepped(b"zzzurpoooopruzzzmjhgggggggggghjmzzzurpoooopruzzz"), rgb(0x241420)),
        near: (Stepped(b"hhhhffffddddccccccccccccccccddddffffhhhh"), rgb(0x140C14)),
    },
    Look { // A planet over a moon
        sky: [rgb(0x040410), rgb(0x181840)],
        wall: rgb(0x9070E0),
        orb: (58, 44, 72, rgb(0x283870)),
        far: (Sloped(b"ijlnljiiihhhjlkihhhgggggghhikihh"), rgb(0x202038)),
        near: (Sloped(b"eeeghedddegfeeeddddfgecccdfgeeee"), rgb(0x30304C)),
    },
    Look { // Peaks under the northern lights
        sky: [rgb(0x082830), rgb(0x204868)],
        wall: rgb(0x90C8E8),
        orb: (0, 0, 0, rgb(0x000000)),
        far: (Sloped(b"kqwrnsztmiokgjnumqxsl"), rgb(0x305878)),
        near: (Sloped(b"fikhfeegigeddfedfhkifg"), rgb(0x406888)),
    },
    Look { // The hills by day
        sky: [rgb(0x183868), rgb(0x886048)],
        wall: rgb(0xE08838),
        orb: (-52, 54, 56, rgb(0xC09048)),
        far: (Sloped(b"nqomjkhgfffgfffghkjlopn"), rgb(0x604038)),
        near: (Sloped(b"hgifeedddcccccddeefhgih"), rgb(0x382428)),
    },
    Look { // The same by night
        sky: [rgb(0x080418), rgb(0x281848)],
        wall: rgb(0xE08838),
        orb: (56, 62, 36, rgb(0x686898)),
        far: (Sloped(b"nqomjkhgfffgfffghkjlopn"), rgb(0x181030)),
        near: (Sloped(b"hgifeedddcccccddeefhgih"), rgb(0x0C0818)),
    },
];

const CLASSIC_LOOKS: u8 = 6;

/// Which landscape a level has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Scene(u8);

impl Scene {
    const NIGHT: Scene = Scene(LOOKS.len() as u8 - 1);
    const DAY: Scene = Scene(Scene::NIGHT.0 - 1);

    /// Loaded sets go round those of Classic.
    pub const fn of_level(level: u32) -> Self {
        Scene((level % CLASSIC_LOOKS as u32) as u8)
    }

    pub const fn of_world(world: u8) -> Self {
        Scene(CLASSIC_LOOKS + world)
    }

    /// Only one scene has a night.
    pub fn at_night(self, is_night: bool) -> Self {
        if self == Scene::DAY && is_night {
            Scene::NIGHT
        } else {
            self
        }
    }

    /// `None` unless it has both day and night.
    pub fn is_night(self) -> Option<bool> {
        (self == Scene::DAY || self == Scene::NIGHT).then_some(self == Scene::NIGHT)
    }

    pub(super) const fn look(self) -> &'static Look {
        &LOOKS[self.0 as usize]
    }
}

/// Over this area.
#[derive(Hash)]
pub struct Scenery(pub Rect, pub Scene);

impl Figure for Scenery {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (area, look) = (self.0, self.1.look());
        let [top, bottom] = look.sky;
        let height = area.height / BANDS + 1;
        for band in canvas.wanted_rows(area.y, height, BANDS) {
            let rows = area.top_rows(height).moved(0, band * height);
            let blend = rows.bottom_rows(canvas.platform.px(BLEND_HEIGHT));
            canvas.fill(rows, mix(top, bottom, band as u16));
            canvas.checker(blend, mix(top, bottom, band as u16 + 1));
        }
        // Stars are spread evenly down the sky, and scattered across it by a cubic.
        let color = mix(bottom, WHITE, 2);
        let stars = if self.1 == Scene::DAY {
            0
        } else {
            area.height * 3 / 4 / STAR_PITCH
        };
        for star in canvas.wanted_rows(area.y, STAR_PITCH, stars) {
            let x = (star * star * star * 59 + star * 173 + i32::from(self.1.0) * 53) & 0x1FF;
            let at = area.top_left() + Point::new(x * area.width / 0x200, star * STAR_PITCH + 3);
            canvas.fill(Rect::around(at, 1, 1), color);
        }
        if !canvas.wants(area.bottom_rows(canvas.platform.px(LAND_HEIGHT))) {
            return;
        }
        let (right, up, width, color) = look.orb;
        let scale = canvas.platform.px(ORB_SCALE);
        let [right, up, width] =
            [right.into(), up.into(), i32::from(width)].map(|length| length * scale / 6);
        let center = Point::new(area.center().x + right, area.bottom() - up);
        canvas.disc(Rect::around(center, width, width), color);
        for (skyline, color) in [look.far, look.near] {
            canvas.skyline(skyline, area, color);
        }
    }
}

/// The same landscape in a low strip, and brighter if it is open: nothing is played in front of it.
#[derive(Hash)]
pub struct Panorama(pub Rect, pub Scene, pub bool);

impl Figure for Panorama {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (&Panorama(area, scene, is_open), look) = (self, self.1.look());
        let lit = |color, eighths| {
            if is_open {
                mix(color, scene.look().wall, eighths)
            } else {
                color
            }
        };
        let [top, bottom] = [lit(look.sky[0], 1), lit(look.sky[1], 4)];
        let height = area.height / 4 + 1;
        for band in canvas.wanted_rows(area.y, height, 4) {
            canvas.fill(
                area.top_rows(height).moved(0, band * height),
                mix(top, bottom, 2 * band as u16 + 1),
            );
        }
        let (right, _, width, color) = look.orb;
        let center =
            area.center() + Point::new(i32::from(right) * area.width / 224, area.height / 8);
        let width = i32::from(width) * area.height / 100;
        canvas.disc(Rect::around(center, width, width), lit(color, 4));
        for ((skyline, color), eighths) in [(look.far, 1), (look.near, 0)] {
            let (rise, color) = (area.height / 14, lit(color, eighths));
            canvas.shape(&Silhouette {
                skyline,
                area,
                rise: rise.max(1),
                color,
            });
        }
    }
}
