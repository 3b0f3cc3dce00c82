//! The daily games: what a date gives, which try counts, and what a clock can and cannot change.

use crate::{
    copies::{beside, open},
    lineups::{pad, saved, state, text},
    pick,
    support::{Player, run},
    transfer::carry,
};
use serde_json::{Value, json};
use std::fs;
use tricade::{
    Arcade, Autopilot, Button, Date, Device, FittedPanel, GameId, Hardware, Port, Save, Screen,
    Setup, SetupError,
    lineup::{Everything, Lineup, WithoutCampaign, WithoutComputer, WithoutDaily},
    testing::Picture,
};

const ROUND: &str = "key left; key down; key right; key up";
const END: &str = "key esc; key down; key enter; key y; wait 40";
const LEAVE: &str = "key esc; key up; key enter";
/// From the launcher, for the game that was played last.
const DAILY: &str = "key left; key enter";
/// The pieces to pick on Thursday the 7th.
const THURSDAY: [usize; 6] = [17, 19, 2, 0, 2, 19];

fn daily(game: &str, date: &str) -> Player {
    open(&format!("{game} --daily --date {date}"))
}

fn again(player: Player, line: &str) -> Player {
    player.reopen(&Vec::from_iter(line.split(' ').chain(["--data-dir", "."])))
}

fn rounds(count: usize) -> String {
    vec![ROUND; count].join("; ")
}

fn make_moves(player: &mut Player, pieces: &[usize]) -> Value {
    let centers = player.state()["centers"].clone();
    for pair in pieces.chunks(2) {
        for &piece in pair {
            player.play(&format!(
                "click {} {}",
                centers[piece][0], centers[piece][1]
            ));
        }
        player.play("wait 160");
    }
    player.state()
}

/// Plays and ends the day's 2048, from the launcher and back to it.
fn finish(player: &mut Player, date: &str) -> Value {
    let state = player.play(&format!("date {date}; {DAILY}; {ROUND}; {END}"));
    player.play("key esc");
    state
}

fn at_the_launcher() -> Player {
    let mut player = open("2048");
    player.play(LEAVE);
    player
}

/// Players on different releases must get the same games, so none of these may ever change.
#[test]
fn a_days_games_follow_from_its_date_alone() {
    let pinned = [
        (
            "2027-01-04",
            json!(["BGBGGBGBGBBBGBGG", "G"]),
            json!([
                [[2, 4, 16, 2], [0, 0, 0, 16], [0, 0, 2, 4], [0, 0, 0, 0]],
                100
            ]),
            json!(["Tidal Bell", 57, 50]),
        ),
        (
            "2028-02-29",
            json!(["GBBBGGBGGBBGGBGGBBBG", "G"]),
            json!([
                [[2, 2, 8, 4], [0, 0, 16, 8], [2, 0, 4, 2], [0, 0, 0, 0]],
                80
            ]),
            json!(["Cursed Castle", 72, 0]),
        ),
        (
            "2031-07-13",
            json!(["BGGBGBBGGBBGGBGGBBGB", "B"]),
            json!([
                [[4, 4, 4, 4], [0, 2, 8, 8], [0, 0, 0, 16], [0, 0, 2, 0]],
                80
            ]),
            json!(["Cursed Rocket", 44, 0]),
        ),
    ];
    let others = [
        "--seed 1",
        "--seed 2 --screen 128x64 --colors mono --device keyboard",
    ];
    for ((date, row, grid, level), flags) in
        pinned.iter().flat_map(|it| others.map(|flags| (it, flags)))
    {
        let play = |game, commands: &str| {
            open(&format!("{game} --daily --date {date} {flags}")).play(commands)
        };
        assert_eq!(pick(&play("connect4", ""), ["board", "player"]), *row);
        assert_eq!(pick(&play("2048", &rounds(5)), ["grid", "score"]), *grid);
        let state = play("bricks", "key space; wait 400");
        assert_eq!(pick(&state, ["level_name", "bricks", "score"]), *level);
        assert_eq!(state["daily"], *date);
    }
}

#[test]
fn without_a_date_there_is_no_daily() {
    let mut player = Player::new(&[]);
    assert_eq!(
        pick(&player.play("key c"), ["daily", "date", "menu"]),
        json!([null, null, false])
    );
    assert!(!player.shows("Daily"));
    player.play("date 2027-01-04");
    assert!(player.shows("Daily"));

    let folder = tempfile::tempdir().unwrap();
    for (line, script, code, cause) in [
        ("2048 --daily", "", 2, "needs the date"),
        ("2048 --date 2027-02-30", "", 2, "YYYY-MM-DD"),
        (
            "2048 --daily -s 5 --date 2027-01-04",
            "",
            2,
            "cannot be used with",
        ),
        (
            "2048",
            "wait 1\ndate 4/1/2027",
            1,
            "line 2: the date must be",
        ),
    ] {
        let arguments = Vec::from_iter(line.split(' ').chain(["--script", "-"]));
        let ran = run(folder.path(), &arguments, script);
        assert!(
            ran.code == Some(code) && ran.err.contains(cause),
            "{line}: {}",
            ran.err
        );
    }
}

