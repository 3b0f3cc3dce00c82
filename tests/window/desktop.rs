//! The game in a real window, on an X server of its own, driven by xdotool.

use crate::support::{Picture, tricade};
use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// Generous, for a busy machine that draws in software. Only a failure takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Process {
        Process(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; see docs/testing.md")),
        )
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    /// The game last: they are stopped in reverse.
    processes: Vec<Process>,
    display: String,
    window: String,
    pub folder: TempDir,
}

impl Desktop {
    pub fn open(arguments: &[&str]) -> Desktop {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x1024x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Process::start(xvfb.stdout(Stdio::piped()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        let mut desktop = Desktop {
            processes: vec![server],
            display: format!(":{}", number.trim()),
            window: String::new(),
            folder: TempDir::new().unwrap(),
        };

        let manager = Process::start(
            desktop
                .command("openbox")
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        desktop.processes.push(manager);
        eventually("a window manager", || desktop.try_xdotool("get_desktop"));

        let mut game = tricade(desktop.folder.path());
        game.args(arguments)
            .env("DISPLAY", &desktop.display)
            .env("XDG_RUNTIME_DIR", desktop.folder.path());
        desktop
            .processes
            .push(Process::start(game.stderr(Stdio::inherit())));
        desktop.window = eventually("the window", || {
            desktop.try_xdotool("search --onlyvisible --name ^Tricade$")
        });
        desktop.xdotool("windowactivate --sync WINDOW");
        desktop
    }

    /// `WINDOW` stands for the game's window.
    pub fn xdotool(&self, words: &str) {
        assert!(self.try_xdotool(words).is_some(), "xdotool {words}");
    }

    /// In the window's own pixels.
    pub fn click(&self, x: usize, y: usize) {
        self.xdotool(&format!("mousemove --window WINDOW {x} {y} click 1"));
    }

    pub fn screenshot(&self) -> Picture {
        let file = self.folder.path().join("window.png");
        let mut import = self.command("import");
        import
            .args(["-silent", "-window", &self.window])
            .arg(format!("PNG24:{}", file.display()));
        assert!(import.status().unwrap().success());
        Picture::read(&file).unwrap()
    }

    /// How often the game's threads have gone to sleep, and so how often they were woken.
    pub fn wake_ups(&self) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.processes[2].0.id())).unwrap();
        let count = |status: String| {
            let mut lines = status.lines();
            lines.find_map(|line| {
                line.strip_prefix("voluntary_ctxt_switches:")?
                    .trim()
                    .parse::<u64>()
                    .ok()
            })
        };
        threads
            .map(|thread| {
                count(fs::read_to_string(thread.unwrap().path().join("status")).unwrap()).unwrap()
            })
            .sum()
    }

    /// Ends the game with a signal, and waits for it.
    pub fn signal(&mut self, name: &str) {
        let game = &mut self.processes[2].0;
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", game.id())])
                .status()
                .unwrap()
                .success()
        );
        eventually("the game to exit", || game.try_wait().unwrap());
    }

    /// Closes the window as a user would, and gives the game's standard output.
    pub fn close(mut self) -> String {
        self.xdotool("key alt+F4");
        let game = &mut self.processes[2].0;
        assert!(eventually("the game to exit", || game.try_wait().unwrap()).success());
        std::io::read_to_string(game.stdout.take().unwrap()).unwrap()
    }

    fn try_xdotool(&self, words: &str) -> Option<String> {
        let words = words.replace("WINDOW", &self.window);
        let output = self
            .command("xdotool")
            .args(words.split(' '))
            .output()
            .unwrap();
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.folder.path());
        command
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        while self.processes.pop().is_some() {}
    }
}

pub fn eventually<T>(what: &str, attempt: impl FnMut() -> Option<T>) -> T {
    patiently(attempt).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

pub fn patiently<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(result) = attempt() {
            return Some(result);
        }
        thread::sleep(Duration::from_millis(50));
    }
    None
}
