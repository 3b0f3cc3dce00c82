//! In full colour, lit from the top left.

use crate::engine::{
    canvas::{Canvas, Skin},
    color::{Color, mix, rgb},
    metrics::Length,
    rect::Rect,
    shapes::Skyline,
    text::{Align, Font},
    theme::{Surface, full::*},
};

const BRONZE: Color = rgb(0xD89058);
const LETTERING_SIDE: Color = rgb(0xB03440);
/// From the horizon up.
const DUSK: [Color; 4] = [rgb(0x301C40), rgb(0x281C38), rgb(0x201838), rgb(0x181830)];
const DUSK_BAND: Length = Length([8, 14, 28, 37]);
const HILLS: Skyline = Skyline::Sloped(b"hjmkinlhfegfdeeddfegihknpmjlh");
const RADIUS: Length = Length([2, 3, 4, 4]);
/// Of what stands out of the screen: lettering, a card's lower edge and a header's shadow.
const DEPTH: Length = Length([1, 1, 2, 3]);
/// Of the outline of what has the focus.
const FOCUS: Length = Length([1, 1, 2, 2]);
const PLATE_SHADOW: Length = Length([1, 2, 3, 3]);

pub struct Full;

impl Skin for Full {
    fn surface(&self, canvas: &mut Canvas, area: Rect, radius: usize, surface: Surface) -> Color {
        let (face, ink) = match surface {
            Surface::Quiet | Surface::Panel => (PANEL, WHITE),
            Surface::Button | Surface::KeyCap => (RAISED, WHITE),
            Surface::Inset => (NIGHT, WHITE),
            Surface::Chosen => (GOLD, NIGHT),
        };
        canvas.rounded(area, radius, face);
        ink
    }

    fn plate(&self, canvas: &mut Canvas, area: Rect, outline: Color) {
        let radius = canvas.platform.px(RADIUS) as usize;
        let shadow = area
            .bottom_rows(8)
            .moved(0, canvas.platform.px(PLATE_SHADOW));
        canvas.rounded(shadow, radius, SHADOW);
        // The outline is painted as a rim, since a plate may be half of the screen.
        let (cap, sides) = (2 * radius as i32 + 1, area.inset(0, radius as i32));
        canvas.rounded(area.top_rows(cap), radius, outline);
        canvas.rounded(area.bottom_rows(cap), radius, outline);
        canvas.fill(sides.left_columns(1), outline);
        canvas.fill(sides.right_columns(1), outline);
        canvas.rounded(area.inset(1, 1), radius.saturating_sub(1), PANEL);
    }

    fn backdrop(&self, canvas: &mut Canvas, area: Rect, footer: i32) {
        let (horizon, footer) = area.split_top(area.height - footer);
        let (mut sky, band) = (horizon, canvas.platform.px(DUSK_BAND));
        for color in DUSK {
            canvas.fill(sky.bottom_rows(band), color);
            sky.height -= band;
        }
        canvas.fill(sky, NIGHT);
        canvas.skyline(HILLS, horizon, NIGHT);
        canvas.fill(footer, NIGHT);
    }

    fn header(&self, canvas: &mut Canvas, area: Rect) -> Color {
        let shadow = area
            .moved(0, area.height)
            .top_rows(canvas.platform.px(DEPTH));
        canvas.fill(area, PANEL);
        canvas.fill(area.bottom_rows(1), EDGE);
        canvas.fill(shadow, SHADOW);
        GOLD
    }

    fn card(&self, canvas: &mut Canvas, area: Rect, well: Rect, is_chosen: bool) {
        let platform = canvas.platform;
        let radius = platform.px(RADIUS) as usize;
        let (edge, rim, face) = match is_chosen {
            true => (GOLD, platform.px(FOCUS), RAISED),
            false => (RAISED, 1, PANEL),
        };
        let below = area.bottom_rows(8).moved(0, platform.px(DEPTH));
        canvas.rounded(below, radius, darker(edge));
        canvas.rounded(area, radius, edge);
        canvas.rounded(area.inset(rim, rim), radius - 1, face);
        canvas.rounded(well, radius / 2, NIGHT);
    }

    fn field(&self, canvas: &mut Canvas, area: Rect, is_valid: Option<bool>, is_focused: bool) {
        let color = match is_valid {
            Some(true) => GOOD,
            Some(false) => BAD,
            None if is_focused => GOLD,
            None => EDGE,
        };
        let radius = canvas.platform.px(RADIUS) as usize - 1;
        let rim = if is_focused {
            canvas.platform.px(FOCUS)
        } else {
            1
        };
        canvas.rounded(area, radius, color);
        canvas.rounded(area.inset(rim, rim), radius - 1, mix(NIGHT, color, 1));
    }

    fn lettering(&self, canvas: &mut Canvas, text: &str, area: Rect, font: &'static Font) {
        let below = area.moved(0, canvas.platform.px(DEPTH));
        canvas.passage(text, area, |canvas| {
            canvas.text_in(text, below, Align::Center, font.pen(LETTERING_SIDE));
            canvas.cover(area.union(below));
            canvas.text_in(text, area, Align::Center, font.pen(GOLD));
        });
    }

    fn podium(&self, canvas: &mut Canvas, area: Rect, place: usize, _: bool) -> Color {
        let metal = [GOLD, SILVER, BRONZE][place];
        // A small one has no room for a rim.
        let rim = i32::from(area.width > 9);
        canvas.disc(area, darker(metal));
        canvas.disc(area.inset(rim, rim), metal);
        NIGHT
    }

    fn emblem_shades(&self) -> [Color; 3] {
        [GOLD, lighter(lighter(GOLD)), darker(GOLD)]
    }
}
