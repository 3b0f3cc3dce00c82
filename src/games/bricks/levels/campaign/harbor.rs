//! The first world, whose rows slide.

use super::design::{Design, World};
use crate::games::bricks::rules::{Drop::*, Kind::*};

#[rustfmt::skip]
pub static WORLD: World = World { idea: "The rows slide", samples: [Plain(0), Plain(2), Plain(0)], levels: [
    Design {
        name: "Slack Water", tip: "Hits charge your beam",
        speed: 140, seconds: 360, par: 35, gifts: &[Wide, Split, Fireball],
        rows: &[
            *b"|..............",
            *b"|.hhhhhhhhhhhh.",
            *b"|.iiii3iiiiiii.",
            *b"|.iiiiiiiiiiii.",
            *b"|..............",
            *b">...f......f...",
            *b">...ff.....ff..",
            *b">.dd1dd..dd2dd.",
            *b">..ddd....ddd..",
        ],
    },
    Design {
        name: "Shoals", tip: "Slip between the shoals",
        speed: 144, seconds: 390, par: 40, gifts: &[Split, GoodMagnet, GoldShower],
        rows: &[
            *b"|gg.gg.gg.gg.gg",
            *b"|.gg.g3gg.gggg.",
            *b"|..............",
            *b">e.eee..e.eee..",
            *b">.ee1ef..eeeef.",
            *b">e.eee..e.eee..",
            *b"|..............",
            *b"<..hhh.h..hhh.h",
            *b"<.ihhhh..ih2hh.",
            *b"<..hhh.h..hhh.h",
        ],
    },
    Design {
        name: "The Sluice", tip: "Time it through a gap",
        speed: 146, seconds: 480, par: 65, gifts: &[Split, Laser, Sticky],
        rows: &[
            *b"|jjjjjjjjjjjjjj",
            *b"|iiii1iiii2iiii",
            *b"|hhhhhhhhhhhhhh",
            *b"|gggggg3ggggggg",
            *b"|ffffffffffffff",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b">EEE....EEE....",
        ],
    },
    Design {
        name: "Powder Barges", tip: "Blow them up by armor",
        speed: 148, seconds: 420, par: 50, gifts: &[Sticky, ExplosiveBall],
        rows: &[
            *b"|bbbb.bbbb.bbbb",
            *b"|cc...cc2c...cc",
            *b">.**...**...**.",
            *b"|c...cc..cc...c",
            *b"|..............",
            *b"|bb..b1..bb..bb",
            *b"<..**....**....",
            *b"|ee..ee..ee..ee",
        ],
    },
    Design {
        name: "Crosscurrent", tip: "Let the tide carry it",
        speed: 150, seconds: 465, par: 55, gifts: &[Split, Floor, Longer],
        rows: &[
            *b"|bbbb.bbbb.bbbb",
            *b"|hhhhhh3hhhhhhh",
            *b">iiiii..iiiii..",
            *b"|..............",
            *b"<hh2hh..hhhhh..",
            *b"|..#........#..",
            *b">iiiii..ii1ii..",
            *b"|..............",
            *b"<hhhhh..hhhhh..",
            *b"|.....#..#.....",
        ],
    },
    Design {
        name: "The Crab", tip: "Aim between the hulls",
        speed: 154, seconds: 330, par: 65, gifts: &[Split, Laser, Life],
        rows: &[
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b">bb1bb..bb3bb..",
            *b"|..............",
            *b"<ee..e2..ee..ee",
        ],
    },
]};
