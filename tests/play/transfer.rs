//! Export and import: games that move between data folders in a zip.

use crate::{
    FUSE, level_set, pick,
    support::{Player, mangle::assert_some_pass},
};
use rawzip::ZipArchiveWriter;
use serde_json::json;
use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

const FLAGS: &[&str] = &["--data-dir", "data", "--seed", "1"];
const LEAVE: &str = "key back; key back";

type Folder = BTreeMap<String, Vec<u8>>;

fn files_in(folder: &Path) -> Folder {
    let mut files = Folder::new();
    for path in fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|it| it.unwrap().path())
    {
        let name = path.file_name().unwrap().to_str().unwrap();
        files.extend(
            files_in(&path)
                .into_iter()
                .map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
        );
        files.extend(fs::read(&path).ok().map(|bytes| (name.to_owned(), bytes)));
    }
    files
}

/// As it is once it has saved.
fn folder_of(player: &mut Player) -> Folder {
    player.play("blur");
    files_in(&player.path("data"))
}

fn zip(files: &Folder, path_of: impl Fn(&str) -> String) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let path = path_of(name);
        let (mut entry, config) = zip.new_file(path.as_str()).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

fn drop_on(player: &mut Player, bytes: &[u8]) -> String {
    fs::write(player.path("games"), bytes).unwrap();
    player.play("drop games")["text"].to_string()
}

pub fn carry(from: &mut Player, to: &mut Player) {
    let shown = drop_on(to, &zip(&folder_of(from), str::to_owned));
    assert!(shown.contains("Imported"), "{shown}");
}

/// Adds a set of this `name`, and plays its first level to the end.
fn play_a_set(player: &mut Player, name: &str, levels: &[&str], who: &str) {
    fs::write(player.path(name), level_set(levels)).unwrap();
    player.play(&format!(
        "drop {name}; type {who}; key enter; key space; wait 120; {LEAVE}"
    ));
}

fn lose_to_the_computer(player: &mut Player) {
    player.click("Computer");
    for turn in 0.. {
        let state = player.play("wait 200");
        if !state["winner"].is_null() || state["draw"] == true {
            break;
        }
        for piece in crate::seat::connect4_move(&state, turn) {
            player.play(&format!(
                "click {} {}",
                state["centers"][piece][0], state["centers"][piece][1]
            ));
        }
    }
    player.play(LEAVE);
}

#[test]
fn all_is_merged_and_nothing_is_doubled_however_often_it_goes_back_and_forth() {
    let [mut phone, mut desk] =
        ["1", "2"].map(|seed| Player::new(&["--data-dir", "data", "--seed", seed]));
    play_a_set(&mut phone, "Mine", &[FUSE], "Ann");
    lose_to_the_computer(&mut phone);
    let tally = phone.click("Connect Four")["tally"].clone();
    phone.play(&format!(
        "{LEAVE}; click \"2048\"; key left; key up; key right; key down; key left; key up; {LEAVE}"
    ));
    play_a_set(&mut desk, "Mine", &[FUSE, FUSE], "Bo");

    carry(&mut phone, &mut desk);
    let further = desk.play(
        "wait 300; click \"2048\"; key right; key down; key left; key up; key right; key down",
    );
    assert_eq!(further["moves"], 12);
    desk.play(LEAVE);
    for _ in 0..2 {
        carry(&mut desk, &mut phone);
        carry(&mut phone, &mut desk);
    }

    for player in [phone, desk] {
        let mut player = player.reopen(FLAGS);
        let files = folder_of(&mut player);
        let sets = Vec::from_iter(files.keys().filter(|name| name.starts_with("levels/")));
        assert_eq!(sets, ["levels/Mine", "levels/Mine 2"]);
        assert_eq!(
            files["ranking.txt"]
                .iter()
                .filter(|&&it| it == b'\n')
                .count(),
            1
        );
        assert_eq!(player.click("Connect Four")["tally"], tally);
        let state = player.play(&format!("{LEAVE}; click \"2048\""));
        assert_eq!(
            pick(&state, ["grid", "top_ten"]),
            json!([further["grid"], []])
        );
        let state = player.play(&format!(
            "{LEAVE}; click \"Bricks\"; click \"Continue\"; wait 60; key space; key space"
        ));
        assert_eq!(pick(&state, ["name", "level"]), json!(["Bo", 1]));
    }
}

#[test]
fn a_brick_game_that_has_ended_in_one_folder_is_over_in_both_with_one_line() {
    let [mut phone, mut desk] = [FLAGS; 2].map(Player::new);
    play_a_set(&mut phone, "Two", &[FUSE, FUSE], "Ann");
    let old = zip(&folder_of(&mut phone), str::to_owned);
    drop_on(&mut desk, &old);
    desk.click("Bricks; Continue");
    let ranking =
        desk.play("wait 60; key space; key space; key space; wait 120")["ranking"].clone();
    assert_eq!(ranking.as_array().unwrap().len(), 1);
    desk.play(LEAVE);
    carry(&mut desk, &mut phone);
    drop_on(&mut desk, &old);
    for player in [phone, desk] {
        let mut player = player.reopen(FLAGS);
        assert_eq!(player.click("Bricks")["ranking"], ranking);
        assert!(!player.shows("Continue"));
    }
}

