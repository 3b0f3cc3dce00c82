//! An X server of its own, with a window manager, driven by xdotool.

use crate::support::{Picture, at_home, signal};
use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// Generous, for a busy machine that draws in software. Only a failure takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Process {
        Process(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; see docs/testing.md")),
        )
    }

    pub fn signal(&self, name: &str) {
        signal(&self.0, name);
    }

    /// How often its threads have gone to sleep, and so how often they were woken.
    pub fn wake_ups(&self) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id()))
            .unwrap()
            .flatten();
        let statuses =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("status")).ok());
        statuses
            .map(|status| field(&status, "voluntary_ctxt_switches:"))
            .sum()
    }

    pub fn wait_until_still(&self) {
        eventually("two seconds without a wake-up", || {
            let before = self.wake_ups();
            thread::sleep(Duration::from_secs(2));
            (self.wake_ups() == before).then_some(())
        });
    }
}

/// The number after `name`, in one of the files in `/proc`.
pub fn field(text: &str, name: &str) -> u64 {
    let rest = text.lines().find_map(|line| line.strip_prefix(name));
    rest.and_then(|rest| rest.split_whitespace().next()?.parse().ok())
        .unwrap()
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    /// The game last: they are stopped in reverse.
    pub processes: Vec<Process>,
    pub display: String,
    /// The one that `WINDOW` stands for.
    pub window: String,
    pub folder: TempDir,
}

impl Desktop {
    pub fn empty() -> Desktop {
        let folder = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset".split(' '));
        xvfb.arg("-fbdir").arg(folder.path());
        let mut server = Process::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        let mut desktop = Desktop {
            processes: vec![server],
            display: format!(":{}", number.trim()),
            window: String::new(),
            folder,
        };
        desktop.start("openbox");
        eventually("a window manager", || {
            desktop.try_run("xdotool get_desktop")
        });
        desktop
    }

    pub fn open(arguments: &[&str]) -> Desktop {
        let desktop = Desktop::empty().with_game(arguments, &[]);
        // A key that is down when the game first hears of the focus counts as held, and does nothing.
        eventually("the first frame", || {
            desktop
                .screenshot()
                .pixels
                .into_iter()
                .find(|&pixel| pixel != [0; 3])
        });
        desktop
    }

    pub fn with_game(mut self, arguments: &[&str], variables: &[(&str, &str)]) -> Desktop {
        self.start_game(self.tricade(arguments).envs(variables.iter().copied()));
        self
    }

    pub fn start_game(&mut self, game: &mut Command) {
        self.processes.push(Process::start(game));
        self.activate("^Tricade$");
    }

    pub fn tricade(&self, arguments: &[&str]) -> Command {
        let mut game = self.here(Command::new(env!("CARGO_BIN_EXE_tricade")));
        game.args(arguments);
        game
    }

    /// Has a build of the game run on this desktop.
    pub fn here(&self, game: Command) -> Command {
        let mut game = at_home(game, self.folder.path());
        game.env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", self.folder.path());
        game
    }

    /// The whole lines of `game.script` so far. The game makes the file only after its window.
    pub fn recording(&self) -> Option<String> {
        let mut script = fs::read_to_string(self.folder.path().join("game.script")).ok()?;
        script.truncate(script.rfind('\n')? + 1);
        Some(script)
    }

    /// Waits for a window with this title, and makes it `WINDOW`.
    pub fn activate(&mut self, title: &str) {
        self.window = eventually(title, || {
            self.try_run(&format!("xdotool search --onlyvisible --name {title}"))
        });
        self.xdotool("windowactivate --sync WINDOW");
    }

    pub fn game(&self) -> &Process {
        self.processes.last().unwrap()
    }

    /// Another program, which runs until the test ends.
    pub fn start(&mut self, words: &str) {
        let process = Process::start(
            self.command(words)
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        self.processes.push(process);
    }

    pub fn run(&self, words: &str) -> String {
        self.try_run(words)
            .unwrap_or_else(|| panic!("{words} failed"))
    }

    pub fn xdotool(&self, words: &str) {
        self.run(&format!("xdotool {words}"));
    }

    /// In the window's own pixels.
    pub fn click(&self, x: usize, y: usize) {
        self.xdotool(&format!("mousemove --window WINDOW {x} {y} click 1"));
    }

    pub fn screenshot(&self) -> Picture {
        self.run("import -silent -window WINDOW PNG24:window.png");
        Picture::read(&self.folder.path().join("window.png")).unwrap()
    }

    /// Ends the game with a signal, and waits for it.
    pub fn signal(&mut self, name: &str) {
        self.game().signal(name);
        self.wait_for_the_end();
    }

    pub fn kill_the_server(&self) {
        self.processes[0].signal("KILL");
    }

    /// Waits for a game that ends by itself, and gives its standard error.
    pub fn last_words(&mut self) -> String {
        self.wait_for_the_end();
        let game = &mut self.processes.last_mut().unwrap().0;
        std::io::read_to_string(game.stderr.take().unwrap()).unwrap()
    }

    /// Closes the window as a user would, and gives the game's standard output and error.
    pub fn close(mut self) -> [String; 2] {
        self.xdotool("key alt+F4");
        let status = self.wait_for_the_end();
        let game = &mut self.processes.last_mut().unwrap().0;
        let out = std::io::read_to_string(game.stdout.take().unwrap()).unwrap();
        let err = std::io::read_to_string(game.stderr.take().unwrap()).unwrap();
        assert!(status.success(), "{status}: {err}");
        [out, err]
    }

    fn wait_for_the_end(&mut self) -> ExitStatus {
        let game = &mut self.processes.last_mut().unwrap().0;
        eventually("the game to exit", || game.try_wait().unwrap())
    }

    pub fn try_run(&self, words: &str) -> Option<String> {
        let output = self
            .command(words)
            .output()
            .unwrap_or_else(|error| panic!("{words}: {error}"));
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn command(&self, words: &str) -> Command {
        let words = words.replace("WINDOW", &self.window);
        let mut words = words.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
            .current_dir(&self.folder)
            .env("DISPLAY", &self.display);
        for name in ["HOME", "XDG_RUNTIME_DIR"] {
            command.env(name, self.folder.path());
        }
        for name in [
            "WAYLAND_DISPLAY",
            "PULSE_SERVER",
            "PULSE_RUNTIME_PATH",
            "XDG_CONFIG_HOME",
            "XDG_DATA_HOME",
            "DBUS_SESSION_BUS_ADDRESS",
        ] {
            command.env_remove(name);
        }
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
