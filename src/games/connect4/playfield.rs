//! One row in play, with its animation and its computer player. The game and the demo each have one.

use super::{
    computer::{Computer, Decision},
    edition::Rules,
    layout::Layout,
    play::{FIRST_SIZE, Mode, Numbered, Play, Scoring, deal},
    progress::{GameResult, Progress},
    puzzles::Puzzle,
    rival::{Opponent, Rival},
    round::{Outcome, Prompt, Round},
    rules::{SIZES, Side},
    solver::{COMPUTER, Skill, Solver, Verdict},
    visuals::{Cursor, Visuals},
};
use crate::{
    engine::{
        music::Tune, platform::Platform, random::Random, scheduler::Wake, search::SearchBudget,
        sound::Sound,
    },
    game::{Edition, Effects, InForce},
};

const SLIDE: Sound = Sound::new(&[[60, 40, 4], [64, 40, 4], [67, 40, 4], [72, 60, 3]]);

/// How a game in bonus mode has turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    PersonWins,
    ComputerWins,
    /// Of two people.
    Wins(Side),
    Draw,
    Solved,
    /// A puzzle's, even if play goes on.
    WinIsGone,
}

/// A game with the computer's place in it, apart from any playfield.
#[derive(Clone)]
pub struct Match {
    pub play: Play,
    pub opponent: Option<Opponent>,
}

/// What a playfield keeps while its game is put away.
pub struct PlayfieldState {
    rules: InForce<Rules>,
    pub standard_layout: Layout,
    random: Random,
    /// A save leaves out a round that nobody has touched, or it would outlast `--seed`.
    round: Round,
    computer: Computer,
    shows_cursor: bool,
}

impl PlayfieldState {
    pub fn new(
        platform: &Platform,
        standard_layout: Layout,
        seed: u64,
        rules: InForce<Rules>,
        solver: Option<&'static Solver>,
    ) -> Self {
        let mut random = Random::stream(seed, "connect4");
        PlayfieldState {
            rules,
            standard_layout,
            round: deal(FIRST_SIZE, &mut random),
            random,
            computer: Computer::new(solver, Random::stream(seed, "connect4 opponent")),
            shows_cursor: platform.device.has_pad() || !platform.device.has_pointer(),
        }
    }

    pub const fn has_computer(&self) -> bool {
        self.computer.is_built_in()
    }
}

pub struct Playfield {
    rules: InForce<Rules>,
    /// It is kept, since a board has no time to wrap its small print as a page opens.
    standard_layout: Layout,
    /// Decides who moves first.
    random: Random,
    play: Play,
    visuals: Visuals,
    computer: Computer,
    /// In a puzzle. It takes a search, so it is kept from one move to the next.
    is_win_gone: bool,
    /// Whether undo would bring back a game that this one covers.
    pub is_covering: bool,
}

impl Playfield {
    pub fn new(state: &PlayfieldState) -> Self {
        Playfield {
            rules: state.rules,
            standard_layout: state.standard_layout,
            is_covering: false,
            random: state.random.clone(),
            play: Play::new(state.round.clone(), None, Mode::Standard),
            visuals: Visuals::new(
                state.standard_layout,
                Cursor {
                    index: 0,
                    is_shown: state.shows_cursor,
                },
            ),
            computer: state.computer.clone(),
            is_win_gone: false,
        }
    }

    /// `normal` against `easy`, with nobody at the controls.
    pub fn for_demo(platform: &Platform, seed: u64) -> Self {
        let mut state = PlayfieldState::new(
            platform,
            Layout::for_demo(platform),
            seed,
            InForce::under(Edition::default()),
            Some(&COMPUTER),
        );
        state.shows_cursor = false;
        let mut playfield = Playfield::new(&state);
        let (skill, side) = (Skill::Normal, state.round.position.player);
        playfield.play.toggle_bonus();
        playfield
            .computer
            .set_opponent(Some(Opponent { skill, side }));
        playfield.computer.stand_in_for_the_person(Skill::Easy);
        playfield
    }

