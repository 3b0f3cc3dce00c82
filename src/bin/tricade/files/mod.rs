//! The files that users give us, and the ones that we write for them.

mod device;
mod disk;
mod input;
mod places;
mod protected;
mod queue;
#[cfg(test)]
mod reboot_tests;
mod recording;
mod replace;
mod same;
mod screenshot;
mod writer;

pub use disk::Disk;
pub use input::{check_editable, read_board, read_levels};
pub use places::places;
pub use protected::Protected;
pub use queue::{FileQueue, Worker};
pub use recording::create_recording;
pub use replace::remove_drafts;
pub use same::resolve;
pub use writer::{FileWriter, Task, write_output};
