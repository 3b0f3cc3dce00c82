//! Carries out a session's effects, with the console, the speaker and the files.

use crate::{
    clipboard::Clipboard,
    console,
    files::{FileQueue, Task},
    outlet::Outlet,
    sound::Speaker,
};
use std::{path::PathBuf, time::Duration};
use tricade::{
    Effect, Music,
    host::{Host, Job, OwnedReply},
};

/// How long a slow disk or reader gets for the end of a recording.
const RECORDING_PATIENCE: Duration = Duration::from_secs(2);

pub type Session = tricade::host::Session<Desktop>;

#[derive(Default)]
pub struct Desktop {
    pub files: FileQueue,
    pub speaker: Option<Speaker>,
    /// Only a window that is played in has one.
    pub clipboard: Option<Clipboard>,
    /// Where `s` saves, unless no file may be written.
    pub board_file: Option<PathBuf>,
    pub recording: Option<Outlet>,
}

impl Host for Desktop {
    fn carry_out(&mut self, effect: Effect) -> Vec<OwnedReply> {
        match effect {
            Effect::Print(text) => console::announce(text),
            Effect::Play(sound) => self.speaker.iter().for_each(|speaker| speaker.play(sound)),
            Effect::SaveBoard(board) => {
                if let Some(file) = &self.board_file {
                    console::announce(format_args!(
                        "Saving Board to {}",
                        console::harmless(file.display())
                    ));
                }
                return self
                    .files
                    .send(Task::SaveBoard(board, self.board_file.clone()));
            }
            Effect::Copy(result) => {
                console::announce(&result);
                return Vec::from_iter(self.clipboard.as_mut().map(|it| it.copy(result)));
            }
            _ => {}
        }
        Vec::new()
    }

    fn play_music(&mut self, music: Option<Music>) {
        if let Some(speaker) = &mut self.speaker {
            speaker.play_music(music);
        }
    }

    fn store(&mut self, job: Job) -> Vec<OwnedReply> {
        self.files.send(Task::Store(job))
    }

    fn has_news(&self) -> bool {
        self.files.has_news()
    }
}

/// Saves, and takes up what other copies have stored, before anything else happens.
pub fn catch_up(session: &mut Session) {
    session.save();
    let replies = session.host.files.wait();
    session.reply(replies);
}

/// Saves, and waits until all is on disk.
pub fn close(session: &mut Session) {
    session.close();
    session.host.files.finish();
    if let Some(recording) = &session.host.recording {
        recording.drain(RECORDING_PATIENCE);
    }
}
