//! The twelve drops that Classic does not have.

use super::*;
use crate::engine::input::Direction;
use std::collections::HashSet;

fn with(drops: &[Drop], rows: &[&str]) -> Round {
    let mut round = campaign_round(4, rows, 2);
    launch(&mut round, (104, 100), 5, true);
    drops.iter().for_each(|&drop| round.apply(drop));
    round
}

fn ticks_left(round: &Round) -> Vec<(Drop, u16)> {
    round
        .powers
        .active()
        .iter()
        .map(|power| (power.drop, power.timer.left()))
        .collect()
}

fn release(round: &mut Round, x: i32, y: i32, drop: Drop) {
    round.rewards.release(Point::new(x, y), drop);
}

#[test]
fn the_campaign_and_endless_draw_all_twelve() {
    for (mode, kinds) in [(Mode::Campaign, 26), (Mode::Endless, 25)] {
        let (mut random, category) = (
            Random::stream(1, "test"),
            Category {
                mode,
                ..Category::default()
            },
        );
        assert_eq!(
            (0..2000)
                .map(|_| Drop::random(
                    &mut random,
                    Terms {
                        category,
                        rulebook: Rulebook::Own
                    }
                ))
                .collect::<HashSet<_>>()
                .len(),
            kinds
        );
    }
}

#[test]
fn in_a_gold_shower_a_brick_with_no_drop_of_its_own_drops_a_thousand_points() {
    let mut round = with(&[Drop::GoldShower], &[]);
    round
        .field
        .set(cell(6, 9), Some(Brick::new(Kind::Plain(0), Bonus::Chance)));
    wait_until(&mut round, 20, |round| round.rewards.score > 0);
    assert_eq!(round.rewards.falling[0].drop.points(), 1000);
}

#[test]
fn a_frozen_paddle_stands_for_a_second() {
    let mut round = with(&[Drop::Frozen, Drop::Frozen], &[]);
    let moved = (1..).find(|_| {
        round.tick(Some(Direction::Left), &mut |_| {});
        round.paddle.area().center().x < 112
    });
    assert_eq!(moved, Some(61));
}

#[test]
fn balls_and_drops_pass_a_ghost_paddle_until_it_moves() {
    for (steering, is_solid) in [(None, false), (Some(Direction::Left), true)] {
        let mut round = with(&[Drop::Ghost], &[]);
        wait(&mut round, 12);
        launch(&mut round, (110, 188), 5, false);
        release(&mut round, 110, 187, Drop::Life);
        (0..2).for_each(|_| round.tick(steering, &mut |_| {}));
        assert_eq!(
            (round.balls[0].heading.rising, round.lives == 4),
            (is_solid, is_solid)
        );
    }
}

#[test]
fn an_explosive_ball_bounces_and_takes_the_breakable_neighbours_150_ms_later() {
    let mut round = with(&[Drop::ExplosiveBall], &[".....c#cc", ".....ccc"]);
    wait_until(&mut round, 40, |round| !round.balls[0].heading.rising);
    let count = |round: &Round| round.field.row(4).chain(round.field.row(5)).count();
    assert_eq!(count(&round), 6);
    assert!((7..=9).contains(&wait_until(&mut round, 12, |round| count(round) < 6)));
    assert_eq!(
        (count(&round), kind_at(&round, 6, 4)),
        (2, Some(Kind::Stone))
    );
}

#[test]
fn four_in_ten_of_a_weak_balls_hits_do_nothing() {
    let mut round = with(&[], &[]);
    let misses = (0..500).filter(|_| {
        round.powers.grant(Drop::WeakBall, Timing::Restarting);
        (round.ticks_left, round.beam) = (999, Beam::default());
        round.rewards.falling.clear();
        round.field.set(
            cell(6, 9),
            Some(Brick::new(Kind::Armored(3), Bonus::Chance)),
        );
        launch(&mut round, (104, 84), 5, true);
        wait(&mut round, 2);
        round.field.get(cell(6, 9)).unwrap().damage == 0
    });
    assert!((170..230).contains(&misses.count()));
}

#[test]
fn a_chaotic_ball_leaves_a_wall_at_any_angle() {
    let tilts = |drop| {
        let mut round = with(&[drop], &[]);
        let bounces = (0..30).map(|_| {
            launch(&mut round, (100, 4), 20, true);
            wait(&mut round, 2);
            round.balls[0].heading.tilt()
        });
        bounces.collect::<HashSet<_>>().len()
    };
    assert!(tilts(Drop::Time) == 1 && tilts(Drop::ChaoticBall) > 15);
}

#[test]
fn a_joker_clears_the_air_and_applies_each_good_drop_twice() {
    let mut round = with(&[], &[]);
    [Drop::Life, Drop::Narrow, Drop::Reset, Drop::Floor]
        .into_iter()
        .for_each(|drop| release(&mut round, 20, 20, drop));
    release(&mut round, 112, 190, Drop::Joker);
    wait(&mut round, 1);
    assert_eq!(
        (round.lives, round.rewards.falling.len(), ticks_left(&round)),
        (5, 0, vec![(Drop::Floor, 24 * 60 - 1)])
    );
}

#[test]
fn times_add_up_and_are_lengthened_and_reset() {
    let mut round = with(
        &[
            Drop::Darkness,
            Drop::Darkness,
            Drop::Fireball,
            Drop::WeakBall,
            Drop::Longer,
        ],
        &[],
    );
    assert_eq!(
        ticks_left(&round),
        [(Drop::Darkness, 47 * 60), (Drop::WeakBall, 17 * 60)]
    );
    round.apply(Drop::Reset);
    assert_eq!(ticks_left(&round), []);
}

#[test]
fn each_magnet_pulls_its_own_kind_as_fast_as_it_falls_and_cancels_the_other() {
    use super::Drop::{BadMagnet, GoodMagnet};
    for (magnets, places) in [
        ([BadMagnet, GoodMagnet], [30, 20, 20]),
        ([GoodMagnet, BadMagnet], [20, 30, 20]),
    ] {
        let mut round = with(&magnets, &[]);
        [Drop::Wide, Drop::Narrow, Drop::Longer]
            .into_iter()
            .for_each(|drop| release(&mut round, 20, 20, drop));
        wait(&mut round, 10);
        assert_eq!(
            round
                .rewards
                .falling
                .iter()
                .map(|it| it.area().center().x)
                .collect::<Vec<_>>(),
            places
        );
    }
}