    pub fn state(&self) -> PlayfieldState {
        PlayfieldState {
            rules: self.rules,
            standard_layout: self.standard_layout,
            random: self.random.clone(),
            round: self.play.round().clone(),
            computer: self.computer.clone(),
            shows_cursor: self.visuals.cursor().is_shown,
        }
    }

    /// Takes up a stored game. One that nobody has touched gives way to this run's deal.
    pub fn load(
        &mut self,
        Match { mut play, opponent }: Match,
        cursor: usize,
        platform: &Platform,
    ) {
        if !play.is_begun() && play.size() == self.play.size() {
            play.start(self.play.round().clone());
        }
        if !self.computer.is_built_in() {
            play.end_puzzle();
        }

        self.visuals.put_cursor(cursor);
        self.computer.set_opponent(opponent);
        self.play = play;
        self.lay_out(platform);
        self.judge_puzzle();
    }

    pub fn to_match(&self) -> Match {
        Match {
            play: self.play.clone(),
            opponent: self.computer.opponent(),
        }
    }

    pub const fn rules(&self) -> InForce<Rules> {
        self.rules
    }

    pub const fn play(&self) -> &Play {
        &self.play
    }

    pub const fn visuals(&self) -> &Visuals {
        &self.visuals
    }

    pub const fn visuals_mut(&mut self) -> &mut Visuals {
        &mut self.visuals
    }

    pub const fn computer(&self) -> &Computer {
        &self.computer
    }

    /// The opponent of the next ordinary game.
    pub fn chosen_opponent(&self) -> Option<Skill> {
        self.play
            .numbered()
            .map_or(self.computer.skill(), |numbered| numbered.opponent)
    }

    /// Who sits across from the person. A finished game keeps its own, whoever is chosen for the next.
    pub fn seated_opponent(&self) -> Option<Opponent> {
        match self.play.is_over() && !self.play.is_puzzle() {
            true => self.play.rival.0,
            false => self.computer.opponent(),
        }
    }

    /// The opponent whose tally this game is for.
    pub fn tallied_skill(&self) -> Option<Skill> {
        let seated = self.seated_opponent()?.skill;
        Some(self.play.rival.0.map_or(seated, |it| it.skill.min(seated)))
    }

    /// It waits for the last block to land.
    pub fn ending(&self) -> Option<Ending> {
        Some(match (self.play.round().outcome, self.seated_opponent()) {
            _ if !self.play.is_bonus() || self.visuals.slide().is_some() => return None,
            _ if self.play.is_puzzle() && self.is_win_gone => Ending::WinIsGone,
            (None, _) => return None,
            _ if self.play.is_puzzle() => Ending::Solved,
            (Some(Outcome::Drawn), _) => Ending::Draw,
            (Some(Outcome::Won(win)), None) => Ending::Wins(win.side),
            (Some(Outcome::Won(win)), Some(it)) if it.side == win.side => Ending::ComputerWins,
            (Some(Outcome::Won(_)), Some(_)) => Ending::PersonWins,
        })
    }

    pub fn wake(&self) -> Wake {
        Wake::while_moving(self.visuals.is_moving()).min(self.computer.wake(&self.play))
    }

    /// One tick. Says whether the computer made a move.
    pub fn advance(&mut self, budget: SearchBudget, effects: &mut Effects) -> bool {
        self.visuals.tick();
        if self.visuals.slide().is_some() {
            return false;
        }
        match self.computer.tick(&self.play, budget) {
            Some(Decision::Move(end)) => return self.click(end, effects),
            Some(Decision::Select(center)) => {
                self.play.point_at(center);
                effects.play(Sound::STEP);
            }
            Some(Decision::Hint(center)) => {
                self.play.point_at(center);
                self.play.was_hinted = true;
                effects.play(Sound::HINT);
            }
            Some(Decision::SetPuzzle) => self.set_random_puzzle(),
            None => {}
        }
        false
    }

