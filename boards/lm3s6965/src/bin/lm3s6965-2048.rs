//! 2048 alone, in as little flash and RAM as it can have.

#![no_std]
#![no_main]

use tricade::lineup::{SmallScreen, Twenty48, WithoutComputer, WithoutHelp, WithoutMusic};

#[cortex_m_rt::entry]
fn main() -> ! {
    tricade_lm3s6965::run::<SmallScreen<WithoutHelp<WithoutMusic<WithoutComputer<Twenty48>>>>>()
}
