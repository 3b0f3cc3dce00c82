//! No single input, and no double click, loses a game under way with neither a question nor an undo.

use crate::{connect4::click, pick, support::Player};
use embedded_graphics::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus, seq::IndexedRandom};
use serde_json::{Value, json};
use std::env;
use tricade::{
    Screen,
    script::{Script, Session},
};

/// Each is a script's header, and then the start of a game.
const OPENINGS: [&str; 8] = [
    "game connect4; pad right; pad right; pad a; pad left; pad left; pad a",
    "game connect4; opponent normal; size 16; pad right; pad right; pad a; pad left; pad left; pad a; wait 100",
    "game connect4; puzzle 50; key ?; wait 20",
    "game 2048; type hjlkhjlk",
    "game bricks; name Ann; level 1; key space; wait 70",
    "click \"Campaign\"; key enter; key space; wait 70",
    "click \"Endless\"; key enter; key space; wait 70",
    "device touch; game bricks; name Ann; level 1; click 9 99; wait 70",
];
const KEYS: &str = "up down left right enter space esc tab backspace ctrl+z pagedown a d l n o p r s t u v w z ! ?";
const BUTTONS: [&str; 7] = ["up", "down", "left", "right", "a", "b", "menu"];
/// The last answer of each question begins so.
const YES: &str = "\"Yes, ";

/// A session, and all that has been played in it.
struct Walk {
    session: Session<()>,
    script: String,
}

impl Walk {
    fn new(script: &str) -> Self {
        let lines = script.replace("; ", "\n");
        let (mut steps, header) = Script::read("opening", lines.as_bytes()).unwrap();
        let mut session = Session::new(&header, ()).unwrap();
        session.open(&header).unwrap();
        while let Some(step) = steps.next_step().unwrap() {
            session.play(step).unwrap();
        }
        Walk {
            session,
            script: script.to_owned(),
        }
    }

    fn play(&mut self, commands: &str) -> Value {
        let lines = commands.replace("; ", "\n");
        let (mut steps, _) = Script::read("commands", lines.as_bytes()).unwrap();
        while let Some(step) = steps.next_step().unwrap() {
            self.session.play(step).unwrap();
        }
        self.script += &format!("; {commands}");
        self.state()
    }

    fn state(&self) -> Value {
        serde_json::to_value(self.session.driver().arcade().state()).unwrap()
    }

    fn clicks_undo(&self, input: &str) -> bool {
        let mut places = ["u", "Undo"]
            .into_iter()
            .flat_map(|text| self.session.find(text));
        places.any(|at| input.starts_with(&format!("click {} {}", at.x, at.y)))
    }

    /// A key, a button, or a click or a double click, which is mostly on a text.
    fn random_input(&self, random: &mut Xoshiro128PlusPlus) -> String {
        let size = Screen::Wide.size();
        let mut places = vec![Point::new(
            random.random_range(0..size.width as i32),
            random.random_range(0..size.height as i32),
        )];
        self.session
            .driver()
            .arcade()
            .read_text(|_, area| places.push(area.center()));
        let Point { x, y } = *places.choose(random).unwrap();
        match random.random_range(0..10) {
            0..4 => format!(
                "key {}",
                Vec::from_iter(KEYS.split(' ')).choose(random).unwrap()
            ),
            4..6 => format!("pad {}", BUTTONS.choose(random).unwrap()),
            6..8 => format!("click {x} {y}"),
            _ => format!("click {x} {y}; wait 8; click {x} {y}"),
        }
    }
}

/// Whether the game that was under way `before` an input is no longer the one on screen `after` it. A move loses none.
fn is_gone(before: &Value, after: &Value) -> bool {
    let count = |state: &Value, field: &str| state[field].as_u64();
    let shows = |state: &Value, text: &str| state["text"].to_string().contains(text);
    match before["screen"].as_str().unwrap() {
        _ if after["screen"] != before["screen"] => false,
        "connect4" => {
            let is_under_way = before["page"] != "lesson"
                && before["winner"].is_null()
                && before["draw"] == false
                && (before["last_move"].is_u64() || before["puzzle"] == true)
                && !before.to_string().contains("The win is gone");
            let is_in_the_same =
                after["last_move"].is_u64() && after["puzzle_number"] == before["puzzle_number"];
            let is_skipped = before["last_move"].is_null() && after["puzzle"] == true;
            is_under_way
                && after["page"] != "lesson"
                && after["board"] != before["board"]
                && !is_in_the_same
                && !is_skipped
        }
        "2048" => {
            let is_under_way = count(before, "moves") > Some(2) && before["over"] == false;
            let has_the_same_size =
                after["grid"].as_array().unwrap().len() == before["grid"].as_array().unwrap().len();
            let loses_its_place = after["autoplay"] == true
                && before["autoplay"] == false
                && !shows(after, "No best");
            is_under_way && has_the_same_size && (after["moves"] == 0 || loses_its_place)
        }
        "bricks" => {
            let is_recorded = after["ranking"] != before["ranking"]
                && !["won", "lost"].contains(&after["status"].as_str().unwrap_or(""));
            let is_restarted =
                after["page"] == "play" && count(after, "score") < count(before, "score");
            before["page"] != "name" && before["status"] != "lost" && (is_recorded || is_restarted)
        }
        _ => false,
    }
}

