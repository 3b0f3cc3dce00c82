//! The boss at the end of each world: how it moves, when it attacks, and what gets past its guard.

mod attack;
mod fights;

pub use attack::{Attack, Hazard, Shot};
pub use fights::{FIGHTS, Fights, Gait, Guard, Phase};

use super::{Ball, COURT, Event, Field, Kind, RoundRules};
use crate::{
    engine::{
        random::Random,
        rect::Rect,
        timer::{Timer, seconds},
    },
    game::InForce,
};
use embedded_graphics::geometry::Point;
use heapless::Vec;

const WIDTH: i32 = 48;
const HEIGHT: i32 = 24;
/// For each world.
const TOPS: [u8; 5] = [12, 12, 12, 24, 12];
const HEALTHS: [u8; 5] = [20, 20, 24, 14, 18];
/// After a hit it cannot be hurt for this long, so that a ball that rattles against it counts less.
const FLINCH_TICKS: u8 = 20;
/// The same, after the hit that ends a phase.
const ROAR_TICKS: u8 = 70;
/// It shows for this long that it is about to attack.
const WIND_UP_TICKS: u8 = 30;
/// How long a portal drops its guard for.
const EXPOSED_TICKS: u16 = seconds(5);
const TICKS_PER_HOP: u32 = 150;
const MOST_SHOTS: usize = 6;
/// It throws only as a ball falls through these heights. The shots then land after that ball has,
/// so a player never has to choose between them.
const THROWING_HEIGHTS: core::ops::Range<i32> = 120..135;
/// Between the shots of a volley, where they land. A paddle fits between them.
const SPREAD: i32 = 72;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boss {
    pub world: u8,
    pub health: u8,
    pub shots: Vec<Shot, MOST_SHOTS>,
    pub hazard: Option<Hazard>,
    /// Its left edge.
    pub(super) x: u8,
    pub(super) goes_right: bool,
    pub(super) flinch: u8,
    /// Ticks until its next attack.
    pub(super) reload: u8,
    pub(super) exposed: Timer,
    pub(super) rules: InForce<RoundRules>,
}

impl Boss {
    pub fn of_world(world: u8, rules: InForce<RoundRules>) -> Self {
        Boss {
            world,
            health: HEALTHS[usize::from(world)],
            shots: Vec::new(),
            hazard: None,
            x: ((COURT.width - WIDTH) / 2) as u8,
            goes_right: true,
            flinch: 0,
            reload: rules.fights[usize::from(world)][0].reload,
            exposed: Timer::default(),
            rules,
        }
    }

    pub fn is_valid(&self) -> bool {
        usize::from(self.world) < HEALTHS.len()
            && self.health <= self.full_health()
            && COURT.encloses(self.area())
            && self.shots.iter().all(|shot| shot.area().overlaps(COURT))
            && self.hazard.is_none_or(Hazard::is_valid)
            && self.exposed.left() <= EXPOSED_TICKS
    }

    pub const fn area(&self) -> Rect {
        Rect::new(
            self.x as i32,
            TOPS[self.world as usize] as i32,
            WIDTH,
            HEIGHT,
        )
    }

    pub const fn full_health(&self) -> u8 {
        HEALTHS[self.world as usize]
    }

    pub fn phases(&self) -> u8 {
        self.rules.fights[usize::from(self.world)].len() as u8
    }

    /// From 0.
    pub fn phase_number(&self) -> u8 {
        (self.full_health() - self.health.max(1)) * self.phases() / self.full_health()
    }

