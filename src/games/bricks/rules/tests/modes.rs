//! The multiplier, Endless, the difficulties, and saving in the middle of any of them.

use super::{simulation::follow, *};
use crate::{
    game::{Decoder, Encoder},
    games::bricks::levels::campaign,
};

#[test]
fn outside_classic_every_second_hit_raises_the_multiplier_until_a_ball_touches_the_paddle() {
    for (mode, points, multiplier) in [
        (Mode::Classic, 5 * 50, 1),
        (Mode::Campaign, (1 + 1 + 2 + 2 + 3) * 50, 3),
    ] {
        let mut round = round(4, &["......d"; 5], 3);
        round.category.mode = mode;
        launch(&mut round, (102, 80), 5, true);
        round.apply(Drop::Fireball);
        wait(&mut round, 16);
        assert_eq!(
            (round.rewards.score, round.rewards.multiplier()),
            (points, multiplier)
        );
        round.rewards.falling.clear();
        touch_the_paddle(&mut round);
        assert_eq!(round.rewards.multiplier(), 1);
    }
}

#[test]
fn harder_means_a_faster_ball_a_narrower_paddle_and_more_bad_drops_in_every_mode() {
    for course in [Course::CLASSIC, Course::CAMPAIGN, Course::Endless] {
        let [easy, medium, hard] = [0, 1, 2].map(|index| {
            let (round, mut random) = (
                round_of(course, 0, Difficulty::ALL[index], 1),
                Random::stream(1, "test"),
            );
            let bad = (0..1000)
                .filter(|_| Drop::random(&mut random, round.terms()).is_bad())
                .count();
            [
                (round.ball_speed() * 60).round(),
                -round.paddle.area().width,
                bad as i32,
            ]
        });
        assert!(
            (0..3)
                .all(|measure| easy[measure] < medium[measure] && medium[measure] < hard[measure]),
            "{easy:?} {medium:?} {hard:?}"
        );
    }
}

/// With the ball held on the paddle, until the rows have cost a life. Gives the tick of each new row.
fn let_the_rows_come(round: &mut Round) -> Vec<u32> {
    let (lives, mut ticks) = (round.lives, Vec::new());
    round.status = Status::Playing;
    while round.lives == lives {
        let rows = round.feed.unwrap().rows();
        round.powers.grant(Drop::Sticky, Timing::Restarting);
        round.tick(None, &mut |_| {});
        ticks.extend((round.feed.unwrap().rows() > rows).then_some(round.ticks_played));
    }
    ticks
}

#[test]
fn in_endless_rows_come_ever_faster_and_one_that_reaches_the_paddle_costs_a_life() {
    let mut round = round_of(Course::Endless, 0, Difficulty::Medium, 1);
    let (seconds, ticks) = (round.seconds_left(), let_the_rows_come(&mut round));
    let gaps: Vec<u32> = ticks.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(
        gaps.len() > 5 && gaps.is_sorted_by(|earlier, later| earlier > later),
        "{gaps:?}"
    );
    assert_eq!(
        (round.status, round.lives, round.seconds_left()),
        (Status::Ready, 2, seconds)
    );
    assert!(round.field.lowest_edge() < COURT.height / 2);
}

#[test]
fn the_seed_alone_decides_the_rows_of_endless() {
    let field = |seed, difficulty| {
        let mut round = round_of(Course::Endless, 0, difficulty, seed);
        let_the_rows_come(&mut round);
        round.field
    };
    assert_eq!(field(1, Difficulty::Easy), field(1, Difficulty::Hard));
    assert_ne!(field(1, Difficulty::Easy), field(2, Difficulty::Easy));
}

#[test]
fn every_level_of_every_mode_comes_back_from_a_save_as_it_was_at_any_tick() {
    let campaign = (0..=campaign::LAST).map(|number| (Course::CAMPAIGN, number, 500));
    for (course, number, ticks) in
        campaign.chain([(Course::CLASSIC, 4, 500), (Course::Endless, 0, 2000)])
    {
        let mut round = round_of(
            course,
            number,
            Difficulty::ALL[number as usize % 3],
            number.into(),
        );
        let mut random = Random::stream(number.into(), "drops");
        for _ in 0..ticks {
            if round.status == Status::Playing && !round.balls.is_empty() && random.one_in(20) {
                round.apply(Drop::random(&mut random, round.terms()));
            }
            follow(&mut round, 5);
            wait(&mut round, 1);
            let (mut space, mut read) = ([0; 2000], Round::default());
            save::write(&round, &mut Encoder::new(&mut space)).unwrap();
            save::read(&mut Decoder::new(&space), &mut read).unwrap();
            assert_eq!(read, round);
        }
    }
}

#[test]
fn endless_passes_through_the_five_worlds_with_their_bricks_and_then_begins_again() {
    let mut round = round_of(Course::Endless, 0, Difficulty::Medium, 1);
    let mut seen: Vec<(u8, Vec<Kind>, bool)> = Vec::new();
    round.status = Status::Playing;
    while seen.len() < 6 {
        round.powers.grant(Drop::Sticky, Timing::Restarting);
        wait(&mut round, 10);
        let world = round.world_of_endless().unwrap();
        if seen.last().is_none_or(|last| last.0 != world) {
            seen.push((world, Vec::new(), false));
        }
        let (_, kinds, slides) = seen.last_mut().unwrap();
        kinds.extend(round.field.row(0).map(|(_, brick)| brick.kind));
        *slides |= round.field.motion.way(0) != 0;
        Feed::push_back(&mut round.field);
    }
    let signs = [Kind::Key, Kind::Portal(0), Kind::Shield, Kind::Moon];
    for (number, (world, kinds, slides)) in seen[..5].iter().enumerate() {
        assert_eq!((usize::from(*world), *slides), (number, number == 0));
        assert_eq!(
            signs.map(|sign| kinds.contains(&sign)),
            [1, 2, 3, 4].map(|own| own == number)
        );
    }
    assert_eq!(seen[5].0, 0);
}
