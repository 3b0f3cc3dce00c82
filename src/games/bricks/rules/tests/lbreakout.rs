//! Loaded levels, by LBreakout's rules.

use super::{super::field::Force, *};
use crate::game::{Decoder, Encoder};
use std::collections::HashSet;

/// The row that a test's letters begin on.
const TOP: u8 = 3;

/// A round in play, whose ball rests on a sticky paddle.
fn loaded(bricks: &[&str], bonuses: &[&str]) -> Round {
    let grid = |first: &str, rows: &[&str]| -> String {
        let rows = [first, "", ""].into_iter().chain(rows.iter().copied());
        let all = rows.chain(core::iter::repeat("")).take(ROWS);
        all.map(|row| format!("{row:.<14}\n")).collect()
    };
    let text = format!(
        "Level:\nMe\nTest\nBricks:\n{}Bonus:\n{}",
        grid("dddddd", bricks),
        grid("", bonuses)
    );
    let set = LevelSet::read(text.as_bytes(), |_| {}).unwrap();
    let mut level = Course::on(set)
        .load(0, Difficulty::Medium, InForce::default())
        .0;
    level.speed = Fixed::ONE;
    let mut round = Round::new(level, 0, 3, Random::stream(1, "test"));
    round.status = Status::Playing;
    round.apply(Drop::Sticky);
    round
}

fn hit(round: &mut Round, column: u8, row: u8, force: Force) -> bool {
    let on_event = &mut |_| {};
    let (field, mut scorer) = round.with_scorer(on_event);
    let strike = field.strike(cell(column, row), force);
    strike.map(|strike| scorer.collect(strike)).is_some()
}

fn hits_left<const N: usize>(round: &Round) -> [u8; N] {
    core::array::from_fn(|column| {
        let brick = round.field.get(cell(column as u8, TOP));
        brick.map_or(0, |brick| brick.hits_left())
    })
}

fn falling(round: &Round) -> Vec<Drop> {
    round.rewards.falling.iter().map(|it| it.drop).collect()
}

#[test]
fn a_hidden_brick_shows_at_its_first_hit_and_then_takes_three() {
    let mut round = loaded(&["vFK"], &[]);
    assert!(!kind_at(&round, 0, TOP).unwrap().is_visible());
    hit(&mut round, 0, TOP, Force::Knock);
    assert_eq!(kind_at(&round, 0, TOP), Some(Kind::Armored(3)));
    assert_eq!(hits_left(&round), [3, 1, 1]);
}

#[test]
fn a_colors_letter_gives_the_nearest_to_lbreakouts() {
    let round = loaded(&["fghFGH"], &[]);
    let [green, blue, yellow] = [3, 5, 2].map(Kind::Plain);
    let kinds = round.field.row(TOP).map(|(_, brick)| brick.kind);
    assert!(kinds.eq([green, blue, yellow, green, blue, yellow]));
}

#[test]
fn healing_bricks_gain_a_hit_every_four_seconds_from_the_start_up_to_three() {
    let mut round = loaded(&["xyzb"], &[]);
    let seen = [239, 1, 239, 1, 240].map(|ticks| {
        wait(&mut round, ticks);
        hits_left(&round)
    });
    let (first, second, third) = ([1, 2, 3, 2], [2, 3, 3, 2], [3, 3, 3, 2]);
    assert_eq!(seen, [first, second, second, third, third]);
}

#[test]
fn a_hit_restarts_the_healing_of_that_brick_alone() {
    for moment in [1, 100, 209, 210, 239] {
        let mut round = loaded(&["yx"], &[]);
        wait(&mut round, moment);
        hit(&mut round, 0, TOP, Force::Knock);
        let ticks = wait_until(&mut round, 300, |round| hits_left(round) == [2]);
        // It heals in steps of half a second.
        assert!((240..=270).contains(&ticks), "{moment}: {ticks}");
        assert!(hits_left::<2>(&round)[1] >= 2);
    }
}

#[test]
fn an_explosion_spreads_a_ring_every_150_ms_and_spares_the_walls() {
    let mut round = loaded(&["***vd", "#@E"], &[]);
    hit(&mut round, 0, TOP, Force::Knock);
    let rings = [1, 2, 3].map(|column| {
        wait_until(&mut round, 20, |round| {
            kind_at(round, column, TOP).is_none()
        })
    });
    wait(&mut round, 20);
    // Fuses burn at every third tick, so the first ring may be two ticks early.
    assert_eq!((rings, hits_left(&round)), ([7, 9, 9], [0, 0, 0, 0, 1]));
    assert_eq!(round.field.row(TOP + 1).count(), 3);
}

#[test]
fn an_explosion_runs_its_course_when_the_ball_is_lost_and_may_still_win_the_level() {
    for (others, outcome) in [(1, (Status::Ready, 2, 1)), (0, (Status::Won, 3, 0))] {
        let mut round = loaded(&["******"], &[]);
        (others..6).for_each(|column| round.field.set(cell(column, 0), None));
        hit(&mut round, 0, TOP, Force::Knock);
        launch(&mut round, (10, 202), 5, false);
        wait(&mut round, 8);
        assert_eq!(
            (round.status, round.lives, round.field.breakable()),
            outcome
        );
    }
}

