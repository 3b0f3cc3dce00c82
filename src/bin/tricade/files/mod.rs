//! The files that users give us, and the ones that we write for them.

mod device;
mod disk;
mod file_system;
mod input;
mod lock;
mod place;
mod protected;
mod queue;
mod ranking;
mod recording;
mod screenshot;
mod sets;
mod store;
mod text;
mod writer;

pub use disk::Disk;
pub use input::{read_board, read_levels, warn_about_levels};
pub use protected::Protected;
pub use queue::{FileQueue, Worker};
pub use ranking::Scores;
pub use recording::create_recording;
pub use sets::{DraftFile, Folders, SetFiles};
pub use store::{Ledger, Store};
pub use writer::{FileWriter, Job, RankingPlace, write_output};
