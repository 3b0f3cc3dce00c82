//! Tricade beside gnome-2048 and lbreakouthd, and beside the machine's own limits.
//! `benches/run` installs what it needs. `cargo bench --bench peers -- NAME` runs one part.

#[path = "../../tests/window/desktop.rs"]
pub mod desktop;
mod drawing;
mod rankings;
mod scripts;
mod sets;
#[path = "../../tests/support/mod.rs"]
pub mod support;
mod windows;

use std::{env, time::Duration};

fn main() {
    let only = env::args().skip(1).find(|word| !word.starts_with('-'));
    let parts: [(&str, fn()); 5] = [
        ("drawing", drawing::report),
        ("rankings", rankings::report),
        ("scripts", scripts::report),
        ("sets", sets::report),
        ("windows", windows::report),
    ];
    for (name, report) in parts {
        if only.as_ref().is_none_or(|only| only == name) {
            println!("\n{name}");
            report();
        }
    }
}

fn median(runs: usize, time: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<Duration> = std::iter::repeat_with(time).take(runs).collect();
    times.sort();
    times[runs / 2]
}
