use super::*;
use crate::mangle::seeded;
use proptest::prelude::*;

const SWEEPING: Steering = Steering {
    keys: None,
    sweeps: true,
};

/// One tick in which the pointer jumps to `x`.
fn flick(round: &mut Round, x: i32) {
    round.paddle.head_for(x);
    round.tick(SWEEPING, &mut |_| {});
    assert_physical(round);
}

/// A round with its ball out of the way, and its paddle at the left wall.
fn at_the_left() -> Round {
    let mut round = round(0, &[], 1);
    flick(&mut round, 0);
    launch(&mut round, (200, 150), 5, true);
    round
}

#[test]
fn a_sweep_returns_a_ball_that_lay_in_its_way() {
    let mut round = at_the_left();
    let level = round.paddle.area().y;
    launch(&mut round, (110, level), 5, false);
    flick(&mut round, COURT.width);
    assert_eq!(round.paddle.area().right(), COURT.right());
    assert!(round.balls[0].heading.rising);
}

#[test]
fn a_sweep_catches_a_drop_that_lay_in_its_way() {
    let mut round = at_the_left();
    let level = round.paddle.area().y;
    round
        .rewards
        .falling
        .extend([Falling::from(cell(6, 17).area().center(), Drop::Points(3))]);
    wait_until(&mut round, 90, |round| {
        round.rewards.falling[0].area().y >= level
    });
    flick(&mut round, COURT.width);
    assert_eq!(round.rewards.score, 2000);
}

#[test]
fn a_slowed_paddle_stays_slow_under_the_pointer() {
    let mut round = at_the_left();
    round.apply(Drop::SlowPaddle);
    let from = round.paddle.area().x;
    flick(&mut round, COURT.width);
    assert_eq!(round.paddle.area().x - from, round.powers.paddle_speed());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn physics_holds_however_the_pointer_jumps(
        rows in prop::collection::vec("[.......dbvz*!#@EE]{14}", 17),
        speed in 1..20,
        seed: u64,
    ) {
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let (mut round, mut random) = (round(1, &rows, speed), Random::stream(seed, "test"));
        round.lives = 9;
        for _ in 0..1000 {
            if round.status == Status::Playing && !round.balls.is_empty() && random.one_in(30) {
                round.apply(Drop::ALL[random.index(Drop::ALL.len())]);
            }
            round.serve();
            flick(&mut round, random.within(-20..=COURT.width + 20));
        }
    }
}
