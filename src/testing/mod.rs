//! Pixel-snapshot tests, and fake hardware for testing a port. It needs the `testing` feature, and `std`.
//!
//! One call plays a [script](crate::script) and compares its last picture with a PNG file:
//!
//! ```
//! let script = "seed 7\nscreen 240x240\ngame 2048\nkey left\nwait 59";
//! tricade::testing::assert_script(script, "docs/examples/snapshot.png");
//! ```
//!
//! If they differ, or the file is missing, the test fails and says where to look. Run it with
//! `UPDATE_SNAPSHOTS=1` to write the file.
//!
//! | To compare | Use |
//! | --- | --- |
//! | the end of a script | [`assert_script`] |
//! | any target's picture, or an [`Arcade`](crate::Arcade)'s | a [`Picture`] and [`assert_picture`] |
//! | what your own port shows | the same, after playing a script through a [`FakeBoard`] |
//! | what it shows after a reboot or a power cut | the same, with a [`FakeFlash`] |

mod comparison;
mod fake_board;
mod picture;
mod snapshot;

pub use crate::port::FakeFlash;
pub use fake_board::FakeBoard;
pub use picture::Picture;
pub use snapshot::{Mismatch, Snapshot};

use std::path::Path;

/// Fails the test unless `picture` equals the PNG file at `reference`. See [`Snapshot`].
#[track_caller]
pub fn assert_picture(picture: &Picture, reference: impl AsRef<Path>) {
    if let Err(mismatch) = Snapshot::new(reference.as_ref()).check(picture) {
        panic!("{mismatch}");
    }
}

/// Fails the test unless `script` [plays](Picture::after_script) and ends on the picture at `reference`.
#[track_caller]
pub fn assert_script(script: &str, reference: impl AsRef<Path>) {
    match Picture::after_script(script) {
        Ok(picture) => assert_picture(&picture, reference),
        Err(error) => panic!("{error}"),
    }
}
