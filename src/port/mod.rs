//! What a host is built on: the driver, and for a display board the loop round it.

mod buttons;
mod chord;
mod driver;
mod finger;
mod fitted;
mod flash;
mod hardware;
mod panel;
mod save_timer;
mod steps;
mod test_picture;
mod turn;
mod voice;

pub use driver::Driver;
pub use fitted::{FittedPanel, NoFlush, NoMap, PanelError};
#[cfg(feature = "testing")]
pub use flash::fake::FakeFlash;
pub use flash::{BlockingFlash, FlashError, FlashStore};
pub use hardware::{AsyncHardware, Hardware};
pub use panel::{AsyncStripSink, StripSink};
pub use save_timer::SavePolicy;
pub use steps::Port;
