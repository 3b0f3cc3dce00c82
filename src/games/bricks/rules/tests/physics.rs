use super::*;
use crate::engine::input::Direction;

fn damage(round: &Round) -> u8 {
    round.field.bricks().map(|(_, brick)| brick.damage).sum()
}

#[test]
fn a_ball_never_enters_a_wall_of_bricks_by_a_seam_and_turns_once_for_one_hit() {
    for speed in [1, 2, 3, 5, 9, 17] {
        for tilt in [-65, -60, -45, -5, 5, 30, 65] {
            for x in 96..128 {
                let mut round = round(4, &["vvvvvvvvvvvvvv"; 2], speed);
                launch(&mut round, (x, 55), tilt, true);
                wait_until(&mut round, 60, |round| damage(round) > 0);
                assert_eq!(
                    (damage(&round), round.balls[0].heading),
                    (1, Heading::new(tilt, false))
                );
                assert_eq!(round.rewards.score, 50);
            }
        }
    }
}

#[test]
fn the_seam_of_two_bricks_one_above_the_other_is_a_flat_wall_too() {
    for y in 60..76 {
        let mut round = round(4, &[".......v"; 8], 3);
        launch(&mut round, (100, y), 65, true);
        wait_until(&mut round, 10, |round| damage(round) > 0);
        assert_eq!(
            (damage(&round), round.balls[0].heading),
            (1, Heading::new(-65, true))
        );
    }
}

#[test]
fn a_ball_cannot_slip_between_bricks_that_touch_at_their_corners() {
    for offset in -4..=4 {
        let mut round = round(4, &["......E.", ".......E"], 7);
        launch(&mut round, (92 + offset, 60), 45, true);
        for _ in 0..8 {
            wait(&mut round, 1);
            let center = round.balls[0].center();
            assert!(center.x < 112 || center.y > 40, "through, at {center}");
        }
    }
}

#[test]
fn where_the_ball_lands_sets_its_angle_and_its_speed_stays() {
    let bounce = |offset: i32| {
        let mut round = round(0, &[], 3);
        launch(&mut round, (112 + offset, 188), 5, false);
        wait_until(&mut round, 2, |round| round.balls[0].heading.rising);
        let (tilt, from) = (round.balls[0].heading.tilt(), round.balls[0].center());
        wait(&mut round, 20);
        let path = round.balls[0].center() - from;
        assert!(
            (58..=61).contains(&(path.x.pow(2) + path.y.pow(2)).isqrt()),
            "{path}"
        );
        tilt
    };
    assert_eq!([-20, -10, 0, 10, 20].map(bounce), [-59, -29, 5, 29, 59]);
}

#[test]
fn a_ball_never_sinks_into_the_end_of_the_paddle_even_one_that_is_driven_into_it() {
    let ways = [None, Some(Direction::Left), Some(Direction::Right)];
    for (x, y) in (3..=221).flat_map(|x| [(x, 170), (x, 185)]) {
        for (tilt, steering) in [-65, -5, 40]
            .into_iter()
            .flat_map(|tilt| ways.map(|way| (tilt, way)))
        {
            let mut round = round(0, &[], 1);
            round.apply(Drop::FastPaddle);
            round.apply(Drop::Wide);
            launch(&mut round, (x, y), tilt, false);
            for _ in 0..50 {
                round.tick(steering, &mut |_| {});
                assert_physical(&round);
            }
        }
    }
}

#[test]
fn the_flattest_and_slowest_ball_crosses_the_court_in_five_seconds() {
    let mut round = built_in(0, Random::stream(1, "test"));
    round.field = super::round(0, &[], 1).field;
    round.apply(Drop::SlowBall);
    launch(&mut round, (100, 14), 90, false);
    assert!(wait_until(&mut round, 600, |round| round.balls[0].center().y >= 185) <= 300);
}

#[test]
fn a_ball_sent_straight_up_between_unbreakable_bricks_comes_back() {
    for x in 20..200 {
        let shelves = ["EEEEEEEEEEEEEE", "", "", "EEEEEEEEEEEEE."];
        let mut round = round(2, &shelves, 3);
        launch(&mut round, (x, 32), 0, true);
        wait_until(&mut round, 60 * 60, |round| round.balls[0].center().y > 150);
    }
}

#[test]
fn a_ball_that_is_shut_in_is_put_back_on_the_paddle() {
    let mut round = round(2, &["EEEEE", "E...E", "E...E", "EEEEE"], 3);
    launch(&mut round, (40, 32), 30, true);
    let ticks = wait_until(&mut round, 60 * 60, |round| round.balls[0].center().y > 150);
    assert_eq!((ticks, round.lives), (19 * 60 + 1, 3));
    wait(&mut round, 10);
    assert!(round.balls[0].center().y < 170);
}

#[test]
fn the_paddle_moves_for_as_long_as_a_key_is_held_and_stops_at_the_wall() {
    let mut round = round(0, &[], 3);
    let path = [(); 6].map(|()| {
        round.tick(Some(Direction::Right), &mut |_| {});
        round.paddle.area().center().x
    });
    assert_eq!(path, [114, 116, 121, 126, 131, 136]);
    (0..60).for_each(|_| round.tick(Some(Direction::Right), &mut |_| {}));
    assert_eq!(round.paddle.area().right(), COURT.right());
    assert!(!round.is_moving(Some(Direction::Right)));
}
