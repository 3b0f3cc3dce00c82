//! A reply that owns its parts, so that it can cross threads and stand in a recording as JSON.

use crate::{
    games::common::{Ranking, Reply},
    port::Driver,
};
use serde::{Deserialize, Serialize};
use std::prelude::rust_2024::*;

/// A [`Reply`] as a script's `reply` command holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant is the `Reply` of the same name")]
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
    ScreenshotSaved,
    ScreenshotNotSaved(String),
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
    /// Gives it to `driver`.
    pub fn send_to(&self, driver: &mut Driver) {
        match self {
            OwnedReply::BoardSaved => driver.reply(Reply::BoardSaved),
            OwnedReply::BoardNotSaved(why) => driver.reply(Reply::BoardNotSaved(why)),
            OwnedReply::ScoreNotSaved(why) => driver.reply(Reply::ScoreNotSaved(why)),
            OwnedReply::CannotSave(why) => driver.reply(Reply::CannotSave(why)),
            OwnedReply::SaveSetAside(why) => driver.reply(Reply::SaveSetAside(why)),
            OwnedReply::Muted => driver.reply(Reply::Muted),
            OwnedReply::FullScreen(on) => driver.reply(Reply::FullScreen(*on)),
            OwnedReply::ScreenshotSaved => driver.reply(Reply::ScreenshotSaved),
            OwnedReply::ScreenshotNotSaved(why) => driver.reply(Reply::ScreenshotNotSaved(why)),
            OwnedReply::Ranking { top, place } => {
                let ranking = Ranking::read(top.iter().map(String::as_str), None, |_| {});
                driver.reply(Reply::Ranking(&ranking.with_place(*place)));
            }
        }
    }
}
