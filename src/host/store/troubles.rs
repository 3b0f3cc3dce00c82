//! Tells the player what cannot be written: in words as it begins, and by a mark for as long as it lasts.

use super::{folder::Folder, games::Outcome};
use crate::host::{
    reply::OwnedReply,
    report::{Failure, Severity},
};
use std::{format, mem, prelude::rust_2024::*};

const OVERTAKEN: &str = "this game has got further in another window";

#[derive(Default)]
pub struct Troubles {
    save: Option<Failure>,
    score: Option<Failure>,
    sets: Option<Failure>,
    is_marked: bool,
}

impl Troubles {
    pub const fn any(&self) -> bool {
        self.save.is_some() || self.score.is_some() || self.sets.is_some()
    }

    /// For a new session, which has heard of none.
    pub fn forget_told(&mut self) {
        *self = Troubles::default();
    }

    /// A score that waits is told of whenever a game `has_just_ended`.
    pub fn about_the_games<F>(
        &mut self,
        outcome: Outcome,
        has_just_ended: bool,
        folder: &Folder<F>,
    ) -> Vec<OwnedReply> {
        self.score.take_if(|_| has_just_ended);
        let replies = [
            outcome.set_aside.map(OwnedReply::SaveSetAside),
            tell(&mut self.save, outcome.save_failure, folder).map(OwnedReply::CannotSave),
            tell(&mut self.score, outcome.score_failure, folder).map(OwnedReply::ScoreNotSaved),
            outcome
                .is_score_overtaken
                .then(|| OwnedReply::ScoreNotSaved(OVERTAKEN.to_owned())),
        ];
        replies.into_iter().flatten().collect()
    }

    pub fn about_the_sets<F>(
        &mut self,
        failure: Option<Failure>,
        folder: &Folder<F>,
    ) -> Option<OwnedReply> {
        let has_recovered = self.sets.is_some() && failure.is_none();
        let advice = folder.places.advice_for_unsaved_sets;
        let told = tell(&mut self.sets, failure, folder).map(|why| match advice {
            "" => OwnedReply::DraftNotSaved(why),
            _ => OwnedReply::DraftNotSaved(format!("{why}. {advice}")),
        });
        told.or(has_recovered.then_some(OwnedReply::DraftSaved))
    }

    /// The reply that puts the mark up or takes it down, if it must change.
    pub fn mark(&mut self) -> Option<OwnedReply> {
        let is_unsaved = self.any();
        (mem::replace(&mut self.is_marked, is_unsaved) != is_unsaved)
            .then_some(OwnedReply::Unsaved(is_unsaved))
    }
}

/// Gives the words for the screen, unless the failure is the one that was `told` last.
fn tell<F>(
    told: &mut Option<Failure>,
    failure: Option<Failure>,
    folder: &Folder<F>,
) -> Option<String> {
    let before = mem::replace(told, failure);
    let new = told
        .as_ref()
        .filter(|&failure| Some(failure) != before.as_ref())?;
    (folder.log)(Severity::Error, &new.to_string());
    Some(new.for_the_screen())
}
