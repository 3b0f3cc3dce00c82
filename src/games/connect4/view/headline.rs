//! The words over a game in bonus mode: how it has ended, and what it counts for.

use crate::{
    engine::text::{Label, label},
    games::connect4::{
        play::Scoring,
        playfield::{Ending, Playfield},
        progress::Progress,
        puzzles::{COUNT as PUZZLES, Puzzle},
        rules::Side,
        texts,
    },
};

pub fn of(ending: Ending, name_of: impl Fn(Side) -> &'static str) -> Label {
    label!(
        "{}",
        match ending {
            Ending::PersonWins => texts::PERSON_WINS,
            Ending::ComputerWins => texts::COMPUTER_WINS,
            Ending::Wins(side) => return label!("{} wins", name_of(side)),
            Ending::Draw => "A draw",
            Ending::Solved => "Solved!",
            Ending::WinIsGone => "The win is gone",
        }
    )
}

/// What is unusual about a game or its result, if anything is: in full, and then shorter.
pub fn remark(playfield: &Playfield, progress: &Progress) -> Option<[Label; 2]> {
    let (play, solved) = (playfield.play(), progress.solved.count());
    let has_opponent = playfield
        .seated_opponent()
        .or(playfield.computer().opponent())
        .is_some();
    let was_helped = play.was_hinted
        && matches!(
            playfield.ending(),
            Some(Ending::PersonWins | Ending::Solved)
        );
    let [long, short] = match (play.puzzle().map(Puzzle::number), playfield.tallied_skill()) {
        _ if was_helped => [
            "Helped by a hint. Now try it without one.",
            "Helped by a hint",
        ],
        (Some(number), _) => {
            return Some([
                label!("{solved} of {PUZZLES} solved"),
                label!("Puzzle {number}, {solved} of {PUZZLES} solved"),
            ]);
        }
        _ if play.is_puzzle() => ["A puzzle from an older save", "A puzzle"],
        _ if !playfield.computer().is_built_in() => ["Two players"; 2],
        _ if play.scoring == Scoring::Void && has_opponent => [
            "This game was altered, and does not count",
            "Does not count",
        ],
        (_, None) if has_opponent => [
            "The computer never moved: this does not count",
            "Does not count",
        ],
        (_, None) => [
            "Two players. Choose an opponent to play alone.",
            "Two players",
        ],
        (_, Some(skill)) if Some(skill) != playfield.chosen_opponent() => {
            let words = label!("It counts against {}", skill.name());
            return Some([words.clone(), words]);
        }
        (_, Some(_)) => return None,
    };
    Some([label!("{long}"), label!("{short}")])
}