    pub fn phase(&self) -> &'static Phase {
        &self.rules.fights[usize::from(self.world)][usize::from(self.phase_number())]
    }

    pub const fn is_flinching(&self) -> bool {
        self.flinch > FLINCH_TICKS / 2
    }

    /// The ticks that are left of its roar, as a phase begins.
    pub const fn roar(&self) -> u8 {
        self.flinch.saturating_sub(FLINCH_TICKS)
    }

    pub const fn is_winding_up(&self) -> bool {
        self.reload < WIND_UP_TICKS
    }

    pub fn has_a_shield(&self) -> bool {
        self.phase().guard == Guard::Shield
    }

    /// Whether nothing at all can hurt it.
    pub fn is_guarded(&self, field: &Field) -> bool {
        match self.phase().guard {
            Guard::Keys => field.has(Kind::Key),
            Guard::Portals => !self.exposed.is_running(),
            Guard::Day => !field.is_night,
            Guard::Night => field.is_night,
            Guard::None | Guard::Shield => false,
        }
    }

    /// Each place on the paddle's line that an attack is on its way to, and the ticks until it lands there.
    pub fn dangers(&self) -> impl Iterator<Item = (Rect, i32)> + Clone {
        let shots = self.shots.iter();
        let lanes = self.hazard.into_iter().flat_map(|hazard| {
            hazard
                .lanes()
                .map(move |lane| (lane, hazard.ticks_to_land()))
        });
        shots
            .map(|shot| (shot.landing(), shot.ticks_to_land()))
            .chain(lanes)
    }

    pub(super) fn expose(&mut self) {
        self.exposed = Timer::start(EXPOSED_TICKS);
    }

    /// Says whether that hurt it. A shield stops what is `from_below`.
    pub(super) fn take_hit(&mut self, from_below: bool, field: &Field) -> bool {
        let is_hurt = self.health > 0
            && self.flinch == 0
            && !self.is_guarded(field)
            && !(from_below && self.has_a_shield());
        if is_hurt {
            let phase = self.phase_number();
            (self.health, self.flinch) = (self.health - 1, FLINCH_TICKS);
            if self.phase_number() != phase {
                (self.flinch, self.reload) = (ROAR_TICKS, ROAR_TICKS + WIND_UP_TICKS);
                self.exposed = Timer::default();
                self.call_off_attacks();
            }
        }
        is_hurt
    }

    /// One tick. It goes only where it `fits` between the balls, and twice as fast once it is half beaten.
    /// It stands still while it roars or casts a hazard.
    pub(super) fn advance(
        &mut self,
        ticks_played: u32,
        paddle: Rect,
        random: &mut Random,
        fits: &dyn Fn(Rect) -> bool,
    ) {
        let (area, last) = (self.area(), COURT.width - WIDTH);
        self.flinch = self.flinch.saturating_sub(1);
        self.exposed.tick();
        self.goes_right = area.x == 0 || (self.goes_right && area.x < last);
        let x = match self.phase().gait {
            _ if self.roar() > 0 || self.hazard.is_some() => area.x,
            Gait::Hop if ticks_played.is_multiple_of(TICKS_PER_HOP) => random.within(0..=last),
            _ if !self.is_enraged() && ticks_played.is_multiple_of(2) => area.x,
            Gait::Stalk => area.x + (paddle.center().x - area.center().x).signum(),
            Gait::Pace | Gait::Hop => area.x + if self.goes_right { 1 } else { -1 },
        };
        if (0..=last).contains(&x) && fits(Rect { x, ..area }) {
            self.x = x as u8;
        }
    }

    /// Counts down to its next attack on the `paddle`, and tells of one that begins or lands.
    pub(super) fn attack(&mut self, paddle: Rect, balls: &[Ball]) -> Option<Event> {
        self.reload = self.reload.saturating_sub(1);
        if let Some(hazard) = &mut self.hazard {
            hazard.ticks_left = hazard.ticks_left.saturating_sub(1);
            let lands = hazard.ticks_to_land() == 0;
            self.hazard.take_if(|hazard| hazard.ticks_left == 0);
            return lands.then_some(Event::BossStruck);
        }
        let &Phase { attack, reload, .. } = self.phase();
        // A hazard follows a return, so that it is over before that ball is back.
        let gives_the_cue = |ball: &Ball| match attack {
            Attack::Volley(_) => {
                !ball.heading.rising && THROWING_HEIGHTS.contains(&ball.center().y)
            }
            _ => ball.ticks_since_paddle <= 1 && ball.stuck_at.is_none(),
        };
        if self.reload > 0 || !balls.iter().any(gives_the_cue) {
            return None;
        }
        self.reload = reload - if self.is_enraged() { reload / 4 } else { 0 };
        self.hazard = Hazard::of(attack, paddle);
        if let Attack::Volley(count) = attack {
            let from = Point::new(self.area().center().x, self.area().bottom());
            for index in 0..i32::from(count) {
                let aim = paddle.center().x + (2 * index + 1 - i32::from(count)) * SPREAD / 2;
                self.shots.push(Shot::thrown(from, aim)).ok();
            }
        }
        Some(Event::BossAttacked)
    }

    /// Moves its shots, and says whether one of them or its hazard has hit the `paddle`.
    pub(super) fn hits(&mut self, paddle: Option<Rect>) -> bool {
        let touches = |area| paddle.is_some_and(|paddle: Rect| paddle.overlaps(area));
        let mut has_hit = false;
        self.shots.retain_mut(|shot| {
            shot.fly();
            has_hit |= touches(shot.area());
            !touches(shot.area()) && shot.area().overlaps(COURT)
        });
        // Only as it lands, so that it freezes the paddle once, and the paddle may cross it for the ball.
        let landing = self.hazard.filter(|hazard| hazard.ticks_to_land() == 0);
        has_hit || landing.is_some_and(|hazard| hazard.lanes().any(touches))
    }

    pub(super) fn call_off_attacks(&mut self) {
        self.shots.clear();
        self.hazard = None;
    }

    const fn is_enraged(&self) -> bool {
        self.health <= self.full_health() / 2
    }
}
