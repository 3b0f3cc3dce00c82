//! All three games, with the demo and the computer players. The board has no speaker, and no flash for the campaign.

#![no_std]
#![no_main]

use tricade::lineup::{Everything, SmallScreen, WithoutCampaign, WithoutMusic};

#[cortex_m_rt::entry]
fn main() -> ! {
    tricade_lm3s6965::run::<SmallScreen<WithoutMusic<WithoutCampaign<Everything>>>>()
}
