//! Runs the real binary, as a user or another program would.

use super::Picture;
use serde_json::Value;
use std::{
    io::{BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    thread,
};
use tempfile::TempDir;

/// The binary, in `folder`, with that for a home and with no display.
pub fn tricade(folder: &Path) -> Command {
    at_home(Command::new(env!("CARGO_BIN_EXE_tricade")), folder)
}

/// As `tricade`, for any build of it.
pub fn at_home(mut command: Command, folder: &Path) -> Command {
    command.current_dir(folder).env("HOME", folder);
    for name in [
        "XDG_DATA_HOME",
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "WAYLAND_SOCKET",
        "XDG_CONFIG_HOME",
        "PULSE_SERVER",
        "PULSE_RUNTIME_PATH",
    ] {
        command.env_remove(name);
    }
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Runs the binary to its end, with `input` on standard input.
pub fn run(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]> + Send) -> Ran {
    let mut child = tricade(folder).args(arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input.as_ref()).ok());
        child.wait_with_output().unwrap()
    });
    Ran {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The commands that click each of the `texts`, which are separated by `; `.
pub fn clicks(texts: &str) -> String {
    let commands = texts.split("; ").map(|text| format!("click \"{text}\""));
    Vec::from_iter(commands).join("; ")
}

/// Plays through a pipe, in a folder of its own, with every tick audited.
pub struct Player {
    child: Child,
    output: BufReader<ChildStdout>,
    folder: TempDir,
    /// The console lines so far.
    pub printed: Vec<String>,
}

impl Player {
    pub fn new(arguments: &[&str]) -> Player {
        Player::with_files(arguments, &[])
    }

    pub fn with_files(arguments: &[&str], files: &[(&str, &[u8])]) -> Player {
        Player::by(tricade, arguments, files)
    }

    /// With the build that `program` gives for a folder.
    pub fn by(
        program: impl Fn(&Path) -> Command,
        arguments: &[&str],
        files: &[(&str, &[u8])],
    ) -> Player {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files {
            std::fs::write(folder.path().join(name), bytes).unwrap();
        }
        Player::in_folder(program(folder.path()), folder, arguments)
    }

    fn in_folder(mut command: Command, folder: TempDir, arguments: &[&str]) -> Player {
        let mut child = command
            .args(["--audit", "--script", "-"])
            .args(arguments)
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Player {
            child,
            output,
            folder,
            printed: Vec::new(),
        }
    }

    /// Runs commands, separated by `; `, and gives the state after them.
    pub fn play(&mut self, commands: &str) -> Value {
        let script = format!("{}\nstate\n", commands.replace("; ", "\n"));
        // If it has stopped, the reading below says why.
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(script.as_bytes())
            .ok();
        loop {
            let mut line = String::new();
            let length = self.output.read_line(&mut line).unwrap();
            assert!(length > 0, "it stopped at `{commands}`: {}", self.finish());
            match serde_json::from_str(&line) {
                Ok(state) => return state,
                Err(_) => self.printed.push(line.trim_end().to_owned()),
            }
        }
    }

    /// Clicks each of the `texts`, which are separated by `; `, and gives the state after them.
    pub fn click(&mut self, texts: &str) -> Value {
        self.play(&clicks(texts))
    }

    pub fn state(&mut self) -> Value {
        self.play("")
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.state()["text"]
            .as_array()
            .unwrap()
            .iter()
            .any(|shown| shown == text)
    }

    pub fn picture(&mut self) -> Picture {
        self.play("shot now.png");
        Picture::read(&self.path("now.png")).unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Ends the script, and starts the program again in the same folder.
    pub fn reopen(mut self, arguments: &[&str]) -> Player {
        self.finish();
        let folder = std::mem::replace(&mut self.folder, TempDir::new().unwrap());
        Player::in_folder(tricade(folder.path()), folder, arguments)
    }

    pub fn send_signal(&self, name: &str) {
        signal(&self.child, name);
    }

    /// Sends a signal, and waits for the program to end.
    pub fn signal(&mut self, name: &str) {
        signal(&self.child, name);
        let open_input = self.child.stdin.take();
        self.child.wait().unwrap();
        drop(open_input);
    }

    /// Ends the script, and gives what it wrote to standard error.
    pub fn finish(&mut self) -> String {
        drop(self.child.stdin.take());
        let mut errors = String::new();
        if let Some(mut stderr) = self.child.stderr.take() {
            stderr.read_to_string(&mut errors).unwrap();
        }
        self.child.wait().unwrap();
        errors
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // A test that has failed may have left it stopped.
        if thread::panicking() {
            self.child.kill().ok();
        }
        self.finish();
    }
}

/// Sends the signal of this name, such as `TERM`.
pub fn signal(child: &Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    let status = Command::new("sh").args(["-c", &kill]).status();
    assert!(status.unwrap().success());
}
