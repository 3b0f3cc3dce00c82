//! A picture in which each wrong setting of a display shows in its own way.

use super::buttons;
use crate::engine::{
    canvas::Canvas,
    color::{Color, rgb},
    input::{Control, Direction, Input},
    metrics::Length,
    platform::Platform,
    rect::Rect,
    screen::Colors,
    text::Align,
    theme::Surface,
};

const BLACK: Color = rgb(0x000000);
const WHITE: Color = rgb(0xFFFFFF);
const SWATCHES: [(&str, Color, Color); 4] = [
    ("Red", rgb(0xFF0000), WHITE),
    ("Green", rgb(0x00FF00), BLACK),
    ("Blue", rgb(0x0000FF), WHITE),
    ("White", WHITE, BLACK),
];
const GREYS: i32 = 16;
const MARGIN: Length = Length([2, 3, 6, 8]);
const LINE_HEIGHT: Length = Length([7, 11, 15, 22]);
const ARROW_LENGTH: Length = Length([4, 6, 10, 14]);
const BUTTON_NAMES: [&str; buttons::ALL.len()] = ["Up", "Down", "Left", "Right", "A", "B", "Menu"];

/// With whether each button is down.
#[derive(Default)]
pub struct TestPicture([bool; buttons::ALL.len()]);

impl TestPicture {
    pub fn input(&mut self, input: Input) {
        for (button, is_down) in buttons::ALL
            .iter()
            .copied()
            .map(Control::Pad)
            .zip(&mut self.0)
        {
            *is_down =
                input == Input::Press(button) || (*is_down && input != Input::Release(button));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Platform {
            screen, metrics, ..
        } = *canvas.platform;
        let (line, margin) = (metrics.px(LINE_HEIGHT), metrics.px(MARGIN));
        let font = if metrics.is_compact() {
            metrics.small
        } else {
            metrics.body
        };
        let write = |canvas: &mut Canvas, text, area, align| {
            canvas.text_in(text, area, align, font.pen(WHITE))
        };
        canvas.clear(WHITE);
        canvas.fill(screen.inset(1, 1), BLACK);
        let inner = screen.inset(margin, margin * 2 / 3 + 1);
        write(canvas, "Top left", inner.top_rows(line), Align::Left);
        write(
            canvas,
            "Bottom right",
            inner.bottom_rows(line),
            Align::Right,
        );
        canvas.arrow(
            inner.top_rows(line).center(),
            metrics.px(ARROW_LENGTH),
            Direction::Up,
            WHITE,
        );

        let body = inner.inset(0, line);
        write(
            canvas,
            "A white line edges the black.",
            body.top_rows(line),
            Align::Center,
        );
        write(
            canvas,
            "Press each button:",
            body.above(line + 2).bottom_rows(line),
            Align::Center,
        );
        draw_samples(canvas, body.below(line + 1).above(2 * line + 3));

        let (lamps, font) = (body.bottom_rows(line + 1), metrics.small);
        let spare = lamps.width
            - BUTTON_NAMES
                .iter()
                .map(|name| font.width(name))
                .sum::<i32>();
        let mut free = lamps;
        for (name, is_down) in BUTTON_NAMES.into_iter().zip(self.0) {
            let (lamp, rest) =
                free.split_left(font.width(name) + spare / BUTTON_NAMES.len() as i32);
            let surface = if is_down {
                Surface::Chosen
            } else {
                Surface::Quiet
            };
            let ink = canvas.surface(lamp.inset(1, 0), 1, surface);
            canvas.text_in(name, lamp, Align::Center, font.pen(ink));
            free = rest;
        }
    }
}

/// The pure colours over greys from dark to light. One bit has a checker, which shows a lost row or column.
fn draw_samples(canvas: &mut Canvas, area: Rect) {
    if canvas.platform.theme.colors == Colors::Mono {
        return canvas.checker(area, WHITE);
    }
    let area = Rect::around(area.center(), area.width / GREYS * GREYS, area.height);
    let (swatches, greys) = area.split_top(area.height * 2 / 3);
    let part = |row: Rect, index: i32, count: i32| {
        row.left_columns(row.width / count)
            .moved(row.width / count * index, 0)
    };
    for (index, (name, color, ink)) in (0..).zip(SWATCHES) {
        let swatch = part(swatches, index, SWATCHES.len() as i32);
        canvas.fill(swatch, color);
        canvas.text_in(
            name,
            swatch,
            Align::Center,
            canvas.platform.metrics.body.pen(ink),
        );
    }
    for step in 0..GREYS {
        canvas.fill(part(greys, step, GREYS), rgb(0x11_1111 * step as u32));
    }
}
