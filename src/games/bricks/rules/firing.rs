//! The beam in a round: when it surges, and what it hits.

use super::{
    BEAM_REACH, BRICK_WIDTH, Beam, COURT, DEADLINE, Event, Path, Round, Status, Target,
    field::Force,
};
use crate::games::bricks::mode::Mode;
use embedded_graphics::geometry::Point;

/// In Endless, rows that are this near to the deadline are a danger.
const DANGER_HEIGHT: i32 = 60;
/// From this near to a wall, the beam reaches the outer column.
const NEAR_A_WALL: i32 = BRICK_WIDTH + BEAM_REACH / 2;

impl Round {
    pub fn has_beam(&self) -> bool {
        self.rules.has_beam && self.category.mode != Mode::Classic
    }

    /// Whether four fifths of the bricks are gone.
    pub fn is_nearly_cleared(&self) -> bool {
        self.feed.is_none() && self.boss.is_none() && self.field.breakable() <= self.most_bricks / 5
    }

    /// Whether the rows of Endless have come near the paddle.
    pub fn is_in_danger(&self) -> bool {
        self.feed.is_some() && self.field.lowest_edge() > DEADLINE - DANGER_HEIGHT
    }

    /// Whether the beam charges by itself, and pierces.
    pub fn is_surging(&self) -> bool {
        self.has_beam() && (self.is_nearly_cleared() || self.is_in_danger())
    }

    /// Where it leaves a paddle whose middle is at `x`. A wide one cannot bring its middle near enough to a wall,
    /// so there it leaves from further out.
    pub fn muzzle(&self, x: i32) -> Point {
        let paddle = self.paddle.area();
        let shift = |to_the_wall: i32| (paddle.width - NEAR_A_WALL - to_the_wall).max(0);
        Point::new(x - shift(x) + shift(COURT.width - x), paddle.y)
    }

    /// Where it would go from a paddle whose middle is at `x`.
    pub fn beam_path(&self, x: i32) -> Path {
        Path::trace(
            &self.field,
            self.boss.as_ref().map(|boss| boss.area()),
            self.muzzle(x),
            self.is_surging(),
        )
    }

    pub(super) fn land_the_beam(&mut self, on_event: &mut dyn FnMut(Event)) {
        if !self.beam.hits_now() {
            return;
        }
        let path = self.beam_path(self.paddle.area().center().x);
        if path.to_a_portal.is_some() {
            self.pass_a_portal();
        }
        match path.target {
            Some(Target::Boss) => self.hit_boss(true, on_event),
            Some(Target::Brick(cell)) => {
                let (field, mut scorer) = self.with_scorer(on_event);
                if let Some(strike) = field.strike(cell, Force::Beam) {
                    scorer.collect(strike);
                }
            }
            None => {}
        }
    }

    /// Runs `play`, and charges the beam by what happens in it.
    pub(super) fn charge_by(
        &mut self,
        on_event: &mut dyn FnMut(Event),
        play: impl FnOnce(&mut Round, &mut dyn FnMut(Event)),
    ) {
        let mut earned = 0_u8;
        play(self, &mut |event| {
            earned = earned.saturating_add(Beam::earned_by(event));
            on_event(event);
        });
        if self.has_beam()
            && self.status == Status::Playing
            && let Some(event) = self.beam.advance(earned, self.is_surging())
        {
            on_event(event);
        }
    }
}
