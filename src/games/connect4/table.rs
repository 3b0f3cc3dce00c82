//! The game on screen and the one that waits, and how a new game or a puzzle takes its turn without a loss.

use super::{
    kept::Context,
    play::{FIRST_SIZE, Play},
    playfield::{Ending, Match, Playfield},
    progress::Progress,
    puzzles::Puzzle,
    save::Saved,
    solver::Skill,
    texts,
};
use crate::{
    engine::{platform::Platform, sound::Sound, widgets::Notice},
    game::Cover,
};

pub struct Table {
    pub playfield: Playfield,
    pub progress: Progress,
    /// The ordinary game while a numbered puzzle is shown, and otherwise the last such puzzle.
    waiting: Option<Match>,
    last_opponent: Option<Skill>,
}

impl Table {
    pub fn new(playfield: Playfield) -> Self {
        Table {
            playfield,
            progress: Progress::default(),
            waiting: None,
            last_opponent: None,
        }
    }

    pub fn save(&self) -> Saved {
        Saved {
            shown: self.playfield.to_match(),
            cursor: self.playfield.visuals().cursor().index,
            waiting: self.waiting.clone(),
            last_opponent: self.last_opponent,
            progress: self.progress,
        }
    }

    pub fn load(&mut self, saved: Saved, platform: &Platform) {
        self.playfield.load(saved.shown, saved.cursor, platform);
        (self.waiting, self.last_opponent, self.progress) =
            (saved.waiting, saved.last_opponent, saved.progress);
    }

    /// Follows `load`, for a game that this run has not been playing.
    pub fn reopen(&mut self, platform: &Platform) {
        self.playfield.interrupt();
        if self.playfield.rules().reopens_in_standard_mode && self.leave_finished_bonus(platform) {
            return;
        }
        let (play, cursor) = (
            self.playfield.play(),
            self.playfield.visuals().cursor().index,
        );
        let size = play.chosen_size();
        // The round that was kept was dealt for the first size, and for two people.
        let needs_a_deal = size != FIRST_SIZE || self.playfield.computer().opponent().is_some();
        if needs_a_deal && !play.is_begun() {
            self.playfield.start(size);
            self.playfield.visuals_mut().put_cursor(cursor);
        }
    }

    /// Goes to standard mode, unless there is a bonus game to go on with. Says whether it has dealt anew.
    pub fn leave_finished_bonus(&mut self, platform: &Platform) -> bool {
        if !self.playfield.play().is_unfinished() {
            self.put_puzzle_aside(platform);
        }
        let play = self.playfield.play();
        let (size, is_finished) = (play.chosen_size(), play.is_bonus() && !play.is_unfinished());
        if is_finished {
            self.playfield.toggle_bonus(platform);
            self.playfield.start(size);
        }
        is_finished
    }

    pub fn after_move(&mut self, context: &mut Context) {
        self.playfield.record(&mut self.progress);
        context.notice.dismiss_if_good();
        context.commit();
    }

    /// Whether a new ordinary game would cost the player one.
    pub fn has_a_game_to_lose(&self) -> bool {
        self.games().any(Play::is_worth_keeping)
    }

    /// The one on screen, and then the one that waits.
    fn games(&self) -> impl Iterator<Item = &Play> {
        [self.playfield.play()]
            .into_iter()
            .chain(self.waiting.iter().map(|game| &game.play))
    }

    /// From here until the first move, undo brings all back as it is now.
    pub fn cover(&self, cover: Cover, context: &mut Context) {
        // An earlier cover stays, unless the game with moves in it is still here, and so is what undo should give.
        if self
            .games()
            .any(|play| play.is_worth_keeping() && play.has_moves())
        {
            *context.cover = None;
        }
        context.cover(&self.save(), cover);
    }

    /// Comes before a new ordinary game.
    pub fn protect_game(&self, context: &mut Context) {
        let rules = self.playfield.rules();
        match self.playfield.play().is_bonus() {
            _ if !self.has_a_game_to_lose() => self.protect_puzzle(context),
            true if rules.new_game_can_be_undone => self.cover(Cover::Replaces, context),
            // A warning would hide standard mode's title.
            false if rules.standard_game_can_be_undone => {
                self.cover(Cover::Keeps, context);
                // A compact screen says it in the place of its hints.
                if !context.platform.metrics.is_compact() {
                    *context.notice = Notice::advice(texts::how_to_go_back(context.platform));
                }
            }
            _ => {}
        }
    }

    /// Comes before a puzzle is left, or begun again.
    pub fn protect_puzzle(&self, context: &mut Context) {
        let play = self.playfield.play();
        if self.playfield.rules().keeps_game_and_puzzle
            && play.numbered().is_some()
            && !play.is_over()
        {
            self.cover(Cover::Keeps, context);
        }
    }

    pub fn new_game(&mut self, size: u8, context: &mut Context) {
        self.protect_game(context);
        self.start(size, context.platform);
    }

    /// An ordinary game, in the place of any other.
    pub fn start(&mut self, size: u8, platform: &Platform) {
        self.put_puzzle_aside(platform);
        self.playfield.start(size);
    }

    pub fn restart(&mut self, context: &mut Context) {
        let play = self.playfield.play();
        match play.puzzle() {
            Some(puzzle) => self.replace_puzzle(puzzle, context),
            // One that was found at random has no number, and goes back to its start by its moves.
            None if play.is_puzzle() && self.playfield.rules().has_numbered_puzzles => {
                while self.playfield.undo() {}
            }
            None => self.new_game(play.size(), context),
        }
    }

