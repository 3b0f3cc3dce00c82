//! Wine, with the Windows zip unpacked.

use crate::{
    desktop::{Desktop, Process},
    in_project, run,
    support::{Player, at_home},
    unpack,
};
use std::{
    fs,
    io::{BufRead, BufReader},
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
        let mut desktop = Desktop::empty();
        let wine = Wine {
            programs: unpack("tricade-windows-x86_64.zip"),
            display: desktop.display.clone(),
            _turn: turn,
        };
        fs::write(wine.path("random.def"), RANDOM_LIBRARY).unwrap();
        wine.compile("-shared -o bcryptprimitives.dll", &wine.path("random.def"));
        for name in ["end", "keeper", "launch"] {
            let source = in_project(&format!("tests/downloads/{name}.c"));
            wine.compile(&format!("-o {name}.exe"), &source);
        }
        fs::create_dir_all(prefix()).unwrap();
        let mut keeper = wine.tool("wine");
        keeper.arg(wine.path("keeper.exe")).stdout(Stdio::piped());
        desktop.processes.push(start_helper(&mut keeper));
        (desktop, wine)
    }

    /// Of a file from the zip, or of one of the programs in C.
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

/// Starts one of the programs in C, and waits until it says that it is ready.
pub fn start_helper(command: &mut Command) -> Process {
    let mut helper = Process::start(command);
    let mut line = String::new();
    BufReader::new(helper.0.stdout.take().unwrap())
        .read_line(&mut line)
        .unwrap();
    assert_eq!(line.trim(), "ready", "{command:?}");
    helper
}

/// Ends the script, and gives the program's own lines of standard error. Wine adds
/// one of its own when a program exits while one of its threads is still starting.
pub fn finish(player: &mut Player) -> String {
    let errors = player.finish();
    let lines = errors.split_inclusive('\n');
    lines
        .filter(|line| !line.starts_with("wine client error"))
        .collect()
}

fn prefix() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine")
}
