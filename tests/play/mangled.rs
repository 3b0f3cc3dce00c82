//! Cut and mutated files. Scripts and saves have such tests beside their own parsers.

use crate::{level_set, support::mangle::assert_some_pass};
use tricade::{
    Arcade, Board, Control, Device, GameId, Input, Key, LevelSet, Ranking, Reply, Screen, Setup,
    host::{Codec, SetSource},
};

/// Presses `keys` in `game`, laying out the screen after each.
fn try_out(game: GameId, setup: &Setup, ranking: &Ranking, keys: [Key; 2]) {
    let mut arcade = Arcade::new(Screen::Square, Device::Desktop, 1);
    arcade.open(game, setup).unwrap();
    arcade.reply(Reply::Ranking(ranking));
    for key in keys.map(Control::Key) {
        arcade.input(Input::Press(key));
        arcade.input(Input::Release(key));
        (0..10).for_each(|_| arcade.tick());
        arcade.read_text(|_, _| {});
    }
}

#[test]
fn a_board_is_refused_or_plays_and_saves_back() {
    let sample = b"3\n18446744073709551\n2 2 0 \n1024,1024,4\r\n0 8 1073741824\n";
    assert_some_pass(2000, sample, |bytes| {
        let Ok(board) = String::from_utf8_lossy(bytes).parse::<Board>() else {
            return false;
        };
        assert_eq!(board.to_string().parse(), Ok(board.clone()));
        let mut setup = Setup::default();
        setup.board = Some(board);
        try_out(
            GameId::Twenty48,
            &setup,
            &Ranking::default(),
            [Key::Left, Key::Down],
        );
        true
    });
}

#[test]
fn a_ranking_of_any_names_can_be_shown() {
    let sample = "Zoë Ann\n\"Bo, 2\"\nCy\t18446744073709551615\nDi;\n";
    assert_some_pass(2000, sample.as_bytes(), |bytes| {
        let Ok(text) = str::from_utf8(bytes) else {
            return false;
        };
        let scores = text.lines().zip([u64::MAX, 1350, 9, 7]);
        let ranking = Ranking::from_scores(scores.clone(), None);
        assert_eq!(ranking.top().len(), scores.count());
        try_out(
            GameId::Bricks,
            &Setup::default(),
            &ranking,
            [Key::Down, Key::Enter],
        );
        true
    });
}

#[test]
fn a_level_set_is_refused_or_plays() {
    assert_some_pass(2000, &level_set(&["dkacvxz*!#@E.d"]), |bytes| {
        let Ok(levels) = LevelSet::read(bytes, |_| {}) else {
            return false;
        };
        let mut setup = Setup::default();
        (setup.name, setup.level, setup.lent_levels) =
            (Some("Bo"), Some(levels.last()), Some(levels));
        try_out(
            GameId::Bricks,
            &setup,
            &Ranking::default(),
            [Key::Enter, Key::Left],
        );
        true
    });
}

#[test]
fn a_sets_file_is_refused_or_keeps_its_levels_in_utf_8() {
    let sample = [
        &b"Version: 1.00\n"[..],
        &level_set(&["dk acvxz*!#@Qd"; 2]),
        b"Bye",
    ]
    .concat();
    assert_some_pass(2000, &sample, |bytes| {
        let Ok(set) =
            SetSource::read(bytes, Codec::DETECTING).and_then(|source| source.to_set(drop))
        else {
            return false;
        };
        assert_eq!(
            LevelSet::read(bytes, drop).map(|raw| raw.id()),
            Ok(set.id())
        );
        true
    });
}
