//! Plays with a player's controls and no others: left, right and the serve key.

mod forecast;

use super::rules::{BRICK_WIDTH, Ball, COURT, Drop, Heading, Round};
use crate::engine::{fixed::Fixed, input::Direction, random::Random, recent::Recent};
use embedded_graphics::geometry::Point;
use forecast::{beam_would_help, folded, meets_a_target, slope};
use heapless::Deque;

pub const SLOWEST_REACTION: usize = 30;
const TICKS_BEFORE_SERVING: u8 = 40;
const TICKS_BETWEEN_SHOTS: u8 = 12;
/// It fires the beam once that has been on a target for this long, besides its reaction.
const TICKS_TO_AIM: u8 = 2;
/// How near the paddle's end it dares to take a ball.
const SAFE_EDGE: i32 = 4;
/// It jiggles a ghost paddle after so many ticks at rest.
const TICKS_BEFORE_JIGGLING: u8 = 6;
/// It dodges an attack only if that lands so long before the ball.
const TICKS_TO_RECOVER: i32 = 10;
/// The most that it misjudges by, in 256ths of the way that the ball has left to go, for each tick
/// of its reaction.
const MISJUDGEMENT: i32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    pub steering: Option<Direction>,
    pub serve: bool,
}

#[derive(Clone, Debug)]
pub struct Pilot {
    /// In ticks.
    reaction: usize,
    /// Where it has meant to put the paddle, on each tick that it has not yet reacted to.
    targets: Deque<u8, { SLOWEST_REACTION + 1 }>,
    flight: Option<Flight>,
    idle_ticks: u8,
    random: Random,
}

/// What it made up its mind to when the ball last turned.
#[derive(Clone, Copy, Debug)]
struct Flight {
    heading: Heading,
    /// How far right of the paddle's centre the ball should land.
    aim: i32,
    /// In 256ths of the way left.
    error: i32,
}

impl Pilot {
    pub fn new(reaction: usize, random: Random) -> Self {
        Pilot {
            reaction: reaction.min(SLOWEST_REACTION),
            targets: Deque::new(),
            flight: None,
            idle_ticks: 0,
            random,
        }
    }

    /// What to hold for the next tick.
    pub fn play(&mut self, round: &Round) -> Buttons {
        let paddle = round.paddle.area().center().x;
        let target = self.choose_target(round).unwrap_or(paddle);
        self.targets.push_recent(target.clamp(0, COURT.width) as u8);
        let acted_on = self.targets.iter().rev().nth(self.reaction);
        let gap = acted_on.map_or(0, |&x| i32::from(x) - paddle);
        let is_near = gap.abs() <= round.powers.paddle_speed() / 2
            && round.paddle.ticks_at_rest < TICKS_BEFORE_JIGGLING;
        let way = if gap < 0 || (gap == 0 && paddle > COURT.center().x) {
            Direction::Left
        } else {
            Direction::Right
        };

        let patience = match round.balls.iter().any(|ball| ball.stuck_at.is_some()) {
            true => Some(TICKS_BEFORE_SERVING),
            false if round.beam.is_ready() && beam_would_help(round, paddle) => {
                Some(TICKS_TO_AIM + self.reaction as u8 / 2)
            }
            false => round.powers.has(Drop::Laser).then_some(TICKS_BETWEEN_SHOTS),
        };
        let serve = patience.is_some_and(|ticks| self.idle_ticks >= ticks);
        self.idle_ticks = if serve || patience.is_none() {
            0
        } else {
            self.idle_ticks + 1
        };
        Buttons {
            steering: (!is_near).then_some(way),
            serve,
        }
    }

    /// Where the paddle's centre should go.
    fn choose_target(&mut self, round: &Round) -> Option<i32> {
        let paddle = round.paddle.area();
        let landing_y = paddle.y - Ball::SIZE / 2;
        let flying = round
            .balls
            .iter()
            .filter(|ball| ball.stuck_at.is_none() && ball.center().y <= paddle.y);
        // A rising ball may be turned by the very next brick.
        let timed = flying.map(|ball| {
            let down = Fixed::cosine(ball.heading.tilt()) * round.ball_speed();
            let ticks = (landing_y - ball.center().y) * 64 / (down * 64).round().max(1);
            (ticks + if ball.heading.rising { 12 } else { 0 }, ball)
        });
        let (ticks, ball) = timed.min_by_key(|&(ticks, ball)| (ball.heading.rising, ticks))?;

        let height = landing_y - ball.center().y;
        let across = (slope(ball.heading) * height).round();
        let meeting = if ball.heading.rising {
            self.flight = None;
            (ball.center().x + COURT.center().x) / 2
        } else {
            let landing = Point::new(folded(ball.center().x + across), landing_y);
            let flight = self.plan(round, ball.heading, landing);
            landing.x - flight.aim + flight.error * (across.abs() + height / 2) / 256
        };
        let target = self.detour(round, meeting, ticks).unwrap_or(meeting);
        Some(dodge(
            round,
            target,
            if ball.heading.rising {
                i32::MAX
            } else {
                ticks - TICKS_TO_RECOVER
            },
        ))
    }

