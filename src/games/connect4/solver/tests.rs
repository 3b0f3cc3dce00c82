use super::*;
use crate::games::connect4::{
    round::Round,
    rules::{Row, SIZES, Side},
};
use std::collections::HashSet;

fn start(size: u8) -> Position {
    Round::new(size, Side::Blue).position
}

/// Each is seen from the mover's side, as blue.
fn reachable(size: u8) -> Vec<Position> {
    let (mut seen, mut found) = (HashSet::from([start(size).row]), vec![start(size)]);
    let mut done = 0;
    while let Some(&position) = found.get(done) {
        for next in position
            .row
            .moves(Side::Blue)
            .flat_map(|play| position.after(play))
        {
            let row: Row = next.row.sides().map(Side::other).collect();
            found.extend(seen.insert(row).then_some(Position { row, ..position }));
        }
        done += 1;
    }
    found
}

fn choose(position: Position, skill: Skill, random: &mut Random) -> Advice {
    let mut search = Search::new(position, skill, random);
    (0..).find_map(|_| search.think(300, |_| false)).unwrap()
}

/// For whoever makes it.
fn result_of(position: Position, play: Move) -> Verdict {
    position
        .after(play)
        .map_or_else(|ended| ended, |next| next.verdict().earlier())
}

/// The figures come from two independent solvers, so they check the rules too.
#[test]
fn the_solver_gives_the_known_figures() {
    let figures = |size| {
        let verdicts: Vec<_> = reachable(size).into_iter().map(Position::verdict).collect();
        let wins = verdicts.iter().filter_map(|verdict| match verdict {
            Verdict::Win(plies) => Some(*plies),
            _ => None,
        });
        let lost = verdicts
            .iter()
            .filter(|verdict| verdict.merit() < 0)
            .count();
        assert_eq!(verdicts[0], Verdict::Draw);
        (verdicts.len(), wins.clone().count(), lost, wins.max())
    };
    assert_eq!(
        SIZES.step_by(2).map(figures).collect::<Vec<_>>(),
        [
            (20, 0, 0, None),
            (62, 16, 0, Some(1)),
            (194, 92, 2, Some(3)),
            (616, 350, 8, Some(1)),
            (1972, 1284, 20, Some(1)),
            (6341, 4536, 168, Some(5)),
            (20480, 16086, 1112, Some(19)),
            (66405, 54025, 3939, Some(25)),
        ]
    );
}

#[test]
fn perfect_spoils_nothing_wins_soonest_and_sets_the_most_traps() {
    let mut random = Random::stream(1, "test");
    for position in SIZES.step_by(2).flat_map(reachable) {
        let Advice { play, verdict, .. } = choose(position, Skill::Perfect, &mut random);
        assert_eq!(
            [verdict, result_of(position, play)],
            [position.verdict(); 2],
            "{position:?}"
        );
        let moves = position.row.moves(position.player);
        let as_good = |&other: &Move| result_of(position, other).merit() >= verdict.merit();
        let traps = |play| {
            let next = position.after(play).unwrap();
            let replies = next.row.moves(next.player);
            replies
                .filter(|&reply| result_of(next, reply).merit() < 0)
                .count()
        };
        for other in moves.filter(as_good) {
            assert_eq!(result_of(position, other), verdict, "{position:?}");
            assert!(
                verdict != Verdict::Draw || traps(other) <= traps(play),
                "{position:?}"
            );
        }
    }
}

/// `normal` has no table, so this is the search that plays outside it.
#[test]
fn the_bounded_search_claims_only_what_is_true_and_misses_no_short_win() {
    let mut random = Random::stream(1, "test");
    for position in [10, 16].into_iter().flat_map(reachable) {
        let claim = choose(position, Skill::Normal, &mut random).verdict;
        match position.verdict() {
            exact @ (Verdict::Win(..=3) | Verdict::Loss(..=2)) => assert_eq!(claim, exact),
            _ => assert_eq!(claim, Verdict::Open, "{position:?}"),
        }
    }
}

#[test]
fn a_win_is_not_claimed_for_a_move_that_draws_by_repetition() {
    let position = reachable(10)
        .into_iter()
        .find(|it| it.verdict() == Verdict::Win(3));
    let mut search = Search::new(
        position.unwrap(),
        Skill::Perfect,
        &mut Random::stream(1, "test"),
    );
    assert_eq!(
        search.think(u32::MAX, |_| true).unwrap().verdict,
        Verdict::Draw
    );
}

/// The beginner takes a win that is there, sees no threat, and lets the computer move first.
#[test]
fn a_beginner_mostly_beats_easy_seldom_normal_and_never_perfect() {
    let wins = |skill| {
        let beats = |&seed: &u64| {
            let (mut position, mut random) = (start(10), Random::stream(seed, "test"));
            let winner = (0..200).find_map(|_| {
                let is_beginner = position.player == Side::Green;
                let skill = if is_beginner { Skill::Easy } else { skill };
                let mut search = Search::new(position, skill, &mut random);
                search.overlooks_wins &= !is_beginner;
                match position.after(search.think(u32::MAX, |_| false).unwrap().play) {
                    Ok(next) => position = next,
                    Err(ended) => return Some(is_beginner == (ended.merit() > 0)),
                }
                None
            });
            winner == Some(true)
        };
        (0..200).filter(beats).count()
    };
    let [easy, normal, perfect] = [Skill::Easy, Skill::Normal, Skill::Perfect].map(wins);
    assert!(
        easy >= 120 && normal <= 20 && perfect == 0,
        "{easy} {normal} {perfect}"
    );
}

#[test]
fn every_puzzle_is_a_short_forced_win_and_they_differ() {
    let mut random = Random::stream(1, "test");
    for size in SIZES.step_by(2).skip(1) {
        let puzzles = [(); 40].map(|()| random_puzzle::find(start(size), &mut random));
        assert!(
            puzzles
                .iter()
                .all(|it| matches!(it.verdict(), Verdict::Win(1 | 3 | 5)))
        );
        let deep = puzzles
            .iter()
            .filter(|it| it.verdict() != Verdict::Win(1))
            .count();
        // The other sizes have no deeper wins, or next to none.
        assert!(
            ![10, 18, 20].contains(&size) || deep >= 36,
            "{size}: {deep}"
        );
        assert!(HashSet::from(puzzles.map(|it| it.row)).len() >= 4, "{size}");
    }
}
