//! The wall of bricks, and what happens within it: hits, explosions, growth, healing and sliding.

use super::{
    BRICK_WIDTH, Bonus, Brick, COLUMNS, Cell, Kind, Motion, ROWS, Rulebook,
    brick::CompactBrick,
    cell::CellSet,
    motion::{MOST_DRIFT, SINKING_HEIGHT, Sinking},
};
use crate::engine::rect::Rect;
use core::mem;
use embedded_graphics::geometry::Point;

const GROWN: Kind = Kind::Plain(3);
/// Fuses burn down by one at each beat.
pub const TICKS_PER_BEAT: u32 = 3;
/// In beats: about 150 ms.
const BLAST_FUSE: u8 = 3;
/// By LBreakout's rules, a brick gains a hit in this many steps of healing.
pub const HEALING_STEPS: u8 = 8;

/// Says whether every ball is clear of a field. A change that would bury one waits, or is left out.
pub type Fits<'a> = &'a dyn Fn(&Field) -> bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    /// A ball or a laser: one hit.
    Knock,
    /// The beam: one hit, even on a brick that is out of play.
    Beam,
    /// An explosive ball: all the hits that a breakable brick takes, and soon its neighbours' too.
    Blast,
    /// A fireball or an explosion: all the hits that it takes.
    Burn,
}

/// Damage that was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    /// The brick's centre.
    pub at: Point,
    pub brick: Brick,
    /// None for a key's brick, which lets its key fall instead.
    pub hits: u8,
    pub broke: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    bricks: [[Option<CompactBrick>; COLUMNS]; ROWS],
    breakable: u8,
    pub rulebook: Rulebook,
    pub motion: Motion,
    /// Whether the moon's bricks are solid, and not the sun's.
    pub is_night: bool,
    /// Next to an explosion: these burn on the next tick.
    pub(super) about_to_burn: CellSet,
    /// Next to a seed that broke.
    pub(super) about_to_grow: CellSet,
    /// Hit since the last healing.
    pub(super) recently_hit: CellSet,
}

/// A derived one would set each cell by an instruction of its own, which takes a kilobyte of flash.
impl Default for Field {
    fn default() -> Self {
        Field {
            bricks: [[None; COLUMNS]; ROWS],
            breakable: 0,
            rulebook: Rulebook::default(),
            motion: Motion::default(),
            is_night: false,
            about_to_burn: CellSet::default(),
            about_to_grow: CellSet::default(),
            recently_hit: CellSet::default(),
        }
    }
}

impl Field {
    pub fn get(&self, cell: Cell) -> Option<Brick> {
        self.bricks[usize::from(cell.row)][usize::from(cell.column)].map(Brick::from)
    }

    pub fn set(&mut self, cell: Cell, brick: Option<Brick>) {
        let place = &mut self.bricks[usize::from(cell.row)][usize::from(cell.column)];
        let old = core::mem::replace(place, brick.map(CompactBrick::from));
        self.breakable += u8::from(brick.is_some_and(|new| new.kind.is_breakable()));
        self.breakable -= u8::from(old.is_some_and(|old| Brick::from(old).kind.is_breakable()));
    }

    pub fn is_valid(&self) -> bool {
        let breakable = self.bricks().filter(|(_, brick)| brick.kind.is_breakable());
        breakable.count() == usize::from(self.breakable)
            && self.motion.is_valid()
            && [&self.about_to_burn, &self.about_to_grow, &self.recently_hit]
                .iter()
                .all(|set| set.is_valid())
    }

    pub const fn breakable(&self) -> u8 {
        self.breakable
    }

    pub fn row(&self, row: u8) -> impl Iterator<Item = (Cell, Brick)> + Clone {
        let bricks = (0..).zip(&self.bricks[usize::from(row)]);
        bricks.filter_map(move |(column, brick)| Some((Cell { column, row }, (*brick)?.into())))
    }

    pub fn bricks(&self) -> impl Iterator<Item = (Cell, Brick)> + Clone {
        (0..ROWS as u8).flat_map(|row| self.row(row))
    }

    /// Quicker than `find`, since it passes over empty cells at once.
    pub fn has(&self, kind: Kind) -> bool {
        self.bricks
            .as_flattened()
            .iter()
            .flatten()
            .any(|&brick| Brick::from(brick).kind == kind)
    }

    /// The first cell, row by row, that has this kind of brick, after so many others.
    pub fn find(&self, kind: Kind, mut skipped: usize) -> Option<Cell> {
        Cell::all().find(|&cell| {
            let is_alike = self.get(cell).is_some_and(|brick| brick.kind == kind);
            skipped = skipped.wrapping_sub(is_alike.into());
            skipped == usize::MAX
        })
    }

    pub fn is_empty(&self, row: u8) -> bool {
        self.bricks[usize::from(row)].iter().all(Option::is_none)
    }

    /// How far down the bricks reach. A portal that sinks is no threat, and does not count.
    pub fn lowest_edge(&self) -> i32 {
        let counts = |(_, brick): (Cell, Brick)| {
            !(self.motion.is_sinking() && matches!(brick.kind, Kind::Portal(_)))
        };
        let lowest = (0..ROWS as u8).rev().find(|&row| self.row(row).any(counts));
        lowest.map_or(0, |row| self.motion.area(Cell { column: 0, row }).bottom())
    }

