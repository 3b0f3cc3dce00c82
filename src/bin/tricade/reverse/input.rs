//! The questions, and reading their answers.

use crate::console::{self, quoted};
use anyhow::{Result, bail, ensure};
use std::{
    io::{self, BufRead, Read},
    num::IntErrorKind,
    sync::mpsc,
    thread,
    time::Duration,
};

const MOST_INTEGERS: usize = 1_000_000;
/// In bytes, for the first answer and for any word.
const LONGEST_ANSWER: usize = 1024;
const MOST_EXTRAS_NAMED: usize = 20;
/// How long to listen for values past the count. Someone at a keyboard sends no end of input.
const PATIENCE: Duration = Duration::from_millis(200);

pub fn ask_count(input: &mut impl BufRead) -> Result<usize> {
    loop {
        console::prompt("How many integers at most? ");
        let mut line = Vec::new();
        if input
            .take(LONGEST_ANSWER as u64 + 1)
            .read_until(b'\n', &mut line)?
            == 0
        {
            console::prompt("\n");
            bail!("the input ended before a count was given");
        }
        ensure!(
            line.len() <= LONGEST_ANSWER,
            "the answer is longer than {LONGEST_ANSWER} bytes"
        );
        let line = String::from_utf8_lossy(&line);
        let answer = line.trim_start_matches('\u{feff}').trim();
        match answer
            .parse()
            .map_err(|error: std::num::ParseIntError| *error.kind())
        {
            Ok(count @ 1..=MOST_INTEGERS) => return Ok(count),
            Ok(1..) | Err(IntErrorKind::PosOverflow) => {
                console::warn(format_args!(
                    "{} is more than the limit of {MOST_INTEGERS}",
                    quoted(answer)
                ));
            }
            _ => console::warn(format_args!(
                "{} is not a whole number above 0",
                quoted(answer)
            )),
        }
    }
}

pub fn read_integers(count: usize) -> Result<Vec<i64>> {
    console::prompt(format_args!(
        "Enter up to {count}; any other word ends the list:\n"
    ));
    let mut integers = Vec::new();
    let mut input = io::stdin().lock();
    while integers.len() < count {
        let Some(word) = next_word(&mut input)? else {
            return Ok(integers);
        };
        let Ok(integer) = word.parse() else {
            console::warn(format_args!(
                "{} is not a 64-bit integer, so the list ends there",
                quoted(&word)
            ));
            return Ok(integers);
        };
        integers.push(integer);
    }
    drop(input);
    warn_of_extras(count);
    Ok(integers)
}

fn warn_of_extras(count: usize) {
    let (sender, receiver) = mpsc::sync_channel(0);
    // It may wait for ever; it ends with the program.
    thread::spawn(move || {
        while let Ok(Some(word)) = next_word(&mut io::stdin().lock())
            && sender.send(word).is_ok()
        {}
    });
    let mut words = std::iter::from_fn(|| receiver.recv_timeout(PATIENCE).ok()).fuse();
    let named: Vec<String> = words
        .by_ref()
        .take(MOST_EXTRAS_NAMED)
        .map(|word| quoted(&word))
        .collect();
    if !named.is_empty() {
        let more = if words.next().is_some() {
            " and more"
        } else {
            ""
        };
        console::warn(format_args!(
            "ignored, past the count of {count}: {}{more}",
            named.join(" ")
        ));
    }
}

/// An endless word is cut, and so is no integer.
fn next_word(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut word = Vec::new();
    for byte in input.bytes() {
        match byte? {
            byte if !byte.is_ascii_whitespace() => word.push(byte),
            _ if word.is_empty() => {}
            _ => break,
        }
        if word.len() > LONGEST_ANSWER {
            word.extend(b"...");
            break;
        }
    }
    Ok((!word.is_empty()).then(|| String::from_utf8_lossy(&word).into_owned()))
}
