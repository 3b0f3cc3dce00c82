//! Reverse Recurse: reads integers, and reverses them in two recursive ways.

mod input;
mod recurse;

use crate::console;
use anyhow::{Context, Result};
use recurse::{reverse_in_place, reversed_copy};
use std::{fmt::Write, io, panic, thread};

/// Each level of recursion takes two integers, and under half of this in an unoptimised build.
const STACK_BYTES_PER_LEVEL: usize = 512;
const STACK_BYTES_BESIDES: usize = 1 << 20;

pub fn run() -> Result<()> {
    let count = input::ask_count(&mut io::stdin().lock())?;
    let original = input::read_integers(count)?;
    if original.is_empty() {
        return console::print("Empty array");
    }
    let stack = STACK_BYTES_BESIDES + original.len() / 2 * STACK_BYTES_PER_LEVEL;
    let worker = thread::Builder::new()
        .stack_size(stack)
        .spawn(move || show(&original));
    let worker = worker.context("there is not enough memory for the recursion")?;
    worker
        .join()
        .unwrap_or_else(|cause| panic::resume_unwind(cause))
}

fn show(original: &[i64]) -> Result<()> {
    print("Original", original)?;
    let mut changed = original.to_vec();
    reverse_in_place(&mut changed);
    print("Reversed in place", &changed)?;
    print("Reversed copy", &reversed_copy(original))?;
    print("Original after copying", original)
}

fn print(label: &str, integers: &[i64]) -> Result<()> {
    let mut line = format!("{label}:");
    integers
        .iter()
        .try_for_each(|integer| write!(line, " {integer}"))?;
    console::print(line)
}
