//! Scripts: running, recording and watching them. All take the window's path for input and time.

mod audit;
mod command;
mod header;
mod lines;
mod recorder;
mod runner;
mod watch;

pub use recorder::Recorder;
pub use runner::run;
pub use watch::Watcher;

use crate::launch::Launch;
use anyhow::{Context, Result};
use command::Step;
use header::Header;
use lines::Lines;
use std::{io, path::Path};

/// A script's commands, after its header.
struct Script {
    lines: Lines,
    /// The line that showed where the header ends.
    first: Option<String>,
}

impl Script {
    fn open(path: &Path) -> Result<(Script, Launch)> {
        Script::read(Lines::open(path)?)
    }

    fn read(mut lines: Lines) -> Result<(Script, Launch)> {
        let mut header = Header::default();
        let mut first = lines.next_command()?;
        while let Some(text) = &first
            && header.accept(text).with_context(|| lines.place())?
        {
            first = lines.next_command()?;
        }
        Ok((Script { lines, first }, header.finish()?))
    }

    /// What the next line means.
    fn next_steps(&mut self) -> Result<Option<Vec<Step>>> {
        let line = match self.first.take() {
            None => self.lines.next_command()?,
            first => first,
        };
        line.map(|line| command::parse(&line))
            .transpose()
            .with_context(|| self.place())
    }

    fn place(&self) -> String {
        self.lines.place()
    }
}

/// JSON allows some characters raw that terminals obey and that some readers take for line ends.
fn json_line(value: &impl serde::Serialize) -> io::Result<String> {
    let escape = |c: char| match c {
        '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    Ok(serde_json::to_string(value)?.chars().map(escape).collect())
}

#[cfg(test)]
#[path = "../../../../tests/support/mangle.rs"]
mod mangle;

#[cfg(test)]
mod tests {
    use super::{mangle::*, *};
    use proptest::prelude::*;

    const SAMPLE: &str = "# A comment\nseed 7\nscreen 240x240\ndevice board\ngame 2048\nsize 4\nname Zoë\n\
        level 1\nboard 2 0\nboard 2 2 0 4\nranking Bo 5\nrecording\nkey left\nkey U+00A0\npad a\nhold key é\n\
        release pad b\nhold pointer\nmove -3 9\nclick 1 2\ntype a b\nblur\nwait 10\nshot a.png\nstate\n\
        reply {\"ranking\":{\"top\":[\"Bo 5\"],\"place\":1}}\nreply \"board-saved\"\n";

    fn count_steps(bytes: Vec<u8>) -> Result<usize> {
        let (mut script, _) = Script::read(Lines::new(
            "test".to_owned(),
            Box::new(io::Cursor::new(bytes)),
        ))?;
        let mut count = 0;
        while let Some(steps) = script.next_steps()? {
            count += steps.len();
        }
        Ok(count)
    }

    #[test]
    fn the_sample_parses() {
        assert_eq!(count_steps(SAMPLE.into()).unwrap(), 33);
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_mangled_script_parses_or_says_where_it_is_wrong(bytes in mangled(SAMPLE)) {
            if let Err(error) = count_steps(bytes) {
                prop_assert!(format!("{error:#}").contains("line "), "{error:#}");
            }
        }
    }
}
