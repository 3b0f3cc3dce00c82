//! The wall of bricks, and what happens within it: hits, explosions, growth and healing.

use super::{Bonus, Brick, Kind, brick::CompactBrick};
use crate::engine::rect::Rect;
use core::mem;
use embedded_graphics::geometry::Point;

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;
pub const BRICK_WIDTH: i32 = 16;
pub const BRICK_HEIGHT: i32 = 8;
const AREA: Rect = Rect::new(
    0,
    0,
    COLUMNS as i32 * BRICK_WIDTH,
    ROWS as i32 * BRICK_HEIGHT,
);
const GROWN: Brick = Brick::new(Kind::Plain(3), Bonus::Chance);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    /// Row by row.
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..ROWS as u8).flat_map(|row| (0..COLUMNS as u8).map(move |column| Cell { column, row }))
    }

    pub const fn at(point: Point) -> Option<Cell> {
        let (column, row) = (
            (point.x / BRICK_WIDTH) as u8,
            (point.y / BRICK_HEIGHT) as u8,
        );
        if AREA.contains(point) {
            Some(Cell { column, row })
        } else {
            None
        }
    }

    pub const fn area(self) -> Rect {
        let (x, y) = (
            self.column as i32 * BRICK_WIDTH,
            self.row as i32 * BRICK_HEIGHT,
        );
        Rect::new(x, y, BRICK_WIDTH, BRICK_HEIGHT)
    }
}

/// A bit for each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellSet(pub [u16; ROWS]);

impl CellSet {
    fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] |= 1 << cell.column;
    }

    fn insert_neighbours(&mut self, cell: Cell) {
        let around =
            |middle: u8, count: usize| middle.saturating_sub(1)..(middle + 2).min(count as u8);
        for row in around(cell.row, ROWS) {
            let cells = around(cell.column, COLUMNS).map(|column| Cell { column, row });
            cells
                .filter(|&other| other != cell)
                .for_each(|other| self.insert(other));
        }
    }

    fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.row)] >> cell.column & 1 == 1
    }

    fn for_each(self, mut visit: impl FnMut(Cell)) {
        for (row, mut bits) in (0..).zip(self.0) {
            while bits != 0 {
                let column = bits.trailing_zeros() as u8;
                bits &= bits - 1;
                visit(Cell { column, row });
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    /// A ball or a laser: one hit.
    Knock,
    /// A fireball or an explosion: all the hits that it takes.
    Burn,
}

/// Damage that was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub cell: Cell,
    pub brick: Brick,
    pub hits: u8,
    pub broke: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field {
    bricks: [[Option<CompactBrick>; COLUMNS]; ROWS],
    breakable: u8,
    /// Next to an explosion: these burn on the next tick.
    pub(super) about_to_burn: CellSet,
    /// Next to a seed that broke.
    pub(super) about_to_grow: CellSet,
    /// Hit since the last healing.
    pub(super) recently_hit: CellSet,
}

impl Field {
    pub fn get(&self, cell: Cell) -> Option<Brick> {
        self.bricks[usize::from(cell.row)][usize::from(cell.column)].map(Brick::from)
    }

    pub fn set(&mut self, cell: Cell, brick: Option<Brick>) {
        let count = |brick: Option<Brick>| u8::from(brick.is_some_and(|b| b.kind.is_breakable()));
        self.breakable = self.breakable + count(brick) - count(self.get(cell));
        self.bricks[usize::from(cell.row)][usize::from(cell.column)] =
            brick.map(CompactBrick::from);
    }

    pub fn is_valid(&self) -> bool {
        let breakable = self.bricks().filter(|(_, brick)| brick.kind.is_breakable());
        let sets = [&self.about_to_burn, &self.about_to_grow, &self.recently_hit];
        breakable.count() == usize::from(self.breakable)
            && sets
                .iter()
                .all(|set| set.0.iter().all(|bits| bits >> COLUMNS == 0))
    }

    pub const fn breakable(&self) -> u8 {
        self.breakable
    }

    pub fn row(&self, row: u8) -> impl Iterator<Item = (Cell, Brick)> {
        let bricks = (0..).zip(&self.bricks[usize::from(row)]);
        bricks.filter_map(move |(column, brick)| Some((Cell { column, row }, (*brick)?.into())))
    }

    pub fn bricks(&self) -> impl Iterator<Item = (Cell, Brick)> {
        (0..ROWS as u8).flat_map(|row| self.row(row))
    }

    /// Whether `area`, which must be smaller than a brick, touches none.
    pub fn is_clear(&self, area: Rect) -> bool {
        let (left, top, right, bottom) = (area.x, area.y, area.right() - 1, area.bottom() - 1);
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
        let mut cells = corners
            .into_iter()
            .filter_map(|corner| Cell::at(corner.into()));
        cells.all(|cell| self.get(cell).is_none())
    }

    /// `None` if there is no brick, or if it withstands the force.
    pub fn strike(&mut self, cell: Cell, force: Force) -> Option<Strike> {
        let mut brick = self.get(cell)?;
        let hits = match force {
            Force::Knock if brick.kind.is_breakable() => 1,
            Force::Burn if brick.kind != Kind::Steel => brick.hits_left(),
            _ => return None,
        };
        brick.damage += hits;
        let broke = brick.hits_left() == 0;
        self.set(cell, (!broke).then_some(brick));
        self.recently_hit.insert(cell);
        match brick.kind {
            Kind::Explosive => self.about_to_burn.insert_neighbours(cell),
            Kind::Seed => self.about_to_grow.insert_neighbours(cell),
            _ => {}
        }
        Some(Strike {
            cell,
            brick,
            hits,
            broke,
        })
    }

    /// Explosions spread by one ring.
    pub fn spread_fire(&mut self, mut on_strike: impl FnMut(Strike)) {
        mem::take(&mut self.about_to_burn).for_each(|cell| {
            if let Some(strike) = self.strike(cell, Force::Burn) {
                on_strike(strike);
            }
        });
    }

    /// Bricks grow in the empty cells round broken seeds, where `is_clear` of balls.
    pub fn grow(&mut self, is_clear: impl Fn(Rect) -> bool) {
        mem::take(&mut self.about_to_grow).for_each(|cell| {
            if self.get(cell).is_none() && is_clear(cell.area()) {
                self.set(cell, Some(GROWN));
            }
        });
    }

    /// Each healing brick that has been left alone since the last time mends one hit.
    pub fn heal(&mut self) {
        let recently_hit = mem::take(&mut self.recently_hit);
        for cell in Cell::all().filter(|&cell| !recently_hit.contains(cell)) {
            if let Some(
                brick @ Brick {
                    kind: Kind::Healing(_),
                    damage: 1..,
                    ..
                },
            ) = self.get(cell)
            {
                self.set(
                    cell,
                    Some(Brick {
                        damage: brick.damage - 1,
                        ..brick
                    }),
                );
            }
        }
    }
}
