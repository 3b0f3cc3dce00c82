//! The game as the arcade sees it: its parts, and how each command changes them.

use super::{
    computer::Pace,
    controls::{self, Command, MenuLine, Swipes},
    end_card,
    grids::{Deals, Grids},
    journal::Journal,
    layout::offered_sizes,
    play::{FIRST_SIZE, Mover, Play},
    report,
    round::Round,
    rules::SIZES,
    save::Saved,
    table::{Table, TableState},
    texts,
    top_ten::{self, TopTenPage},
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
        widgets::{HintBar, NoticePlace, Pick, draw_warning, menu_sound},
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
    /// While it takes the game's place on screen.
    top_ten: Option<TopTenPage>,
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

    /// A click on one of the end card's buttons, as the key that it stands for.
    fn through_the_card(&self, action: Action, edition: Edition) -> Action {
        let is_shown = self.table.shows_the_card() && edition.has(Change::TopTensAndEndCard);
        let buttons = end_card::buttons(self.table.layout(), &self.platform).filter(|_| is_shown);
        buttons
            .iter()
            .flatten()
            .find_map(|button| button.pressed_by(action))
            .map_or(action, Action::from)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Request> {
        match command {
            Command::Slide(toward) => self.make_move(toward, Mover::Person, context),
            Command::SaveBoard => context
                .effects
                .push(Effect::SaveBoard(self.round().board.clone())),
            Command::Restart => return Some(Request::Restart),
            Command::Undo => self.table.undo(context.effects),
            Command::Autoplay => self.table.start_autoplay(Pace::FAST),
            Command::Hint => self.table.ask_for_hint(),
            Command::DismissBanner => self.table.dismiss_banner(),
            Command::TopTen if context.edition.has(Change::TopTensAndEndCard) => {
                let (play, top_tens) = (self.table.play(), &context.records.top_tens);
                self.top_ten = Some(TopTenPage::new(
                    play.size(),
                    play.place(top_tens),
                    top_tens,
                    &self.platform,
                ));
                self.table.suspend();
            }
            Command::TopTen => {}
        }
        None
    }

    fn make_move(&mut self, toward: Direction, mover: Mover, context: &mut Context) {
        context.notice.dismiss_if_good();
        let best = self.table.play().best(&context.records.bests);
        if self
            .table
            .slide(toward, mover, best, context.edition, context.effects)
        {
            self.table.record(context.records);
            self.kept_size = None;
            context.commit();
        }
    }

    fn lay_table(&mut self, journal: Journal, records: &mut Records) {
        self.table.replace(&self.platform, journal, &records.bests);
        // A game from an older save may have ended before there were top tens.
        if self.round().over {
            self.table.record(records);
        }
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
        if let Some(page) = &mut self.top_ten {
            context.effects.play(menu_sound(action));
            if page.act(action, &context.records.top_tens, &self.platform) {
                (self.top_ten, self.swipes) = (None, Swipes::default());
            }
            return None;
        }
        if (action.is_deliberate() || action.flick().is_some()) && self.table.stop_autoplay() {
            return None;
        }
        let action = self.through_the_card(action, context.edition);
        let (swipe, banner) = (
            self.swipes.follow(action),
            self.table.banner(context.edition),
        );
        self.obey(swipe.or(controls::command(action, banner))?, context)
    }

    fn pauses_on(&self, action: Action) -> bool {
        action.is_menu() && self.top_ten.is_none()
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
        (self.top_ten, self.swipes) = (None, Swipes::default());
    }
}

impl SetUp for Twenty48 {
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
            category: None,
        }))
    }
}

impl Lifecycle for Twenty48 {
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

    fn lines(&self, offer: Offer) -> Lines<MenuLine> {
        controls::menu_lines(
            self.round().size(),
            *SIZES.start()..=self.largest_size,
            offer,
            &self.platform,
        )
    }

