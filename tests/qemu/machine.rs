//! QEMU with one of our images in it, driven through its monitor protocol.

use serde_json::{Value, json};
use std::{
    fs,
    io::{BufRead, BufReader, Lines, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};
use tricade::{
    Button,
    embedded_graphics::{pixelcolor::Rgb888, prelude::*},
    testing::Picture,
};

const RAM_START: usize = 0x2000_0000;
/// The firmware's only static is its count of milliseconds.
const STATIC_BYTES: usize = 4;
/// All but the seed.
const RAM_BYTES: usize = 64 * 1024 - 8;
/// RAM is filled with this before the boot, so that what the firmware has used can be told.
const UNUSED: u8 = 0xa5;
/// How many times its size QEMU shows the panel.
const SCALE: usize = 4;
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Machine {
    qemu: Child,
    answers: Lines<BufReader<ChildStdout>>,
    /// It outlasts the test, so that a failure can be looked at.
    folder: PathBuf,
}

pub fn firmware(image: &str) -> PathBuf {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("target/firmware/{image}.elf"));
    assert!(file.exists(), "run boards/lm3s6965/build first");
    file
}

impl Machine {
    pub fn boot(image: &str, seed: u64, test: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("qemu")
            .join(test);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("ram"), [UNUSED; RAM_BYTES - STATIC_BYTES]).unwrap();
        let mut qemu = Command::new("qemu-system-arm")
            .args("-M lm3s6965evb -nic none -display none -qmp stdio -kernel".split(' '))
            .arg(firmware(image))
            .args([
                "-device",
                &format!(
                    "loader,file=ram,addr={},force-raw=on",
                    RAM_START + STATIC_BYTES
                ),
            ])
            .args([
                "-device",
                &format!("loader,addr=0x2000fff8,data={seed},data-len=8"),
            ])
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("qemu-system-arm is installed");
        let answers = BufReader::new(qemu.stdout.take().unwrap()).lines();
        let mut machine = Machine {
            qemu,
            answers,
            folder,
        };
        machine.ask("qmp_capabilities", json!({}));
        machine
    }

    /// By the board's own keys.
    pub fn tap(&mut self, button: Button) {
        let (keys, millis): (&[_], _) = match button {
            Button::Up => (&["up"], 30),
            Button::Down => (&["down"], 30),
            Button::Left => (&["left"], 30),
            Button::Right => (&["right"], 30),
            Button::A => (&["ctrl"], 30),
            Button::B => (&["ctrl", "left"], 30),
            _ => (&["ctrl"], 500),
        };
        self.hold(keys, millis);
    }

    pub fn hold(&mut self, keys: &[&str], millis: u32) {
        for (down, millis) in [(true, millis), (false, 60)] {
            for key in keys {
                let data = json!({"down": down, "key": {"type": "qcode", "data": key}});
                self.ask(
                    "input-send-event",
                    json!({"events": [{"type": "key", "data": data}]}),
                );
                self.run_for(millis);
            }
        }
    }

    pub fn wait_for(&mut self, expected: &Picture) {
        let start = Instant::now();
        while self.picture() != *expected {
            if start.elapsed() > PATIENCE {
                expected.write(&self.folder.join("expected.png")).unwrap();
                self.picture()
                    .write(&self.folder.join("actual.png"))
                    .unwrap();
                panic!("the picture differs: see {}", self.folder.display());
            }
            sleep(Duration::from_millis(20));
        }
    }

    /// The static data and the deepest that the stack has been: all but the longest unused run.
    pub fn ram_used(&mut self) -> usize {
        self.ask(
            "memsave",
            json!({"val": RAM_START, "size": RAM_BYTES, "filename": "used"}),
        );
        let ram = fs::read(self.folder.join("used")).unwrap();
        RAM_BYTES
            - ram
                .split(|&byte| byte != UNUSED)
                .map(<[u8]>::len)
                .max()
                .unwrap()
    }

    /// By the firmware's own clock, which stands still while a busy host keeps QEMU waiting.
    fn run_for(&mut self, millis: u32) {
        let (start, began) = (self.milliseconds(), Instant::now());
        while self.milliseconds().wrapping_sub(start) < millis {
            assert!(
                began.elapsed() < PATIENCE,
                "the firmware's clock has stopped"
            );
            sleep(Duration::from_millis(2));
        }
    }

    fn milliseconds(&mut self) -> u32 {
        let command = json!({"command-line": format!("x /1wu {RAM_START}")});
        let line = self.ask("human-monitor-command", command);
        let number = line.as_str().unwrap().split_whitespace().last();
        number.unwrap().parse().unwrap()
    }

    fn picture(&mut self) -> Picture {
        self.ask("screendump", json!({"filename": "screen.ppm"}));
        let (file, size) = (
            fs::read(self.folder.join("screen.ppm")).unwrap(),
            Size::new(128, 64),
        );
        let pixels = file
            .strip_prefix(b"P6\n512 256\n255\n")
            .expect("the panel's size")
            .as_chunks()
            .0;
        Picture::from_fn(size, |at| {
            let [red, green, blue] = pixels[(at.y * 512 + at.x) as usize * SCALE];
            Rgb888::new(red, green, blue)
        })
    }

    fn ask(&mut self, command: &str, arguments: Value) -> Value {
        let request = json!({"execute": command, "arguments": arguments});
        writeln!(self.qemu.stdin.as_ref().unwrap(), "{request}").unwrap();
        loop {
            let line = self.answers.next().expect("QEMU is running").unwrap();
            let answer: Value = serde_json::from_str(&line).unwrap();
            assert!(answer.get("error").is_none(), "{request}: {answer}");
            if let Some(result) = answer.get("return") {
                return result.clone();
            }
        }
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        let _ = self.qemu.kill();
        let _ = self.qemu.wait();
    }
}