/// Opens 2048, goes round the four directions so many `times`, and leaves. Gives the game as it then stands.
fn slide(player: &mut Player, times: usize) -> serde_json::Value {
    player.play("wait 300; click \"2048\"");
    for _ in 0..times {
        player.play("key left; key up; key right; key down");
    }
    let game = pick(&player.play("wait 120"), ["grid", "score", "top_ten"]);
    player.play(LEAVE);
    game
}

fn begin_2048_anew(player: &mut Player, is_asked: bool) {
    player.play("wait 300; click \"2048\"; wait 120; key r; wait 30");
    if is_asked {
        player.play("key y");
    }
    player.play(LEAVE);
}

#[test]
fn a_game_of_2048_that_has_ended_in_one_folder_never_takes_the_place_of_the_next() {
    for is_given_up in [true, false] {
        let [mut phone, mut desk] =
            ["1", "2"].map(|seed| Player::new(&["--data-dir", "data", "--seed", seed]));
        slide(&mut phone, 5);
        let old = zip(&folder_of(&mut phone), str::to_owned);
        drop_on(&mut desk, &old);
        slide(&mut desk, if is_given_up { 2 } else { 200 });
        begin_2048_anew(&mut desk, is_given_up);
        let next = slide(&mut desk, 1);
        assert_eq!(next[2].as_array().unwrap().len(), 1);

        drop_on(&mut desk, &old);
        carry(&mut desk, &mut phone);
        drop_on(&mut phone, &old);
        for mut player in [phone, desk] {
            assert_eq!(slide(&mut player, 0), next);
            assert_eq!(slide(&mut player.reopen(FLAGS), 0), next);
        }
    }
}

#[test]
fn a_game_of_2048_that_is_given_up_in_one_folder_is_over_in_both_though_none_follows() {
    let [mut phone, mut desk] =
        ["1", "2"].map(|seed| Player::new(&["--data-dir", "data", "--seed", seed]));
    let score = slide(&mut phone, 3)[1].clone();
    carry(&mut phone, &mut desk);
    begin_2048_anew(&mut desk, true);
    carry(&mut desk, &mut phone);
    let game = slide(&mut phone, 0);
    assert_eq!((&game[1], &game[2][0][0]), (&json!(0), &score));
}

#[test]
fn a_game_of_2048_that_has_gone_further_than_where_it_was_given_up_goes_on() {
    let [mut phone, mut desk] =
        ["1", "2"].map(|seed| Player::new(&["--data-dir", "data", "--seed", seed]));
    slide(&mut phone, 3);
    carry(&mut phone, &mut desk);
    begin_2048_anew(&mut desk, true);
    let further = slide(&mut phone, 3);
    carry(&mut desk, &mut phone);
    assert_eq!(slide(&mut phone, 0)[0], further[0]);
}

#[test]
fn a_game_of_2048_whose_end_is_undone_outlasts_an_import_of_its_own_folder() {
    let mut player = Player::new(FLAGS);
    player.click("2048");
    while player.play("key left; key up; key right; key down; blur")["over"] == false {}
    let revived = player.play(&format!("wait 300{}", "; key u".repeat(8)));
    assert_eq!(revived["over"], false);
    let own = zip(&folder_of(&mut player), str::to_owned);
    drop_on(&mut player, &own);
    let mut player = player.reopen(FLAGS);
    assert_eq!(player.click("2048")["grid"], revived["grid"]);
}

