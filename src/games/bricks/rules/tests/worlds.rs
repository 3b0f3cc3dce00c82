//! The idea of each of the campaign's worlds.

use super::{super::field::Force, *};

fn sliding(round: &mut Round, left: u32, right: u32) {
    round.field.motion.sliding = [left, right];
}

#[test]
fn a_row_slides_half_a_unit_a_tick_and_comes_round_by_the_other_wall() {
    let mut round = campaign_round(3, &["d", ".............e"], 1);
    sliding(&mut round, 1 << 3, 1 << 4);
    launch(&mut round, (100, 180), 5, true);
    wait(&mut round, 64);
    assert_eq!(
        [kind_at(&round, 12, 3), kind_at(&round, 1, 4)],
        [Some(Kind::Plain(0)), Some(Kind::Plain(1))]
    );
}

#[test]
fn a_sliding_row_waits_for_a_ball_that_is_in_its_way() {
    for x in 20..60 {
        let mut round = campaign_round(3, &["EEEEEEEEEEEEEE", "E...E", "EEEEEEEEEEEEEE"], 1);
        sliding(&mut round, 0, 1 << 4);
        launch(&mut round, (x, 36), 5, true);
        wait(&mut round, 200);
        assert_eq!(round.balls[0].center().y / BRICK_HEIGHT, 4);
    }
}

#[test]
fn a_key_falls_at_each_hit_and_only_when_caught_opens_the_locks_that_are_joined_to_it() {
    for (paddle, left) in [(200, 5), (56, 1)] {
        let mut round = campaign_round(9, &[".LLKL.L"], 1);
        round.paddle.head_for(paddle);
        launch(&mut round, (56, 84), 5, true);
        wait_until(&mut round, 9, |round| round.rewards.falling.len() == 1);
        launch(&mut round, (200, 180), 5, true);
        wait(&mut round, 150);
        assert_eq!(round.field.row(9).count(), left);
    }
}

#[test]
fn not_even_fire_breaks_a_key_or_a_lock() {
    let mut field = campaign_round(3, &["KL"], 1).field;
    (0..2).for_each(|column| {
        field.strike(cell(column, 3), Force::Burn);
    });
    assert_eq!(field.row(3).count(), 2);
}

#[test]
fn a_portal_leads_to_its_twin_and_the_ball_keeps_its_heading() {
    let mut round = campaign_round(4, &["..O.......Q", "", "", "", "", "", "Q.........O"], 2);
    launch(&mut round, (168, 100), 5, true);
    wait_until(&mut round, 9, |round| round.balls[0].center().x < 100);
    let ball = round.balls[0];
    assert!(cell(2, 4).area().contains(ball.center()), "{ball:?}");
    assert_eq!(ball.heading, Heading::new(5, true));
    wait(&mut round, 8);
    assert!(round.balls[0].center().y < 30, "it came straight back");
}

#[test]
fn ice_is_safe_only_from_below_and_not_from_fire() {
    let breaks = |from, tilt, rising, drop| {
        let mut round = campaign_round(6, &["......U"], 2);
        launch(&mut round, from, tilt, rising);
        round.apply(drop);
        wait(&mut round, 10);
        kind_at(&round, 6, 6).is_none()
    };
    let tries = [
        ((104, 66), 5, true, Drop::Time),
        ((104, 66), 5, true, Drop::Fireball),
        ((104, 38), 5, false, Drop::Time),
        ((88, 54), 65, true, Drop::Time),
    ];
    assert_eq!(
        tries.map(|(from, tilt, rising, drop)| breaks(from, tilt, rising, drop)),
        [false, true, true, true]
    );
}

#[test]
fn each_touch_of_the_paddle_swaps_which_bricks_are_solid() {
    for (touches, left) in [(0, Kind::Moon), (1, Kind::Sun), (2, Kind::Moon)] {
        let mut round = campaign_round(6, &["......S", "......M"], 2);
        (0..touches).for_each(|_| touch_the_paddle(&mut round));
        launch(&mut round, (102, 72), 5, true);
        wait(&mut round, 14);
        assert_eq!(
            [6, 7]
                .iter()
                .flat_map(|&row| kind_at(&round, 6, row))
                .collect::<Vec<_>>(),
            [left]
        );
    }
}
