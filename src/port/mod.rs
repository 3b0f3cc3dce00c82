//! What a host is built on: the driver, and for a display board the loop round it.

mod blocking;
mod buttons;
mod driver;
mod flash;
mod hardware;
mod panel;
mod save_timer;
mod test_picture;
mod voice;

pub use blocking::Port;
pub use driver::Driver;
pub use flash::FlashStore;
pub use hardware::Hardware;
pub use panel::{DrawTargetPanel, Panel, StripSink};
pub use save_timer::SavePolicy;
