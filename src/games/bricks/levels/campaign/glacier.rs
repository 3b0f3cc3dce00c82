//! The fourth world, whose ice cannot be broken from below.

use super::design::{Design, World};
use crate::games::bricks::rules::{Drop::*, Kind::*};

#[rustfmt::skip]
pub static WORLD: World = World { idea: "Ice is safe from below", samples: [Shield, Shield, Shield], levels: [
    Design {
        name: "Thin Ice", tip: "Ice breaks from above",
        speed: 182, seconds: 465, par: 75, gifts: &[Split, Fireball, Sticky],
        rows: &[
            *b"|..............",
            *b"|..............",
            *b"|..hhhh2hhhhh..",
            *b"|..iiiiiiiiii..",
            *b"|..UUUUUUUUUU..",
            *b"|..............",
            *b"|..............",
            *b"|hh1hh....hh3hh",
            *b"|iiiii....iiiii",
            *b"|UUUUU....UUUUU",
        ],
    },
    Design {
        name: "Icicles", tip: "Hit them from the side",
        speed: 182, seconds: 525, par: 80, gifts: &[Split, ExplosiveBall, Floor],
        rows: &[
            *b"|iiiiiiiiiiiiii",
            *b"|bb.b1.bb.2b.bb",
            *b"|hh.hh.hh.hh.hh",
            *b"|hh.hh.hh.hh.hh",
            *b"|UU.hh.h3.hh.UU",
            *b"|...hh.UU.hh...",
            *b"|...hh....hh...",
            *b"|...UU....UU...",
        ],
    },
    Design {
        name: "The Igloo", tip: "The door is on top",
        speed: 188, seconds: 375, par: 65, gifts: &[Split, GoldShower, Laser],
        rows: &[
            *b"|..............",
            *b"|..............",
            *b"|.....b**b.....",
            *b"|...bbee1ebb...",
            *b"|..bee*ee*eeb..",
            *b"|.bffff2fffffb.",
            *b"|.bdd*dddd*ddb.",
            *b"|.UUUUUUUUUUUU.",
            *b"|..............",
            *b"|a3a........aaa",
        ],
    },
    Design {
        name: "Floes", tip: "Ride on top of the ice",
        speed: 188, seconds: 465, par: 60, gifts: &[Split, GoodMagnet, Longer],
        rows: &[
            *b"|jjjjjjjjjjjjjj",
            *b"|..............",
            *b">.kk1....kkk...",
            *b">UUUUU..UUUUU..",
            *b"|..............",
            *b"|.b..b.3b.b..b.",
            *b"|..............",
            *b"<..hhh....h2h..",
            *b"<.UUUUU..UUUUU.",
        ],
    },
    Design {
        name: "Crevasse", tip: "There is one way up",
        speed: 188, seconds: 480, par: 85, gifts: &[Split, Fireball, Sticky],
        rows: &[
            *b"|..............",
            *b"|..............",
            *b"|yyyy......yyyy",
            *b"|hh1hh....hh2hh",
            *b"|ii*ii....ii*ii",
            *b"|jjjjj....jjjjj",
            *b"|UUUU......UUUU",
            *b"|..............",
            *b"|.....a3aa.....",
        ],
    },
    Design {
        name: "The Walrus", tip: "Get round its shield",
        speed: 186, seconds: 435, par: 75, gifts: &[Split, Fireball, Life],
        rows: &[
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|..............",
            *b"|.h1h.h2h..h3h.",
            *b"|.UUU......UUU.",
        ],
    },
]};