#[test]
fn only_a_fireball_breaks_a_wall_and_nothing_breaks_steel() {
    let broken = [Force::Knock, Force::Blast, Force::Burn].map(|force| {
        let mut round = loaded(&["#@E"], &[]);
        [0, 1, 2].map(|column| hit(&mut round, column, TOP, force))
    });
    assert_eq!(broken, [[false; 3], [false; 3], [true, true, false]]);
}

#[test]
fn a_bonus_on_an_empty_cell_belongs_to_the_brick_that_grows_there() {
    let mut round = loaded(&[".!"], &["l..b"]);
    assert_eq!(round.field.breakable(), 7);
    assert!(!hit(&mut round, 0, TOP, Force::Burn));
    hit(&mut round, 1, TOP, Force::Knock);
    wait(&mut round, 1);
    assert_eq!((round.field.breakable(), falling(&round)), (14, vec![]));
    hit(&mut round, 0, TOP, Force::Knock);
    assert_eq!(falling(&round), [Drop::Life]);
}

#[test]
fn a_brick_with_no_letter_drops_nothing_except_in_a_gold_shower() {
    let mut round = loaded(&["dddddddddddddd"; 5], &[]);
    for index in 0..69 {
        hit(&mut round, index % 14, TOP + index / 14, Force::Knock);
    }
    assert_eq!(falling(&round), []);
    round.apply(Drop::GoldShower);
    hit(&mut round, 13, TOP + 4, Force::Knock);
    assert_eq!(falling(&round), [Drop::Points(2)]);
}

#[test]
fn each_of_the_twelve_letters_drops_itself_and_no_stand_in() {
    use super::Drop::*;
    let mut round = loaded(&["dddddddddddd"], &["gf~*Wcdj!&}{"]);
    for column in 0..12 {
        hit(&mut round, column, TOP, Force::Knock);
    }
    #[rustfmt::skip]
    let drops = [
        GoldShower, Frozen, Ghost, ExplosiveBall, WeakBall, ChaoticBall,
        Darkness, Joker, Reset, Longer, GoodMagnet, BadMagnet,
    ];
    assert_eq!(falling(&round), drops);
}

#[test]
fn a_random_drop_may_be_any_and_times_add_up() {
    let (mut round, mut random) = (loaded(&[], &[]), Random::stream(1, "test"));
    let drawn = (0..2000).map(|_| Drop::random(&mut random, round.terms()));
    assert_eq!(drawn.collect::<HashSet<_>>().len(), 26);
    [Drop::Darkness; 2]
        .into_iter()
        .for_each(|drop| round.apply(drop));
    assert_eq!(round.powers.active()[1].timer.left(), 40 * 60);
}

#[test]
fn a_round_comes_back_from_a_save_as_it_was_at_any_tick() {
    let mut round = loaded(&["xyv.!***z"], &["..gl"]);
    hit(&mut round, 7, TOP, Force::Knock);
    for _ in 0..300 {
        let mut space = [0; 2048];
        save::write(&round, &mut Encoder::new(&mut space)).unwrap();
        let mut stored = Round::default();
        save::read(&mut Decoder::new(&space), &mut stored).unwrap();
        assert_eq!(stored, round);
        wait(&mut round, 1);
    }
}

#[test]
fn drops_last_as_long_as_lbreakouts_and_did_not_in_the_second_edition() {
    use super::Drop::*;
    for (edition, expected) in [
        (Edition::Third, [5, 5, 10, 20, 20, 20]),
        (Edition::Second, [7, 10, 12, 15, 10, 10]),
    ] {
        let seconds = [Fireball, Laser, Floor, Sticky, SlowBall, FastBall].map(|drop| {
            let mut round = loaded(&[], &[]);
            round.set_rules(InForce::under(edition));
            round.apply(Reset);
            round.apply(drop);
            round.powers.active()[0].timer.left() / 60
        });
        assert_eq!(seconds, expected);
    }
}

#[test]
fn wide_and_narrow_change_the_width_by_a_step_that_lasts_until_a_life_is_lost() {
    let mut round = loaded(&[], &[]);
    let mut width_after = |drops: &[Drop]| {
        drops.iter().for_each(|&drop| round.apply(drop));
        wait(&mut round, 30);
        round.paddle.area().width
    };
    assert_eq!(width_after(&[Drop::Wide, Drop::Wide]), 52);
    assert_eq!(width_after(&[Drop::Narrow, Drop::Reset, Drop::Sticky]), 44);
    assert_eq!(width_after(&[Drop::Narrow; 9]), 20);
    assert_eq!(width_after(&[Drop::Wide; 9]), 68);
    launch(&mut round, (10, 199), 5, false);
    wait(&mut round, 40);
    assert_eq!((round.lives, round.paddle.area().width), (2, 36));
}