#[test]
fn connect_four_counts_the_tries_and_gives_no_help() {
    let mut player = daily("connect4", "2027-01-07");
    let start = player.play("key r; key ?; wait 40; key p; key up; key z");
    assert_eq!(
        pick(&start, ["tries", "selection", "message"]),
        json!([1, null, "Puzzle: win in 3"])
    );
    make_moves(&mut player, &[5, 0]);
    assert!(player.shows("The win is gone"));
    assert_ne!(player.play("key u")["board"], start["board"]);
    assert_eq!(player.play("key r")["board"], start["board"]);

    let midway = make_moves(&mut player, &THURSDAY[..2]);
    let mut player = again(player, "connect4 --daily --date 2027-01-07 --seed 9");
    assert_eq!(
        pick(&player.state(), ["board", "tries"]),
        json!([midway["board"], 2])
    );
    let end = make_moves(&mut player, &THURSDAY[2..]);
    assert_eq!(
        pick(&end, ["page", "result", "streak"]),
        json!(["result", "Solved in 2 tries", 1])
    );
}

#[test]
fn twenty48_ends_after_200_moves_and_gives_no_help() {
    let mut player = daily("2048", "2027-01-04");
    let begun = player.play(ROUND);
    let state = player.play("key u; key ?; key a; key r; key y; pad a; pad b; wait 120");
    assert_eq!(
        pick(&state, ["grid", "menu"]),
        json!([begun["grid"], false])
    );
    // Tiles that are kept in a corner last the course.
    let mut state = begun;
    while state["over"] == false {
        let before = state["moves"].clone();
        for way in ["left", "down", "right", "up"] {
            if state["moves"] == before {
                state = player.play(&format!("key {way}"));
            }
        }
    }
    let end = player.play(&format!("{ROUND}; wait 130"));
    let result = format!("{} points", state["score"]);
    assert_eq!(
        pick(&end, ["moves", "page", "result"]),
        json!([200, "result", result])
    );
}

#[test]
fn the_autopilot_clears_a_level_of_each_world_and_the_result_has_its_time() {
    for day in 4..9 {
        let (mut arcade, mut setup) = (
            Arcade::new(Screen::Wide, Device::Board, 7),
            Setup::default(),
        );
        setup.daily = Date::new(2027, 1, day).ok();
        arcade.open(GameId::Bricks, &setup).unwrap();
        let mut autopilot = Autopilot::new(0, 0);
        while state(&arcade)["page"] == "play" {
            for _ in 0..60 {
                autopilot
                    .inputs(&arcade)
                    .for_each(|input| arcade.input(input));
                arcade.tick();
            }
        }
        let end = state(&arcade);
        let result = end["result"].as_str().unwrap();
        assert!(
            result.starts_with(&format!("{} points in ", end["score"])),
            "{day}: {result}"
        );
    }
}

#[test]
fn the_first_finished_try_counts_and_later_ones_are_practice() {
    let mut player = daily("2048", "2027-01-04");
    let first = player.play(&format!("{ROUND}; {END}"));
    assert_eq!(first["practice"], false);
    player.click("Play for practice");
    let second = player.play(&format!(
        "{}; key esc; click \"End game\"; wait 40",
        rounds(5)
    ));
    assert_eq!(
        pick(&second, ["score", "practice", "result"]),
        json!([100, true, first["result"]])
    );

    let mut player = again(player, "2048 --daily --date 2027-01-04");
    assert_eq!(
        pick(&player.state(), ["page", "result"]),
        json!(["result", first["result"]])
    );
    assert!(
        player.play("key esc")["text"]
            .to_string()
            .contains("\"Daily\",\"done\"")
    );
    assert!(player.shows("Streak: 1"));
}

#[test]
fn a_try_goes_on_after_leaving_and_after_a_reboot_and_touches_no_ordinary_game() {
    for (game, flags, moves, fields) in [
        (
            "connect4",
            "--size 12",
            "pad right; pad right; pad a; pad left; pad left; pad a; wait 200",
            ["board", "player"],
        ),
        ("2048", "-s 4", ROUND, ["grid", "moves"]),
        (
            "bricks",
            "--name Bo --level 1",
            "key space; wait 90; key p",
            ["balls", "score"],
        ),
    ] {
        let mut player = open(&format!("{game} {flags} --date 2027-01-10"));
        let ordinary = pick(&player.play(moves), fields);
        player.play(&format!("{LEAVE}; {DAILY}"));
        let begun = pick(&player.play(moves), fields);
        assert_ne!(begun, ordinary);
        assert_eq!(
            pick(&player.play(&format!("{LEAVE}; {DAILY}")), fields),
            begun,
            "{game}"
        );

        let mut player = again(player, &format!("{game} --daily --date 2027-01-10"));
        assert_eq!(pick(&player.state(), fields), begun, "{game}");
        player.play("key esc; click \"End game\"; key y; wait 40; key esc; key enter");
        let state = player.play(if game == "bricks" { "key enter" } else { "" });
        assert_eq!(
            (pick(&state, fields), &state["daily"]),
            (ordinary, &Value::Null),
            "{game}"
        );
    }
}