    fn plan(&mut self, round: &Round, heading: Heading, landing: Point) -> Flight {
        // A side wall's bounce was foreseen.
        if let Some(flight) = self
            .flight
            .filter(|it| it.heading.toward(1) == heading.toward(1))
        {
            return flight;
        }
        let half = round.paddle.area().width / 2;
        let reach = half - SAFE_EDGE;
        let fits = |aim: &i32| (half..=COURT.width - half).contains(&(landing.x - aim));
        let first = self.random.index(reach as usize + 1);
        let aims = (-reach..=reach)
            .step_by(2)
            .cycle()
            .skip(first)
            .take(reach as usize + 1);
        let mut aims = aims.filter(fits).peekable();
        let any = aims.peek().copied().unwrap_or(0);
        let good = aims.find(|&aim| meets_a_target(round, landing, round.paddle.rebound(aim)));
        let most = MISJUDGEMENT * self.reaction as i32 / 2;
        let error = self.random.within(-most..=most) + self.random.within(-most..=most);
        *self.flight.insert(Flight {
            heading,
            aim: good.unwrap_or(any),
            error,
        })
    }

    /// Somewhere worth going first, if there is time to get to `meeting` within `ticks` after it.
    fn detour(&self, round: &Round, meeting: i32, ticks: i32) -> Option<i32> {
        let (paddle, speed) = (round.paddle.area(), round.powers.paddle_speed());
        let spare = |x: i32| ticks - self.reaction as i32 - 6 - (x - meeting).abs() / speed;
        let good = round
            .rewards
            .falling
            .iter()
            .filter(|falling| falling.drop.is_good());
        let mut drops = good.map(|falling| falling.area()).filter(|drop| {
            let (x, wait) = (drop.center().x, paddle.y - drop.bottom());
            let in_reach = (x - paddle.center().x).abs() - paddle.width / 2 <= (wait + 8) * speed;
            in_reach && wait <= spare(x)
        });
        let under_a_brick = || {
            let targets = round
                .field
                .bricks()
                .filter(|(_, brick)| brick.kind.is_breakable());
            let x = match &round.boss {
                Some(boss) => boss.area(),
                None => round.field.motion.area(targets.last()?.0),
            }
            .center()
            .x;
            let muzzle = paddle.width / 2 - 2;
            Some(if x < COURT.center().x {
                x + muzzle
            } else {
                x - muzzle
            })
            .filter(|&x| spare(x) > 0)
        };
        let under_a_target = || {
            let columns = (BRICK_WIDTH / 2..COURT.width).step_by(BRICK_WIDTH as usize);
            let places = columns.map(|x| x.clamp(paddle.width / 2, COURT.width - paddle.width / 2));
            places
                .filter(|&x| spare(x) > 0 && beam_would_help(round, x))
                .min_by_key(|x| (x - paddle.center().x).abs())
        };
        let drop = drops.next().map(|drop| drop.center().x);
        drop.or_else(|| (round.beam.is_ready() || round.beam.is_firing()).then(under_a_target)?)
            .or_else(|| round.powers.has(Drop::Laser).then(under_a_brick)?)
    }
}

/// Where to wait instead of at `x`, for as long as attacks are about to land `within` so many ticks.
fn dodge(round: &Round, x: i32, within: i32) -> i32 {
    let (paddle, Some(boss)) = (round.paddle.area(), &round.boss) else {
        return x;
    };
    let dangers = boss
        .dangers()
        .filter(|&(_, ticks)| (0..within).contains(&ticks));
    if dangers.clone().next().is_none() {
        return x;
    }
    let (half, here) = (paddle.width / 2, paddle.center().x);
    let is_safe = |x: &i32| {
        let mut areas = dangers.clone().map(|danger| danger.0);
        areas.all(|area| !area.overlaps(paddle.moved(x - here, 0).inset(-SAFE_EDGE, 0)))
    };
    let places = (half..=COURT.width - half).step_by(2).filter(is_safe);
    places
        .min_by_key(|place| 2 * (place - here).abs() + (place - x).abs())
        .unwrap_or(x)
}
