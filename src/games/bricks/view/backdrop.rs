//! Each level's sky, and the walls round the court.

use super::{COURT_ON_SCREEN, ORIGIN};
use crate::engine::{
    canvas::{Canvas, Figure},
    color::{Color, NIGHT, WHITE, darker, lighter, mix, rgb},
    rect::Rect,
};

const BANDS: u16 = 8;
const STARS: i32 = 26;
const WALL: i32 = 4;

/// The sky at the top, the sky at the bottom, and the walls. Loaded sets go round them.
const LOOKS: [[Color; 3]; 6] = [
    [rgb(0x101038), rgb(0x582848), rgb(0xB06858)],
    [rgb(0x082048), rgb(0x184878), rgb(0x5890C8)],
    [rgb(0x100C28), rgb(0x303050), rgb(0x8880A8)],
    [rgb(0x084050), rgb(0x041020), rgb(0x389898)],
    [rgb(0x180808), rgb(0x482010), rgb(0xA07040)],
    [rgb(0x040C0C), rgb(0x183428), rgb(0x789060)],
];

fn look(level: u32) -> [Color; 3] {
    LOOKS[level as usize % LOOKS.len()]
}

pub fn draw(canvas: &mut Canvas, level: u32) {
    canvas.figure(&Sky(COURT_ON_SCREEN, level));
}

pub fn draw_walls(canvas: &mut Canvas, level: u32) {
    let (court, color) = (COURT_ON_SCREEN, look(level)[2]);
    let frame = Rect::new(
        ORIGIN.x - WALL,
        ORIGIN.y - WALL,
        court.width + 2 * WALL,
        court.height + WALL,
    );
    canvas.fill_around(frame, NIGHT);
    for (inset, shade) in [(0, lighter(color)), (1, color), (WALL - 1, darker(color))] {
        let ring = frame.inset(inset, 0).split_top(inset).1;
        let thickness = WALL - inset;
        for side in [
            ring.top_rows(thickness),
            ring.left_columns(thickness),
            ring.right_columns(thickness),
        ] {
            canvas.fill(side, shade);
        }
    }
}

/// Bands of colour and a few stars, for this level.
#[derive(Hash)]
pub struct Sky(pub Rect, pub u32);

impl Figure for Sky {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (area, [top, bottom, _]) = (self.0, look(self.1));
        let height = area.height / i32::from(BANDS) + 1;
        for band in 0..BANDS {
            let rows = area.top_rows(height).moved(0, i32::from(band) * height);
            if canvas.wants(rows) {
                canvas.fill(rows, mix(top, bottom, band));
            }
        }
        // Stars are spread evenly down the sky, and scattered across it by a cubic.
        let color = mix(bottom, WHITE, 2);
        for star in 0..STARS.min(area.height / 8) {
            let x = (star * star * star * 59 + star * 173 + (self.1 % 8) as i32 * 53) & 0x1FF;
            canvas.fill(
                Rect::new(area.x + x * area.width / 0x200, area.y + star * 8 + 3, 1, 1),
                color,
            );
        }
    }
}
