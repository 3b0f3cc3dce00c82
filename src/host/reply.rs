//! A reply that owns its parts, so that it can cross threads and stand in a recording as JSON.

use super::list::SetList;
use crate::{
    engine::date::Date,
    game::{Ranking, Reply},
    port::Driver,
};
use serde::{Deserialize, Serialize};
use std::prelude::rust_2024::*;

/// Even with every character escaped, a part this long fits a script's line.
const PART_BYTES: usize = 8 << 10;

/// A [`Reply`] as a script's `reply` command holds it, or news of a file, which only a
/// [`Session`](super::Session) takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "a variant without any is the `Reply` of the same name"
)]
pub enum OwnedReply {
    BoardSaved,
    BoardNotSaved(String),
    Ranking {
        top: Vec<String>,
        place: Option<usize>,
    },
    ScoreNotSaved(String),
    CannotSave(String),
    SaveSetAside(String),
    Muted,
    FullScreen(bool),
    NoFullScreen,
    ReducedMotion(bool),
    ScreenshotSaved,
    ScreenshotNotSaved(String),
    Copied,
    NotCopied(String),
    /// It is now this day.
    Date(Date),
    /// The next part of a file's text, for the reply that follows.
    Text(String),
    /// The text is a level set, to be played.
    Set,
    /// The text is the level set that the unfinished game is on.
    ResumedSet,
    /// The text is the level set that was chosen in the last run.
    ChosenSet,
    /// The set with this id had these others before it was edited, and keeps their best scores.
    EarlierSets {
        id: u64,
        earlier: Vec<u64>,
    },
    /// The text is a save in Base64, with only the chunks that other copies have changed.
    News,
    /// The store has news of other copies, which a session takes only if it has not played on meanwhile.
    /// A recording holds just the replies that were taken.
    #[serde(skip)]
    Offer {
        /// The session's save that it answers.
        save: Vec<u8>,
        /// What is stored now.
        stored: Vec<u8>,
        replies: Vec<OwnedReply>,
    },
    /// Whether there is anything that cannot be stored.
    Unsaved(bool),
    /// The text is a level set with this name, to be edited.
    Draft(String),
    /// The text is a 2048 board, to be played.
    Board,
    /// The file that was dropped or chosen cannot be used, for this reason.
    FileRefused(String),
    /// For the picker.
    Sets(SetList),
    /// The name and the top ten of the set that has this id, which has just been chosen or played.
    SetScores {
        id: u64,
        name: String,
        top: Vec<String>,
        place: Option<usize>,
    },
    /// The draft's file could not be changed, so it is now saved under this name.
    DraftCopied(String),
    /// The draft is in no file, for this reason.
    DraftNotSaved(String),
    /// After that, the draft has been saved.
    DraftSaved,
    /// The set that was to be renamed is now at this place in the list.
    SetRenamed(usize),
    /// A file has been deleted. It had the set with this id, unless another file has that too.
    SetRemoved(Option<u64>),
    /// A set could not be renamed or removed, for this reason.
    SetNotChanged(String),
    /// A zip has been merged into the data folder, and has brought this.
    Imported(String),
    /// This is what follows `#play=` in a link, and holds a level to be played.
    Link(String),
    /// The link that the host was given is on the clipboard, and this is how a friend plays it.
    LinkCopied(String),
    /// A file for the player, which a session passes on to its [host](super::Host::download). No recording has it.
    #[serde(skip)]
    Download {
        /// Without a folder.
        name: String,
        bytes: Vec<u8>,
    },
}

impl From<Ranking> for OwnedReply {
    fn from(ranking: Ranking) -> Self {
        let top = ranking.top().iter().map(ToString::to_string).collect();
        OwnedReply::Ranking {
            top,
            place: ranking.place(),
        }
    }
}

impl OwnedReply {
    /// It, after the parts of the `text` that it is about.
    pub fn after_text(self, mut text: &str) -> Vec<OwnedReply> {
        let mut replies = Vec::new();
        while !text.is_empty() {
            let end = (0..=PART_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end));
            let (part, rest) = text.split_at(end.unwrap_or(text.len()));
            replies.push(OwnedReply::Text(part.to_owned()));
            text = rest;
        }
        replies.push(self);
        replies
    }

    /// Gives it to `driver`, unless it is news of a file.
    pub fn send_to(&self, driver: &mut Driver) {
        match self {
            OwnedReply::BoardSaved => driver.reply(Reply::BoardSaved),
            OwnedReply::BoardNotSaved(why) => driver.reply(Reply::BoardNotSaved(why)),
            OwnedReply::ScoreNotSaved(why) => driver.reply(Reply::ScoreNotSaved(why)),
            OwnedReply::CannotSave(why) => driver.reply(Reply::CannotSave(why)),
            OwnedReply::SaveSetAside(why) => driver.reply(Reply::SaveSetAside(why)),
            OwnedReply::Muted => driver.reply(Reply::Muted),
            OwnedReply::FullScreen(on) => driver.reply(Reply::FullScreen(*on)),
            OwnedReply::NoFullScreen => driver.reply(Reply::NoFullScreen),
            OwnedReply::ReducedMotion(on) => driver.reply(Reply::ReducedMotion(*on)),
            OwnedReply::ScreenshotSaved => driver.reply(Reply::ScreenshotSaved),
            OwnedReply::ScreenshotNotSaved(why) => driver.reply(Reply::ScreenshotNotSaved(why)),
            OwnedReply::Copied => driver.reply(Reply::Copied),
            OwnedReply::NotCopied(why) => driver.reply(Reply::NotCopied(why)),
            OwnedReply::Date(date) => driver.arcade_mut().set_date(*date),
            OwnedReply::Ranking { top, place } => {
                driver.reply(Reply::Ranking(&ranking_of(top, *place)));
            }
            _ => {}
        }
    }
}

/// The ranking whose `top` lines are as a [`Record`](crate::Record) displays them.
pub(super) fn ranking_of(top: &[String], place: Option<usize>) -> Ranking {
    let scores = top.iter().filter_map(|line| {
        let (name, score) = line.rsplit_once(' ')?;
        Some((name.strip_suffix(',').unwrap_or(name), score.parse().ok()?))
    });
    Ranking::from_scores(scores, None).with_place(place)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mangle::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(4000))]

        #[test]
        fn any_name_comes_back_from_its_line(name in "[a0 ,;\"#é\u{a0}]{1,6}|\\PC{1,16}", score: u64) {
            let ranking = Ranking::from_scores([(name, score)], None);
            prop_assert_eq!(ranking_of(&[ranking.top()[0].to_string()], None), ranking);
        }
    }
}
