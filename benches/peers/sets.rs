//! How long the picker takes to open, with few level sets and with many.

use crate::{median, support::run};
use std::{fs, time::Instant};

const SET: &str = "/usr/share/games/lbreakouthd/levels/LBreakoutHD";
const OPENINGS: u32 = 200;

pub fn report() {
    let script = format!(
        "key down\nkey down\nkey down\n{}key enter\nstate",
        "key enter\nkey esc\n".repeat(OPENINGS as usize - 1)
    );
    for count in [10, 1350] {
        let folder = tempfile::tempdir().unwrap();
        let levels = folder.path().join("levels");
        fs::create_dir(&levels).unwrap();
        for number in 0..count {
            fs::copy(SET, levels.join(format!("Set {number}"))).unwrap();
        }
        let time = median(5, || {
            let started = Instant::now();
            let ran = run(
                folder.path(),
                &["bricks", "--data-dir", ".", "--script", "-"],
                &script,
            );
            assert!(ran.out.contains(&format!(r#""sets":{count}"#)), "{ran:?}");
            started.elapsed()
        });
        println!("  {count} sets: {:.1?} an opening", time / OPENINGS);
    }
}