    /// Solid or not.
    pub fn brick_at(&self, point: Point) -> Option<(Cell, Brick)> {
        let cell = self.motion.cell_at(point)?;
        Some((cell, self.get(cell)?))
    }

    pub fn solid_at(&self, point: Point) -> Option<(Cell, Brick)> {
        self.brick_at(point)
            .filter(|(_, brick)| brick.kind.is_solid(self.is_night))
    }

    /// Whether `area`, which must be smaller than a brick, touches no solid one.
    pub fn is_clear(&self, area: Rect) -> bool {
        let (left, top, right, bottom) = (area.x, area.y, area.right() - 1, area.bottom() - 1);
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
        corners
            .into_iter()
            .all(|corner| self.solid_at(corner.into()).is_none())
    }

    /// Where a ball comes out that enters the portal in `cell`. Row by row, the first half of a colour's
    /// cells lead to the second half, and those back.
    pub fn exit_of(&self, cell: Cell) -> Option<Point> {
        let kind = self.get(cell)?.kind;
        let mut cells = (0..).map_while(|skipped| self.find(kind, skipped));
        let index = cells.position(|other| other == cell)?;
        let count = index + 1 + cells.count();
        Some(
            self.motion
                .area(self.find(kind, (index + count / 2) % count)?)
                .center(),
        )
    }

    /// `None` if there is no solid brick, or if it withstands the force.
    pub fn strike(&mut self, cell: Cell, force: Force) -> Option<Strike> {
        let brick = self
            .get(cell)
            .filter(|brick| force == Force::Beam || brick.kind.is_solid(self.is_night))?;
        let hits = match (force, brick.kind) {
            (_, Kind::Key) => 0,
            (_, Kind::Steel | Kind::Lock) => return None,
            (Force::Burn, _) => brick.hits_left(),
            (_, kind) if !kind.is_breakable() => return None,
            (Force::Knock | Force::Beam, _) => 1,
            (Force::Blast, _) => {
                self.light_fuses(cell, BLAST_FUSE, Kind::is_breakable);
                brick.hits_left()
            }
        };
        Some(self.damage(cell, brick, hits))
    }

    /// Takes away the key's brick in the column at `x`, and starts to open the locks that touch it.
    pub fn unlock(&mut self, x: i32) -> Option<Strike> {
        let is_the_key = |(cell, brick): &(Cell, Brick)| {
            brick.kind == Kind::Key && i32::from(cell.column) == x / BRICK_WIDTH
        };
        let (cell, key) = self.bricks().find(is_the_key)?;
        Some(self.open(cell, key))
    }

    /// Explosions spread by one ring.
    pub fn spread_fire(&mut self, on_strike: &mut dyn FnMut(Strike)) {
        mem::take(&mut self.about_to_burn).for_each(&mut |cell| {
            if let Some(strike) = self.strike(cell, Force::Burn) {
                on_strike(strike);
            }
        });
    }

    pub fn has_a_lit_fuse(&self) -> bool {
        self.bricks().any(|(_, brick)| brick.fuse > 0)
    }

    /// One beat. Where a fuse runs out, a lock opens and any other brick burns.
    pub fn burn_fuses(&mut self, on_strike: &mut dyn FnMut(Strike)) {
        let mut due = CellSet::default();
        for (row, bricks) in (0..).zip(&mut self.bricks) {
            for (column, brick) in (0..).zip(bricks) {
                if brick.as_mut().is_some_and(CompactBrick::burn_fuse) {
                    due.insert(Cell { column, row });
                }
            }
        }
        due.for_each(&mut |cell| {
            let strike = match self.get(cell) {
                Some(lock) if lock.kind == Kind::Lock => Some(self.open(cell, lock)),
                _ => self.strike(cell, Force::Burn),
            };
            strike.into_iter().for_each(&mut *on_strike);
        });
    }

    /// Bricks grow in the empty cells round broken seeds.
    pub fn grow(&mut self, fits: Fits) {
        mem::take(&mut self.about_to_grow).for_each(&mut |cell| {
            let before = self.get(cell);
            if before.is_none_or(|brick| brick.kind == Kind::Bud) {
                let bonus = before.map_or(Bonus::Chance, |bud| bud.bonus);
                self.set(cell, Some(Brick::new(GROWN, bonus)));
                if !fits(self) {
                    self.set(cell, before);
                }
            }
        });
    }

    /// Gives a level's `bonus` to the brick in `cell`, or to the one that may grow there.
    pub fn give(&mut self, cell: Cell, bonus: Bonus) {
        let mut may_grow = false;
        if self.rulebook == Rulebook::Lbreakout {
            CellSet::around(cell).for_each(&mut |other| {
                may_grow |= self.get(other).is_some_and(|it| it.kind == Kind::Seed)
            });
        }
        let bud = may_grow.then_some(Brick::new(Kind::Bud, bonus));
        self.set(
            cell,
            self.get(cell).map(|brick| Brick { bonus, ..brick }).or(bud),
        );
    }

