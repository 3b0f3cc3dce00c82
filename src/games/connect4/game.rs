//! The game as the arcade sees it: its parts, and how each command changes them.

use super::{
    controls::{self, Command, MenuLine},
    edition::Rules,
    layout::Layout,
    play::FIRST_SIZE,
    progress::Progress,
    puzzles::{self, Outcome, Puzzle, PuzzlePage},
    report,
    rules::SIZES,
    save::{self, Saved},
    solver::Skill,
    table::{Table, TableState},
    texts,
    view::View,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Held},
        platform::Platform,
        rect::Rect,
        scheduler::Wake,
        sound::Sound,
        widgets::{HintBar, Pick, menu_sound},
    },
    games::common::*,
};
use serde::ser::SerializeMap;

pub struct Connect4 {
    platform: Platform,
    table: Table,
    progress: Progress,
    /// While it takes the game's place on screen.
    puzzles: Option<PuzzlePage>,
}

impl Connect4 {
    fn obey(&mut self, command: Command, context: &mut Context) {
        let (play, is_numbered) = (
            self.table.play(),
            context.edition.has(Change::NumberedPuzzles),
        );
        match command {
            Command::Hover(piece) => self.table.stage_mut().set_hover(piece),
            Command::Click(index) => self.click(index, context),
            Command::MoveCursor(step) => {
                let size = play.size();
                self.table.stage_mut().move_cursor(step, size);
            }
            Command::Resize(step) => {
                let size = (i32::from(play.chosen_size()) + 2 * step) as u8;
                if SIZES.contains(&size) {
                    self.new_game(size, context);
                }
            }
            Command::Restart => self.restart(context),
            Command::LeavePuzzle => self.table.leave_puzzle(),
            Command::SwitchPlayer => self.table.switch_player(),
            Command::Recolor => {
                self.table.recolor_selection();
                context.commit();
            }
            Command::ToggleBonus => {
                self.table.toggle_bonus(&self.platform);
                if self.table.play().is_bonus() {
                    context
                        .effects
                        .push(Effect::Print(texts::BONUS_DESCRIPTION));
                }
            }
            Command::PlayTheComputer => {
                self.obey(Command::ToggleBonus, context);
                // From the start `perfect` cannot be beaten, so nobody is given it unasked.
                let has_won = self.progress.strongest_beaten().is_some();
                self.table
                    .play_against(if has_won { Skill::Normal } else { Skill::Easy });
                context.effects.play(Sound::CHOOSE);
            }
            Command::Undo => self.undo(context),
            Command::ChangeOpponent(step) => {
                self.table.change_opponent(step, Rules::of(context.edition))
            }
            Command::Hint => self.table.ask_for_hint(),
            Command::NextPuzzle if is_numbered => {
                self.start_puzzle(self.progress.solved.next(play.puzzle()), context)
            }
            Command::NextPuzzle => {
                self.protect_game(context);
                self.table.set_random_puzzle();
            }
            Command::ListPuzzles => {
                let unsolved = play
                    .puzzle()
                    .filter(|&puzzle| !self.progress.solved.has(puzzle));
                self.puzzles = Some(PuzzlePage::new(
                    unsolved.unwrap_or(self.progress.solved.next(play.puzzle())),
                ));
                self.table.stage_mut().settle();
            }
        }
    }

    fn click(&mut self, index: usize, context: &mut Context) {
        if self.platform.device.has_touch() {
            self.table.stage_mut().set_hover(None);
        }
        let is_own_turn = !self.table.computer().is_to_move(self.table.play());
        if is_own_turn && self.table.click(index, context.effects) {
            self.after_move(context);
        }
    }

    fn after_move(&mut self, context: &mut Context) {
        self.table
            .record(&mut self.progress, Rules::of(context.edition));
        context.commit();
    }

    /// Comes before a new game. In bonus mode, undo can bring the unfinished one back.
    fn protect_game(&self, context: &mut Context) {
        let play = self.table.play();
        if play.is_bonus()
            && play.is_worth_keeping()
            && context.edition.has(Change::NewGameCanBeUndone)
        {
            context.begin_replacement(&|space| self.store(space));
        }
    }

    fn new_game(&mut self, size: u8, context: &mut Context) {
        self.protect_game(context);
        self.table.start(size);
    }

