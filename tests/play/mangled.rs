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
fn each_line_of_a_ranking_is_read_or_reported() {
    let sample = "Zoë Ann 1350\n\"Bo, 2\",\"7\"\nCy\t18446744073709551615\nDi;9;\n";
    assert_some_pass(2000, sample.as_bytes(), |bytes| {
        let text = String::from_utf8_lossy(bytes);
        let mut skipped = 0;
        let ranking = Ranking::read(text.lines(), None, |_| skipped += 1);
        let filled = text
            .lines()
            .filter(|line| line.contains(|c: char| !c.is_whitespace() && !",;".contains(c)));
        assert_eq!(ranking.top().len(), (filled.count() - skipped).min(10));
        try_out(
            GameId::Bricks,
            &Setup::default(),
            &ranking,
            [Key::Down, Key::Enter],
        );
        skipped == 0
    });
}

#[test]
fn a_level_set_is_refused_or_plays() {
    assert_some_pass(2000, &level_set(&["dkacvxz*!#@E.d"]), |bytes| {
        let Ok(levels) = LevelSet::new(bytes, |_| {}) else {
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
