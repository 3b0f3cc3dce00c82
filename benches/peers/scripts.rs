//! How much faster than life a script plays bricks, from the program's start to its end.

use crate::{median, support::run};
use std::time::Instant;
use tricade::TICKS_PER_SECOND;

const SERVES: u32 = 20_000;
/// Too short for the ball to be lost, so that every tick is one of play.
const TICKS_A_SERVE: u32 = 70;

pub fn report() {
    let rally = format!("key space\nwait {}\nkey r\nkey y\n", TICKS_A_SERVE - 2);
    let script = format!(
        "game bricks\nname Bo\nlevel 0\n{}key space\nstate\n",
        rally.repeat(SERVES as usize)
    );
    let folder = tempfile::tempdir().unwrap();
    let time = median(5, || {
        let started = Instant::now();
        let ran = run(folder.path(), &["--script", "-"], &script);
        assert!(ran.out.contains(r#""lives":3"#), "{ran:?}");
        started.elapsed()
    });
    let played = f64::from(SERVES * TICKS_A_SERVE / TICKS_PER_SECOND);
    println!(
        "  {played} s of play in {time:.2?}: {:.0} times real time",
        played / time.as_secs_f64()
    );
}
