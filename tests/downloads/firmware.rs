//! The firmware's zip.

use crate::{in_project, unpack};
use std::fs;

/// The board suite plays the files in `target/firmware`.
#[test]
fn it_has_the_very_files_that_the_emulators_play() {
    let archive = unpack("tricade-firmware.zip");
    let files = fs::read_dir(archive.path().join("tricade-firmware")).unwrap();
    let mut files: Vec<_> = files.map(Result::unwrap).collect();
    files.retain(|file| file.path().extension().is_some_and(|end| end != "txt"));
    assert_eq!(files.len(), 10, "eight boards, and two images for QEMU");
    for file in files {
        let played = fs::read(in_project("target/firmware").join(file.file_name()));
        assert!(
            fs::read(file.path()).unwrap() == played.unwrap(),
            "{file:?}"
        );
    }
}
