//! A picture in which each wrong setting of a display shows in its own way.

use super::buttons;
use crate::engine::{
    canvas::Canvas,
    color::{Color, GOLD, RAISED, rgb},
    input::{Control, Direction, Input},
    rect::Rect,
    text::{Align, BOLD, NARROW},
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
const BUTTON_NAMES: [&str; buttons::ALL.len()] = ["Up", "Down", "Left", "Right", "A", "B", "Menu"];

/// With whether each button is down.
#[derive(Default)]
pub struct TestPicture([bool; buttons::ALL.len()]);

impl TestPicture {
    pub fn input(&mut self, input: Input) {
        for (button, is_down) in buttons::ALL.map(Control::Pad).into_iter().zip(&mut self.0) {
            *is_down =
                input == Input::Press(button) || (*is_down && input != Input::Release(button));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.platform.screen;
        let pen = BOLD.pen(WHITE);
        canvas.clear(WHITE);
        canvas.fill(screen.inset(1, 1), BLACK);
        let (top, bottom) = (
            screen.inset(6, 4).top_rows(15),
            screen.inset(6, 4).bottom_rows(15),
        );
        canvas.text_in("Top left", top, Align::Left, pen);
        canvas.text_in("Bottom right", bottom, Align::Right, pen);
        canvas.arrow(top.center(), 10, Direction::Up, WHITE);

        let body = Rect::around(screen.center(), 224, 176);
        let line = |y| body.top_rows(16).moved(0, y);
        canvas.text_in("A thin white line runs round", line(0), Align::Center, pen);
        canvas.text_in("all four edges, on black.", line(13), Align::Center, pen);
        for (index, (name, color, ink)) in (0..).zip(SWATCHES) {
            let swatch = Rect::new(body.x + 56 * index, body.y + 38, 56, 44);
            canvas.fill(swatch, color);
            canvas.text_in(name, swatch, Align::Center, BOLD.pen(ink));
        }
        for step in 0..GREYS {
            let grey = rgb(0x11_1111 * step as u32);
            canvas.fill(Rect::new(body.x + 14 * step, body.y + 88, 14, 20), grey);
        }
        canvas.text_in("Greys, from dark to light", line(110), Align::Center, pen);

        canvas.text_in("Press each button:", line(138), Align::Center, pen);
        for (index, (name, down)) in (0..).zip(BUTTON_NAMES.into_iter().zip(self.0)) {
            let lamp = line(156).left_columns(30).moved(1 + 32 * index, 0);
            let (face, ink) = if down { (GOLD, BLACK) } else { (RAISED, WHITE) };
            canvas.rounded(lamp, 2, face);
            canvas.text_in(name, lamp, Align::Center, NARROW.pen(ink));
        }
    }
}
