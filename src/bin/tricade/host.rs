//! Carries out a session's effects, with the console, the speaker and the files.

use crate::{
    console,
    files::{FileQueue, Job},
    sound::Speaker,
};
use std::{io, path::PathBuf};
use tricade::{
    Arcade, Effect, Save,
    script::{Host, OwnedReply},
};

pub type Session = tricade::script::Session<Desktop>;

#[derive(Default)]
pub struct Desktop {
    pub files: FileQueue,
    pub speaker: Option<Speaker>,
    /// Where `s` saves, unless no file may be written.
    pub board_file: Option<PathBuf>,
    pub recording_file: Option<PathBuf>,
}

impl Host for Desktop {
    fn carry_out(&mut self, effect: Effect, arcade: &Arcade) -> Vec<OwnedReply> {
        match effect {
            Effect::Print(text) => announce(text),
            Effect::Play(sound) => self.speaker.iter().for_each(|speaker| speaker.play(sound)),
            Effect::SaveBoard(board) => {
                if let Some(file) = &self.board_file {
                    announce(&format!(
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

    fn recording_failed(&mut self, error: io::Error) {
        let file = self.recording_file.take().unwrap_or_default();
        console::complain(
            "error",
            format_args!(
                "the recording stops: cannot write {}: {error}",
                file.display()
            ),
        );
    }
}

/// Saves, and waits until all is on disk.
pub fn close(session: &mut Session) {
    session.save();
    session.host.files.finish();
}

pub fn snapshot(arcade: &Arcade) -> Vec<u8> {
    let mut space = [0; Save::LARGEST];
    arcade
        .try_save(&mut space)
        .expect("no save is larger")
        .to_vec()
}

/// A game goes on whether or not anyone reads its console lines.
fn announce(text: &str) {
    let _ = console::print(text);
}
