use super::*;
use crate::engine::rect::Rect;
use std::collections::HashSet;

/// With no bricks but these, and its ball in flight far from the boss.
fn against(world: u8, rows: &[&str]) -> Round {
    let mut round = campaign_round(8, rows, 1);
    round.boss = Some(Boss::of_world(world, InForce::default()));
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

    let mut mothership = against(2, &["O............O"]);
    assert!(!attack(&mut mothership, true));
    launch(&mut mothership, (8, 74), 5, true);
    wait(&mut mothership, 5);
    assert!(attack(&mut mothership, true));
    wait(&mut mothership, 100);
    launch(&mut mothership, (100, 180), 5, true);
    wait(&mut mothership, 100);
    launch(&mut mothership, (100, 180), 5, true);
    wait(&mut mothership, 100);
    assert!(!attack(&mut mothership, true));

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
        assert_ne!(
            round.boss.unwrap().area(),
            Boss::of_world(world, InForce::default()).area()
        );
    }
}

/// Brings it to the hit that ends its phase, lands that, and waits for its roar to end.
fn end_the_phase(round: &mut Round) {
    let boss = round.boss.as_mut().unwrap();
    let (phase, per_phase) = (boss.phase_number(), boss.full_health() / boss.phases());
    boss.health = boss.full_health() - (phase + 1) * per_phase + 1;
    boss.expose();
    round.field.is_night = boss.phase().guard == Guard::Day;
    while let Some(key) = round.field.find(Kind::Key, 0) {
        round.field.unlock(key.area().center().x);
    }
    assert!(attack(round, false));
    assert_eq!(round.boss.as_ref().unwrap().phase_number(), phase + 1);
    wait(round, 50);
}

#[test]
fn a_new_phase_lays_its_wall_and_changes_the_guard() {
    let mut warden = against(1, &[]);
    end_the_phase(&mut warden);
    assert!(warden.field.find(Kind::Key, 0).is_some() && !attack(&mut warden, false));

    let mut moth = against(4, &[]);
    end_the_phase(&mut moth);
    assert!(moth.field.is_night && !attack(&mut moth, false));
    touch_the_paddle(&mut moth);
    assert!(attack(&mut moth, false));
}

#[test]
fn each_boss_has_two_or_three_phases_with_an_attack_that_no_other_has() {
    let attacks: Vec<Attack> = FIGHTS
        .iter()
        .copied()
        .flatten()
        .map(|it| it.attack)
        .collect();
    assert_eq!(FIGHTS.map(<[_]>::len), [2, 2, 3, 2, 3]);
    assert_eq!(attacks.iter().collect::<HashSet<_>>().len(), attacks.len());
}

/// A person takes 15 ticks to react, and a slow paddle then covers 3 units in each that is left.
#[test]
fn every_hazard_is_aimed_at_the_paddle_and_leaves_it_room_within_reach() {
    let attacks = FIGHTS.iter().copied().flatten().map(|phase| phase.attack);
    for (attack, width) in attacks.flat_map(|it| (22..=64).step_by(2).map(move |width| (it, width)))
    {
        let paddle = |x| Rect::new(x, 192, width, 6);
        for x in 0..=COURT.width - width {
            let Some(hazard) = Hazard::of(attack, paddle(x)) else {
                continue;
            };
            let is_struck = |x| hazard.lanes().any(|lane| lane.overlaps(paddle(x)));
            let reach = 3 * (hazard.ticks_to_land() - 15);
            let places = (x - reach).max(0)..=(x + reach).min(COURT.width - width);
            let room = places.filter(|&x| !is_struck(x)).count();
            assert!(
                is_struck(x) && room >= 12,
                "{attack:?} at {x}, {width} wide: {room}"
            );
        }
    }
}

#[test]
fn a_hazard_is_marked_after_a_return_and_freezes_only_a_paddle_that_stays() {
    for (goes_to, is_frozen) in [(112, true), (40, false)] {
        let mut round = against(1, &[]);
        round.boss.as_mut().unwrap().reload = 0;
        wait(&mut round, 30);
        assert_eq!(round.boss.as_ref().unwrap().hazard, None);
        touch_the_paddle(&mut round);
        round.paddle.head_for(goes_to);
        let lands =
            |round: &Round| round.boss.as_ref().unwrap().hazard.unwrap().ticks_to_land() == 0;
        let place = round.boss.as_ref().unwrap().area();
        assert!(wait_until(&mut round, 60, lands) >= 40);
        assert_eq!(round.boss.as_ref().unwrap().area(), place);
        assert_eq!(round.powers.has(Drop::Frozen), is_frozen);
    }
}
