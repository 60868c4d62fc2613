//! Every method against the oracle.

use std::time::Duration;

use ninefold::{
    Algorithm, Board, Cancel, Direction, Heuristic, Limit, Options, Puzzle, SolveError,
    internals::search::{
        Estimator, Euclidean, LinearConflict, Manhattan, Method, Misplaced, Patterns, Slide, Weight,
    },
    solve,
};

use crate::support::{oracle, random_board, rng, size, walked_puzzle};

pub fn options(algorithm: Algorithm, heuristic: Heuristic) -> Options {
    let mut options = Options::default();
    options.algorithm = algorithm;
    options.heuristic = heuristic;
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
    // The heuristic that hints use.
    let options = options(Algorithm::IdaStar, Heuristic::Pattern);
    for (puzzle, distance) in every_classic_puzzle() {
        assert_shortest(&puzzle, &options, distance);
    }
}

#[test]
fn auto_is_shortest_on_every_3x3() {
    for (puzzle, distance) in every_classic_puzzle() {
        assert_shortest(&puzzle, &Options::default(), distance);
    }
}

fn every_method() -> impl Iterator<Item = Options> {
    let others =
        ["bfs", "idastar:euclidean", "astar:manhattan:0.5"].map(|name| name.parse().unwrap());
    Method::all().into_iter().chain(others).map(|method| method.options(&Options::default()))
}

/// What the textbooks say, to hold each search's own claim against.
pub fn should_be_shortest(method: Method) -> bool {
    let is_overweight = method.weight().is_some_and(|weight| weight > Weight::default());
    !is_overweight && !matches!(method, Method::Dfs | Method::Greedy(_) | Method::Human)
}

fn every_exact_method() -> impl Iterator<Item = Options> {
    every_method().filter(|options| should_be_shortest(Method::of(options)))
}

#[test]
fn a_method_that_proves_nothing_finds_a_route_and_claims_no_more_than_is_true() {
    let goal = "123456780".parse().unwrap();
    for name in ["dfs", "greedy:misplaced", "astar:manhattan:2", "idastar:pattern:2", "human"] {
        let options = name.parse::<Method>().unwrap().options(&Options::default());
        let mut longer = 0;
        for (puzzle, distance) in oracle::sample(&oracle::CLASSIC, &goal, 20, &mut rng(6)) {
            let found = solve(&puzzle, &options).unwrap();
            assert!(
                oracle::reaches_goal(&puzzle, found.moves()) && found.lower_bound() <= distance
            );
            assert!(!name.ends_with(":2") || found.moves().len() <= 2 * distance);
            longer += usize::from(found.moves().len() > distance);
        }
        assert!(longer > 0, "{name}");
    }
}

#[test]
fn the_branching_factor_gives_back_the_boards_generated() {
    for (board, algorithm) in [
        ("867254301", Algorithm::AStar),
        ("123456708", Algorithm::Bfs),
        ("413025786", Algorithm::Dfs),
    ] {
        let found =
            solve(&board.parse().unwrap(), &options(algorithm, Heuristic::Manhattan)).unwrap();
        let b = found.branching().unwrap();
        let sum: f64 = (1..=found.moves().len()).map(|depth| b.powi(depth as i32)).sum();
        assert!((sum / found.effort().generated as f64 - 1.0).abs() < 1e-3, "{b} gives {sum}");
    }
}

#[test]
fn every_method_is_shortest_toward_random_goals() {
    let mut rng = rng(1);
    for size in
        [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)].map(|(rows, cols)| size(rows, cols))
    {
        let goal = random_board(size, &mut rng);
        let puzzles = oracle::sample(&oracle::distances(&goal, usize::MAX), &goal, 120, &mut rng);
        for options in every_exact_method() {
            let is_quick = matches!(options.algorithm, Algorithm::Auto | Algorithm::IdaStar)
                && ![Heuristic::Misplaced, Heuristic::Euclidean].contains(&options.heuristic);
            for (puzzle, distance) in puzzles.iter().take(if is_quick { 120 } else { 3 }) {
                assert_shortest(puzzle, &options, *distance);
            }
        }
    }
}

