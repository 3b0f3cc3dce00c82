//! What the games ask a host to do, and what the host answers.

use super::{board::Board, outcome::DailyResult, ranking::Ranking, record::Record};
use crate::engine::{music::Tune, recent::Recent, sound::Sound};
use heapless::Deque;

/// Work for the host. A host may ignore any of it, and the games go on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Write this, and a line end, to the console.
    Print(&'static str),
    /// Write this board to the output file, and answer with [`Reply::BoardSaved`] or
    /// [`Reply::BoardNotSaved`].
    SaveBoard(Board),
    /// Add this finished game to the ranking file, and answer with [`Reply::Ranking`] or
    /// [`Reply::ScoreNotSaved`].
    RecordScore(Record),
    /// A life or a level has ended, which is a good moment to [save](crate::Arcade::try_save).
    Checkpoint,
    /// Have the player choose a file, and open it. Only a web page is asked.
    ChooseFile,
    /// Hand the player all that is stored, as a zip. Only a web page is asked.
    Export,
    /// Put this on the clipboard as text, and answer with [`Reply::Copied`] or [`Reply::NotCopied`]. Only a
    /// desktop or a web page is asked.
    Copy(DailyResult),
    /// Play this now.
    Play(Sound),
}

/// How an [`Effect`] went, or other news from the host.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Reply<'a> {
    /// The board is in its file.
    BoardSaved,
    /// The board is not in its file, for this reason.
    BoardNotSaved(&'a str),
    /// The ranking file as it is now. Send this at the start too.
    Ranking(&'a Ranking),
    /// The score is not in the ranking file, for this reason.
    ScoreNotSaved(&'a str),
    /// The games in progress cannot be stored, for this reason.
    CannotSave(&'a str),
    /// What was stored could not be used, for this reason, and has been set aside.
    SaveSetAside(&'a str),
    /// Sound and music are off for this run, until the player turns them on. The stored settings stay.
    Muted,
    /// The window fills the monitor, or no longer does, for a reason of the host's. The stored
    /// setting stays.
    FullScreen(bool),
    /// The host can never fill the monitor, so the settings do not offer that.
    NoFullScreen,
    /// Whether the system asks for reduced motion, which is then on until the player turns it off.
    ReducedMotion(bool),
    /// The host has saved a picture of the screen.
    ScreenshotSaved,
    /// The host could not save a picture of the screen, for this reason.
    ScreenshotNotSaved(&'a str),
    /// The result is on the clipboard.
    Copied,
    /// The result is not on the clipboard, for this reason.
    NotCopied(&'a str),
}

/// The effects that the host has yet to take. One input or one tick never fills it.
#[derive(Default)]
pub struct Effects {
    work: Deque<Effect, 4>,
    /// Apart, so that sounds never crowd out work.
    sound: Option<Sound>,
    jingle: Option<&'static Tune>,
}

impl Effects {
    /// Makes room by dropping the oldest, since a host that lets them pile up has no use for them.
    pub fn push(&mut self, effect: Effect) {
        self.work.push_recent(effect);
    }

    /// Of two sounds at one moment, the longer plays.
    pub fn play(&mut self, sound: impl Into<Option<Sound>>) {
        let both = self.sound.into_iter().chain(sound.into());
        self.sound = both.max_by_key(|sound| sound.millis());
    }

    /// Plays `sound` in the place of any other.
    pub const fn play_only(&mut self, sound: Sound) {
        self.sound = Some(sound);
    }

    /// Where the music is on, `tune` plays in the place of this moment's sound.
    pub const fn play_jingle(&mut self, tune: &'static Tune) {
        self.jingle = Some(tune);
    }

    pub const fn take_jingle(&mut self) -> Option<&'static Tune> {
        self.jingle.take()
    }

    pub const fn take_sound(&mut self) -> Option<Sound> {
        self.sound.take()
    }

    pub fn take(&mut self) -> Option<Effect> {
        let work = self.work.pop_front();
        work.or_else(|| self.sound.take().map(Effect::Play))
    }
}
