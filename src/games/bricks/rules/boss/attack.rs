//! What a boss attacks with. Each attack freezes the paddle that it hits, and leaves it somewhere to go.

use crate::{
    engine::rect::Rect,
    games::bricks::rules::{BRICK_WIDTH, COLUMNS, COURT, paddle},
};
use embedded_graphics::geometry::Point;

/// In units a tick, down.
const SHOT_SPEED: i32 = 2;
/// A hazard is marked for so long before it strikes, and is over before a ball can be back.
const WARNING_TICKS: u8 = 42;
const STRIKING_TICKS: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attack {
    /// So many shots. Each of the others is a [`Hazard`].
    Volley(u8),
    Claws,
    Hammer,
    Bars,
    Ray,
    Crossfire,
    Icicles,
    Avalanche,
    Sunbeams,
    Meteors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// In 16ths of a unit, as is `across`, which it moves by at each tick.
    pub x: i16,
    pub y: u8,
    pub across: i8,
}

impl Shot {
    /// One that lands at `aim`, on the paddle's line.
    pub const fn thrown(Point { x, y }: Point, aim: i32) -> Self {
        Shot {
            x: (x << 4) as i16,
            y: y as u8,
            across: (((aim - x) << 4) * SHOT_SPEED / (paddle::TOP - y)) as i8,
        }
    }

    pub const fn area(self) -> Rect {
        self.area_after(0)
    }

    pub const fn ticks_to_land(self) -> i32 {
        (paddle::TOP - self.area().y) / SHOT_SPEED
    }

    /// Where it meets the paddle's line.
    pub const fn landing(self) -> Rect {
        self.area_after(self.ticks_to_land())
    }

    pub const fn fly(&mut self) {
        (self.x, self.y) = (self.x + self.across as i16, self.y + SHOT_SPEED as u8);
    }

    const fn area_after(self, ticks: i32) -> Rect {
        let x = (self.x as i32 + self.across as i32 * ticks) >> 4;
        Rect::around(Point::new(x, self.y as i32 + SHOT_SPEED * ticks), 6, 6)
    }
}

/// Parts of the paddle's line that are marked, and then struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hazard {
    /// A bit for each column.
    pub columns: u16,
    pub ticks_left: u8,
}

impl Hazard {
    /// Aimed at the `paddle`. A volley has none.
    pub fn of(attack: Attack, paddle: Rect) -> Option<Self> {
        let last = COLUMNS as i32 - 1;
        let (aim, room) = (
            paddle.center().x / BRICK_WIDTH,
            (paddle.width + BRICK_WIDTH / 2) / BRICK_WIDTH + 2,
        );
        // Counted from the wall that the paddle is nearer to, so that the way out is always inward.
        let inward = |column: i32| {
            if aim <= last / 2 {
                column
            } else {
                last - column
            }
        };
        let strikes = |column: i32| {
            let past = inward(column) - inward(aim);
            Some(match attack {
                Attack::Volley(_) => return None,
                Attack::Ray => (-1..=0).contains(&past),
                Attack::Hammer => past.abs() <= 1,
                Attack::Avalanche => past <= 1,
                Attack::Claws | Attack::Meteors => !(1..=room).contains(&past),
                Attack::Bars | Attack::Crossfire => past.rem_euclid(room + 1) == 0,
                Attack::Icicles | Attack::Sunbeams => {
                    past.rem_euclid(room + 3) > room || past.rem_euclid(room + 3) == 0
                }
            })
        };
        let columns = (0..=last).try_fold(0, |bits, column| {
            Some(bits | u16::from(strikes(column)?) << column)
        })?;
        Some(Hazard {
            columns,
            ticks_left: WARNING_TICKS + STRIKING_TICKS,
        })
    }

    pub const fn is_valid(self) -> bool {
        self.columns >> COLUMNS == 0 && self.ticks_left <= WARNING_TICKS + STRIKING_TICKS
    }

    /// 0 or less while it strikes.
    pub const fn ticks_to_land(self) -> i32 {
        self.ticks_left as i32 - STRIKING_TICKS as i32
    }

    /// Each column that it strikes, from the top of the court to the bottom.
    pub fn lanes(self) -> impl Iterator<Item = Rect> + Clone {
        let columns = (0..COLUMNS as i32).filter(move |column| self.columns >> column & 1 == 1);
        columns.map(|column| {
            COURT
                .left_columns(BRICK_WIDTH)
                .moved(column * BRICK_WIDTH, 0)
        })
    }
}