    /// Says whether the click made a move.
    pub fn click(&mut self, index: usize, effects: &mut Effects) -> bool {
        let (before, was_win_gone) = (self.play.position().row, self.is_win_gone);
        self.visuals.end_slide();
        self.computer.forget();
        let Some(made) = self.play.click(index) else {
            effects.play(match self.play.round().prompt() {
                Prompt::Over(_) => None,
                Prompt::SelectEnd => Some(Sound::STEP),
                _ => Some(Sound::REFUSE),
            });
            return false;
        };
        self.judge_puzzle();
        if self.play.is_bonus() {
            self.visuals.start_slide(before, made);
        }
        if self.computer.a_person_has_won(&self.play) {
            self.visuals.celebrate();
            effects.play_jingle(Tune::WIN);
        }
        effects.play(match self.play.is_over() {
            true if self.computer.a_person_has_won(&self.play) => Sound::WIN,
            true => Sound::LOSE,
            false if self.is_win_gone && !was_win_gone => Sound::REFUSE,
            false => SLIDE,
        });
        true
    }

    /// Follows each move, and adds a game that it has ended to `progress`.
    pub fn record(&mut self, progress: &mut Progress) {
        match self.rules.counts_against_the_weakest {
            true => self.follow_rival(),
            false => self.play.rival = Rival(self.computer.opponent()),
        }
        let (Some(outcome), Some(opponent)) = (self.play.round().outcome, self.seated_opponent())
        else {
            return;
        };
        let result = match outcome {
            Outcome::Drawn => GameResult::Drawn,
            Outcome::Won(win) if win.side == opponent.side => GameResult::Lost,
            Outcome::Won(_) => GameResult::Won,
        };
        if let (Some(puzzle), GameResult::Won) = (self.play.puzzle(), result) {
            progress.solve(puzzle, self.play.was_hinted);
        }
        if !self.play.is_puzzle() && self.play.scoring == Scoring::Open {
            progress.count(opponent.skill, result, self.play.was_hinted);
            self.play.scoring = Scoring::Counted;
        }
    }

    fn follow_rival(&mut self) {
        let Some(before) = self.play.history().last() else {
            return;
        };
        let mover = self
            .computer
            .opponent()
            .filter(|it| it.side == before.player);
        // No first move wins by force, so only two people can have brought the computer to this.
        let was_handed_a_loss = mover.is_some()
            && self.play.rival.0.is_none()
            && matches!(self.computer.verdict(before), Verdict::Loss(_));
        let is_fair = self
            .play
            .rival
            .follow(before.player, mover.map(|it| it.skill));
        if !is_fair || (was_handed_a_loss && !self.play.is_puzzle()) {
            self.play.void();
        }
    }

