//! Holds the screens to what a reader, and a finger, rely on.

use super::error::{Result, fail};
use crate::{
    arcade::Arcade,
    engine::{
        canvas::{Canvas, Inspection, Look, Mark, Strip},
        color::Color,
        platform::{Platform, TOUCH_TARGET},
        rect::Rect,
        text::Pen,
    },
    host::Frame,
};
use embedded_graphics::{
    pixelcolor::{Rgb888, raw::RawU16},
    prelude::*,
    primitives::Rectangle,
    text::{Baseline, renderer::TextRenderer},
};
use std::{collections::HashMap, prelude::rust_2024::*, vec};

/// WCAG's level AA for small text.
const LEAST_CONTRAST: f64 = 4.5;

/// No text is cut off or runs into other text, and no control is too small for a finger.
pub fn check_layout(arcade: &Arcade) -> Result<()> {
    judge_layout(
        &marks(arcade.look(), |canvas| arcade.draw_on(canvas)),
        &arcade.look().platform,
    )
}

/// Every pixel of every text is in the picture, and stands out from what is behind it.
pub fn check_picture(arcade: &Arcade, frame: &Frame) -> Result<()> {
    let marks = marks(arcade.look(), |canvas| arcade.draw_on(canvas));
    for (index, mark) in marks.iter().enumerate() {
        let Mark::Line {
            text, area, pen, ..
        } = mark
        else {
            continue;
        };
        let is_hidden = |&at: &Point| covers(&marks[index..]).any(|cover| cover.contains(at));
        let is_lost = |&at: &Point| color_at(frame, at) != Some(pen.color);
        if let Some(Point { x, y }) = ink(text, *area, *pen)
            .filter(is_lost)
            .find(|at| !is_hidden(at))
        {
            fail!("audit: `{text}` has lost its pixel at {x}, {y}");
        }
        let is_covered = covers(&marks[index..]).any(|cover| cover.overlaps(*area));
        // A lone `l` fills its box, so its background is only beside it.
        let inked = ink(text, *area, *pen).filter(|&at| area.contains(at));
        let is_solid = inked.count() as i32 == area.width * area.height;
        let shown = Rectangle::from(area.inset(-i32::from(is_solid), 0)).points();
        let ratio = contrast(pen.color, shown.filter_map(|at| color_at(frame, at)));
        if let Some(ratio) = ratio.filter(|&ratio| ratio < LEAST_CONTRAST && !is_covered) {
            fail!("audit: `{text}` has a contrast of only {ratio:.1}");
        }
    }
    Ok(())
}

fn marks(look: &Look, draw: impl FnOnce(&mut Canvas)) -> Vec<Mark> {
    let mut inspection = Inspection::new(look.platform.screen);
    draw(&mut Canvas::inspecting(look, &mut inspection));
    inspection.marks
}

fn covers(marks: &[Mark]) -> impl Iterator<Item = Rect> {
    marks.iter().filter_map(|mark| match mark {
        Mark::Cover(area) => Some(*area),
        _ => None,
    })
}

fn judge_layout(marks: &[Mark], platform: &Platform) -> Result<()> {
    for (index, mark) in marks.iter().enumerate() {
        match mark {
            Mark::Line {
                text, area, room, ..
            } if room.intersection(*area) != *area && !area.is_empty() => {
                fail!("audit: `{text}` is cut off")
            }
            Mark::Line { text, area, .. } => {
                if let Some(other) = overlapped(*area, &marks[..index]) {
                    fail!("audit: `{text}` overlaps `{other}`");
                }
            }
            &Mark::Control(Rect {
                x,
                y,
                width,
                height,
            }) if platform.device.has_touch() && width.min(height) < TOUCH_TARGET => {
                fail!("audit: the control at {x}, {y} is only {width}x{height}")
            }
            _ => {}
        }
    }
    Ok(())
}

/// The text among `earlier` marks that a line in `area` would touch, with no cover between them.
fn overlapped(area: Rect, earlier: &[Mark]) -> Option<&str> {
    earlier.iter().enumerate().find_map(|(index, mark)| {
        let Mark::Line {
            text, area: other, ..
        } = mark
        else {
            return None;
        };
        let shared = area.inset(-1, 0).intersection(*other);
        let is_covered =
            || covers(&earlier[index..]).any(|cover| cover.overlaps(shared.inset(-1, 0)));
        (!shared.is_empty() && !is_covered()).then_some(text.as_str())
    })
}

/// The pixels that a line in `area` inks.
fn ink(text: &str, area: Rect, pen: Pen) -> impl Iterator<Item = Point> {
    let reach = pen.font.rows(area.y, area);
    let mut pixels = vec![0; (reach.width * reach.height) as usize];
    let (pen, mut strip) = (pen.font.pen(Color::WHITE), Strip::new(reach, &mut pixels));
    let Ok(_) = pen.draw_string(text, area.top_left(), Baseline::Top, &mut strip);
    let points = Rectangle::from(reach).points().zip(pixels);
    points.filter(|&(_, pixel)| pixel != 0).map(|(at, _)| at)
}