#[test]
fn every_method_that_serves_a_large_board_is_shortest_on_it() {
    let mut rng = rng(4);
    for size in [size(2, 5), size(5, 5), size(3, 7), size(10, 10)] {
        let goal = random_board(size, &mut rng);
        let (puzzle, distance) =
            oracle::sample(&oracle::distances(&goal, 8), &goal, 1, &mut rng)[0];
        for options in every_exact_method() {
            let has_a_limit = options.algorithm == Algorithm::BfsCantor
                || options.heuristic == Heuristic::Pattern;
            if has_a_limit && size.cells() > 16 {
                assert!(matches!(solve(&puzzle, &options), Err(SolveError::Unsuited(_))));
            } else {
                assert_shortest(&puzzle, &options, distance);
            }
        }
    }
}

/// Also checks that updating an estimate move by move gives what assessing the board does.
fn assert_never_overestimates<E: Estimator>(estimator: &E) {
    for (puzzle, distance) in every_classic_puzzle() {
        let board = puzzle.start();
        let state = estimator.assess(puzzle.start());
        assert!(
            E::moves(&state) <= distance && (E::moves(&state) == 0) == (distance == 0),
            "{board}"
        );
        for direction in [Direction::Up, Direction::Left] {
            let Some(next) = board.moved(direction) else { continue };
            let cell = next.tiles().iter().position(|&tile| tile == 0).unwrap();
            let updated = estimator.after(&state, board, Slide::on(board, direction, cell));
            assert_eq!(
                E::moves(&updated),
                E::moves(&estimator.assess(&next)),
                "{board} {direction:?}"
            );
        }
    }
}

#[test]
fn no_heuristic_overestimates_on_any_3x3() {
    let goal = &"123456780".parse().unwrap();
    assert_never_overestimates(&Misplaced::new(goal));
    assert_never_overestimates(&Euclidean::new(goal));
    assert_never_overestimates(&Manhattan::new(goal));
    assert_never_overestimates(&LinearConflict::new(goal));
    assert_never_overestimates(&Patterns::new(goal, &Options::default()).unwrap());
}

#[test]
fn linear_conflict_counts_tiles_that_must_leave_and_not_pairs() {
    let estimate =
        LinearConflict::new(&"123456780".parse().unwrap()).assess(&"312456780".parse().unwrap());
    assert_eq!(estimate, 4 + 2);
}

#[test]
fn an_unsolvable_pair_is_refused_before_any_search() {
    let puzzle = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0".parse().unwrap();
    for options in every_method() {
        assert!(matches!(solve(&puzzle, &options), Err(SolveError::Unsolvable(_))))
    }
}

#[test]
fn every_method_stops_at_each_limit() {
    let puzzle = walked_puzzle(size(6, 6), 2000, &mut rng(5));
    let cancel = Cancel::default();
    cancel.cancel();
    for method in every_method().filter(|options| options.heuristic != Heuristic::Pattern) {
        for expected in [Limit::Time, Limit::Memory, Limit::Cancelled] {
            let mut options = method.clone();
            match expected {
                Limit::Time => options.time_limit = Some(Duration::from_millis(20)),
                Limit::Memory => options.memory_limit = 100,
                _ => options.cancel = Some(cancel.clone()),
            }
            let puzzle = match options.algorithm {
                Algorithm::BfsCantor => walked_puzzle(size(3, 4), 2000, &mut rng(5)),
                _ => puzzle,
            };
            match solve(&puzzle, &options) {
                Err(SolveError::Stopped { limit, effort }) => {
                    assert!(limit == expected && effort.peak_bytes <= options.memory_limit)
                }
                Ok(route) if options.algorithm == Algorithm::Auto => {
                    assert!(!route.is_optimal() && oracle::reaches_goal(&puzzle, route.moves()))
                }
                other => panic!("{options:?} gave {other:?}"),
            }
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
