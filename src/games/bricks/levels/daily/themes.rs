//! What each world of the campaign makes of a figure: its colours, and the world's idea round it.

use super::figures::FIGURE_ROWS;
use crate::games::bricks::rules::Drop::{self, *};

pub const CHOICES: usize = 3;
pub const FOOT_ROWS: usize = 3;

/// Letters are those that `Kind::from_own_letter` reads.
pub struct Theme {
    /// The ball's, in units a second.
    pub speed: i32,
    /// Each has a word for the level's name, and the bricks of a figure's body, trim and highlights.
    pub palettes: [(&'static str, [u8; 3]); CHOICES],
    pub settings: [Setting; CHOICES],
}

/// The left half of all that stands round a figure. `a`, `b` and `c` are the palette's, as in the figure.
pub struct Setting {
    /// Beside each of its rows.
    pub sides: [[u8; 2]; FIGURE_ROWS],
    /// Under it. Each begins with `<` or `>` if it slides, and otherwise with `|`.
    pub foot: [[u8; 8]; FOOT_ROWS],
    /// What the figure's two gifts hold.
    pub gifts: [Drop; 2],
}

const fn setting(sides: &[u8; 16], foot: [&[u8; 8]; FOOT_ROWS], gifts: [Drop; 2]) -> Setting {
    Setting {
        sides: *sides.as_chunks().0.first_chunk().unwrap(),
        foot: [*foot[0], *foot[1], *foot[2]],
        gifts,
    }
}

/// In the order of the worlds.
#[rustfmt::skip]
pub static THEMES: [Theme; 5] = [
    Theme {
        speed: 150,
        palettes: [("Tidal", *b"hif"), ("Coral", *b"kdf"), ("Rusty", *b"edh")],
        settings: [
            setting(b"................", [b"|.......", b">hh..hh.", b"<..ii..i"], [Split, Wide]),
            setting(b"b.c.b.c.b.c.b...", [b"|.......", b"<..c*c..", b"<.bbbbb."], [Split, Fireball]),
            setting(b"bbb.............", [b"|.......", b"<aa.aa.a", b">.EE...."], [Split, Laser]),
        ],
    },
    Theme {
        speed: 158,
        palettes: [("Cursed", *b"jkg"), ("Gilded", *b"fed"), ("Mossy", *b"gjf")],
        settings: [
            setting(b"c.b.b.b.b.b.b.b.", [b"|.......", b"|LLLKLLL", b"|......."], [Split, GoldShower]),
            setting(b"................", [b"|.......", b"|LLLLKL#", b"|.bb...."], [Split, Laser]),
            setting(b"..........*.#.#.", [b"|#......", b"|#LKLLLL", b"|....bbc"], [Split, Sticky]),
        ],
    },
    Theme {
        speed: 164,
        palettes: [("Astral", *b"ijh"), ("Nebula", *b"kjh"), ("Martian", *b"deg")],
        settings: [
            setting(b"............OO..", [b"|#######", b"|.......", b"|.....OO"], [Split, GoldShower]),
            setting(b"..QQ............", [b"|.......", b"|...####", b"|QQ...bb"], [Split, Floor]),
            setting(b"O.........Q.....", [b"|.......", b"<.@...@.", b"|..Q..O."], [Split, Fireball]),
        ],
    },
    Theme {
        speed: 168,
        palettes: [("Frozen", *b"hik"), ("Polar", *b"ihf"), ("Aurora", *b"gjh")],
        settings: [
            setting(b"................", [b"|.......", b"|..bbbbb", b"|..UUUUU"], [Split, Fireball]),
            setting(b"................", [b"|.......", b">..bb...", b">.UUUU.."], [Split, ExplosiveBall]),
            setting(b"bbb.b.b.b.U.....", [b"|.......", b"|..c...b", b"|..U...U"], [Split, Floor]),
        ],
    },
    Theme {
        speed: 174,
        palettes: [("Solar", *b"SdM"), ("Lunar", *b"hMS"), ("Twilight", *b"jSM")],
        settings: [
            setting(b"................", [b"|.......", b">SSS..SS", b"<..MMM.."], [Split, Wide]),
            setting(b"S.M.S.M.S.M.S.M.", [b"|.......", b"|.......", b"|..MMSSM"], [Split, Laser]),
            setting(b"MMM.............", [b"|.......", b"|SSMMSS*", b"|MMSSMMS"], [Split, Floor]),
        ],
    },
];
