//! The window's icon: a T of bricks, over a ball and a paddle.

use std::io::Cursor;
use winit::window::Icon;

/// In 8-bit RGBA. `icon.ico` has the same picture, for the program's file on Windows.
const PNG: &[u8] = include_bytes!("../icon.png");

pub fn icon() -> Option<Icon> {
    let mut reader = png::Decoder::new(Cursor::new(PNG)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_file_is_in_the_format_that_a_window_takes() {
        assert!(super::icon().is_some());
    }
}