    /// Against the computer, back to the player's own turn. Says whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let mut has_undone = false;
        while (!has_undone || self.computer.is_to_move(&self.play)) && self.play.undo() {
            has_undone = true;
            self.computer.forget();
            self.visuals.settle();
        }
        self.judge_puzzle();
        has_undone
    }

    /// An ordinary game, against the chosen opponent.
    pub fn start(&mut self, size: u8) {
        self.computer
            .choose_opponent(self.chosen_opponent(), &self.play);
        self.play.start(deal(size, &mut self.random));
        self.computer.move_second(self.play.position());
        self.visuals.settle();
        self.visuals.put_cursor(0);
    }

    /// Back to an ordinary game, if this is a numbered puzzle.
    pub fn leave_puzzle(&mut self) {
        if let Some(numbered) = self.play.numbered() {
            self.start(numbered.size);
        }
    }

    /// A hint counts against a second try too, until the puzzle is solved.
    pub fn start_puzzle(&mut self, puzzle: Puzzle, platform: &Platform) {
        let is_solved = self.computer.a_person_has_won(&self.play);
        let was_hinted = self.play.was_hinted && self.play.puzzle() == Some(puzzle) && !is_solved;
        let numbered = Numbered {
            puzzle,
            size: self.play.chosen_size(),
            opponent: self.chosen_opponent(),
        };
        self.play.start_puzzle(puzzle.position(), Some(numbered));
        self.play.was_hinted = was_hinted;
        self.lay_out(platform);
        self.computer.defend(puzzle.position());
        self.visuals.settle();
        self.visuals.put_cursor(0);
        self.is_win_gone = false;
    }

    /// Where puzzles are not numbered.
    pub fn set_random_puzzle(&mut self) {
        // Nobody can win on the shortest row.
        let is_shortest = self.play.size() == *SIZES.start();
        self.start(if is_shortest {
            FIRST_SIZE
        } else {
            self.play.size()
        });
        if let Some(position) = self.computer.set_puzzle(self.play.position()) {
            self.play.start_puzzle(position, None);
            self.is_win_gone = false;
        }
    }

    pub const fn set_random_puzzle_soon(&mut self) {
        self.computer.set_puzzle_soon();
    }

    pub fn toggle_bonus(&mut self, platform: &Platform) {
        self.leave_puzzle();
        self.play.toggle_bonus();
        self.computer.dismiss_opponent();
        self.lay_out(platform);
    }

    pub fn enter_bonus(&mut self, platform: &Platform) {
        if !self.play.is_bonus() {
            self.toggle_bonus(platform);
        }
    }

    pub fn change_opponent(&mut self, step: i32) {
        self.leave_puzzle();
        self.computer.change_opponent(step, &self.play);
        // A finished game has no side to move, and an undo must give the person their own side back.
        if let Some(rival) = self.play.rival.0
            && self.play.is_over()
            && self.rules.counts_against_the_weakest
        {
            self.computer.take_side(rival.side);
        }
        self.play.end_puzzle();
    }

    /// It must be in bonus mode. An unfinished game goes on, and a finished one gives way to a new one.
    pub fn play_against(&mut self, skill: Skill) {
        if self.play.is_over() || self.play.numbered().is_some() {
            self.start(self.play.chosen_size());
        }
        self.computer.choose_opponent(Some(skill), &self.play);
        self.play.end_puzzle();
    }

    /// Gives the computer the numbers by which it chooses among equal moves.
    pub const fn set_computers_random(&mut self, random: Random) {
        self.computer.set_random(random);
    }

    pub fn seat(&mut self, opponent: Opponent) {
        self.computer.set_opponent(Some(opponent));
    }

    pub fn ask_for_hint(&mut self) {
        self.computer.ask_for_hint(&self.play);
    }

    /// Drops what the computer had worked out.
    pub const fn interrupt(&mut self) {
        self.computer.forget();
    }

    pub fn switch_player(&mut self) {
        self.play.switch_player();
        self.interrupt();
    }

    pub fn recolor_selection(&mut self) {
        self.play.recolor_selection();
        self.interrupt();
    }

    /// A block that is sliding goes on.
    pub fn resize(&mut self, platform: &Platform) {
        self.standard_layout = Layout::new(platform, false);
        self.visuals.set_layout(self.layout_of_the_mode(platform));
    }

    fn lay_out(&mut self, platform: &Platform) {
        self.visuals.set_layout(self.layout_of_the_mode(platform));
        self.visuals.end_slide();
    }

    fn layout_of_the_mode(&self, platform: &Platform) -> Layout {
        match self.play.is_bonus() {
            true => Layout::for_bonus_mode(self.rules, platform),
            false => self.standard_layout,
        }
    }

    fn judge_puzzle(&mut self) {
        self.is_win_gone = self.play.is_puzzle() && self.computer.has_escaped(&self.play);
    }
}
