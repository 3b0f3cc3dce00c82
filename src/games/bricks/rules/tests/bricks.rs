use super::{super::field::Force, *};

fn picture(round: &Round, rows: core::ops::Range<u8>) -> Vec<String> {
    let mark = |cell| {
        if round.field.get(cell).is_some() {
            '#'
        } else {
            '.'
        }
    };
    rows.map(|row| (0..7).map(|column| mark(cell(column, row))).collect())
        .collect()
}

#[test]
fn a_brick_goes_at_as_many_hits_as_its_hardness() {
    let hits = |letter: &str| {
        let mut field = round(3, &[letter], 1).field;
        core::iter::from_fn(|| field.strike(cell(0, 3), Force::Knock)).count()
    };
    let letters = [
        "d", "k", "a", "b", "c", "v", "x", "y", "z", "*", "!", "#", "@", "E",
    ];
    assert_eq!(
        letters.map(hits),
        [1, 1, 1, 2, 3, 4, 1, 2, 3, 1, 1, 0, 0, 0]
    );
}

#[test]
fn an_explosion_spreads_a_ring_a_tick_and_spares_only_steel() {
    let mut round = round(3, &["E#v@ddd", "d***ddd"], 1);
    launch(&mut round, (200, 150), 5, true);
    round.field.strike(cell(1, 4), Force::Knock);
    wait(&mut round, 1);
    assert_eq!(picture(&round, 3..5), ["#..####", "...####"]);
    wait(&mut round, 1);
    assert_eq!(picture(&round, 3..5), ["#...###", "....###"]);
    wait(&mut round, 9);
    assert_eq!(picture(&round, 3..5), ["#....##", ".....##"]);
}

#[test]
fn a_seed_grows_bricks_round_it_but_none_onto_the_ball() {
    let mut round = round(4, &["..!"], 1);
    launch(&mut round, (40, 46), 5, true);
    wait_until(&mut round, 9, |round| round.rewards.score > 0);
    assert_eq!(picture(&round, 3..6), [".###...", ".#.#...", ".#.#..."]);
}

#[test]
fn only_a_healing_brick_mends_and_only_when_left_alone() {
    let mut field = round(3, &["zc"], 1).field;
    let cells = [cell(0, 3), cell(1, 3)];
    cells
        .iter()
        .for_each(|&cell| assert!(field.strike(cell, Force::Knock).is_some()));
    let damage = [(); 3].map(|()| {
        field.heal();
        cells.map(|cell| field.get(cell).unwrap().damage)
    });
    assert_eq!(damage, [[1, 1], [0, 1], [0, 1]]);
}

#[test]
fn the_level_is_won_on_the_tick_after_its_last_breakable_brick_with_a_time_bonus() {
    let mut round = round(4, &["E#@d"], 3);
    round.field.set(SPARE, None);
    launch(&mut round, (56, 50), 5, true);
    wait_until(&mut round, 9, |round| round.field.breakable() == 0);
    assert_eq!((round.status, round.rewards.score), (Status::Playing, 50));
    wait(&mut round, 9);
    assert_eq!(
        (round.status, round.rewards.score),
        (Status::Won, 50 + 100 * 20)
    );
}

#[test]
fn the_countdown_runs_only_in_play_and_ends_the_game() {
    let mut round = round(0, &[], 3);
    wait(&mut round, 600);
    assert_eq!(round.seconds_left(), 100);
    round.serve();
    round.ticks_left = 2;
    assert_eq!(
        wait_until(&mut round, 9, |round| round.status == Status::Lost),
        3
    );
    assert_eq!((round.seconds_left(), round.lives), (0, 3));
}
