//! The brick autopilot at two years of daily levels, once each.

use crate::{
    attempt::{Attempt, HUMAN_REACTION_TICKS, count_cleared, mean, play_from, spread},
    each_below,
};
use tricade::{Date, Setup};

const DAYS: u64 = 730;

pub fn report() {
    let first = Date::new(2027, 1, 1).unwrap();
    for reaction in [0, HUMAN_REACTION_TICKS] {
        let attempts: Vec<Attempt> = each_below(DAYS, |day| {
            let (mut setup, date) = (Setup::default(), first.plus(day as i32).unwrap());
            setup.daily = Some(date);
            let attempt = play_from(&setup, reaction, 0);
            if reaction == 0 && !attempt.cleared {
                println!("{date} is not cleared");
            }
            attempt
        });
        let cleared = attempts.iter().filter(|attempt| attempt.cleared);
        println!(
            "{DAYS} days from {first}, reacting in {reaction} ticks: cleared {}, lives lost {:.2}, seconds {}",
            count_cleared(&attempts),
            mean(&attempts, |attempt| attempt.lives_lost),
            spread(cleared.map(|attempt| attempt.seconds)),
        );
    }
}
