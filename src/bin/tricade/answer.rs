//! A reply that owns its parts, so that it can cross threads and stand in a recording as JSON.

use serde::{Deserialize, Serialize};
use tricade::{Arcade, Ranking, Reply};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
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

impl From<Ranking> for Answer {
    fn from(ranking: Ranking) -> Self {
        let top = ranking.top().iter().map(ToString::to_string).collect();
        Answer::Ranking {
            top,
            place: ranking.place(),
        }
    }
}

impl Answer {
    pub fn tell(&self, arcade: &mut Arcade) {
        match self {
            Answer::BoardSaved => arcade.reply(Reply::BoardSaved),
            Answer::BoardNotSaved(why) => arcade.reply(Reply::BoardNotSaved(why)),
            Answer::ScoreNotSaved(why) => arcade.reply(Reply::ScoreNotSaved(why)),
            Answer::CannotSave(why) => arcade.reply(Reply::CannotSave(why)),
            Answer::SaveSetAside(why) => arcade.reply(Reply::SaveSetAside(why)),
            Answer::Muted => arcade.reply(Reply::Muted),
            Answer::FullScreen(on) => arcade.reply(Reply::FullScreen(*on)),
            Answer::ScreenshotSaved => arcade.reply(Reply::ScreenshotSaved),
            Answer::ScreenshotNotSaved(why) => arcade.reply(Reply::ScreenshotNotSaved(why)),
            Answer::Ranking { top, place } => {
                let ranking = Ranking::read(top.iter().map(String::as_str), None, |_| {});
                arcade.reply(Reply::Ranking(&ranking.with_place(*place)));
            }
        }
    }
}
