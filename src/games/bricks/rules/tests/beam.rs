//! How the beam is earned, aimed and spent.

use super::*;

/// In play, with the ball far from these bricks.
fn with(rows: &[&str]) -> Round {
    let mut round = campaign_round(3, rows, 1);
    launch(&mut round, (10, 180), 5, true);
    wait(&mut round, 1);
    round
}

fn charge(round: &mut Round) {
    round.beam.advance(u8::MAX, false);
}

/// From the middle of this column, until the shot is over.
fn fire_from(round: &mut Round, column: i32) {
    round.paddle.x = column * BRICK_WIDTH + BRICK_WIDTH / 2;
    charge(round);
    launch(round, (10, 180), 5, true);
    assert!(round.beam.is_firing());
    wait_until(round, 60, |round| !round.beam.is_firing());
}

#[test]
fn hits_and_returns_charge_it_and_time_alone_does_not() {
    let mut round = with(&["......d", "dddddddddd"]);
    wait(&mut round, 60);
    assert!(round.beam.share_of(100) == 0 && !round.serve());
    touch_the_paddle(&mut round);
    let after_a_return = round.beam.share_of(100);
    launch(&mut round, (104, 44), 5, true);
    wait(&mut round, 4);
    assert!(0 < after_a_return && after_a_return < round.beam.share_of(100));
}

#[test]
fn a_paddle_of_any_width_reaches_every_column() {
    let mut round = with(&["dddddddddddddd"]);
    for width in 12..=COURT.width / 3 {
        round.paddle.width = width;
        for column in 0..COLUMNS as u8 {
            let (cell, mut alone) = (Cell { column, row: 3 }, round.clone());
            for other in (0..COLUMNS as u8).filter(|&other| other != column) {
                alone.field.set(
                    Cell {
                        column: other,
                        row: 3,
                    },
                    None,
                );
            }
            let mut places = (width + 1) / 2..=COURT.width - (width + 1) / 2;
            let hits = |x| alone.beam_path(x).target == Some(Target::Brick(cell));
            assert!(places.any(hits), "{width} wide, column {column}");
        }
    }
}

#[test]
fn it_breaks_what_is_above_the_paddle_and_is_then_spent() {
    let mut round = with(&[".....ddd", ".....dcd", ".....ddd"]);
    fire_from(&mut round, 6);
    assert_eq!([3, 4, 5].map(|row| kind_at(&round, 6, row)), [None; 3]);
    assert_eq!(round.field.breakable(), 1 + 6);
    assert_eq!(round.beam, Beam::default());
}

#[test]
fn it_follows_the_paddle_while_it_fires() {
    let mut round = with(&["..dddddddddd", "..dddddddddd"]);
    round.paddle.x = 40;
    charge(&mut round);
    round.serve();
    round.paddle.head_for(200);
    wait(&mut round, 40);
    let broken = (2..12).filter(|&column| kind_at(&round, column, 4).is_none());
    assert!(broken.count() >= 7);
}

#[test]
fn it_keeps_to_each_worlds_idea_until_it_surges() {
    for guard in ["......E", "......#", "......L", "......U"] {
        let mut round = with(&["......d", guard]);
        fire_from(&mut round, 6);
        assert!(
            kind_at(&round, 6, 3).and(kind_at(&round, 6, 4)).is_some(),
            "{guard}"
        );
        round.most_bricks = 15;
        fire_from(&mut round, 6);
        assert_eq!(kind_at(&round, 6, 3), None, "{guard}");
    }
    let mut round = with(&["......d...d", "..........O", "EEEEEEEEEEEEEE", "......O"]);
    fire_from(&mut round, 6);
    assert_eq!(
        [6, 10].map(|column| kind_at(&round, column, 3).is_some()),
        [true, false]
    );
}

#[test]
fn in_a_surge_it_charges_by_itself() {
    let mut round = with(&[]);
    round.most_bricks = 5;
    assert_eq!(
        wait_until(&mut round, 99, |round| round.beam.is_ready()),
        60
    );
}

#[test]
fn neither_classic_nor_the_second_edition_has_it() {
    let mut earlier = with(&[]);
    earlier.set_rules(InForce::under(Edition::Second));
    for mut round in [round(3, &[], 1), earlier] {
        (0..30).for_each(|_| touch_the_paddle(&mut round));
        assert_eq!(round.beam, Beam::default());
    }
}
