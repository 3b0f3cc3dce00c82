//! Whom a game is against, when the opponent can be changed at any move.

use super::{rules::Side, solver::Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub skill: Skill,
    pub side: Side,
}

/// The weakest opponent that has moved in a game. `None` until one has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rival(pub Option<Opponent>);

impl Rival {
    /// Follows a move for `side`, which the computer made if it has a `skill`. Says whether the game is
    /// still fair: it is not once a person has moved for the computer, or the computer for the person.
    pub fn follow(&mut self, side: Side, skill: Option<Skill>) -> bool {
        let is_fair = self
            .0
            .is_none_or(|rival| (rival.side == side) == skill.is_some());
        self.0.take_if(|_| !is_fair);
        if let Some(skill) = skill {
            let skill = self.0.map_or(skill, |rival| rival.skill.min(skill));
            self.0 = Some(Opponent { skill, side });
        }
        is_fair
    }
}