#[test]
fn a_game_under_way_at_midnight_finishes_as_the_day_that_it_began_in() {
    let mut player = daily("2048", "2027-01-04");
    let state = player.play(&format!(
        "{ROUND}; date 2027-01-05; {ROUND}; {LEAVE}; {DAILY}"
    ));
    assert_eq!(
        pick(&state, ["daily", "date"]),
        json!(["2027-01-04", "2027-01-05"])
    );
    assert!(player.shows("Finish this one first"));
    assert_eq!(player.play(END)["streak"], 1);
    let state = player.click("Today's game");
    assert_eq!(
        pick(&state, ["daily", "moves", "practice"]),
        json!(["2027-01-05", 0, false])
    );
    assert_eq!(player.play(&format!("{ROUND}; {END}"))["streak"], 2);
}

#[test]
fn another_days_game_waits_for_the_try_that_is_under_way() {
    let mut player = daily("2048", "2027-01-04");
    let begun = player.play(ROUND);
    let mut player = again(player, "2048 --date 2027-01-04");
    assert_eq!(player.play("daily 2026-12-25")["grid"], begun["grid"]);
    player.play(END);
    assert_eq!(player.click("The day you opened")["daily"], "2026-12-25");
}

#[test]
fn a_clock_that_is_set_back_loses_and_doubles_nothing() {
    let mut player = at_the_launcher();
    let results = ["2027-01-04", "2027-01-05", "2027-01-06"].map(|date| finish(&mut player, date));
    for result in results.iter().rev() {
        let state = player.play(&format!(
            "date {}; {DAILY}",
            result["daily"].as_str().unwrap()
        ));
        assert_eq!(
            pick(&state, ["page", "result", "streak"]),
            json!(["result", result["result"], 3])
        );
        player.play("key esc");
    }
    assert_eq!(finish(&mut player, "2031-01-01")["streak"], 1);
    assert_eq!(player.play("date 2027-01-07")["streak"], 3);
    assert_eq!(player.play("date 2027-01-08")["streak"], 0);
    assert_eq!(finish(&mut player, "2027-01-07")["streak"], 4);
}

#[test]
fn the_calendar_shows_each_of_the_last_28_days_and_opens_from_a_game_too() {
    let mut player = at_the_launcher();
    let oldest = finish(&mut player, "2026-12-08");
    player.play("date 2027-01-04; key c; key up; key up; key up; key up");
    assert!(player.shows("Mon 14 Dec"));
    player.click("8");
    assert!(player.shows("Tue 8 Dec") && player.shows(oldest["result"].as_str().unwrap()));
    player.play(&format!("key esc; {DAILY}; pad menu; pad down; pad a"));
    assert!(player.shows("Today"));
    let state = player.play("pad b; pad b");
    assert_eq!(
        pick(&state, ["daily", "menu"]),
        json!(["2027-01-04", false])
    );
}

#[test]
fn a_result_is_copied_as_lines_that_give_nothing_away() {
    let mut player = at_the_launcher();
    finish(&mut player, "2027-01-06");
    player.play(&format!("date 2027-01-07; key up; {DAILY}"));
    make_moves(&mut player, &THURSDAY);
    player.printed.clear();
    player.click("Copy daily result");
    assert_eq!(
        player.printed,
        [
            "Tricade daily, Thu 7 Jan 2027",
            "Connect Four: Solved in 1 try",
            "2 days in a row"
        ]
    );
}

#[test]
fn a_recording_holds_the_date_and_midnight() {
    let mut player = open("2048 --daily --date 2027-01-04 --record game.script");
    let end = player.play(&format!(
        "{ROUND}; date 2027-01-05; {END}; key enter; {ROUND}"
    ));
    assert_eq!(end["daily"], "2027-01-05");
    player.finish();
    let recording = fs::read_to_string(player.path("game.script")).unwrap();
    assert_eq!(Player::new(&[]).play(&recording), end);
}

