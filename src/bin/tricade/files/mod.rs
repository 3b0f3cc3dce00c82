//! The files that users give us, and the ones that we write for them.

mod disk;
mod host_data;
mod input;
mod queue;
mod ranking;
mod screenshot;
mod store;
mod text;
mod writer;

pub use disk::replace;
pub use host_data::HostData;
pub use input::{read_board, read_levels, warn_of_skipped_levels};
pub use queue::FileQueue;
pub use ranking::RankingStore;
pub use store::Store;
pub use writer::{FileWriter, Job};
