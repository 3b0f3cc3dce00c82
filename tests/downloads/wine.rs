//! Wine, with the Windows zip unpacked.

use crate::{
    desktop::Desktop,
    in_project, run,
    support::{Player, at_home},
    unpack,
};
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};
use tempfile::TempDir;

/// Wine 8 lacks this library, which Rust's programs need. Windows has had it since 7.
const RANDOM_LIBRARY: &str =
    "LIBRARY bcryptprimitives\nEXPORTS ProcessPrng = advapi32.SystemFunction036\n";

/// A prefix is slow to make, and its server keeps to one display, so the tests take turns with it.
static TURN: Mutex<()> = Mutex::new(());

pub struct Wine {
    programs: TempDir,
    display: String,
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    /// With the desktop that its windows open on, which must be kept.
    pub fn start() -> (Desktop, Wine) {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let desktop = Desktop::empty();
        let wine = Wine {
            programs: unpack("tricade-windows-x86_64.zip"),
            display: desktop.display.clone(),
            _turn: turn,
        };
        fs::write(wine.path("random.def"), RANDOM_LIBRARY).unwrap();
        wine.compile("-shared -o bcryptprimitives.dll", &wine.path("random.def"));
        wine.compile("-o end.exe", &in_project("tests/downloads/end.c"));
        wine.compile("-o launch.exe", &in_project("tests/downloads/launch.c"));
        fs::create_dir_all(prefix()).unwrap();
        // Wine's own services start now, or they would inherit a test's pipes and hold them open.
        run(wine.tool("wineserver").arg("--persistent=600"));
        run(wine.tool("wine").arg("wineboot"));
        (desktop, wine)
    }

    /// Of a file from the zip, or of one of the two programs in C.
    pub fn path(&self, name: &str) -> PathBuf {
        self.programs.path().join(name)
    }

    pub fn command(&self, program: &str, folder: &Path) -> Command {
        let mut command = self.in_prefix(at_home(Command::new("wine"), folder));
        command.arg(self.path(program));
        command
    }

    /// Plays through a pipe, in a new folder that has these `files`.
    pub fn player(&self, arguments: &[&str], files: &[(&str, &[u8])]) -> Player {
        Player::by(
            |folder| self.command("tricade.com", folder),
            arguments,
            files,
        )
    }

    fn compile(&self, options: &str, source: &Path) {
        let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
        gcc.args(["-Wall", "-Wextra", "-Werror"])
            .args(options.split(' '));
        run(gcc.arg(source).current_dir(&self.programs));
    }

    fn tool(&self, name: &str) -> Command {
        let mut tool = self.in_prefix(Command::new(name));
        tool.env("HOME", prefix());
        tool.stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        tool
    }

    fn in_prefix(&self, mut command: Command) -> Command {
        command
            .env("DISPLAY", &self.display)
            .env("WINEPREFIX", prefix())
            .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
            .env("WINEDEBUG", "-all")
            .env("LC_ALL", "C.UTF-8");
        command
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for flag in ["--kill", "--wait"] {
            self.tool("wineserver").arg(flag).status().ok();
        }
    }
}

fn prefix() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine")
}
