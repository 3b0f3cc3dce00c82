//! The fifth world, where each touch of the paddle swaps day and night.

use super::design::{Design, World};
use crate::games::bricks::rules::Drop::*;

#[rustfmt::skip]
pub static WORLD: World = World { name: "Eclipse", levels: [
    Design {
        name: "Sundial", tip: "Each return swaps them",
        speed: 204, par: 110, gifts: &[Split, Wide],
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
        speed: 204, par: 135, gifts: &[Split, Joker],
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
        speed: 204, par: 135, gifts: &[ExplosiveBall, Life],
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
        speed: 204, par: 115, gifts: &[Split, Floor],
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
        speed: 206, par: 115, gifts: &[Split, Life],
        rows: &[
            *b"|SMSM#bbbb#MSMS",
            *b"|MSMS#f2ff#SMSM",
            *b"|S1SM#ffff#MSMS",
            *b"|.OO.#LKLL#.QQ.",
            *b"|UUUU......UUUU",
            *b"|..............",
            *b">SSSS.MMMM.cc*c",
            *b"<MMMM.SSSS.c*cc",
            *b"|..............",
            *b"|QQ..........OO",
        ],
    },
    Design {
        name: "The Moth", tip: "It can be hurt by night",
        speed: 194, par: 135, gifts: &[Split, Laser],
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
