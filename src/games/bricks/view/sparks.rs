//! Decoration that the rules know nothing of: shards of bricks, and the name of a caught drop.

use super::{COURT_ON_SCREEN, ORIGIN, brick, drop, on_screen};
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::{BAD, GOLD, WHITE, darker},
        recent::Recent,
        rect::Rect,
        text::{Align, BOLD, label},
        timer::Timer,
    },
    games::bricks::rules::{Cell, Drop, Happening, Kind},
};
use embedded_graphics::geometry::Point;
use heapless::Deque;

const MOST_BURSTS: usize = 12;
const BURST_TICKS: i32 = 16;
const FLASH_TICKS: i32 = 2;
const CAPTION_TICKS: u16 = 45;
/// Each shard's start from the brick's centre, and its speed in eighths of a pixel a tick.
const SHARDS: [[i32; 4]; 5] = [
    [-6, -1, -4, -6],
    [-3, 2, -2, -1],
    [0, -2, 1, -9],
    [3, 1, 2, -3],
    [6, 0, 4, -5],
];

#[derive(Default)]
pub struct Sparks {
    bursts: Deque<Burst, MOST_BURSTS>,
    caught: Option<(Drop, Timer)>,
}

impl Sparks {
    pub fn add(&mut self, happening: Happening) {
        match happening {
            Happening::Caught(drop) => self.caught = Some((drop, Timer::start(CAPTION_TICKS))),
            Happening::Broke(cell, kind) => {
                self.bursts.push_recent(Burst { cell, kind, age: 0 });
            }
        }
    }

    pub fn tick(&mut self) {
        self.caught.take_if(|(_, timer)| timer.tick());
        self.bursts.iter_mut().for_each(|burst| burst.age += 1);
        while self
            .bursts
            .front()
            .is_some_and(|burst| i32::from(burst.age) >= BURST_TICKS)
        {
            self.bursts.pop_front();
        }
    }

    pub fn any(&self) -> bool {
        self.caught.is_some() || !self.bursts.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas, paddle: Rect) {
        self.bursts.iter().for_each(|burst| canvas.figure(burst));
        if let Some((drop, timer)) = self.caught {
            let rise = i32::from(CAPTION_TICKS - timer.left()) / 4;
            canvas.figure(&Caption(
                paddle.center() + ORIGIN - Point::new(0, 22 + rise),
                drop,
            ));
        }
    }
}

#[derive(Hash)]
struct Burst {
    cell: Cell,
    kind: Kind,
    age: u8,
}

impl Figure for Burst {
    fn bounds(&self) -> Rect {
        let reach = i32::from(self.age) / 2 + 2;
        on_screen(self.cell.area())
            .inset(-reach, -reach)
            .moved(0, reach / 2)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (brick, age) = (on_screen(self.cell.area()), i32::from(self.age));
        let explosive = self.kind == Kind::Explosive;
        if age < FLASH_TICKS * if explosive { 2 } else { 1 } {
            return canvas.rounded(
                brick.inset(-age, -age / 2),
                2,
                if age < FLASH_TICKS { WHITE } else { GOLD },
            );
        }
        let color = if explosive {
            GOLD
        } else {
            brick::color(self.kind)
        };
        let (size, color) = if age < BURST_TICKS * 2 / 3 {
            (3, color)
        } else {
            (2, darker(color))
        };
        for [x, y, across, down] in SHARDS {
            let at =
                brick.center() + Point::new(x + across * age / 8, y + (2 * down + age) * age / 16);
            canvas.fill(Rect::around(at, size, 2), color);
        }
    }
}

#[derive(Hash)]
struct Caption(Point, Drop);

impl Figure for Caption {
    fn bounds(&self) -> Rect {
        let mut area = Rect::around(self.0, 76, 14);
        area.x = area
            .x
            .clamp(COURT_ON_SCREEN.x, COURT_ON_SCREEN.right() - area.width);
        area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (name, color, _) = drop::look(self.1);
        let text = match self.1.points() {
            0 => label!("{name}"),
            points => label!("+{points}"),
        };
        let color = if self.1.is_good() { color } else { BAD };
        canvas.text_in(&text, self.bounds(), Align::Center, BOLD.pen(color));
    }
}
