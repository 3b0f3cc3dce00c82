//! The fifth world, where each touch of the paddle swaps day and night.

use super::design::{Design, World};
use crate::games::bricks::rules::{Drop::*, Kind::*};

#[rustfmt::skip]
pub static WORLD: World = World { idea: "Day swaps with night", samples: [Sun, Moon, Sun], levels: [
    Design {
        name: "Sundial", tip: "Each return swaps them",
        speed: 204, seconds: 480, par: 60, gifts: &[Split, Wide],
        rows: &[
            *b"|..............",
            *b"|SSSSSSSMMMMMMM",
            *b"|SSS1SSSMMM2MMM",
            *b"|b*bbbbbbbbbb*b",
            *b"|MMMMMMMSSSSSSS",
            *b"|MMMMMMMSSSSSSS",
        ],
    },
    Design {
        name: "Twilight", tip: "Half the wall is air",
        speed: 204, seconds: 555, par: 65, gifts: &[Split, Joker],
        rows: &[
            *b"|bbbbbbbbbbbbbb",
            *b"|SSMMSS1MSSMMSS",
            *b"|SSMMSSMMSSMMSS",
            *b"|MMSSMMSSMMSSMM",
            *b"|MMSSMMS2MMSSMM",
            *b"|SS*MSSMMSSM*SS",
            *b"|SSMMSSMMSSMMSS",
        ],
    },
    Design {
        name: "Corona", tip: "Reach the core by night",
        speed: 204, seconds: 555, par: 70, gifts: &[ExplosiveBall, Life],
        rows: &[
            *b"|M....SSSS....M",
            *b"|..SSSSSSSSSS..",
            *b"|.SSSccccccSSS.",
            *b"|SSScM*1M*McSSS",
            *b"|SSScMMMMMMcSSS",
            *b"|SSScM*M2*McSSS",
            *b"|.SSSccccccSSS.",
            *b"|..SSSSSSSSSS..",
            *b"|M....SSSS....M",
        ],
    },
    Design {
        name: "Shutters", tip: "They slide and fade",
        speed: 204, seconds: 495, par: 60, gifts: &[Split, Floor],
        rows: &[
            *b"|zzzzz....zzzzz",
            *b"|jjjj1jjjj2jjjj",
            *b"|..............",
            *b">SSSSSSESSSSSSE",
            *b"<MMMMMMMMMMMMMM",
            *b"|..............",
            *b">SSSSSSSSSSSSSS",
            *b"<MMMMMMMMMMMMMM",
        ],
    },
    Design {
        name: "Totality", tip: "All of it at once",
        speed: 206, seconds: 495, par: 70, gifts: &[Split, Life],
        rows: &[
            *b"|SSS.#ffff#.MMM",
            *b"|S1S.#f2ff#.MMM",
            *b"|SSS.#ffff#.MMM",
            *b"|....#LKLL#....",
            *b"|.OO........QQ.",
            *b"|UUU........UUU",
            *b"|QQ..........OO",
            *b"|..............",
            *b">SSSSS..MMMMM..",
            *b">SSSSS..MMMMM..",
        ],
    },
    Design {
        name: "The Moth", tip: "Hit it while it glows",
        speed: 194, seconds: 555, par: 85, gifts: &[Split, Laser],
        rows: &[
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b">SSSS1SSSSSSSSS",
            *b"<MM.....M2.....",
        ],
    },
]};
