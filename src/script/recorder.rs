//! Writes what is played as a script that stands alone.

use super::{
    command::{LONGEST_WAIT, name_of},
    json::json_line,
};
use crate::{
    engine::{input::Input, screen::Screen},
    host::{Config, OwnedReply, Recording},
};
use std::{
    fmt::Display,
    format,
    io::{self, BufWriter, Write},
    mem,
    prelude::rust_2024::*,
};

/// Writes a recording. A [`Session`](super::Session) feeds it.
///
/// It hands over only whole lines, so that the recording of a program that is killed still plays.
pub struct Recorder {
    out: BufWriter<Box<dyn Write + Send>>,
    /// Since the last line.
    ticks: u32,
}

impl Recorder {
    /// Writes the `header` to `out`, and flushes it.
    pub fn new(out: impl Write + Send + 'static, header: &Config) -> io::Result<Self> {
        let mut out: BufWriter<Box<dyn Write + Send>> = BufWriter::new(Box::new(out));
        let mut lines = Vec::new();
        header.write(&mut lines)?;
        out.write_all(&lines)?;
        out.flush()?;
        Ok(Recorder { out, ticks: 0 })
    }

    fn line(&mut self, line: impl Display) -> io::Result<()> {
        self.write_wait()?;
        self.write_whole(line)
    }

    fn write_wait(&mut self) -> io::Result<()> {
        match mem::take(&mut self.ticks) {
            0 => Ok(()),
            ticks => self.write_whole(format_args!("wait {ticks}")),
        }
    }

    /// In one piece, since the buffer may be emptied between any two.
    fn write_whole(&mut self, line: impl Display) -> io::Result<()> {
        self.out.write_all(format!("{line}\n").as_bytes())
    }
}

impl Recording for Recorder {
    fn ticks(&mut self, ticks: u32) -> io::Result<()> {
        if self.ticks.saturating_add(ticks) > LONGEST_WAIT {
            self.write_wait()?;
        }
        self.ticks += ticks;
        Ok(())
    }

    fn input(&mut self, input: Input) -> io::Result<()> {
        match input {
            Input::Press(control) => self.line(format_args!("hold {}", name_of(control))),
            Input::Release(control) => self.line(format_args!("release {}", name_of(control))),
            Input::PointerMove(at) => self.line(format_args!("move {} {}", at.x, at.y)),
            Input::PointerPress => self.line("hold pointer"),
            Input::PointerRelease => self.line("release pointer"),
            Input::PointerCancel => self.line("cancel"),
            Input::Tap(at) => self.line(format_args!("tap {} {}", at.x, at.y)),
            Input::Wheel(notches) => self.line(format_args!("wheel {notches}")),
            Input::Blur => self.line("blur"),
        }
    }

    fn resize(&mut self, screen: Screen) -> io::Result<()> {
        let size = screen.size();
        self.line(format_args!("resize {}x{}", size.width, size.height))
    }

    fn reply(&mut self, reply: &OwnedReply) -> io::Result<()> {
        self.line(format_args!("reply {}", json_line(reply)?))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_wait()?;
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::{self, Sender};

    struct Pieces(Sender<Vec<u8>>);

    impl Write for Pieces {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.send(bytes.to_vec()).unwrap();
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn the_file_never_ends_in_the_middle_of_a_line() {
        let (sender, pieces) = mpsc::channel();
        let mut recorder = Recorder::new(Pieces(sender), &Config::default()).unwrap();
        for length in (0..12_000).step_by(97) {
            recorder.ticks(1).unwrap();
            let reply = OwnedReply::Text("a".repeat(length));
            recorder.reply(&reply).unwrap();
        }
        let ends: Vec<_> = pieces.try_iter().map(|mut piece| piece.pop()).collect();
        assert!(ends.len() > 50 && ends.iter().all(|&end| end == Some(b'\n')));
    }
}
