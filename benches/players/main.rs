//! How well the computer players play. `cargo bench --bench players -- NAME` runs one part.

mod attempt;
mod bricks;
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
    let parts: [(&str, fn()); 6] = [
        ("bricks-classic", bricks::classic),
        ("bricks-campaign", bricks::campaign),
        ("bricks-difficulties", bricks::difficulties),
        ("bricks-endless", bricks::endless),
        ("2048-board", || twenty48::report(Device::Board, 2048)),
        ("2048-desktop", || twenty48::report(Device::Desktop, 8192)),
    ];
    for (name, report) in parts {
        if names.is_empty() || names.iter().any(|wanted| name.starts_with(wanted)) {
            println!("\n{name}, seeds 0 to {}", GAMES - 1);
            report();
        }
    }
}

/// Plays every seed, on all cores.
fn each_seed<T: Send>(play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let work = || {
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        seeds
            .take_while(|&seed| seed < GAMES)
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
