//! What the status line says.

use super::{
    playfield::Playfield,
    round::{Outcome, Prompt},
    rules::Illegal,
    solver::Verdict,
    texts::{COMPUTER_WINS, PERSON_WINS},
};
use crate::engine::text::{Label, label};

pub fn message(playfield: &Playfield) -> Label {
    let (play, computer) = (playfield.play(), playfield.computer());
    if let Some(advice) = computer.hint() {
        return match advice.verdict {
            Verdict::Win(plies) => label!("Hint: wins in {}", plies.div_ceil(2)),
            Verdict::Loss(plies) => label!("Hint: loses in {}", plies.div_ceil(2)),
            Verdict::Draw => label!("Hint: draws"),
            Verdict::Open => label!("Hint: safe for now"),
        };
    }
    let position = play.position();
    let text = match play.round().prompt() {
        _ if computer.is_to_move(play) => "The computer's turn",
        Prompt::SelectBlock if play.is_puzzle() => match computer.verdict(position) {
            Verdict::Win(plies) => return label!("Puzzle: win in {}", plies.div_ceil(2)),
            _ if play.numbered().is_some() => "The win is gone: retry",
            _ => "The win is gone: undo",
        },
        Prompt::SelectBlock if play.is_bonus() && !position.row.can_be_won() => {
            "Nobody can win with 3 pieces each"
        }
        Prompt::SelectBlock => "Select your 3-piece block",
        Prompt::SelectEnd => "Select end to move block",
        Prompt::Illegal(Illegal::HoldsAnEnd) => "End cannot be in block",
        Prompt::Illegal(Illegal::LacksOwnPiece) => "Block must contain current player",
        Prompt::Refused => "Cannot move illegal selection",
        Prompt::Over(_) if play.is_puzzle() && computer.a_person_has_won(play) => "Puzzle solved!",
        Prompt::Over(Outcome::Won(win)) => match playfield.seated_opponent() {
            Some(opponent) if play.is_bonus() && playfield.rules().has_bonus_screen => {
                match opponent.side == win.side {
                    true => COMPUTER_WINS,
                    false => PERSON_WINS,
                }
            }
            _ => "Game Over!!!!!",
        },
        Prompt::Over(Outcome::Drawn) => "Draw by repetition",
    };
    label!("{text}")
}
