//! The README's pictures, which are made from the scripts in `docs/pictures` and so cannot go stale.

pub mod support;

use std::{borrow::Cow, collections::HashMap, fs, path::Path};
use support::Picture;
use tricade::testing::Snapshot;

const SCALE: usize = 2;
/// Makes 20 frames a second.
const TICKS_PER_FRAME: u16 = 3;
const UNCHANGED: u8 = 0;

#[test]
fn the_pictures_are_what_their_scripts_show() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures");
    let is_updating = Snapshot::are_updates_asked_for().unwrap();
    let stale = "is stale: UPDATE_SNAPSHOTS=1 cargo test --test pictures";
    let script = |name: &str| fs::read_to_string(folder.join(format!("{name}.script"))).unwrap();

    let games = ["connect4", "2048", "bricks"];
    let still = |name| (name, shots(&(script(name) + "shot\n")).remove(0));
    for (name, picture) in games.map(still).into_iter().chain([
        still("editor"),
        still("daily"),
        ("displays", gallery(games.map(script))),
    ]) {
        let file = folder.join(format!("{name}.png"));
        if is_updating {
            picture.write(&file).unwrap();
        }
        assert!(
            Picture::read(&file).unwrap() == picture,
            "{name}.png {stale}"
        );
    }
    let scenes = ["1-arcade", "2-map", "3-beam", "4-fight", "5-victory"];
    let frames = scenes.map(|scene| shots(&filmed(&script(&format!("tour/{scene}")))));
    let frames: Vec<_> = frames.into_iter().flatten().collect();
    let (animation, file) = (gif(&frames), folder.join("tour.gif"));
    if is_updating {
        fs::write(&file, &animation).unwrap();
    }
    assert!(fs::read(&file).unwrap() == animation, "tour.gif {stale}");
}

/// A row for each game's script, and a column for each display.
fn gallery(scripts: [String; 3]) -> Picture {
    const DISPLAYS: [&str; 4] = [
        "screen 128x64\ncolors mono\ndevice board",
        "screen 160x128\ndevice board",
        "screen 240x135\ndevice board",
        "screen 240x240\ndevice touch",
    ];
    const GAP: usize = 8 * SCALE;
    const BACKGROUND: [u8; 3] = [0x50, 0x54, 0x68];
    let rows = scripts.map(|script| {
        DISPLAYS.map(|display| shots(&format!("{display}\n{script}shot\n")).remove(0))
    });
    let pitch = GAP + rows[0].iter().map(|shot| shot.height).max().unwrap();
    let (width, height) = (
        GAP + rows[0].iter().map(|shot| shot.width + GAP).sum::<usize>(),
        GAP + pitch * rows.len(),
    );
    let mut pixels = vec![BACKGROUND; width * height];
    for (index, row) in rows.iter().enumerate() {
        let mut left = GAP;
        for shot in row {
            let top = index * pitch + (pitch + GAP - shot.height) / 2;
            for (y, line) in (top..).zip(shot.pixels.chunks(shot.width)) {
                pixels[y * width + left..][..shot.width].copy_from_slice(line);
            }
            left += shot.width + GAP;
        }
    }
    Picture {
        width,
        height,
        pixels,
    }
}

/// With shots all through each wait, but for those that follow a `# cut`.
fn filmed(script: &str) -> String {
    let mut is_cut = false;
    let mut film = |line: &str| {
        let was_cut = std::mem::replace(&mut is_cut, line == "# cut");
        match line.strip_prefix("wait ").filter(|_| !was_cut) {
            Some(ticks) => format!("shot\nwait {TICKS_PER_FRAME}\n")
                .repeat((ticks.parse::<u16>().unwrap() / TICKS_PER_FRAME).into()),
            None => format!("{line}\n"),
        }
    };
    script.lines().map(&mut film).collect()
}

/// An enlarged picture for each bare `shot` line.
fn shots(script: &str) -> Vec<Picture> {
    let (folder, mut count) = (tempfile::tempdir().unwrap(), 0);
    let numbered = script.lines().map(|line| match line {
        "shot" => {
            count += 1;
            format!("shot {count}.png\n")
        }
        _ => format!("{line}\n"),
    });
    let ran = support::run(
        folder.path(),
        &["--script", "-"],
        numbered.collect::<String>(),
    );
    assert_eq!(ran.code, Some(0), "{}", ran.err);
    let read =
        |number| enlarged(&Picture::read(&folder.path().join(format!("{number}.png"))).unwrap());
    (1..=count).map(read).collect()
}

fn enlarged(picture: &Picture) -> Picture {
    let (width, height) = (picture.width * SCALE, picture.height * SCALE);
    let pixels =
        (0..width * height).map(|index| picture.at(index % width / SCALE, index / width / SCALE));
    Picture {
        width,
        height,
        pixels: pixels.collect(),
    }
}

/// Each frame holds only the rows and the pixels that changed, in a palette of its own.
fn gif(frames: &[Picture]) -> Vec<u8> {
    let (width, height) = (frames[0].width, frames[0].height);
    let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &[]).unwrap();
    encoder.set_repeat(gif::Repeat::Infinite).unwrap();
    let mut shown: &[[u8; 3]] = &[];
    for Picture { pixels, .. } in frames {
        let has_changed = |&index: &usize| shown.get(index) != Some(&pixels[index]);
        let top = (0..pixels.len()).find(has_changed).unwrap_or(0) / width;
        let bottom = (0..pixels.len()).rfind(has_changed).unwrap_or(0) / width + 1;
        let (mut palette, mut numbers) = (vec![[0; 3]], HashMap::new());
        let number = |index| match has_changed(&index) {
            false => UNCHANGED,
            true => *numbers.entry(pixels[index]).or_insert_with(|| {
                palette.push(pixels[index]);
                u8::try_from(palette.len() - 1).expect("a frame has too many colours")
            }),
        };
        let buffer = Cow::Owned((top * width..bottom * width).map(number).collect());
        let frame = gif::Frame {
            delay: 100 * TICKS_PER_FRAME / 60,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: width as u16,
            height: (bottom - top) as u16,
            palette: Some(palette.concat()),
            buffer,
            ..gif::Frame::default()
        };
        encoder.write_frame(&frame).unwrap();
        shown = pixels;
    }
    encoder.into_inner().unwrap()
}