    fn pick(&mut self, line: MenuLine, pick: Pick, context: &mut Context) {
        let command = match (line, pick) {
            (MenuLine::Size, Pick::Step(step)) => {
                let size = self.round().size().saturating_add_signed(step as i8);
                let journal = self.swap_for(size.clamp(*SIZES.start(), self.largest_size), context);
                return self.lay_table(journal, context.records);
            }
            (MenuLine::Size, _) | (_, Pick::Step(_)) => return,
            (MenuLine::Hint, _) => Command::Hint,
            (MenuLine::Autoplay, _) => Command::Autoplay,
            (MenuLine::TopTen, _) => Command::TopTen,
            (MenuLine::SaveBoard, _) => Command::SaveBoard,
        };
        self.obey(command, context);
    }
}

impl Appearance for Twenty48 {
    fn draw(&self, canvas: &mut Canvas, records: &Records) {
        match &self.top_ten {
            Some(page) => page.draw(canvas, &records.top_tens),
            None => self.table.view(Some(records)).draw(canvas),
        }
    }

    fn hints(&self) -> HintBar {
        if self.top_ten.is_some() {
            return HintBar::footer(&self.platform, top_ten::HINTS);
        }
        let hints = match self.table.is_autoplaying() {
            true => texts::HINTS_IN_AUTOPLAY,
            false if self.round().over => texts::HINTS_WHEN_OVER,
            false => texts::HINTS,
        };
        HintBar::footer_if_room(&self.platform, hints)
    }

    fn warning_line(&self) -> Option<Rect> {
        if self.top_ten.is_some() {
            return None;
        }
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

    fn notice_place(&self, platform: &Platform) -> NoticePlace {
        let space = match platform.metrics.is_compact() || self.top_ten.is_some() {
            true => platform.screen.above(self.hints().area.height),
            false => self.table.layout().places.tray,
        };
        NoticePlace {
            space,
            edge: Direction::Down,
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
            self.table = Table::new(&self.platform, Play::new(journal), self.table.state());
        }
    }

    fn card_facts(&self) -> CardFacts {
        CardFacts {
            is_waiting: self.round().is_unfinished(),
            figures: [self.round().size(), 0],
        }
    }

    #[cfg(feature = "script")]
    fn take_up(&mut self, news: News, context: &mut Context) -> bool {
        let (Some(old), Some(new)) = (Saved::read(news.old), Saved::read(news.new)) else {
            return false;
        };
        let has_changed =
            |size| !super::merge::is_same_game(&old.journal(size), &new.journal(size));
        let played = self.round().size();
        self.grids.park(self.table.play().journal());
        for size in SIZES.filter(|&size| has_changed(size)) {
            let dealt = || Journal::new(Round::new(size, self.random.fork()));
            self.grids.park(&new.journal(size).unwrap_or_else(dealt));
        }
        if let Some(replacement) = context.replacement {
            replacement.is_destructive = self.grids.get(played).is_unfinished();
            return false;
        }
        // A grid that is on screen keeps its size.
        let is_chosen =
            !news.is_shown && new.size() != old.size() && new.size() <= self.largest_size;
        let size = if is_chosen { new.size() } else { played };
        if is_chosen || has_changed(played) {
            self.lay_table(self.grids.get(size), context.records);
        }
        false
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
    type Records = ();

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

    #[inline(never)] // So that it is built in its place, and not on the stack.
    fn new(platform: Platform, bookmark: &Bookmark) -> Self {
        let play = Play::start(bookmark.deals.round(FIRST_SIZE));
        Twenty48 {
            platform,
            random: bookmark.random.clone(),
            table: Table::new(&platform, play, bookmark.table.clone()),
            grids: Grids::new(bookmark.deals.clone()),
            swipes: Swipes::default(),
            top_ten: None,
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
        fields.serialize_entry(
            "page",
            if self.top_ten.is_some() {
                "top-ten"
            } else {
                "play"
            },
        )?;
        report::write(self.table.view(Some(records)), records, fields)
    }
}
