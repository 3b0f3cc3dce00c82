//! What the arcade keeps on behalf of all the games.

use crate::{
    engine::{
        device::Device,
        input::{Held, Wasd},
        search::SearchBudget,
        widgets::Notice,
    },
    games::common::{Edition, Effects, OwnRecords, Records},
};

pub struct Services<Own: ?Sized = dyn OwnRecords> {
    pub edition: Edition,
    /// Tells this run's games from those of any other.
    pub run_id: u64,
    pub held: Held,
    pub wasd: Wasd,
    pub budget: SearchBudget,
    pub effects: Effects,

    /// The one that lies over the running game.
    pub notice: Notice,

    pub records: Records<Own>,
}

impl<Own: Default> Services<Own> {
    pub fn new(device: Device) -> Self {
        Services {
            edition: Edition::default(),
            run_id: 0,
            held: Held::default(),
            wasd: Wasd::default(),
            budget: if device.has_keyboard() {
                SearchBudget::DESKTOP
            } else {
                SearchBudget::BOARD
            },
            effects: Effects::default(),
            records: Records::default(),
            notice: Notice::default(),
        }
    }
}
