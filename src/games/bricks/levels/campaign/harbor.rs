//! The first world, whose rows slide.

use super::design::{Design, World};
use crate::games::bricks::rules::Drop::*;

#[rustfmt::skip]
pub static WORLD: World = World { name: "Harbor", levels: [
    Design {
        name: "Slack Water", tip: "Boats drift: aim ahead",
        speed: 140, par: 70, gifts: &[Wide, Split, Fireball],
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
        speed: 144, par: 80, gifts: &[Split, GoodMagnet, GoldShower],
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
        speed: 146, par: 110, gifts: &[Split, Laser, Sticky],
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
        speed: 148, par: 90, gifts: &[Sticky, ExplosiveBall],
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
        speed: 150, par: 105, gifts: &[Split, Floor, Longer],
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
        name: "The Crab", tip: "Dodge what it throws",
        speed: 154, par: 60, gifts: &[Split, Laser, Life],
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
