//! `--record`: writes what is played as a script that stands alone.

use super::{
    command::{LONGEST_WAIT, name_of},
    json_line,
};
use crate::{answer::Answer, console, launch::Launch};
use anyhow::{Context, Result};
use base64::prelude::*;
use std::{
    fmt::Display,
    fs::File,
    io::{self, BufWriter, Write},
    mem,
    path::{Path, PathBuf},
};
use tricade::{Device, Input, Save};

/// Makes lines of 76 characters.
const BYTES_PER_LINE: usize = 57;

pub struct Recorder {
    path: PathBuf,
    /// `None` after a failure, which is reported once and does not stop the game.
    file: Option<BufWriter<File>>,
    /// Since the last line.
    ticks: u32,
}

impl Recorder {
    pub fn create(path: &Path, launch: &Launch) -> Result<Self> {
        let start = || {
            let mut file = BufWriter::new(File::create(path)?);
            write_header(&mut file, launch)?;
            file.flush().map(|()| file)
        };
        let file = start().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Recorder {
            path: path.to_owned(),
            file: Some(file),
            ticks: 0,
        })
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        if self.ticks == LONGEST_WAIT {
            self.flush();
        }
    }

    pub fn input(&mut self, input: Input) {
        match input {
            Input::Press(control) => self.line(format_args!("hold {}", name_of(control))),
            Input::Release(control) => self.line(format_args!("release {}", name_of(control))),
            Input::PointerMove(at) => self.line(format_args!("move {} {}", at.x, at.y)),
            Input::PointerPress => self.line("hold pointer"),
            Input::PointerRelease => self.line("release pointer"),
            Input::Blur => self.line("blur"),
            _ => {}
        }
    }

    pub fn answer(&mut self, answer: &Answer) {
        self.write_wait();
        self.write(|file| writeln!(file, "reply {}", json_line(answer)?));
    }

    pub fn flush(&mut self) {
        self.write_wait();
        self.write(Write::flush);
    }

    fn line(&mut self, line: impl Display) {
        self.write_wait();
        self.write(|file| writeln!(file, "{line}"));
    }

    fn write_wait(&mut self) {
        if let ticks @ 1.. = mem::take(&mut self.ticks) {
            self.write(|file| writeln!(file, "wait {ticks}"));
        }
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) {
        if let Some(Err(error)) = self.file.as_mut().map(write) {
            console::complain(
                "error",
                format_args!(
                    "the recording stops: cannot write {}: {error}",
                    self.path.display()
                ),
            );
            self.file = None;
        }
    }
}

fn write_header(file: &mut impl Write, launch: &Launch) -> io::Result<()> {
    let size = launch.screen.size();
    let device = if launch.device == Device::Board {
        "board"
    } else {
        "desktop"
    };
    writeln!(
        file,
        "recording\nseed {}\nscreen {}x{}\ndevice {device}",
        launch.seed, size.width, size.height
    )?;
    let mut lines = |name: &str, value: Option<String>| {
        value
            .iter()
            .flat_map(|value| value.lines())
            .try_for_each(|line| writeln!(file, "{name} {}", line.trim()))
    };
    lines("game", launch.game.map(|game| game.name().to_owned()))?;
    lines("size", launch.size.map(|size| size.to_string()))?;
    lines(
        "name",
        launch.name.as_deref().map(|name| name.trim().to_owned()),
    )?;
    lines("level", launch.level.map(|level| level.to_string()))?;
    lines("board", launch.board.as_ref().map(ToString::to_string))?;
    lines(
        "stored64",
        launch.stored.and_then(without_note).as_deref().map(encoded),
    )?;
    lines(
        "levels64",
        launch.levels.map(|levels| encoded(levels.text.as_bytes())),
    )?;
    lines(
        "resumed-levels64",
        launch
            .resumed_levels
            .map(|levels| encoded(levels.text.as_bytes())),
    )
}

/// The note has the player's paths in it, and a recording is for passing round.
fn without_note(stored: &[u8]) -> Option<Vec<u8>> {
    let (nothing, mut space) = (Save::default(), vec![0; stored.len() + 4]);
    nothing
        .merge(&nothing, &Save::parse(stored).ok()?, &[], &mut space)
        .map(<[u8]>::to_vec)
}

fn encoded(bytes: &[u8]) -> String {
    bytes
        .chunks(BYTES_PER_LINE)
        .map(|chunk| BASE64_STANDARD.encode(chunk) + "\n")
        .collect()
}