#[test]
fn release_2s_folder_is_taken_however_a_system_has_zipped_it() {
    let fixture = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-2/data-1");
    let mut files = files_in(&fixture);
    let mut opened = Player::new(FLAGS);
    for (name, bytes) in &files {
        let path = opened.path("data").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let seen = |player: Player| {
        let mut player = player.reopen(FLAGS);
        let fields = [
            "board", "tally", "grid", "best", "top_ten", "ranking", "bricks", "score",
        ];
        ["Connect Four", "2048", "Bricks; Continue"].map(|clicks| {
            player.play(LEAVE);
            pick(&player.click(clicks), fields)
        })
    };
    opened.state();
    let expected = seen(opened);
    files.extend(
        ["__MACOSX/._games.save", "levels/.DS_Store", "notes.txt"]
            .map(|name| (name.to_owned(), b"junk".to_vec())),
    );
    let paths: [fn(&str) -> String; 3] = [
        str::to_owned,
        |name| format!("backup/tricade/{name}"),
        |name| format!("data/{name}").replace('/', "\\"),
    ];
    for path_of in paths {
        let mut player = Player::new(FLAGS);
        drop_on(&mut player, &zip(&files, path_of));
        assert_eq!(seen(player), expected);
    }
}

#[test]
fn a_wrong_or_huge_zip_is_refused_with_its_cause_and_changes_nothing() {
    let [mut other, mut player] = [FLAGS; 2].map(Player::new);
    play_a_set(&mut other, "Theirs", &[FUSE; 3], "Ann");
    play_a_set(&mut player, "Mine", &[FUSE], "Bo");
    let (theirs, before) = (folder_of(&mut other), folder_of(&mut player));
    let with = |name: &str, bytes: &[u8]| {
        let mut files = theirs.clone();
        files.insert(name.to_owned(), bytes.to_vec());
        zip(&files, str::to_owned)
    };
    let good = zip(&theirs, str::to_owned);
    let (mut flipped, mut bomb) = (good.clone(), good.clone());
    flipped[good.windows(6).position(|it| it == b"Level:").unwrap()] ^= 1;
    // The unpacked size of the last file, in the zip's directory.
    bomb[good.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap() + 27] = 0x7F;
    let many = Folder::from_iter((0..10_001).map(|number| (format!("{number}"), Vec::new())));
    for (bytes, cause) in [
        (good[..good.len() - 30].to_vec(), "damaged, or cut short"),
        (flipped, "damaged, or cut short"),
        (bomb, "unpacked, it is larger than the limit of 16 MiB"),
        (
            with("photo", &vec![0; 16 << 20]),
            "larger than the limit of 16 MiB",
        ),
        (zip(&many, str::to_owned), "more than 10000 files"),
        (
            zip(&theirs, |name| format!("{name}.bak")),
            "no Tricade data folder",
        ),
        (zip(&Folder::new(), str::to_owned), "no Tricade data folder"),
        (
            with("old/games.save", &theirs["games.save"]),
            "more than one data folder",
        ),
        (with("games.save", &theirs["games.save"][..99]), "its save"),
        (
            with("games.save", b"Tricade\x09\x84\x64\xC2\x93"),
            "newer Tricade",
        ),
        (with("ranking.txt", b"\0\0"), "not text"),
    ] {
        let shown = drop_on(&mut player, &bytes);
        assert!(shown.contains(cause), "{cause}: {shown}");
        assert!(folder_of(&mut player) == before, "{cause}");
    }

    // Its sets are written first, and go again.
    fs::remove_file(player.path("data/ranking.txt")).unwrap();
    fs::create_dir(player.path("data/ranking.txt")).unwrap();
    assert!(drop_on(&mut player, &good).contains("Cannot open it"));
    assert!(!player.path("data/levels/Theirs").exists());
}

#[test]
fn no_name_in_a_zip_leads_out_of_the_folder_of_sets() {
    let mut player = Player::new(FLAGS);
    let names = [
        "ranking.txt",
        "levels/a*b?",
        "levels/../../escaped",
        "levels/..",
        "../levels/up",
    ];
    let files =
        Folder::from(names.map(|name| (name.to_owned(), format!("{name} 1\n").into_bytes())));
    // The writer would tidy them up.
    let hidden = zip(&files, |name| name.replace("..", "@@"));
    let mut bytes = hidden.clone();
    for at in (0..hidden.len() - 1).filter(|&at| hidden[at..at + 2] == *b"@@") {
        bytes[at..at + 2].copy_from_slice(b"..");
    }
    drop_on(&mut player, &bytes);
    let written = files_in(&player.path(""));
    let written = Vec::from_iter(
        written
            .keys()
            .filter(|name| !name.contains("games") && !name.contains("ranking")),
    );
    assert_eq!(written, ["data/levels/a_b_"]);
}

#[test]
fn a_mangled_zip_is_merged_or_else_changes_nothing() {
    let mut other = Player::new(FLAGS);
    play_a_set(&mut other, "Theirs", &[FUSE], "Ann");
    let player = RefCell::new(Player::new(FLAGS));
    assert_some_pass(600, &zip(&folder_of(&mut other), str::to_owned), |bytes| {
        let player = &mut player.borrow_mut();
        let before = folder_of(player);
        let is_merged = drop_on(player, bytes).contains("Imported");
        assert!(is_merged || folder_of(player) == before);
        is_merged
    });
}

#[test]
fn an_import_behind_the_question_does_not_change_which_set_is_removed() {
    let [mut other, mut player] = [FLAGS; 2].map(Player::new);
    play_a_set(&mut other, "Another", &[FUSE], "Ann");
    play_a_set(&mut player, "Mine", &[FUSE, FUSE], "Bo");
    player.play("click \"Bricks\"; click \"Level sets\"; key down; key delete");
    carry(&mut other, &mut player);
    assert_eq!(player.play("resize 480x320; key y")["set"], "Another");
}

#[test]
fn an_import_shows_at_once_in_a_game_that_has_only_just_been_opened() {
    let [mut other, mut player] =
        [["2048", "--data-dir", "data"]; 2].map(|flags| Player::new(&flags));
    let grid = other.play("key left; key up; key right")["grid"].clone();
    carry(&mut other, &mut player);
    assert_eq!(player.state()["grid"], grid);
}
