//! Decoration that the rules know nothing of: shards, floating points, captions and confetti.

use super::{COURT_ON_SCREEN, ORIGIN, burst::Burst, drop, on_screen};
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::{BAD, GOLD, SHADOW, WHITE},
        recent::Recent,
        rect::Rect,
        text::{Align, BOLD, NARROW, label},
        widgets::Confetti,
    },
    games::bricks::rules::{Drop, Event},
};
use embedded_graphics::geometry::Point;
use heapless::Deque;

const MOST_BURSTS: usize = 12;
const MOST_GAINS: usize = 3;
const GAIN_TICKS: u8 = 28;
/// Bricks that break this soon after another add to its number, so that a blast shows one sum.
const CHAIN_TICKS: u8 = 8;
const CAPTION_TICKS: u8 = 50;

#[derive(Clone, Default)]
pub struct Sparks {
    bursts: Deque<Burst, MOST_BURSTS>,
    /// Where, how many points, and how long ago.
    gains: Deque<(Point, u16, u8), MOST_GAINS>,
    /// A drop that was caught or else a new best, and how long ago.
    caption: Option<(Option<Drop>, u8)>,
    confetti: Confetti,
}

impl Sparks {
    pub fn add(&mut self, event: Event) {
        match event {
            Event::Caught(drop) => self.caption = Some((Some(drop), 0)),
            Event::Broke(cell, kind, points) => {
                self.bursts.push_recent(Burst::new(cell, kind));
                match self.gains.back_mut() {
                    Some((_, sum, ..CHAIN_TICKS)) => *sum = sum.saturating_add(points),
                    _ => self
                        .gains
                        .push_recent((on_screen(cell.area()).center(), points, 0)),
                }
            }
            _ => {}
        }
    }

    /// With no confetti, which would hide the ball.
    pub fn announce_new_best(&mut self) {
        self.caption = Some((None, 0));
    }

    pub fn celebrate(&mut self) {
        self.confetti = Confetti::THROWN;
    }

    pub fn tick(&mut self) {
        let expires = |age: &mut u8, lifetime| {
            *age += 1;
            *age >= lifetime
        };
        self.confetti.tick();
        self.caption.take_if(|(_, age)| expires(age, CAPTION_TICKS));
        self.gains.retain_mut(|(.., age)| !expires(age, GAIN_TICKS));
        self.bursts
            .retain_mut(|burst| !expires(&mut burst.age, Burst::TICKS));
    }

    pub fn any(&self) -> bool {
        self.caption.is_some() || !self.gains.is_empty() || self.confetti.is_flying()
    }

    pub fn draw(&self, canvas: &mut Canvas, paddle: Rect) {
        if canvas.shows_motion() {
            self.bursts.iter().for_each(|burst| canvas.figure(burst));
            for &(from, points, age) in &self.gains {
                canvas.figure(&Floating(
                    from - Point::new(0, i32::from(age / 3)),
                    Words::Gain(points),
                ));
            }
        }
        self.confetti.draw(canvas, COURT_ON_SCREEN);
        if let Some((drop, age)) = self.caption {
            let rise = if canvas.shows_motion() {
                i32::from(age / 4)
            } else {
                0
            };
            let at = paddle.center() + ORIGIN - Point::new(0, 22 + rise);
            canvas.figure(&Floating(at, drop.map_or(Words::NewBest, Words::Caught)));
        }
    }
}

#[derive(Clone, Copy, Hash)]
enum Words {
    Gain(u16),
    Caught(Drop),
    NewBest,
}

#[derive(Hash)]
struct Floating(Point, Words);

impl Figure for Floating {
    fn bounds(&self) -> Rect {
        let court = COURT_ON_SCREEN;
        let mut area = match self.1 {
            Words::Gain(_) => Rect::around(self.0, 36, 9),
            _ => Rect::around(self.0, 76, 15),
        };
        area.x = area.x.clamp(court.x, court.right() - area.width);
        area.y = area.y.max(court.y);
        area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (text, pen) = match self.1 {
            Words::Gain(points) => (label!("+{points}"), NARROW.pen(WHITE)),
            Words::NewBest => (label!("New best!"), BOLD.pen(GOLD)),
            Words::Caught(drop) => {
                let (name, color, _) = drop::look(drop);
                let pen = BOLD.pen(if drop.is_good() { color } else { BAD });
                match drop.points() {
                    _ if drop == Drop::Time => (label!("More time"), pen),
                    0 => (label!("{name}"), pen),
                    points => (label!("+{points}"), pen),
                }
            }
        };
        // On a plate, since it floats over bricks of any colour.
        let area = self.bounds();
        let plate = Rect::around(area.center(), pen.font.width(&text) + 4, area.height);
        canvas.rounded(plate, 2, SHADOW);
        canvas.text_in(&text, area, Align::Center, pen);
    }
}
