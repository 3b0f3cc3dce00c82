//! Writes what is played as a script that stands alone.

use super::{
    command::{LONGEST_WAIT, name_of},
    header::Header,
    json::json_line,
    reply::OwnedReply,
};
use crate::engine::input::Input;
use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
    mem,
    prelude::rust_2024::*,
};

/// Writes a recording, line by line. A [`Session`](super::Session) feeds it.
pub struct Recorder {
    out: BufWriter<Box<dyn Write + Send>>,
    /// Since the last line.
    ticks: u32,
}

impl Recorder {
    /// Writes the `header` to `out`, and flushes it.
    pub fn new(out: impl Write + Send + 'static, header: &Header) -> io::Result<Self> {
        let mut out: BufWriter<Box<dyn Write + Send>> = BufWriter::new(Box::new(out));
        header.write(&mut out)?;
        out.flush()?;
        Ok(Recorder { out, ticks: 0 })
    }

    /// Notes that this many ticks have run.
    pub fn ticks(&mut self, ticks: u32) -> io::Result<()> {
        if self.ticks.saturating_add(ticks) > LONGEST_WAIT {
            self.write_wait()?;
        }
        self.ticks += ticks;
        Ok(())
    }

    /// Notes an input, after the ticks so far.
    pub fn input(&mut self, input: Input) -> io::Result<()> {
        match input {
            Input::Press(control) => self.line(format_args!("hold {}", name_of(control))),
            Input::Release(control) => self.line(format_args!("release {}", name_of(control))),
            Input::PointerMove(at) => self.line(format_args!("move {} {}", at.x, at.y)),
            Input::PointerPress => self.line("hold pointer"),
            Input::PointerRelease => self.line("release pointer"),
            Input::Blur => self.line("blur"),
        }
    }

    /// Notes a reply, after the ticks so far.
    pub fn reply(&mut self, reply: &OwnedReply) -> io::Result<()> {
        self.line(format_args!("reply {}", json_line(reply)?))
    }

    /// Writes out all that has been noted.
    pub fn flush(&mut self) -> io::Result<()> {
        self.write_wait()?;
        self.out.flush()
    }

    fn line(&mut self, line: impl Display) -> io::Result<()> {
        self.write_wait()?;
        writeln!(self.out, "{line}")
    }

    fn write_wait(&mut self) -> io::Result<()> {
        match mem::take(&mut self.ticks) {
            0 => Ok(()),
            ticks => writeln!(self.out, "wait {ticks}"),
        }
    }
}
