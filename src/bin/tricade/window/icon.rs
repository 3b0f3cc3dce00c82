//! The window's icon: a T of bricks, over a ball and a paddle.

use winit::window::Icon;

const SCALE: usize = 4;
const PALETTE: [u32; 8] = [
    0x101428, 0xE84048, 0xF88830, 0x48D0E0, 0xF8C838, 0xF8F8F8, 0xC0C8E0, 0xB03440,
];

/// A digit picks a colour; anything else is clear.
const PICTURE: [&str; 16] = [
    "..000000000000..",
    ".00000000000000.",
    "0111102222033330",
    "0111102222033330",
    "0000000000000000",
    "0000004444000000",
    "0000004444000000",
    "0000000000000000",
    "0000004444000000",
    "0000004444005500",
    "0000000000005500",
    "0000000000000000",
    "0001166666611000",
    "0007766666677000",
    ".00000000000000.",
    "..000000000000..",
];

pub fn icon() -> Option<Icon> {
    let side = PICTURE.len() * SCALE;
    let pixel = |index: usize| {
        let digit = PICTURE[index / side / SCALE].as_bytes()[index % side / SCALE];
        let color = PALETTE.get(usize::from(digit.wrapping_sub(b'0')));
        color.map_or(0, |rgb| rgb << 8 | 0xFF).to_be_bytes()
    };
    Icon::from_rgba(
        (0..side * side).flat_map(pixel).collect(),
        side as u32,
        side as u32,
    )
    .ok()
}
