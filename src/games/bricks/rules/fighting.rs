//! A boss in a round: what hurts it, and what it does to the court and the paddle.

use super::{Bonus, Brick, Cell, Drop, Event, Kind, Round, moving::clear_of};

impl Round {
    pub(super) fn hit_boss(&mut self, from_below: bool, on_event: &mut dyn FnMut(Event)) {
        let Some(boss) = &mut self.boss else { return };
        let (phase, center) = (boss.phase_number(), boss.area().center());
        if !boss.take_hit(from_below, &self.field) {
            return;
        }
        let has_changed = boss.phase_number() != phase;
        self.with_scorer(on_event).1.collect_from_boss(center);
        if has_changed {
            self.raise_the_wall();
            on_event(Event::BossChanged);
        }
    }

    /// A ball or the beam has gone through one.
    pub(super) fn pass_a_portal(&mut self) {
        if let Some(boss) = &mut self.boss {
            boss.expose();
        }
    }

    /// Lays the rows that the boss's phase begins with. No brick is laid on a ball.
    pub(super) fn raise_the_wall(&mut self) {
        let wall = self.boss.as_ref().map_or(&[][..], |boss| boss.phase().wall);
        for &(row, [mark, letters @ ..]) in wall {
            let cells = (0..).map(|column| Cell { column, row }).zip(letters);
            cells
                .clone()
                .for_each(|(cell, _)| self.field.set(cell, None));
            self.field.motion.set_way(row, mark);
            for (cell, letter) in cells {
                let brick = Kind::from_own_letter(letter).map(|kind| match kind {
                    Kind::Gift => Brick::new(kind, Bonus::Given(Drop::Split)),
                    _ => Brick::new(kind, Bonus::Chance),
                });
                self.field.set(cell, brick);
                if !clear_of(&self.balls)(&self.field) {
                    self.field.set(cell, None);
                }
            }
        }
    }

    pub(super) fn move_boss(&mut self, on_event: &mut dyn FnMut(Event)) {
        let Some(boss) = &mut self.boss else { return };
        let fits = |area| self.balls.iter().all(|ball| !ball.area().overlaps(area));
        boss.advance(
            self.ticks_played,
            self.paddle.area(),
            &mut self.random,
            &fits,
        );
        if let Some(event) = boss.attack(self.paddle.area(), &self.balls) {
            on_event(event);
        }
        if boss.hits(self.paddle.solid()) {
            self.apply(Drop::Frozen);
            on_event(Event::Caught(Drop::Frozen));
        }
    }
}
