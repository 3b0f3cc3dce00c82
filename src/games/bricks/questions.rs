//! What the player is asked before a game or a level is given up.

use crate::game::{Event, Question};

/// What waits for a yes.
#[derive(Clone, Copy, strum::FromRepr)]
#[repr(u8)]
pub enum Loss {
    SkipLevel,
    EndGame,
    NewGame,
}

const KEEP_PLAYING: &str = "No, keep playing";

pub const RESTART: Question = Question {
    title: "Restart level?",
    note: "Its points will be lost.",
    answers: [KEEP_PLAYING, "Yes, restart it"],
    event: Event::Restart,
};

impl Loss {
    pub const fn question(self) -> &'static Question {
        match self {
            Loss::SkipLevel => &Question {
                title: "Skip level?",
                note: "There is no way back.",
                answers: [KEEP_PLAYING, "Yes, skip it"],
                event: Event::Confirmed(Loss::SkipLevel as u8),
            },
            Loss::EndGame => &Question {
                title: "End game?",
                note: "Its score is recorded.",
                answers: [KEEP_PLAYING, "Yes, end it"],
                event: Event::Confirmed(Loss::EndGame as u8),
            },
            Loss::NewGame => &Question {
                title: "New game?",
                note: "Your unfinished game ends.",
                answers: ["No, keep it", "Yes, start again"],
                event: Event::Confirmed(Loss::NewGame as u8),
            },
        }
    }
}
