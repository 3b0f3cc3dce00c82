//! Decides when it is time to save.

use crate::engine::scheduler::has_passed;

const QUIET_SECONDS: u32 = 2;

/// When a [`Driver`](crate::Driver) asks its host to save. Unless it is `Never`, that is also at the
/// end of each life and each level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SavePolicy {
    /// For a host that stores nothing.
    #[default]
    Never,
    /// At no other time. For a host that saves by a clock of its own.
    AtCheckpoints,
    /// A second after any change. For a host whose saving does not hold up play.
    Soon,
    /// After two seconds without input or motion, and never while a ball flies. For flash memory.
    WhenQuiet,
}

#[derive(Default)]
pub struct SaveTimer {
    policy: SavePolicy,
    has_changed: bool,
    is_at_checkpoint: bool,
    deadline: Option<u32>,
}

impl SaveTimer {
    pub const fn set_policy(&mut self, policy: SavePolicy) {
        self.policy = policy;
    }

    pub const fn deadline(&self) -> Option<u32> {
        self.deadline
    }

    /// Whether there has been input or motion since the last save.
    pub const fn has_changed(&self) -> bool {
        self.has_changed
    }

    pub fn note_change(&mut self, now: u32, counts_per_second: u32) {
        let after = |seconds: u32| Some(now.wrapping_add(seconds * counts_per_second));
        self.has_changed = true;
        self.deadline = match self.policy {
            SavePolicy::Never | SavePolicy::AtCheckpoints => None,
            SavePolicy::Soon => self.deadline.or(after(1)),
            SavePolicy::WhenQuiet => after(QUIET_SECONDS),
        };
    }

    pub const fn note_checkpoint(&mut self) {
        self.is_at_checkpoint = true;
    }

    /// Says whether to save now, and if so counts that as done. Play `is_urgent` while a ball flies.
    pub fn take(&mut self, now: u32, is_urgent: bool) -> bool {
        let is_time = self.deadline.take_if(|at| has_passed(*at, now)).is_some();
        let is_due = core::mem::take(&mut self.is_at_checkpoint) || is_time;
        let is_allowed = match self.policy {
            SavePolicy::Never => false,
            SavePolicy::WhenQuiet => !is_urgent,
            SavePolicy::AtCheckpoints | SavePolicy::Soon => true,
        };
        if is_due && is_allowed {
            self.note_saved();
        }
        is_due && is_allowed
    }

    pub const fn note_saved(&mut self) {
        (self.has_changed, self.deadline) = (false, None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tenths of a second at which it saves, with changes in the first 15 and a checkpoint at 50.
    fn saves(policy: SavePolicy, is_urgent: bool) -> Vec<u32> {
        let mut timer = SaveTimer::default();
        timer.set_policy(policy);
        let saves_at = |&now: &u32| {
            match now {
                0..15 => timer.note_change(now, 10),
                50 => timer.note_checkpoint(),
                _ => {}
            }
            timer.take(now, is_urgent)
        };
        (0..99).filter(saves_at).collect()
    }

    #[test]
    fn each_policy_saves_at_its_own_times() {
        assert_eq!(saves(SavePolicy::Never, false), [0_u32; 0]);
        assert_eq!(saves(SavePolicy::AtCheckpoints, true), [50]);
        assert_eq!(saves(SavePolicy::Soon, true), [10, 21, 50]);
        assert_eq!(saves(SavePolicy::WhenQuiet, false), [34, 50]);
        assert_eq!(saves(SavePolicy::WhenQuiet, true), [0_u32; 0]);
    }
}
