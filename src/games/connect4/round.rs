//! One game from its first click to its end: whose turn it is, what is selected, who has won.

use super::rules::{Illegal, Move, Row, Side, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub row: Row,
    pub player: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Win),
    Drawn,
}

/// What the players are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    SelectBlock,
    SelectEnd,
    Illegal(Illegal),
    Refused,
    Over(Outcome),
}

#[derive(Clone, Debug)]
pub struct Round {
    pub position: Position,
    /// The centre of the selected block.
    pub selection: Option<usize>,
    pub outcome: Option<Outcome>,
    /// Whether the last click asked for a move that is not allowed.
    pub refused: bool,
}

impl Round {
    pub const fn at(position: Position) -> Self {
        Round {
            position,
            selection: None,
            outcome: None,
            refused: false,
        }
    }

    pub fn new(size: u8, first: Side) -> Self {
        let row = Row::alternating(size, first);
        Round::at(Position { row, player: first })
    }

    pub fn is_valid(&self) -> bool {
        let row = self.position.row;
        row.is_valid()
            && self
                .selection
                .is_none_or(|center| (1..row.size() - 1).contains(&center))
            && row.win(self.win().map_or(Side::Blue, |win| win.side)) == self.win()
    }

    /// The selection is judged afresh each time, so it can never be out of date.
    pub fn verdict(&self) -> Option<Result<(), Illegal>> {
        let Position { row, player } = self.position;
        self.selection.map(|center| row.judge(center, player))
    }

    pub fn prompt(&self) -> Prompt {
        match (self.outcome, self.verdict()) {
            (Some(outcome), _) => Prompt::Over(outcome),
            _ if self.refused => Prompt::Refused,
            (_, None) => Prompt::SelectBlock,
            (_, Some(Ok(()))) => Prompt::SelectEnd,
            (_, Some(Err(why))) => Prompt::Illegal(why),
        }
    }

    pub const fn win(&self) -> Option<Win> {
        match self.outcome {
            Some(Outcome::Won(win)) => Some(win),
            _ => None,
        }
    }

    /// Gives back the move, if the click made one.
    pub fn click(&mut self, index: usize) -> Option<Move> {
        if self.outcome.is_some() {
            return None;
        }
        let Position { row, player } = self.position;
        let Some(end) = row.end_at(index) else {
            (self.selection, self.refused) = (Some(index), false);
            return None;
        };
        self.refused = self.verdict() != Some(Ok(()));
        let center = self.selection.take_if(|_| !self.refused)?;
        let play = Move { center, end };
        self.change_row(row.after(play));
        self.position.player = player.other();
        Some(play)
    }

    pub fn switch_player(&mut self) {
        if self.outcome.is_none() {
            (self.position.player, self.refused) = (self.position.player.other(), false);
        }
    }

    pub fn recolor_selection(&mut self) {
        if let (Some(center), None) = (self.selection, self.outcome) {
            self.refused = false;
            self.change_row(self.position.row.recolored(center, self.position.player));
        }
    }

    fn change_row(&mut self, row: Row) {
        self.position.row = row;
        self.outcome = row.win(self.position.player).map(Outcome::Won);
    }
}
