//! Carries out a session's effects, with the console, the speaker and the files.

use crate::{
    console,
    files::{FileQueue, Job},
    outlet::Outlet,
    sound::Speaker,
};
use std::{path::PathBuf, time::Duration};
use tricade::{
    Arcade, Effect, Save,
    script::{Host, OwnedReply, SetRequest},
};

/// How long a slow disk or reader gets for the end of a recording.
const RECORDING_PATIENCE: Duration = Duration::from_secs(2);

pub type Session = tricade::script::Session<Desktop>;

#[derive(Default)]
pub struct Desktop {
    pub files: FileQueue,
    pub speaker: Option<Speaker>,
    /// Where `s` saves, unless no file may be written.
    pub board_file: Option<PathBuf>,
    pub recording: Option<Outlet>,
}

impl Desktop {
    /// A file has been dropped on the window. Gives the replies that are ready at once.
    pub fn open_dropped(&mut self, file: PathBuf) -> Vec<OwnedReply> {
        self.files.send(Job::Dropped(file))
    }
}

impl Host for Desktop {
    fn carry_out(&mut self, effect: Effect, arcade: &Arcade) -> Vec<OwnedReply> {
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
                    .send(Job::SaveBoard(board, self.board_file.clone()));
            }
            Effect::RecordScore(record) => {
                return self.files.send(Job::Record(record, snapshot(arcade)));
            }
            _ => {}
        }
        Vec::new()
    }

    fn save(&mut self, arcade: &Arcade) -> Vec<OwnedReply> {
        self.files.send(Job::Save(snapshot(arcade)))
    }

    fn serve(&mut self, request: SetRequest) -> Vec<OwnedReply> {
        self.files.send(Job::Sets(request))
    }
}

/// Saves, and waits until all is on disk.
pub fn close(session: &mut Session) {
    session.save();
    session.host.files.finish();
    if let Some(recording) = &session.host.recording {
        recording.drain(RECORDING_PATIENCE);
    }
}

pub fn snapshot(arcade: &Arcade) -> Vec<u8> {
    let mut space = [0; Save::LARGEST];
    arcade
        .try_save(&mut space)
        .expect("no save is larger")
        .to_vec()
}
