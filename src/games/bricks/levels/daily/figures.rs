//! The figures that a day's level is built round.

pub const FIGURE_ROWS: usize = 8;

pub struct Figure {
    pub name: &'static str,
    /// Its left half. `a`, `b` and `c` are its body, its trim and its highlights, and `1` is a gift.
    pub rows: [[u8; 5]; FIGURE_ROWS],
}

const fn figure(name: &'static str, rows: [[u8; 5]; FIGURE_ROWS]) -> Figure {
    Figure { name, rows }
}

/// Their number is prime, so that each comes round in every world.
#[rustfmt::skip]
pub static FIGURES: [Figure; 17] = [
    figure("Heart", [*b".bbb.", *b"baaab", *b"ba1aa", *b"baaaa", *b".baaa", *b"..baa", *b"...ba", *b"....b"]),
    figure("Gem", [*b"..bbb", *b".baca", *b"baaca", *b"bb1bb", *b".baca", *b"..baa", *b"...ba", *b"....b"]),
    figure("Crown", [*b"c...c", *b"b...b", *b"bb.bb", *b"abbba", *b"aaaaa", *b"aca1a", *b"aaaaa", *b"bbbbb"]),
    figure("Anchor", [*b"...bb", *b"....a", *b"..c1a", *b"....a", *b"b...a", *b"bb..a", *b".aa.a", *b"..aaa"]),
    figure("Butterfly", [*b"bb.c.", *b"baa.c", *b"ba1ac", *b".baac", *b"..bbc", *b".baac", *b".bacc", *b"..b.."]),
    figure("Skull", [*b"..aaa", *b".aaaa", *b"aaaaa", *b"a.1.a", *b"a...a", *b".aaac", *b"..bbb", *b"..b.b"]),
    figure("Castle", [*b"b.b..", *b"bbb.c", *b"aaa.b", *b"a1aaa", *b"aaaaa", *b"acaac", *b"aaaa.", *b"aaaa."]),
    figure("Hourglass", [*b"bbbbb", *b".aaaa", *b"..a1a", *b"....c", *b"....c", *b"..aac", *b".accc", *b"bbbbb"]),
    figure("Mushroom", [*b"...aa", *b".aaca", *b"ac1aa", *b"aaaac", *b"bbbbb", *b"...cc", *b"...cc", *b"..ccc"]),
    figure("Owl", [*b".b...", *b".bbbb", *b".c1ca", *b".ccca", *b"baaac", *b"baaaa", *b".baaa", *b"..c.."]),
    figure("Bell", [*b"....c", *b"...aa", *b"..aaa", *b"..a1a", *b"..aaa", *b".bbbb", *b"aaaaa", *b"....c"]),
    figure("Pine", [*b"....c", *b"...aa", *b"..bbb", *b"...aa", *b".a1aa", *b"bbbbb", *b"....c", *b"...cc"]),
    figure("Rocket", [*b"....c", *b"...aa", *b"...a1", *b"...aa", *b"..baa", *b".bbaa", *b"bb.bb", *b"....c"]),
    figure("Trophy", [*b"bbaaa", *b"b.aac", *b"b.a1c", *b".baaa", *b"...aa", *b"....b", *b"...bb", *b".cccc"]),
    figure("Cat", [*b"b....", *b"bb...", *b"aaaaa", *b"ac1aa", *b"aaaaa", *b"baaac", *b".aabb", *b"..aaa"]),
    figure("Star", [*b"....b", *b"...ba", *b"bbbaa", *b".ba1c", *b"..baa", *b"..baa", *b".bab.", *b".bb.."]),
    figure("Flower", [*b"...aa", *b".aaaa", *b"aab1c", *b"aabcc", *b".aaab", *b"...aa", *b"bb..b", *b"..bbb"]),
];