    fn start_puzzle(&mut self, puzzle: Puzzle, context: &mut Context) {
        self.protect_game(context);
        self.table.start_puzzle(puzzle);
    }

    /// Before the first move it goes back to the game that this one covers, or out of a puzzle.
    fn undo(&mut self, context: &mut Context) {
        if context.edition.has(Change::NewGameCanBeUndone)
            && let Some(covered) = context.cancel_replacement()
        {
            self.load(covered);
            self.table.interrupt();
        } else if !self.table.undo() {
            return self.table.leave_puzzle();
        }
        context.effects.play(Sound::BACK);
    }

    fn enter_bonus(&mut self) {
        if !self.table.play().is_bonus() {
            self.table.toggle_bonus(&self.platform);
        }
    }
}

fn check_setup(
    setup: &Setup,
    has_computer: bool,
) -> Result<(Option<u8>, Option<Puzzle>), SetupError> {
    if !has_computer && (setup.opponent.is_some() || setup.puzzle.is_some()) {
        return Err(SetupError::LeftOut("the computer players"));
    }
    let size = |asked| {
        SIZES
            .step_by(2)
            .find(|&size| u32::from(size) == asked)
            .ok_or(SetupError::RowSize(asked))
    };
    let puzzle = |asked| {
        Puzzle::numbered(asked).ok_or(SetupError::Puzzle {
            asked,
            last: puzzles::COUNT as u32,
        })
    };
    Ok((
        setup.size.map(size).transpose()?,
        setup.puzzle.map(puzzle).transpose()?,
    ))
}

impl Controls for Connect4 {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        let Some(page) = &mut self.puzzles else {
            self.obey(
                controls::command(action, &self.table, context.edition, &self.platform)?,
                context,
            );
            return None;
        };
        context.effects.play(menu_sound(action));
        if let Outcome::Play(puzzle) = page.act(action, &self.platform)? {
            self.start_puzzle(puzzle, context);
        }
        self.puzzles = None;
        None
    }

    fn pauses_on(&self, action: Action) -> bool {
        action.is_menu() && self.puzzles.is_none()
    }
}

impl Timed for Connect4 {
    fn tick(&mut self, context: &mut Context) {
        if self.puzzles.is_none() && self.table.advance(context.budget, context.effects) {
            self.after_move(context);
        }
    }

    fn wake(&self, _: &Held) -> Wake {
        if self.puzzles.is_some() {
            Wake::Never
        } else {
            self.table.wake()
        }
    }

    fn suspend(&mut self) {
        self.table.stage_mut().settle();
        self.table.stage_mut().set_hover(None);
    }
}

impl SetUp for Connect4 {
    fn set_up(
        &mut self,
        setup: &Setup,
        _: &mut Context,
    ) -> Result<Option<Replacement>, SetupError> {
        let (size, puzzle) = check_setup(setup, self.platform.has_computer())?;
        let replaces = (size.is_some() || puzzle.is_some()) && self.table.play().is_worth_keeping();
        self.puzzles = None;
        if let Some(size) = size {
            self.table.start(size);
        }
        if let Some(skill) = setup.opponent {
            self.enter_bonus();
            self.table.play_against(skill);
        }
        if let Some(puzzle) = puzzle {
            self.enter_bonus();
            self.table.start_puzzle(puzzle);
        }
        Ok(replaces.then_some(Replacement {
            is_destructive: true,
            record: None,
            category: None,
        }))
    }
}

impl Lifecycle for Connect4 {
    fn restart_would_be(&self) -> Restart {
        Restart::Harmless
    }

    fn restart(&mut self, context: &mut Context) {
        let play = self.table.play();
        match play.puzzle() {
            Some(puzzle) => self.table.start_puzzle(puzzle),
            // One from an older save has no number, and goes back to its start by its moves.
            None if play.is_puzzle() && context.edition.has(Change::NumberedPuzzles) => {
                while self.table.undo() {}
            }
            None => self.new_game(play.size(), context),
        }
    }
}

impl Options for Connect4 {
    type Line = MenuLine;

    fn lines(&self, _: Offer) -> Lines<MenuLine> {
        controls::menu_lines(&self.table, &self.platform)
    }

