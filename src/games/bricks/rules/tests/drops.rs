use super::*;
use crate::engine::input::Direction;
use std::collections::HashSet;

fn with(drop: Drop, rows: &[&str]) -> Round {
    let mut round = round(4, rows, 3);
    launch(&mut round, (104, 100), 5, true);
    round.apply(drop);
    round
}

#[test]
fn a_drop_falls_from_its_brick_and_only_the_paddle_collects_it() {
    let score_after_drop_from = |column| {
        let mut round = round(0, &[], 1);
        launch(&mut round, (200, 150), 5, true);
        round.rewards.falling.extend([Falling::from(
            cell(column, 17).area().center(),
            Drop::Points(3),
        )]);
        wait_until(&mut round, 90, |round| round.rewards.falling.is_empty());
        round.rewards.score
    };
    assert_eq!([6, 2].map(score_after_drop_from), [2000, 0]);
}

/// On its last life, with one brick left, a bolt just under that brick and the ball just above the edge.
fn about_to_clear_and_to_lose() -> Round {
    let mut round = round(5, &["d"], 3);
    round.field.set(SPARE, None);
    launch(&mut round, (200, COURT.bottom() + 1), 5, false);
    let brick = cell(0, 5).area();
    round.bolts.extend([(brick.center().x, brick.bottom() + 1)]);
    round.lives = 1;
    round
}

#[test]
fn a_bolt_that_clears_the_level_as_the_last_ball_goes_costs_no_life() {
    for (is_spared, lives) in [(true, 1), (false, 0)] {
        let mut round = about_to_clear_and_to_lose();
        round.set_rules(InForce::under(if is_spared {
            Edition::Third
        } else {
            Edition::Second
        }));
        wait(&mut round, 2);
        assert_eq!((round.status, round.lives), (Status::Won, lives));
        assert_eq!(round.lives_lost > 0, !is_spared);
    }
}

#[test]
fn a_restart_loses_no_ball_in_a_level_that_has_just_been_cleared() {
    let mut round = about_to_clear_and_to_lose();
    launch(&mut round, (200, COURT.bottom() - 4), 5, false);
    wait(&mut round, 1);
    assert!(round.is_cleared() && !round.lose_passed_balls());
}

#[test]
fn a_fireball_burns_through_all_but_steel_and_goes_out_in_time() {
    let mut round = with(
        Drop::Fireball,
        &["......E", "......v", "......#", "......@"],
    );
    wait_until(&mut round, 30, |round| !round.balls[0].heading.rising);
    assert_eq!(
        round
            .field
            .bricks()
            .map(|(cell, _)| cell)
            .collect::<Vec<_>>(),
        [SPARE, cell(6, 4)]
    );
    (0..7 * 60).for_each(|_| round.powers.tick());
    assert!(!round.powers.has(Drop::Fireball));
}

#[test]
fn splitting_makes_up_to_eight_balls_and_a_life_goes_only_with_the_last() {
    let mut round = with(Drop::Split, &[]);
    assert_eq!(
        round
            .balls
            .iter()
            .map(|ball| ball.heading.tilt())
            .collect::<Vec<_>>(),
        [5, -20]
    );
    (0..9).for_each(|_| round.apply(Drop::Split));
    assert_eq!(round.balls.len(), 8);
    round.paddle.head_for(0);
    round
        .balls
        .iter_mut()
        .zip(1..)
        .for_each(|(ball, n)| *ball = Ball::new(Point::new(150, 20 * n), Heading::new(5, false)));
    wait_until(&mut round, 200, |round| round.balls.len() == 1);
    assert_eq!(round.lives, 3);
    wait_until(&mut round, 20, |round| round.status == Status::Ready);
    assert_eq!((round.lives, round.balls.len()), (2, 1));
}

#[test]
fn the_paddle_follows_keys_and_pointer_at_no_more_than_its_speed() {
    for (drop, speed) in [
        (Drop::Points(0), 5),
        (Drop::FastPaddle, 8),
        (Drop::SlowPaddle, 3),
    ] {
        for steering in [None, Some(Direction::Left)] {
            let mut round = with(drop, &[]);
            round.paddle.head_for(-500);
            let path = [(); 4].map(|()| {
                round.tick(steering, &mut |_| {});
                round.paddle.area().x
            });
            assert_eq!(path[2] - path[3], speed, "{drop:?}");
        }
    }
}

#[test]
fn a_drop_cancels_its_opposite() {
    let mut round = with(Drop::Wide, &[]);
    wait(&mut round, 10);
    assert_eq!(round.paddle.area().width, 54);
    round.apply(Drop::Narrow);
    wait(&mut round, 15);
    assert_eq!(
        (round.paddle.area().width, round.powers.active().len()),
        (24, 1)
    );
}

#[test]
fn the_ball_drops_change_its_speed() {
    let climb = |drop| {
        let mut round = with(drop, &[]);
        wait(&mut round, 10);
        100 - round.balls[0].center().y
    };
    assert_eq!(
        [Drop::SlowBall, Drop::Time, Drop::FastBall].map(climb),
        [21, 30, 39]
    );
}

#[test]
fn life_and_time_add_at_once() {
    assert_eq!(
        (
            with(Drop::Life, &[]).lives,
            with(Drop::Time, &[]).seconds_left()
        ),
        (4, 120)
    );
}

#[test]
fn a_sticky_paddle_holds_the_ball_until_it_is_served() {
    let mut round = with(Drop::Sticky, &[]);
    launch(&mut round, (122, 188), 5, false);
    round.paddle.head_for(112);
    wait(&mut round, 30);
    assert_eq!(round.balls[0].center(), Point::new(122, 189));
    round.serve();
    wait(&mut round, 10);
    assert_eq!(round.balls[0].center(), Point::new(137, 163));
}

#[test]
fn lasers_chip_bricks_and_stop_at_stone() {
    let mut round = round(4, &["......dd", "......#b"], 3);
    launch(&mut round, (10, 150), 5, true);
    round.apply(Drop::Laser);
    round.serve();
    wait_until(&mut round, 40, |round| round.bolts.is_empty());
    let damage = [cell(6, 4), cell(7, 4), cell(6, 5), cell(7, 5)]
        .map(|cell| round.field.get(cell).unwrap().damage);
    assert_eq!(damage, [0, 0, 0, 1]);
}

#[test]
fn the_floor_sends_back_a_ball_that_the_paddle_missed() {
    let mut round = with(Drop::Floor, &[]);
    launch(&mut round, (20, 180), 5, false);
    wait(&mut round, 20);
    assert!(round.balls[0].heading.rising && round.status == Status::Playing);
}

#[test]
fn random_drops_come_in_all_fourteen_kinds() {
    let mut random = Random::stream(1, "test");
    assert_eq!(
        (0..500)
            .map(|_| Drop::random(&mut random, Round::default().terms()))
            .collect::<HashSet<_>>()
            .len(),
        14
    );
}