    /// Each healing brick that has been left alone since the last time mends one hit, or by
    /// LBreakout's rules takes one step toward that.
    pub fn heal(&mut self) {
        let recently_hit = mem::take(&mut self.recently_hit);
        for cell in Cell::all().filter(|&cell| !recently_hit.contains(cell)) {
            let Some(
                mut brick @ Brick {
                    kind: Kind::Healing(_),
                    damage: 1..,
                    ..
                },
            ) = self.get(cell)
            else {
                continue;
            };
            match self.rulebook {
                Rulebook::Lbreakout if brick.fuse > 0 => {}
                Rulebook::Lbreakout if brick.healed + 1 < HEALING_STEPS => brick.healed += 1,
                _ => (brick.damage, brick.healed) = (brick.damage - 1, 0),
            }
            self.set(cell, Some(brick));
        }
    }

    pub fn swap_day_and_night(&mut self, fits: Fits) {
        self.is_night = !self.is_night;
        if !fits(self) {
            self.is_night = !self.is_night;
        }
    }

    /// The rows that slide go on by a unit.
    pub fn slide(&mut self, fits: Fits) {
        let drift = self.motion.drift + 1;
        if self.motion.sliding != [0, 0]
            && self.try_motion(
                Motion {
                    drift,
                    ..self.motion
                },
                fits,
            )
            && drift == MOST_DRIFT
        {
            self.motion.drift = -MOST_DRIFT;
            for row in 0..ROWS {
                let columns = self.motion.way(row as u8).rem_euclid(COLUMNS as i32) as usize;
                let before = self.bricks[row];
                for (column, brick) in before.into_iter().enumerate() {
                    self.bricks[row][(column + columns) % COLUMNS] = brick;
                }
                self.marks()
                    .into_iter()
                    .for_each(|set| set.rotate(row, columns));
            }
        }
    }

    /// The next row in turn sinks by a unit. Says whether that has left the first row empty.
    pub fn sink(&mut self, fits: Fits) -> bool {
        let Some(Sinking { depth, ahead }) = self.motion.sinking else {
            return false;
        };
        let (depth, ahead) = match usize::from(ahead + 1) {
            ROWS => (depth + 1, 0),
            _ => (depth, ahead + 1),
        };
        let sinking = Some(Sinking { depth, ahead });
        let is_a_row_deeper = self.try_motion(
            Motion {
                sinking,
                ..self.motion
            },
            fits,
        ) && i32::from(depth) == SINKING_HEIGHT;
        if is_a_row_deeper {
            self.motion.sinking = Some(Sinking { depth: 0, ahead });
            self.motion.sliding = self.motion.sliding.map(|rows| (rows << 1) % (1 << ROWS));
            self.bricks.copy_within(..ROWS - 1, 1);
            self.bricks[0] = [None; COLUMNS];
            for CellSet(rows) in self.marks() {
                rows.copy_within(..ROWS - 1, 1);
                rows[0] = 0;
            }
        }
        is_a_row_deeper
    }

    pub(super) const fn marks(&mut self) -> [&mut CellSet; 3] {
        [
            &mut self.about_to_burn,
            &mut self.about_to_grow,
            &mut self.recently_hit,
        ]
    }

    fn try_motion(&mut self, motion: Motion, fits: Fits) -> bool {
        let before = mem::replace(&mut self.motion, motion);
        let has_moved = fits(self);
        if !has_moved {
            self.motion = before;
        }
        has_moved
    }

    fn open(&mut self, cell: Cell, brick: Brick) -> Strike {
        self.light_fuses(cell, 1, |kind| kind == Kind::Lock);
        self.damage(cell, brick, brick.hits_left())
    }

    fn light_fuses(&mut self, around: Cell, fuse: u8, catches: fn(Kind) -> bool) {
        CellSet::around(around).for_each(&mut |cell| {
            if let Some(brick) = self
                .get(cell)
                .filter(|brick| brick.fuse == 0 && catches(brick.kind))
            {
                self.set(
                    cell,
                    Some(Brick {
                        fuse,
                        healed: 0,
                        ..brick
                    }),
                );
            }
        });
    }

    fn damage(&mut self, cell: Cell, mut brick: Brick, hits: u8) -> Strike {
        (brick.damage, brick.healed) = (brick.damage + hits, 0);
        let broke = brick.hits_left() == 0;
        if brick.kind == Kind::Hidden && !broke {
            (brick.kind, brick.damage) = (Kind::Armored(3), 0);
        }
        self.set(cell, (!broke).then_some(brick));
        self.recently_hit.insert(cell);
        match brick.kind {
            Kind::Explosive if self.rulebook == Rulebook::Lbreakout => {
                self.light_fuses(cell, BLAST_FUSE, Kind::is_breakable)
            }
            Kind::Explosive => self.about_to_burn.insert_neighbours(cell),
            Kind::Seed => self.about_to_grow.insert_neighbours(cell),
            _ => {}
        }
        Strike {
            at: self.motion.area(cell).center(),
            brick,
            hits,
            broke,
        }
    }
}
