//! All three games, with the demo and the computer players.

#![no_std]
#![no_main]

#[cortex_m_rt::entry]
fn main() -> ! {
    tricade_lm3s6965::run::<tricade::lineup::Everything>()
}
