use super::*;
use crate::{
    engine::random::Random,
    games::twenty48::{
        round::{Position, Round},
        rules::SIZES,
    },
    mangle::seeded,
};
use proptest::prelude::*;

/// With the ticks that it took.
fn choose(grid: &Grid, budget: SearchBudget) -> (Direction, u32) {
    let mut search = Search::default();
    (1..)
        .find_map(|ticks| Some((search.think(grid, budget)?, ticks)))
        .unwrap()
}

#[test]
fn it_sees_the_one_move_that_does_not_risk_the_game() {
    // Right leaves a hole where a 2 is stuck. Down leaves one where it can merge.
    let board = Position::from(&"3 0  8 2 16  32 64 8  128 4 0".parse().unwrap());
    let survives = |toward| {
        let after = board.grid.slid(toward, |_| {}).unwrap().0;
        let hole = after.cells().iter().position(|&rank| rank == 0).unwrap();
        let mut spawned = after.clone();
        spawned.cells_mut()[hole] = 1;
        !spawned.is_stuck()
    };
    let choice = choose(&board.grid, SearchBudget::BOARD).0;
    assert!(survives(choice), "{choice:?}");
    assert_ne!(survives(Direction::Right), survives(Direction::Down));
}

#[test]
fn a_boards_budget_makes_2048() {
    let mut round = Round::new(4, Random::stream(1, "test"));
    while !round.position.grid.has_won() {
        assert!(!round.over);
        round.play(choose(&round.position.grid, SearchBudget::BOARD).0, |_| {});
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn on_any_grid_the_move_is_legal_in_time_and_the_same_however_it_is_sliced(
        size in SIZES,
        ranks in prop::collection::vec(prop_oneof![Just(0), 1..5_u8, 1..=30_u8], 100),
    ) {
        let mut grid = Grid::empty(size);
        grid.cells_mut().copy_from_slice(&ranks[..usize::from(size).pow(2)]);
        prop_assume!(!grid.is_stuck());
        let (toward, ticks) = choose(&grid, SearchBudget::BOARD);
        prop_assert!(grid.slid(toward, drop).is_some());
        prop_assert!(ticks <= 20 && choose(&grid, SearchBudget::DESKTOP).1 <= 4);
        for nodes_per_tick in [0, u32::MAX] {
            let budget = SearchBudget { nodes_per_tick, ..SearchBudget::BOARD };
            prop_assert_eq!(choose(&grid, budget).0, toward);
        }
    }
}