fn color_at(frame: &Frame, at: Point) -> Option<Color> {
    let pixel = || frame.pixels()[at.y as usize * frame.size().width as usize + at.x as usize];
    frame
        .bounding_box()
        .contains(at)
        .then(|| RawU16::new(pixel()).into())
}

/// Between the lightest and the darkest of a text's `ink` and the colours that fill much of its
/// `area`. `None` if no ink shows, since something else lies over the text.
fn contrast(ink: Color, area: impl Iterator<Item = Color>) -> Option<f64> {
    let mut counts = HashMap::<Color, usize>::new();
    area.for_each(|color| *counts.entry(color).or_default() += 1);
    counts.get(&ink)?;
    let total: usize = counts.values().sum();
    let shown = counts
        .iter()
        .filter(|&(&color, &count)| color == ink || count * 25 >= total);
    let shades = shown.map(|(&color, _)| luminance(color.into()) + 0.05);
    Some(shades.clone().reduce(f64::max)? / shades.reduce(f64::min)?)
}

/// WCAG's relative luminance.
fn luminance(color: Rgb888) -> f64 {
    let linear =
        [color.r(), color.g(), color.b()].map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        canvas::Figure,
        device::Device,
        platform::Platform,
        screen::Screen,
        text::{Align, faces::NARROW},
        theme::full::{NIGHT, PANEL, WHITE},
    };
    use std::iter::repeat_n;

    #[test]
    fn the_palest_grey_that_passes_on_white_is_the_known_one() {
        let on_white = |grey| 1.05 / (luminance(Rgb888::new(grey, grey, grey)) + 0.05);
        assert!(on_white(0x76) >= LEAST_CONTRAST && on_white(0x77) < LEAST_CONTRAST);
    }

    #[test]
    fn text_in_the_colour_of_its_background_fails_and_so_does_a_faint_thin_one() {
        let on_night = |ink, inked| contrast(ink, repeat_n(ink, inked).chain(repeat_n(NIGHT, 100)));
        assert_eq!(on_night(NIGHT, 30), Some(1.0));
        assert!(on_night(PANEL, 2).unwrap() < LEAST_CONTRAST);
        assert!(on_night(WHITE, 2).unwrap() > LEAST_CONTRAST);
        assert_eq!(on_night(WHITE, 0), None, "covered text is not judged");
    }

    fn layout_fault(device: Device, draw: impl FnOnce(&mut Canvas)) -> Option<String> {
        let platform = Platform::bare(Screen::Wide, device);
        judge_layout(&marks(&Look::of(&platform), draw), &platform)
            .err()
            .map(|fault| fault.to_string())
    }

    fn write(canvas: &mut Canvas, text: &str, x: i32) {
        canvas.text(text, Point::new(x, 20), Align::Left, NARROW.pen(WHITE));
    }

    #[test]
    fn text_may_not_leave_the_screen_its_box_or_its_figure() {
        #[derive(Hash)]
        struct Narrow;
        impl Figure for Narrow {
            fn bounds(&self) -> Rect {
                Rect::new(0, 0, 12, 40)
            }
            fn draw(&self, canvas: &mut Canvas) {
                write(canvas, "word", 0);
            }
        }
        let in_a_box = |canvas: &mut Canvas| {
            canvas.text_in("word", Narrow.bounds(), Align::Left, NARROW.pen(WHITE))
        };
        let faults = [
            layout_fault(Device::Desktop, |canvas| write(canvas, "word", 310)),
            layout_fault(Device::Desktop, in_a_box),
            layout_fault(Device::Desktop, |canvas| canvas.figure(&Narrow)),
        ];
        assert!(
            faults
                .iter()
                .all(|fault| fault.as_deref() == Some("audit: `word` is cut off")),
            "{faults:?}"
        );
    }

    #[test]
    fn text_may_touch_other_text_only_across_a_cover() {
        let second_at = |x, cover| {
            layout_fault(Device::Desktop, |canvas| {
                write(canvas, "one", 0);
                canvas.cover(cover);
                write(canvas, "two", x);
            })
        };
        let end = NARROW.width("one");
        assert_eq!(
            second_at(end, Rect::default()).unwrap(),
            "audit: `two` overlaps `one`"
        );
        assert_eq!(second_at(end + 1, Rect::default()), None);
        assert_eq!(second_at(5, Rect::new(4, 10, 50, 30)), None);
    }

    #[test]
    fn only_a_finger_needs_large_controls() {
        let fault = |device, height| {
            layout_fault(device, |canvas| canvas.control(Rect::new(0, 0, 20, height)))
        };
        assert!(fault(Device::Touch, 19).unwrap().contains("20x19"));
        assert_eq!(
            (fault(Device::Touch, 20), fault(Device::Desktop, 19)),
            (None, None)
        );
    }
}