#[test]
fn another_window_goes_on_with_the_same_try_and_cannot_count_it_again() {
    let mut first = daily("2048", "2027-01-04");
    let begun = first.play(&format!("{ROUND}; blur"));
    let mut second = beside(&first, "2048 --daily --date 2027-01-04");
    assert_eq!(second.state()["grid"], begun["grid"]);
    let end = second.play(&format!("{ROUND}; {END}; blur"));
    let state = first.play("key down");
    assert_eq!(
        pick(&state, ["page", "result", "streak"]),
        json!(["result", end["result"], 1])
    );
}

#[test]
fn an_import_joins_the_days_keeps_this_folders_results_and_counts_an_overtaken_try() {
    let [mut here, mut there] = [(); 2].map(|()| {
        let mut player = Player::new(&["2048", "--data-dir", "data"]);
        player.play(LEAVE);
        player
    });
    let own = finish(&mut here, "2027-01-04");
    here.play(&format!("date 2027-01-06; {DAILY}; {ROUND}; {LEAVE}"));
    there.play(&format!(
        "date 2027-01-04; {DAILY}; {}; {END}; key esc",
        rounds(5)
    ));
    finish(&mut there, "2027-01-05");
    let later = there.play(&format!("date 2027-01-07; {DAILY}; {ROUND}"));
    for _ in 0..2 {
        carry(&mut there, &mut here);
    }
    let state = here.play(&format!("date 2027-01-07; {DAILY}"));
    assert_eq!(pick(&state, ["grid", "streak"]), json!([later["grid"], 3]));
    let state = here.play(&format!("{END}; key esc; date 2027-01-04; {DAILY}"));
    assert_eq!(
        pick(&state, ["result", "streak"]),
        json!([own["result"], 4])
    );
}

#[test]
fn a_port_may_give_the_date() {
    struct Calendar(Option<Date>);

    impl Hardware for Calendar {
        const COUNTS_PER_SECOND: u32 = 1000;

        fn now(&mut self) -> u32 {
            0
        }

        fn date(&mut self) -> Option<Date> {
            self.0
        }
    }

    let mut panel = FittedPanel::new(Picture::new(Screen::Wide.size())).unwrap();
    let mut port = Port::new(panel.screen(), 7);
    for (date, header) in [(None, ""), (Date::new(2027, 1, 4).ok(), "date 2027-01-04")] {
        port.step(&mut Calendar(date), &mut panel).unwrap();
        let script = format!("device board\n{header}");
        assert_eq!(panel.target, Picture::after_script(&script).unwrap());
    }
}

#[test]
fn a_lineup_without_daily_games_offers_none_and_keeps_their_results() {
    fn check<L: Lineup>(save: &[u8], date: Date) {
        let (mut arcade, mut setup) = (
            Arcade::<L>::with_lineup(Screen::Wide, Device::Board, 7),
            Setup::default(),
        );
        arcade.restore(&Save::parse(save).unwrap());
        arcade.set_date(date);
        setup.daily = Some(date);
        assert_eq!(
            arcade.open(GameId::Twenty48, &setup),
            Err(SetupError::LeftOut("the daily games"))
        );
        assert!(!text(&arcade).contains("Daily"));
        assert!(size_of::<Arcade<L>>() + 2000 < size_of::<Arcade>());

        let mut whole = Arcade::new(Screen::Wide, Device::Board, 7);
        whole.restore(&Save::parse(&saved(&arcade)).unwrap());
        whole.set_date(date);
        assert_eq!(state(&whole)["streak"], 1);
    }

    use Button::*;
    let (mut arcade, date) = (
        Arcade::new(Screen::Wide, Device::Board, 7),
        Date::new(2027, 1, 4).unwrap(),
    );
    arcade.set_date(date);
    pad(
        &mut arcade,
        &[Down, Left, A, Left, Down, Menu, Down, A, Down, A],
    );
    check::<WithoutDaily<Everything>>(&saved(&arcade), date);
    check::<WithoutComputer<Everything>>(&saved(&arcade), date);
    check::<WithoutCampaign<Everything>>(&saved(&arcade), date);
}

#[test]
fn the_fixture_has_its_results_and_a_try_at_each_game() {
    let files = [(
        "games.save",
        &include_bytes!("../fixtures/version-3-daily.save")[..],
    )];
    let mut player = Player::with_files(&["--data-dir", ".", "--date", "2027-01-06"], &files);
    assert_eq!(player.play("key c")["streak"], 1);
    assert!(player.shows("8 points"));
    for (game, fields, expected) in [
        (
            "connect4",
            ["tries", "message"],
            json!([2, "Puzzle: win in 2"]),
        ),
        ("2048", ["moves", "score"], json!([20, 72])),
        ("bricks", ["lives", "seconds_left"], json!([2, 419])),
    ] {
        player = again(player, &format!("{game} --daily --date 2027-01-07"));
        assert_eq!(pick(&player.state(), fields), expected);
    }
}
