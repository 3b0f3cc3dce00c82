use super::*;
use crate::mangle::seeded;
use proptest::prelude::*;

/// Keeps the paddle under the lowest falling ball, off centre by a changing amount.
pub fn follow(round: &mut Round, aim: i32) {
    let lowest = round
        .balls
        .iter()
        .max_by_key(|ball| (!ball.heading.rising, ball.y));
    if let Some(ball) = lowest {
        round.paddle.head_for(ball.center().x + aim);
    }
    round.serve();
}

#[test]
fn following_the_ball_clears_each_built_in_level_in_time() {
    for number in 0..=LevelSet::BUILT_IN.last() {
        let cleared = (0..20).filter(|&seed| {
            let mut random = Random::stream(seed, "test");
            let mut round = built_in(number, random.fork());
            while !matches!(round.status, Status::Won | Status::Lost) {
                let aim = random.within(-12..=12);
                for _ in 0..60 {
                    follow(&mut round, aim);
                    wait(&mut round, 1);
                }
            }
            round.status == Status::Won
        });
        let cleared = cleared.count();
        assert!(cleared >= 18, "level {number}: {cleared} of 20");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn physics_holds_in_any_field_at_any_speed_with_any_drops(
        rows in prop::collection::vec("[..........dbvz*!#@EELOQUSM]{14}", 16), sliding: [u16; 2], speed in 1..20,
        seed: u64,
    ) {
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let (mut round, mut random) = (campaign_round(1, &rows, speed), Random::stream(seed, "test"));
        round.field.motion.sliding = [sliding[0] & !sliding[1], sliding[1] & !sliding[0]].map(u32::from);
        round.lives = 9;
        for _ in 0..300 {
            if round.status == Status::Playing && !round.balls.is_empty() && random.one_in(6) {
                round.apply(Drop::ALL[random.index(Drop::ALL.len())]);
            }
            follow(&mut round, random.within(-40..=40));
            wait(&mut round, 5);
            let breakable = round.field.bricks().filter(|(_, brick)| brick.kind.is_breakable());
            prop_assert_eq!(breakable.count(), usize::from(round.field.breakable()));
        }
    }
}
