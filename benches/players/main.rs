//! How well the computer players play. `cargo bench --bench players -- NAME` runs one part.

mod attempt;
mod bricks;
mod daily;
mod twenty48;

use std::{
    env,
    sync::atomic::{AtomicU64, Ordering},
    thread,
};
use tricade::Device;

const GAMES: u64 = 100;

fn main() {
    let names: Vec<String> = env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 7] = [
        ("bricks-classic", bricks::classic),
        ("bricks-campaign", bricks::campaign),
        ("bricks-difficulties", bricks::difficulties),
        ("bricks-endless", bricks::endless),
        ("bricks-daily", daily::report),
        ("2048-board", || twenty48::report(Device::Board, 2048)),
        ("2048-desktop", || twenty48::report(Device::Desktop, 8192)),
    ];
    for (name, report) in parts {
        if names.is_empty() || names.iter().any(|wanted| name.starts_with(wanted)) {
            println!("\n{name}");
            report();
        }
    }
}

fn each_seed<T: Send>(play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    each_below(GAMES, play)
}

/// Plays every number from 0, on all cores.
fn each_below<T: Send>(count: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let work = || {
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        seeds
            .take_while(|&seed| seed < count)
            .map(&play)
            .collect::<Vec<T>>()
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap())
            .collect()
    })
}
