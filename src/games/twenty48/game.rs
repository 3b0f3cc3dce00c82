//! The game as the arcade sees it: its parts, and how each command changes them.

use super::{
    computer::Pace,
    controls::{self, Command, MenuLine, Swipes},
    grids::{Deals, Grids},
    journal::Journal,
    layout::offered_sizes,
    play::{FIRST_SIZE, Mover},
    report,
    round::Round,
    rules::SIZES,
    save::Saved,
    table::{Table, TableState},
    texts,
    view::View,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Direction, Held},
        platform::Platform,
        random::Random,
        rect::Rect,
        scheduler::Wake,
        text::label,
        widgets::{HintBar, Pick, draw_warning},
    },
    games::common::*,
};
use serde::ser::SerializeMap;

pub struct Twenty48 {
    platform: Platform,
    /// Each new game's own stream is forked from this.
    random: Random,
    table: Table,
    grids: Grids,
    swipes: Swipes,
    /// Of the grids that this screen offers.
    largest_size: u8,
    /// The size that was chosen on a larger screen. It stays the stored choice until another is played.
    kept_size: Option<u8>,
}

pub struct Bookmark {
    largest_size: u8,
    random: Random,
    deals: Deals,
    table: TableState,
}

/// The stream that all of a run's deals come from.
pub fn dealer(seed: u64) -> Random {
    Random::stream(seed, "2048")
}

impl Twenty48 {
    const fn round(&self) -> &Round {
        self.table.play().round()
    }

    fn view(&self, records: &Records) -> View<'_> {
        self.table
            .view(Some(self.table.play().best(&records.bests)))
    }

    fn make_move(&mut self, toward: Direction, mover: Mover, context: &mut Context) {
        context.notice.dismiss_if_good();
        let best = self.table.play().best(&context.records.bests);
        if self
            .table
            .slide(toward, mover, best, context.edition, context.effects)
        {
            self.table.play().raise_best(&mut context.records.bests);
            self.kept_size = None;
            context.commit();
        }
    }

    fn lay_table(&mut self, journal: Journal, records: &Records) {
        self.table.replace(&self.platform, journal, &records.bests);
    }

    /// Parks the game on the table, and gives the one for a grid of `size`. If the game on the table
    /// was set up over an unfinished one and has had no move, the unfinished one is parked instead.
    fn swap_for(&mut self, size: u8, context: &mut Context) -> Journal {
        self.kept_size = None;
        let saved = context.cancel_replacement().and_then(Saved::read);
        let covered = saved
            .and_then(|saved| saved.journal(self.round().size()))
            .filter(Journal::is_unfinished);
        self.grids
            .park(covered.as_ref().unwrap_or(self.table.play().journal()));
        self.grids.get(size)
    }
}

/// A board wins over a size.
fn size_in(setup: &Setup, largest: u8) -> Result<Option<u8>, SetupError> {
    let of_the_board = setup.board.as_ref().map(|board| board.grid.size() as u32);
    let Some(asked) = of_the_board.or(setup.size) else {
        return Ok(None);
    };
    match (*SIZES.start()..=largest).find(|&size| u32::from(size) == asked) {
        Some(size) => Ok(Some(size)),
        None if largest == *SIZES.end() => Err(SetupError::GridSize(asked)),
        None => Err(SetupError::GridTooLarge {
            asked,
            largest: largest.into(),
        }),
    }
}

impl Controls for Twenty48 {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        if (action.is_deliberate() || action.flick().is_some()) && self.table.stop_autoplay() {
            return None;
        }
        let swipe = self.swipes.follow(action);
        match swipe.or(controls::command(
            action,
            self.table.banner(context.edition),
        ))? {
            Command::Slide(toward) => self.make_move(toward, Mover::Person, context),
            Command::SaveBoard => context
                .effects
                .push(Effect::SaveBoard(self.round().board.clone())),
            Command::Restart => return Some(Request::Restart),
            Command::Undo => self.table.undo(context.effects),
            Command::Autoplay => self.table.start_autoplay(Pace::FAST),
            Command::Hint => self.table.ask_for_hint(),
            Command::DismissBanner => self.table.dismiss_banner(),
        }
        None
    }
}

impl Timed for Twenty48 {
    fn tick(&mut self, context: &mut Context) {
        if let Some(toward) = self.table.advance(context.budget, context.effects) {
            self.make_move(toward, Mover::Computer, context);
        }
    }

    fn wake(&self, _: &Held) -> Wake {
        self.table.wake()
    }

    fn suspend(&mut self) {
        self.table.suspend();
        self.swipes = Swipes::default();
    }
}

impl Lifecycle for Twenty48 {
    fn set_up(
        &mut self,
        setup: &Setup,
        context: &mut Context,
    ) -> Result<Option<Replacement>, SetupError> {
        let round = match (&setup.board, size_in(setup, self.largest_size)?) {
            (Some(board), _) => Round::loaded(board.clone(), self.random.fork()),
            (None, Some(size)) => Round::new(size, self.random.fork()),
            (None, None) => return Ok(None),
        };
        let is_destructive = self.swap_for(round.size(), context).is_unfinished();
        // An unfinished game of another size is not lost, but it stays the one that is reopened.
        let was_playing = self.grids.get(self.round().size()).is_unfinished();
        self.lay_table(Journal::new(round), context.records);
        Ok((was_playing || is_destructive).then_some(Replacement {
            is_destructive,
            record: None,
        }))
    }

