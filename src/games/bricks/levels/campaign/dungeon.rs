//! The second world, of keys and locks.

use super::design::{Design, World};
use crate::games::bricks::rules::{
    Drop::*,
    Kind::{self, Lock},
};

#[rustfmt::skip]
pub static WORLD: World = World { idea: "Keys open the locks", samples: [Lock, Kind::Key, Lock], levels: [
    Design {
        name: "The Gate", tip: "Catch the falling key",
        speed: 156, seconds: 495, par: 60, gifts: &[Split, GoldShower, Wide],
        rows: &[
            *b"|..#jjjjjjjj#..",
            *b"|k.#kkk1kkkk#.k",
            *b"|k.#jjjjjjjj#.k",
            *b"|k.#kkkk2kkk#.k",
            *b"|k.#jjjjjjjj#.k",
            *b"|..#........#..",
            *b"|..#LLLKLLLL#..",
            *b"|..............",
            *b"|.aa3aa..aaaaa.",
        ],
    },
    Design {
        name: "Three Cells", tip: "Each door has its key",
        speed: 158, seconds: 390, par: 70, gifts: &[Split, Laser, GoodMagnet],
        rows: &[
            *b"|dddd#gggg#iiii",
            *b"|d1dd#g2gg#ii3i",
            *b"|dddd#gggg#iiii",
            *b"|....#....#....",
            *b"|....#....#....",
            *b"|LLKL#LKLL#LKLL",
            *b"|..............",
            *b"|.ee...ee...ee.",
        ],
    },
    Design {
        name: "Buried Key", tip: "Dig the key out first",
        speed: 160, seconds: 375, par: 50, gifts: &[Laser, Joker, Sticky],
        rows: &[
            *b"|f*ffff*2ffff*f",
            *b"|ff**f*ff*f**ff",
            *b"|ffff*ffff*ffff",
            *b"|..............",
            *b"|LLLLLLLKLLLLLL",
            *b"|...bbbcccbb...",
            *b"|....bbb1bb....",
            *b"|.ee..bbbb..ee.",
            *b"|.e3...aa...ee.",
        ],
    },
    Design {
        name: "Inner Keep", tip: "A gate behind the gate",
        speed: 160, seconds: 420, par: 70, gifts: &[Split, Life, ExplosiveBall],
        rows: &[
            *b"|ii.#ffffff#.ii",
            *b"|ii.#ff2f*f#.ii",
            *b"|i1.#ffffff#.3i",
            *b"|ii.#LLKLLL#.ii",
            *b"|ii..........ii",
            *b"|iii*i....i*iii",
            *b"|..............",
            *b"|LLLLLLLLLKLLLL",
            *b"|..............",
            *b"|.aaa..aa..aaa.",
        ],
    },
    Design {
        name: "Portcullis", tip: "Pass the bars, twice",
        speed: 162, seconds: 465, par: 80, gifts: &[Split, Fireball, Floor],
        rows: &[
            *b"|jjjjjj##kkkkkk",
            *b"|jj1j*j##k*k2kk",
            *b"|jyjjyj##kykkyk",
            *b"|......##......",
            *b"|LLKLLL##LLLKLL",
            *b"|..............",
            *b"|.aa3a....aaaa.",
            *b"|..............",
            *b">E......E......",
        ],
    },
    Design {
        name: "The Warden", tip: "Catch all three keys",
        speed: 166, seconds: 435, par: 100, gifts: &[Split, Laser, Life],
        rows: &[
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|LLKL.LLKL.LKLL",
            *b"|..............",
            *b"|.b1b..b3b..2b.",
        ],
    },
]};
