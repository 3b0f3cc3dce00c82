//! The words over a game in bonus mode: how it has ended, and what it counts for.

use crate::{
    engine::text::{Label, label},
    games::connect4::{
        play::Scoring,
        playfield::{Ending, Playfield},
        progress::Progress,
        puzzles::{COUNT as PUZZLES, Puzzle},
        rules::Side,
    },
};

pub fn of(ending: Ending, name_of: impl Fn(Side) -> &'static str) -> Label {
    label!(
        "{}",
        match ending {
            Ending::PersonWins => "You win",
            Ending::ComputerWins => "The computer wins",
            Ending::Wins(side) => return label!("{} wins", name_of(side)),
            Ending::Draw => "A draw",
            Ending::Solved => "Solved!",
            Ending::WinIsGone => "The win is gone",
        }
    )
}

/// What stands under the headline: in full, and then shorter.
pub fn caption(playfield: &Playfield, progress: &Progress) -> [Label; 2] {
    let (play, solved) = (playfield.play(), progress.solved.count());
    let has_opponent = playfield
        .seated_opponent()
        .or(playfield.computer().opponent())
        .is_some();
    match (play.puzzle().map(Puzzle::number), playfield.tallied_skill()) {
        (Some(number), _) if playfield.ending().is_none() => [
            label!("{solved} of {PUZZLES} solved"),
            label!("Puzzle {number} of {PUZZLES}"),
        ],
        (Some(number), _) => [
            label!("Puzzle {number} ({solved} of {PUZZLES} solved)"),
            label!("{solved} of {PUZZLES} solved"),
        ],
        _ if play.is_puzzle() => [label!("A puzzle from an older save"), label!("A puzzle")],
        _ if !playfield.computer().is_built_in() => [label!("Two players"), label!("Two players")],
        _ if play.scoring == Scoring::Void && has_opponent => [
            label!("This game was altered, and does not count"),
            label!("Does not count"),
        ],
        (_, None) if has_opponent => [
            label!("The computer never moved: this does not count"),
            label!("Does not count"),
        ],
        (_, None) => [
            label!("Two players. Choose an opponent to play alone."),
            label!("Two players"),
        ],
        (_, Some(skill)) => {
            let ([won, drawn, lost], name) = (progress.tally(skill), skill.name());
            [
                label!("Against {name}: won {won}, drawn {drawn}, lost {lost}"),
                label!("Won {won}, drawn {drawn}, lost {lost}"),
            ]
        }
    }
}