/// Whether one undo, or the way between a game and a puzzle, brings back the row that was there `before`.
fn can_be_undone(walk: &Walk, before: &Value) -> bool {
    ["key u", "key n", "key z", "type !z"].iter().any(|key| {
        let mut copy = Walk::new(&walk.script);
        let close = if copy.state()["menu"] == true {
            "key esc; "
        } else {
            ""
        };
        before["screen"] == "connect4"
            && copy.play(&format!("{close}{key}"))["board"] == before["board"]
    })
}

#[test]
fn a_monkey_loses_no_game_unasked_that_it_cannot_get_back() {
    let seeds = env::var("MONKEY_SEEDS").map_or(240, |count| count.parse().unwrap());
    let (mut asked, mut undone) = (0, 0);
    for (seed, opening) in (0..seeds).zip(OPENINGS.iter().cycle()) {
        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
        let mut walk = Walk::new(&format!("seed {seed}; {opening}"));
        for _ in 0..40 {
            let (before, input) = (walk.state(), walk.random_input(&mut random));
            let was_asked = before["text"].to_string().contains(YES);
            let is_an_undo = before["bonus"] == true
                && (["key u", "key ctrl+z", "pad b"].contains(&&*input)
                    || walk.clicks_undo(&input));
            if is_gone(&before, &walk.play(&input)) && !is_an_undo {
                assert!(
                    was_asked || can_be_undone(&walk, &before),
                    "the last input of this script loses a game:\n{}",
                    walk.script
                );
                *if was_asked { &mut asked } else { &mut undone } += 1;
            }
            walk.play(&format!(
                "wait {}",
                [1, 1, 31, 60].choose(&mut random).unwrap()
            ));
        }
    }
    assert!(
        asked > 0 && undone > 0,
        "{asked} were asked for, and {undone} undone"
    );
}

#[test]
fn in_standard_mode_a_restart_is_at_once_and_u_brings_the_old_game_back() {
    for slip in ["key r", "key up", "key left; key left"] {
        let mut player = Player::new(&["connect4"]);
        let fields = ["board", "player", "size", "bonus"];
        let game = pick(&click(&mut player, &[3, 0]), fields);
        assert_eq!(
            pick(&player.play("key u"), fields),
            game,
            "it undoes no move"
        );
        assert_ne!(pick(&player.play(slip), fields), game);
        assert!(
            player.shows("u brings the old game back")
                && player.shows("One-Dimensional Connect Four!")
        );
        assert_eq!(pick(&player.play("key u"), fields), game);
        assert!(!player.shows("u brings the old game back"));
    }
}

#[test]
fn an_opponent_that_is_named_over_an_unfinished_game_can_be_undone() {
    for start in [["--opponent", "perfect"], ["--puzzle", "40"]] {
        let stored = ["connect4", "--data-dir", "."];
        let mut player = Player::new(&[&stored[..], &start].concat());
        crate::bonus::follow_the_hint(&mut player);
        let fields = ["board", "opponent", "puzzle_number"];
        let game = pick(&player.play("wait 100"), fields);
        let easy = [&stored[..], &["--opponent", "easy"]].concat();
        let mut player = player.reopen(&easy);
        assert_eq!(
            pick(&player.state(), ["opponent", "puzzle"]),
            json!(["easy", false])
        );
        let mut player = player.reopen(&stored);
        assert_eq!(pick(&player.state(), fields), game, "closing keeps it");
        assert_eq!(pick(&player.reopen(&easy).play("key u"), fields), game);
    }
}

#[test]
fn a_no_leaves_the_game_as_it_was() {
    let bricks = "game bricks; name Ann; level 0; key space; wait 100; key p";
    for (start, slip) in [
        (bricks, "key r"),
        (bricks, r#"key esc; click "End game""#),
        (
            bricks,
            r#"key esc; click "Bricks home"; click "Campaign"; click "1-1""#,
        ),
        ("game 2048; type hjlk", "key a"),
    ] {
        let mut player = Player::new(&[]);
        let fields = ["score", "bricks", "grid", "ranking", "autoplay"];
        let game = pick(&player.play(start), fields);
        assert!(
            player.play(slip)["text"].to_string().contains(YES),
            "{slip}"
        );
        let mut state = player.play("key enter");
        if state["page"] == "map" {
            state = player.play(r#"key esc; click "Continue""#);
        }
        assert_eq!(pick(&state, fields), game, "{slip}");
    }
}