    fn restart_would_be(&self) -> Restart {
        match self.round().is_unfinished() {
            true => Restart::Costly,
            false => Restart::Harmless,
        }
    }

    fn restart(&mut self, context: &mut Context) {
        let round = Round::new(self.round().size(), self.random.fork());
        self.lay_table(Journal::new(round), context.records);
    }
}

impl Options for Twenty48 {
    type Line = MenuLine;

    fn lines(&self) -> Lines<MenuLine> {
        controls::menu_lines(self.round().size(), *SIZES.start()..=self.largest_size)
    }

    fn pick(&mut self, line: MenuLine, pick: Pick, context: &mut Context) {
        match (line, pick) {
            (MenuLine::Size, Pick::Step(step)) => {
                let size = self.round().size().saturating_add_signed(step as i8);
                let journal = self.swap_for(size.clamp(*SIZES.start(), self.largest_size), context);
                self.lay_table(journal, context.records);
            }
            (MenuLine::Hint, Pick::Choose) => self.table.ask_for_hint(),
            (MenuLine::Autoplay, Pick::Choose) => self.table.start_autoplay(Pace::FAST),
            _ => {}
        }
    }
}

impl Appearance for Twenty48 {
    fn draw(&self, canvas: &mut Canvas, records: &Records) {
        self.view(records).draw(canvas);
    }

    fn hints(&self) -> HintBar {
        let hints = match self.table.is_autoplaying() {
            true => texts::HINTS_IN_AUTOPLAY,
            false if self.round().over => texts::HINTS_WHEN_OVER,
            false => texts::HINTS,
        };
        HintBar::footer_if_room(&self.platform, hints)
    }

    fn warning_line(&self) -> Option<Rect> {
        let (screen, height) = (self.platform.screen, HintBar::line_height(&self.platform));
        Some(match self.hints().area {
            hints if hints.is_empty() => self.table.layout().ribbon(height),
            buttons if self.platform.device.has_touch() => {
                screen.above(buttons.height).bottom_rows(height)
            }
            hints => hints,
        })
    }

    fn draw_warning(&self, canvas: &mut Canvas, line: Rect) {
        if let Some(size) = self.kept_size {
            let long = label!("Your {size}x{size} game is kept for a larger screen");
            draw_warning(
                canvas,
                &[&long, &label!("{size}x{size} game is kept")],
                line,
            );
        }
    }

    fn notice_place(&self, screen: Rect) -> (Rect, Direction) {
        match self.platform.metrics.is_compact() {
            true => (screen.above(self.hints().area.height), Direction::Down),
            false => (self.table.layout().places.tray, Direction::Down),
        }
    }
}

impl Store for Twenty48 {
    fn store(&self, space: &mut [u8]) -> Result<usize, TooLarge> {
        self.grids
            .store(self.table.play().journal(), self.kept_size, space)
    }

    fn load(&mut self, chunk: Chunk) {
        if let Some(saved) = Saved::read(chunk) {
            self.grids.load(&saved);
            self.kept_size = Some(saved.size()).filter(|&size| size > self.largest_size);
            let journal = self
                .grids
                .get(self.kept_size.map_or(saved.size(), |_| FIRST_SIZE));
            self.table = Table::new(&self.platform, journal, self.table.state());
        }
    }

    fn after_restore(&mut self, chunk: Chunk, records: &mut Records, _: Edition) {
        if let Some(saved) = Saved::read(chunk) {
            self.grids.forget_deals(&saved);
            self.lay_table(self.grids.get(self.round().size()), records);
        }
    }
}

impl Persistent for Twenty48 {
    type Bookmark = Bookmark;

    fn first_bookmark(platform: Platform, seed: u64) -> Bookmark {
        let mut random = dealer(seed);
        Bookmark {
            largest_size: *offered_sizes(&platform).end(),
            deals: Deals::new(&mut random),
            random,
            table: TableState::default(),
        }
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark {
            largest_size: self.largest_size,
            random: self.random.clone(),
            deals: self.grids.deals().clone().with(self.table.play().journal()),
            table: self.table.state(),
        }
    }

    fn new(platform: Platform, bookmark: &Bookmark) -> Self {
        let journal = Journal::new(bookmark.deals.round(FIRST_SIZE));
        Twenty48 {
            platform,
            random: bookmark.random.clone(),
            table: Table::new(&platform, journal, bookmark.table.clone()),
            grids: Grids::new(bookmark.deals.clone()),
            swipes: Swipes::default(),
            largest_size: bookmark.largest_size,
            kept_size: None,
        }
    }

    fn check(bookmark: &Bookmark, setup: &Setup) -> Result<(), SetupError> {
        size_in(setup, bookmark.largest_size).map(drop)
    }
}

impl Report for Twenty48 {
    fn report<M: SerializeMap>(&self, records: &Records, fields: &mut M) -> Result<(), M::Error> {
        report::write(self.view(records), fields)
    }
}
