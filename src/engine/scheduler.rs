//! Turns a host's clock into ticks.

/// How often the games step.
pub const TICKS_PER_SECOND: u32 = 60;

/// After a stall the games make up this many ticks and forget the rest, so that they never race.
const MOST_LATE_TICKS: u32 = 6;

/// When something next changes by itself. The smaller of two is the sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    /// After this many ticks.
    After(u32),
    /// Not until there is input: the screen is still.
    Never,
}

impl Wake {
    pub(crate) const NEXT_TICK: Wake = Wake::After(1);

    /// At the next tick if anything is `moving`, and otherwise never.
    pub fn while_moving(moving: bool) -> Wake {
        if moving { Wake::NEXT_TICK } else { Wake::Never }
    }
}

/// Whether a wrapping counter that reads `now` has reached `deadline`.
pub const fn has_passed(deadline: u32, now: u32) -> bool {
    now.wrapping_sub(deadline) as i32 >= 0
}

/// Counts out ticks from any wrapping 32-bit counter, without drift.
#[derive(Clone, Debug)]
pub struct Scheduler {
    counts_per_second: u32,
    last_reading: u32,
    /// Time toward the next tick, in 1/`counts_per_second` of a tick: exact, so nothing drifts.
    remainder: u32,
}

impl Scheduler {
    /// Starts at the reading `now` of a counter with the given rate.
    ///
    /// # Panics
    ///
    /// If `counts_per_second` is 0.
    pub const fn new(counts_per_second: u32, now: u32) -> Self {
        assert!(counts_per_second > 0, "the clock must run");
        Scheduler {
            counts_per_second,
            last_reading: now,
            remainder: 0,
        }
    }

    /// How many ticks to run now. `planned` is the sleep that the games asked for, which is no stall.
    pub fn ticks_due(&mut self, now: u32, planned: Wake) -> u32 {
        let elapsed = u64::from(now.wrapping_sub(self.last_reading));
        let owed = elapsed * u64::from(TICKS_PER_SECOND) + u64::from(self.remainder);
        let rate = u64::from(self.counts_per_second);
        self.last_reading = now;
        self.remainder = (owed % rate) as u32;
        let most = match planned {
            Wake::After(ticks) => ticks.saturating_add(MOST_LATE_TICKS),
            Wake::Never => MOST_LATE_TICKS,
        };
        (owed / rate).min(u64::from(most)) as u32
    }

    pub(crate) const fn counts_per_second(&self) -> u32 {
        self.counts_per_second
    }

    pub(crate) const fn last_reading(&self) -> u32 {
        self.last_reading
    }

    /// The counter's reading at which the host should wake; `None` for never.
    pub(crate) fn deadline(&self, wake: Wake) -> Option<u32> {
        Some(self.last_reading.wrapping_add(self.sleep_for(wake)?))
    }

    /// How many counts after its last reading the host should wake; `None` for never.
    pub fn sleep_for(&self, wake: Wake) -> Option<u32> {
        let Wake::After(ticks) = wake else {
            return None;
        };
        let wanted = u64::from(ticks) * u64::from(self.counts_per_second);
        let missing = wanted.saturating_sub(u64::from(self.remainder));
        let counts = missing.div_ceil(u64::from(TICKS_PER_SECOND));
        Some(counts.try_into().unwrap_or(u32::MAX))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MICROS: u32 = 1_000_000;

    #[test]
    fn two_hours_hold_exactly_their_ticks_although_the_counter_wraps() {
        for hertz in [30, 60, 144] {
            let start = u32::MAX - 5;
            let mut scheduler = Scheduler::new(MICROS, start);
            let ticks: u32 = (1..=7200 * hertz)
                .map(|wake: u64| start.wrapping_add((wake * 1_000_000 / hertz) as u32))
                .map(|now| scheduler.ticks_due(now, Wake::NEXT_TICK))
                .sum();
            assert_eq!(ticks, 7200 * 60, "at {hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut scheduler = Scheduler::new(MICROS, 0);
        assert_eq!(scheduler.ticks_due(60 * MICROS, Wake::NEXT_TICK), 7);
        assert_eq!(scheduler.ticks_due(60 * MICROS, Wake::NEXT_TICK), 0);
    }

    #[test]
    fn sleeping_as_told_wakes_on_the_very_tick() {
        for rate in [60, 1_000, 32_768, MICROS] {
            let (mut scheduler, mut now) = (Scheduler::new(rate, 0), 0);
            for ticks in [1, 1, 120, 7, 1] {
                let wake = Wake::After(ticks);
                now += scheduler.sleep_for(wake).unwrap();
                assert_eq!(scheduler.ticks_due(now - 1, wake), ticks - 1);
                assert_eq!(scheduler.ticks_due(now, wake), 1);
            }
        }
    }
}
