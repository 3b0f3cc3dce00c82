//! The computer player: hints and autoplay.

use super::{rules::Grid, search::Search};
use crate::engine::{input::Direction, search::SearchBudget, timer::Timer};

/// The way to the search, so that a build without the computer players does not link it.
pub struct Thinker(fn(&mut Option<Search>, &Grid, SearchBudget) -> Option<Direction>);

pub static COMPUTER: Thinker =
    Thinker(|search, grid, budget| search.get_or_insert_default().think(grid, budget));

/// The fewest ticks from one of the computer's moves to the next.
#[derive(Clone, Copy)]
pub struct Pace(u16);

impl Pace {
    /// Twelve moves a second, where the search keeps up.
    pub const FAST: Self = Pace(5);
    /// Slow enough to watch.
    pub const DEMO: Self = Pace(15);
}

/// What the computer is doing about the current grid.
#[derive(Clone, Copy, Default)]
#[allow(clippy::large_enum_variant, reason = "there is no heap to box it on")]
enum Activity {
    #[default]
    Idle,
    /// The thinker begins the search, so that nothing else links it.
    Searching(Option<Search>),
    Decided(Direction),
}

#[derive(Clone, Copy)]
struct Autoplay {
    pace: Pace,
    until_next_move: Timer,
}

/// What the game must do for the computer on this tick.
pub enum Decision {
    ShowHint,
    Move(Direction),
}

#[derive(Clone, Copy, Default)]
pub struct Computer {
    activity: Activity,
    autoplay: Option<Autoplay>,
}

impl Computer {
    pub const fn is_idle(&self) -> bool {
        matches!(self.activity, Activity::Idle)
    }

    pub const fn is_playing(&self) -> bool {
        self.autoplay.is_some()
    }

    pub const fn needs_ticks(&self) -> bool {
        self.is_playing() || matches!(self.activity, Activity::Searching(_))
    }

    pub const fn hint(&self) -> Option<Direction> {
        match self.activity {
            Activity::Decided(toward) if !self.is_playing() => Some(toward),
            _ => None,
        }
    }

    /// The grid must not be stuck.
    pub const fn start_search(&mut self) {
        self.activity = Activity::Searching(None);
    }

    pub const fn start_playing(&mut self, pace: Pace) {
        self.autoplay = Some(Autoplay {
            pace,
            until_next_move: Timer::start(0),
        });
    }

    /// Says whether it was playing. A hint stays.
    pub fn stop_playing(&mut self) -> bool {
        let was_playing = self.is_playing();
        if was_playing {
            *self = Computer::default();
        }
        was_playing
    }

    /// The grid has changed, so a hint is out of date and autoplay needs another move.
    pub fn after_move(&mut self, is_over: bool) {
        match self.is_playing() && !is_over {
            true => self.start_search(),
            false => *self = Computer::default(),
        }
    }

    /// While tiles `are_moving`, it searches only if the `budget` allows for both.
    pub fn tick(
        &mut self,
        Thinker(think): &Thinker,
        grid: &Grid,
        budget: SearchBudget,
        are_moving: bool,
    ) -> Option<Decision> {
        if let Some(autoplay) = &mut self.autoplay {
            autoplay.until_next_move.tick();
        }
        match (&mut self.activity, &mut self.autoplay) {
            // The move waits for the next tick: its first frame must not share this one.
            (Activity::Searching(search), autoplay) if budget.during_motion || !are_moving => {
                self.activity = Activity::Decided(think(search, grid, budget)?);
                autoplay.is_none().then_some(Decision::ShowHint)
            }
            (&mut Activity::Decided(toward), Some(autoplay))
                if !autoplay.until_next_move.is_running() =>
            {
                autoplay.until_next_move = Timer::start(autoplay.pace.0);
                Some(Decision::Move(toward))
            }
            _ => None,
        }
    }
}