    /// Before the first move it goes back to the game that this one covers, or out of a puzzle.
    pub fn undo(&mut self, context: &mut Context) {
        if self.playfield.rules().new_game_can_be_undone
            && let Some(covered) = context.uncover()
        {
            self.load(covered, context.platform);
            self.playfield.interrupt();
            context.notice.dismiss_if_good();
        } else if !self.playfield.undo() {
            return self.leave_puzzle(context.platform);
        }
        context.effects.play(Sound::BACK);
    }

    pub fn toggle_bonus(&mut self, platform: &Platform) {
        let was_bonus = self.playfield.play().is_bonus();
        self.put_puzzle_aside(platform);
        if self.playfield.play().is_bonus() == was_bonus {
            self.playfield.toggle_bonus(platform);
        }
    }

    pub fn change_opponent(&mut self, step: i32, platform: &Platform) {
        self.put_puzzle_aside(platform);
        self.playfield.enter_bonus(platform);
        self.playfield.change_opponent(step);
        self.last_opponent = self.playfield.chosen_opponent();
    }

    /// The one to play when none is named. From the start `perfect` cannot be beaten, so nobody is given it unasked.
    pub fn usual_opponent(&self) -> Skill {
        let last = self
            .last_opponent
            .filter(|_| self.playfield.rules().remembers_the_opponent);
        last.unwrap_or(
            self.progress
                .strongest_beaten()
                .map_or(Skill::Easy, |_| Skill::Normal),
        )
    }

    /// The computer joins an unfinished game, or else begins a new one.
    pub fn play_against(&mut self, skill: Skill, platform: &Platform) {
        self.put_puzzle_aside(platform);
        self.playfield.enter_bonus(platform);
        self.playfield.play_against(skill);
        self.last_opponent = Some(skill);
    }

    /// A new game against the computer, which covers any other.
    pub fn start_against(&mut self, skill: Skill, context: &mut Context) {
        if self.has_a_game_to_lose() {
            self.cover(Cover::Replaces, context);
        }
        self.play_against(skill, context.platform);
        self.playfield.start(self.playfield.play().size());
    }

    /// Goes on with the game against the computer, or else begins one.
    pub fn go_to_the_computer(&mut self, context: &mut Context) {
        self.put_puzzle_aside(context.platform);
        if self.playfield.computer().opponent().is_none() || !self.playfield.play().is_unfinished()
        {
            self.start_against(self.usual_opponent(), context);
        }
    }

    /// Goes on with the puzzle that was left, or else begins the next.
    pub fn go_to_the_puzzles(&mut self, context: &mut Context) {
        self.open_puzzle(self.puzzle_to_offer(), context);
    }

    /// The one that was left unfinished, or else the first unsolved one after it.
    pub fn puzzle_to_offer(&self) -> Puzzle {
        let last = self
            .games()
            .find_map(|play| Some((play.puzzle()?, play.is_over())));
        match last {
            Some((puzzle, false)) if self.playfield.rules().keeps_game_and_puzzle => puzzle,
            Some((puzzle, _)) if !self.progress.solved.has(puzzle) => puzzle,
            _ => self.progress.solved.next(last.map(|(puzzle, _)| puzzle)),
        }
    }

    pub fn next_puzzle(&mut self, context: &mut Context) {
        match self.playfield.play().puzzle() {
            Some(puzzle) => self.replace_puzzle(self.progress.solved.next(Some(puzzle)), context),
            None => self.go_to_the_puzzles(context),
        }
    }

    /// It goes on where it was, if it is the one that was left unfinished.
    pub fn open_puzzle(&mut self, puzzle: Puzzle, context: &mut Context) {
        if !self.playfield.rules().keeps_game_and_puzzle {
            self.protect_game(context);
            return self.playfield.start_puzzle(puzzle, context.platform);
        }
        self.put_game_aside(context.platform);
        let can_go_on =
            !self.playfield.play().is_over() && self.playfield.ending() != Some(Ending::WinIsGone);
        if self.playfield.play().puzzle() != Some(puzzle) || !can_go_on {
            self.replace_puzzle(puzzle, context);
        }
    }

    /// Back to an ordinary game, if this is a numbered puzzle.
    pub fn leave_puzzle(&mut self, platform: &Platform) {
        self.put_puzzle_aside(platform);
        self.playfield.leave_puzzle();
    }

    fn replace_puzzle(&mut self, puzzle: Puzzle, context: &mut Context) {
        if self.playfield.play().has_moves() {
            self.protect_puzzle(context);
        }
        self.playfield.start_puzzle(puzzle, context.platform);
    }

    /// Shows the game that waits, or a new one, in the place of a numbered puzzle.
    fn put_puzzle_aside(&mut self, platform: &Platform) {
        if self.playfield.play().numbered().is_none()
            || !self.playfield.rules().keeps_game_and_puzzle
        {
            return;
        }
        let game = self.waiting.replace(self.playfield.to_match());
        match game.filter(|game| game.play.is_worth_keeping()) {
            Some(game) => self.show(game, platform),
            None => self.playfield.leave_puzzle(),
        }
    }

    /// Shows the puzzle that waits, if one does, in the place of an ordinary game.
    fn put_game_aside(&mut self, platform: &Platform) {
        if self.playfield.play().numbered().is_some() {
            return;
        }
        let (size, opponent) = (
            self.playfield.play().size(),
            self.playfield.chosen_opponent(),
        );
        let game = Some(self.playfield.to_match()).filter(|game| game.play.is_worth_keeping());
        let puzzle = core::mem::replace(&mut self.waiting, game);
        if let Some(mut puzzle) = puzzle.filter(|it| it.play.numbered().is_some()) {
            puzzle.play.choose_for_later(size, opponent);
            self.show(puzzle, platform);
        }
    }

    fn show(&mut self, game: Match, platform: &Platform) {
        self.playfield.load(game, 0, platform);
        self.playfield.interrupt();
        self.playfield.visuals_mut().settle();
    }
}
