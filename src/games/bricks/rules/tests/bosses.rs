use super::*;

/// With no bricks but these, and its ball in flight far from the boss.
fn against(world: u8, rows: &[&str]) -> Round {
    let mut round = campaign_round(8, rows, 1);
    round.boss = Some(Boss::of_world(world));
    launch(&mut round, (10, 180), 5, true);
    wait(&mut round, 1);
    round
}

/// Sends the ball at it, and says whether that hurt.
fn attack(round: &mut Round, from_below: bool) -> bool {
    let boss = round.boss.clone().unwrap();
    let y = if from_below {
        boss.area().bottom() + 4
    } else {
        boss.area().y - 4
    };
    launch(round, (boss.area().center().x, y), 5, from_below);
    wait_until(round, 4, |round| {
        round.balls[0].heading.rising != from_below
    });
    let is_hurt = round.boss.as_ref().unwrap().health < boss.health;
    launch(round, (10, 180), 5, true);
    wait(round, 20);
    is_hurt
}

#[test]
fn the_level_is_won_when_the_boss_is_beaten_whatever_bricks_are_left() {
    let mut round = against(0, &["..............", ".............d"]);
    round.boss.as_mut().unwrap().health = 2;
    assert!(attack(&mut round, true) && round.status == Status::Playing);
    assert!(attack(&mut round, true) && round.status == Status::Won);
}

#[test]
fn each_guard_has_its_way_round() {
    let mut warden = against(1, &[".............K"]);
    assert!(!attack(&mut warden, true));
    warden.field.unlock(216);
    assert!(attack(&mut warden, true));

    let mut walrus = against(3, &[]);
    assert_eq!(
        [true, false].map(|from_below| attack(&mut walrus, from_below)),
        [false, true]
    );

    let mut moth = against(4, &[]);
    assert!(!attack(&mut moth, true));
    touch_the_paddle(&mut moth);
    assert!(attack(&mut moth, true));
}

#[test]
fn every_boss_moves_and_a_shot_freezes_a_paddle_that_has_not_dodged_it() {
    for (goes_to, is_frozen) in [(112, true), (200, false)] {
        let mut round = against(0, &[]);
        wait(&mut round, 250);
        launch(&mut round, (10, 115), 5, false);
        wait_until(&mut round, 10, |round| {
            !round.boss.as_ref().unwrap().shots.is_empty()
        });
        round.paddle.head_for(goes_to);
        launch(&mut round, (10, 180), 5, true);
        wait_until(&mut round, 100, |round| {
            round.boss.as_ref().unwrap().shots.is_empty()
        });
        assert_eq!(round.powers.has(Drop::Frozen), is_frozen);
    }
    for world in 0..5 {
        let mut round = against(world, &[]);
        round.paddle.head_for(30);
        wait(&mut round, 40);
        assert_ne!(round.boss.unwrap().area(), Boss::of_world(world).area());
    }
}
