//! Every method against the oracle.

use ninefold::{Algorithm, Board, Heuristic, Options, Puzzle, solve};

use crate::support::{oracle, random_board, rng, size};

pub fn options(algorithm: Algorithm, heuristic: Heuristic) -> Options {
    let mut options = Options::default();
    (options.algorithm, options.heuristic) = (algorithm, heuristic);
    options
}

#[track_caller]
pub fn assert_shortest(puzzle: &Puzzle, options: &Options, distance: usize) {
    let solution = solve(puzzle, options).unwrap();
    assert_eq!(solution.moves().len(), distance, "{puzzle:?} by {options:?}");
    assert!(
        solution.is_optimal() && oracle::reaches_goal(puzzle, solution.moves()),
        "{puzzle:?} by {options:?}"
    );
}

fn every_classic_puzzle() -> impl Iterator<Item = (Puzzle, usize)> {
    let goal: Board = "123456780".parse().unwrap();
    let puzzle = move |tiles| Puzzle::new(Board::new(goal.size(), tiles).unwrap(), goal).unwrap();
    oracle::CLASSIC.iter().map(move |(tiles, &distance)| (puzzle(tiles), distance))
}

#[test]
fn the_oracle_has_the_published_totals() {
    assert_eq!(oracle::CLASSIC.len(), 181_440);
    assert_eq!(oracle::CLASSIC.values().sum::<usize>(), 3_986_672);
}

#[test]
fn idastar_is_shortest_on_every_3x3() {
    let options = options(Algorithm::IdaStar, Heuristic::LinearConflict);
    every_classic_puzzle()
        .for_each(|(puzzle, distance)| assert_shortest(&puzzle, &options, distance));
}

#[test]
fn auto_is_shortest_on_every_3x3() {
    every_classic_puzzle()
        .for_each(|(puzzle, distance)| assert_shortest(&puzzle, &Options::default(), distance));
}

#[test]
fn idastar_is_shortest_toward_random_goals() {
    let (mut rng, options) = (rng(1), options(Algorithm::IdaStar, Heuristic::LinearConflict));
    for _ in 0..6 {
        let goal = random_board(size(3, 3), &mut rng);
        for (puzzle, distance) in
            oracle::sample(&oracle::distances(&goal, usize::MAX), &goal, 300, &mut rng)
        {
            assert_shortest(&puzzle, &options, distance);
        }
    }
}

#[test]
fn parity_says_solvable_of_exactly_the_boards_that_the_oracle_reaches() {
    let mut rng = rng(2);
    for size in [size(2, 2), size(2, 3), size(3, 2), size(2, 4), size(4, 2), size(3, 3)] {
        let goal = random_board(size, &mut rng);
        let reached = oracle::distances(&goal, usize::MAX);
        for start in (0..500).map(|_| random_board(size, &mut rng)) {
            assert_eq!(
                Puzzle::new(start, goal).unwrap().is_solvable(),
                reached.contains_key(start.tiles())
            );
        }
    }
}
