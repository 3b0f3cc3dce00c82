//! Decoration that the rules know nothing of: shards, floating points, captions and confetti.

use super::burst::Burst;
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        metrics::{Class, Length},
        recent::Recent,
        rect::Rect,
        text::{Align, Font, label},
        widgets::Confetti,
    },
    games::bricks::{
        court::Court,
        levels::campaign::WORLD_NAMES,
        rules::{Drop, Event, Kind, Spot},
        skin::{self, Role},
        texts::drop_name,
    },
};
use embedded_graphics::geometry::Point;
use heapless::Deque;

const MOST_BURSTS: usize = 12;
const MOST_GAINS: usize = 3;
const GAIN_TICKS: u8 = 28;
/// Bricks that break this soon after another add to its number, so that a blast shows one sum.
const CHAIN_TICKS: u8 = 8;

const CAPTION_TICKS: u8 = 50;
/// Above the paddle, where a caption starts.
const CAPTION_RISE: Length = Length([11, 14, 22, 30]);

#[derive(Clone, Default)]
pub struct Sparks {
    bursts: Deque<Burst, MOST_BURSTS>,
    /// Where, how many points, and how long ago.
    gains: Deque<(Spot, u16, u8), MOST_GAINS>,
    /// With how long ago it came.
    caption: Option<(Caption, u8)>,
    confetti: Confetti,
}

impl Sparks {
    pub fn add(&mut self, event: Event) {
        match event {
            Event::Caught(drop) => self.announce(Caption::Caught(drop)),
            Event::Broke(at, kind, points) => self.burst(at, kind, points),
            Event::HurtBoss(at, points) => self.burst(at, Kind::Explosive, points),
            _ => {}
        }
    }

    fn burst(&mut self, at: Spot, kind: Kind, points: u16) {
        self.bursts.push_recent(Burst::new(at, kind));
        match self.gains.back_mut() {
            Some((_, sum, ..CHAIN_TICKS)) => *sum = sum.saturating_add(points),
            _ => self.gains.push_recent((at, points, 0)),
        }
    }

    pub fn explode(&mut self, at: Point) {
        self.bursts
            .push_recent(Burst::new(Spot::nearest(at), Kind::Explosive));
    }

    pub fn announce(&mut self, caption: Caption) {
        self.caption = Some((caption, 0));
    }

    pub fn draw_confetti(&self, canvas: &mut Canvas, area: Rect) {
        self.confetti.draw(canvas, area);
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
        self.caption.is_some()
            || !self.gains.is_empty()
            || !self.bursts.is_empty()
            || self.confetti.is_flying()
    }

    /// `paddle` is in units.
    #[inline(always)] // With nothing to show, a board then fetches none of the drawing code.
    pub fn draw(&self, canvas: &mut Canvas, court: &Court, paddle: Rect) {
        if self.any() {
            self.draw_each(canvas, court, paddle);
        }
    }

    #[inline(never)]
    fn draw_each(&self, canvas: &mut Canvas, court: &Court, paddle: Rect) {
        let metrics = canvas.platform.metrics;
        let up = |units: u8| Point::new(0, court.pitch.y * i32::from(units) / 8);
        if canvas.shows_motion() {
            self.bursts
                .iter()
                .for_each(|burst| burst.draw(canvas, court));
            // On a tiny screen each would hide a dozen bricks.
            for &(spot, points, age) in self.gains.iter().filter(|_| metrics.class > Class::Tiny) {
                let at = court.point(spot.point()) - up(age / 3);
                canvas.figure(&Floating::new(
                    at,
                    Caption::Gain(points),
                    metrics.small,
                    court,
                ));
            }
        }
        self.confetti.draw(canvas, court.area);
        if let Some((caption, age)) = self.caption {
            let rise = if canvas.shows_motion() { age / 4 } else { 0 };
            let at =
                court.point(paddle.center()) - Point::new(0, metrics.px(CAPTION_RISE)) - up(rise);
            let font = if metrics.class == Class::Tiny {
                metrics.small
            } else {
                metrics.body
            };
            canvas.figure(&Floating::new(at, caption, font, court));
        }
    }
}

#[derive(Clone, Copy, Hash)]
pub enum Caption {
    Gain(u16),
    Caught(Drop),
    NewBest,
    Surge,
    /// Endless has come to it.
    World(u8),
}

#[derive(Hash)]
struct Floating {
    /// With room for the longest words of their kind, so that they need not be measured for each strip.
    area: Rect,
    words: Caption,
    font: &'static Font,
}

impl Floating {
    fn new(center: Point, words: Caption, font: &'static Font, court: &Court) -> Self {
        let capitals = font.capitals;
        let area = match words {
            Caption::Gain(_) => Rect::around(center, 5 * capitals + 3, capitals + 2),
            _ => Rect::around(center, 10 * capitals, capitals + 2 * font.descent + 2),
        };
        Floating {
            area: area.kept_within(court.area),
            words,
            font,
        }
    }
}

impl Figure for Floating {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.platform.theme;
        let (text, color) = match self.words {
            Caption::Gain(points) => (label!("+{points}"), theme.text),
            Caption::Surge => (
                label!("Beam surge!"),
                skin::of(canvas).color(Role::Beam(true)),
            ),
            Caption::World(world) => (label!("{}", WORLD_NAMES[usize::from(world)]), theme.accent),
            Caption::NewBest => (label!("New best!"), theme.accent),
            Caption::Caught(drop) => {
                let text = match drop.points() {
                    _ if drop == Drop::Time => label!("More time"),
                    0 => label!("{}", drop_name(drop)),
                    points => label!("+{points}"),
                };
                (text, skin::of(canvas).color(Role::Drop(drop)))
            }
        };
        // On a plate, since it floats over bricks of any colour.
        let plate = Rect::around(
            self.area.center(),
            self.font.width(&text) + 4,
            self.area.height,
        );
        canvas.cover(plate);
        canvas.rounded(plate, self.font.descent.min(2) as usize, theme.shadow);
        canvas.text_in(&text, self.area, Align::Center, self.font.pen(color));
    }
}