    fn pick(&mut self, line: MenuLine, pick: Pick, context: &mut Context) {
        let command = match (line, pick) {
            (MenuLine::Size, Pick::Step(step)) => Command::Resize(step),
            (MenuLine::Opponent, Pick::Step(step)) => Command::ChangeOpponent(step),
            (MenuLine::Choice(Command::NextPuzzle), _)
                if !context.edition.has(Change::NumberedPuzzles) =>
            {
                self.protect_game(context);
                return self.table.set_random_puzzle_soon();
            }
            (MenuLine::Choice(command), _) => command,
            (_, Pick::Choose) => return,
        };
        self.obey(command, context);
    }
}

impl Appearance for Connect4 {
    fn draw(&self, canvas: &mut Canvas, _: &Records) {
        match &self.puzzles {
            Some(page) => page.draw(canvas, self.progress.solved),
            None => View {
                table: &self.table,
                progress: Some(&self.progress),
            }
            .draw(canvas),
        }
    }

    fn hints(&self) -> HintBar {
        match self.puzzles {
            Some(_) => PuzzlePage::hints(&self.platform),
            None => HintBar::new(
                self.table.stage().layout().hints,
                controls::hints(&self.table, &self.platform),
            ),
        }
    }

    fn warning_line(&self) -> Option<Rect> {
        self.puzzles
            .is_none()
            .then_some(self.table.stage().layout().warning)
    }
}

impl Store for Connect4 {
    fn store(&self, space: &mut [u8]) -> Result<usize, TooLarge> {
        let table = &self.table;
        save::write(
            table.play(),
            table.stage().cursor().index,
            table.computer().opponent(),
            self.progress,
            space,
        )
    }

    fn load(&mut self, chunk: Chunk) {
        if let Some(Saved {
            play,
            cursor,
            opponent,
            progress,
        }) = save::read(chunk)
        {
            self.table.load(play, cursor, opponent, &self.platform);
            self.progress = progress;
        }
    }

    #[cfg(feature = "script")]
    fn take_up(&mut self, news: News, context: &mut Context) -> bool {
        use super::merge::unfinished;

        let (Some(old), Some(new)) = (save::read(news.old), save::read(news.new)) else {
            return false;
        };
        self.progress = new.progress;
        if let Some(replacement) = context.replacement {
            replacement.is_destructive = new.play.is_unfinished();
        } else if unfinished(&old.play) != unfinished(&new.play) {
            self.load(news.new);
            self.after_restore(news.new, context.records, context.edition);
        }
        false
    }

    fn card_facts(&self) -> CardFacts {
        let beaten = self
            .progress
            .strongest_beaten()
            .map_or(0, |skill| skill as u8 + 1);
        CardFacts {
            is_waiting: self.table.play().is_unfinished(),
            figures: [beaten, self.progress.solved.count()],
        }
    }

    fn after_restore(&mut self, _: Chunk, _: &mut Records, edition: Edition) {
        self.table.interrupt();
        let (play, cursor) = (self.table.play(), self.table.stage().cursor().index);
        let size = play.chosen_size();
        if play.is_bonus() && !play.is_unfinished() && edition.has(Change::ReopensInStandardMode) {
            self.table.toggle_bonus(&self.platform);
            return self.table.start(size);
        }
        // The bookmark's round was dealt for the first size, and for two people.
        let needs_a_deal = size != FIRST_SIZE || self.table.computer().opponent().is_some();
        if needs_a_deal && !play.is_begun() {
            self.table.start(size);
            self.table.stage_mut().put_cursor(cursor);
        }
    }
}

impl Persistent for Connect4 {
    type Bookmark = TableState;
    type Records = ();

    fn first_bookmark(platform: Platform, seed: u64) -> TableState {
        TableState::new(&platform, seed)
    }

    fn bookmark(&self) -> TableState {
        self.table.state()
    }

    fn new(platform: Platform, state: &TableState) -> Self {
        Connect4 {
            platform,
            table: Table::new(Layout::new(&platform, false), state),
            progress: Progress::default(),
            puzzles: None,
        }
    }

    fn check(state: &TableState, setup: &Setup) -> Result<(), SetupError> {
        check_setup(setup, state.has_computer()).map(drop)
    }
}

impl Report for Connect4 {
    fn report<M: SerializeMap>(&self, _: &Records, fields: &mut M) -> Result<(), M::Error> {
        fields.serialize_entry(
            "page",
            if self.puzzles.is_some() {
                "puzzles"
            } else {
                "play"
            },
        )?;
        report::write(&self.table, &self.progress, fields)
    }
}
