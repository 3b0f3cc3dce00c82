//! What can be painted, and its place in the palette.

use crate::{
    engine::{
        input::Direction,
        text::{Label, label},
        widgets::wrapped,
    },
    games::bricks::{
        levels::{EMPTY, Layer},
        rules::{Bonus, Brick, COLUMNS, Kind, Rulebook},
        texts::drop_name,
    },
};

/// Bricks are on the left, and drops on the right. Each kind has its eraser, and a space is no slot.
const PALETTE: [&[u8; COLUMNS]; PALETTE_ROWS] = [
    b"dehfjgmb+<spwl",
    b"kiabcv*g}j&!? ",
    b"xyz*!.->f~Wcd{",
    b"#@E   012345. ",
];
pub const PALETTE_ROWS: usize = 4;
pub const BRICK_COLUMNS: usize = 6;
/// A one-bit screen cannot show them, so they are named.
const COLORS: [&str; 8] = [
    "red", "orange", "yellow", "green", "sky blue", "blue", "purple", "pink",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Brush {
    pub layer: Layer,
    pub letter: u8,
}

impl Brush {
    pub const fn eraser(self) -> Brush {
        Brush {
            letter: EMPTY,
            ..self
        }
    }

    pub fn brick(self) -> Option<Brick> {
        Rulebook::Lbreakout
            .brick(self.letter)
            .filter(|_| self.layer == Layer::Bricks)
    }

    pub fn bonus(self) -> Option<Bonus> {
        Rulebook::Lbreakout
            .bonus(self.letter)
            .filter(|_| self.layer == Layer::Bonus)
    }

    pub fn name(self) -> Label {
        match (self.brick(), self.bonus(), self.layer) {
            (Some(brick), ..) => brick_name(brick),
            (_, Some(Bonus::Given(drop)), _) if drop.points() > 0 => {
                label!("Drop: {} points", drop.points())
            }
            (_, Some(Bonus::Given(drop)), _) => label!("Drop: {}", drop_name(drop)),
            (_, Some(_), _) => label!("Drop: a random one"),
            (.., Layer::Bricks) => label!("Erase bricks"),
            (.., Layer::Bonus) => label!("Erase drops"),
        }
    }
}

fn brick_name(brick: Brick) -> Label {
    let hits = brick.hits_left();
    let plural = if hits == 1 { "" } else { "s" };
    match brick.kind {
        Kind::Armored(_) => label!("Armored brick: {hits} hit{plural}"),
        Kind::Healing(_) => label!("Healing brick: {hits} hit{plural} at first"),
        Kind::Hidden => label!("Invisible until it is hit"),
        Kind::Explosive => label!("Blows up its neighbors"),
        Kind::Seed => label!("Grows bricks when it goes"),
        Kind::Stone => label!("Only a fireball breaks it"),
        Kind::Chaos => label!("Wild bounces; needs a fireball"),
        Kind::Steel => label!("Never breaks"),
        Kind::Plain(color) => label!("Plain brick: {}", COLORS[usize::from(color)]),
        _ => Label::new(),
    }
}

/// A place in the palette that has a brush.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slot {
    pub column: usize,
    pub row: usize,
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Slot> {
        let all =
            (0..PALETTE_ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Slot { column, row }));
        all.filter(|slot| slot.is_filled())
    }

    pub const fn brush(self) -> Brush {
        Brush {
            layer: if self.column < BRICK_COLUMNS {
                Layer::Bricks
            } else {
                Layer::Bonus
            },
            letter: PALETTE[self.row][self.column],
        }
    }

    /// The next one that way, round the ends.
    pub fn next(mut self, way: Direction) -> Slot {
        loop {
            match way.is_horizontal() {
                true => self.column = wrapped(self.column, way.sign(), COLUMNS),
                false => self.row = wrapped(self.row, way.sign(), PALETTE_ROWS),
            }
            if self.is_filled() {
                return self;
            }
        }
    }

    const fn is_filled(self) -> bool {
        self.brush().letter != b' '
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_palette_has_each_letter_once_but_for_those_that_only_seeds_grow() {
        for layer in [Layer::Bricks, Layer::Bonus] {
            for letter in b'!'..=b'~' {
                let brush = Brush { layer, letter };
                let is_known = brush.brick().is_some() || brush.bonus().is_some();
                let is_wanted = letter == EMPTY || (is_known && !(b'F'..=b'K').contains(&letter));
                let count = Slot::all().filter(|slot| slot.brush() == brush).count();
                assert_eq!(count, usize::from(is_wanted), "{brush:?}");
            }
        }
    }
}
