//! The documented API, as a program that depends on it sees it.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use ninefold::{
    Algorithm, Board, Dealer, Difficulty, Direction, Estimate, Goal, Heuristic, Level, Limit,
    LinearConflict, Manhattan, Misplaced, Options, Patterns, Progress, Puzzle, SolveError, astar,
    blank_letters, idastar, read_moves, solve, solve_reporting, tile_letters,
};
use strum::VariantArray;

use crate::support::{all_sizes, oracle, rng, run, size, walked_puzzle};

struct Own<F>(F, bool);

impl<F: Fn(&Board) -> f64> Estimate for Own<F> {
    fn estimate(&self, board: &Board) -> f64 {
        self.0(board)
    }

    fn is_admissible(&self, _: &Board) -> bool {
        self.1
    }
}

#[test]
fn admissible_estimates_give_shortest_routes_even_if_inconsistent() {
    let goal = Goal::Last.board(size(3, 3));
    let options = Options::default();
    let patchy = Own(
        |board: &Board| oracle::CLASSIC[board.tiles()] as f64 / f64::from(1 + board.tiles()[0] % 2),
        true,
    );
    let estimates: [&dyn Estimate; 4] = [
        &patchy,
        &Manhattan::new(&goal),
        &LinearConflict::new(&goal),
        &Patterns::new(&goal, &options).unwrap(),
    ];
    for (puzzle, distance) in oracle::sample(&oracle::CLASSIC, &goal, 30, &mut rng(20)) {
        for estimate in estimates {
            for found in [astar(&puzzle, estimate, &options), idastar(&puzzle, estimate, &options)]
            {
                let found = found.unwrap();
                assert_eq!((found.moves().len(), found.is_optimal()), (distance, true));
                assert!(oracle::reaches_goal(&puzzle, found.moves()));
            }
        }
    }
}

#[test]
fn astar_and_idastar_are_themselves_whatever_algorithm_the_options_name() {
    let puzzle: Puzzle = "867254301".parse().unwrap();
    let manhattan = Manhattan::new(puzzle.goal());
    let mut options = Options::default();
    options.memory_limit = 16 << 20;
    for &algorithm in Algorithm::VARIANTS {
        options.algorithm = algorithm;
        let outcomes =
            [astar(&puzzle, &manhattan, &options), idastar(&puzzle, &manhattan, &options)];
        let claims =
            outcomes.map(|outcome| outcome.map(|found| (found.moves().len(), found.is_optimal())));
        assert_eq!(claims, [Ok((31, true)), Ok((31, true))], "{algorithm}");
    }
}

#[test]
fn a_wild_estimate_or_one_for_another_goal_proves_nothing() {
    let puzzle: Puzzle = "152406738".parse().unwrap();
    let distance = oracle::CLASSIC[puzzle.start().tiles()];
    let mut options = Options::default();
    options.memory_limit = 32 << 20;
    let other_goal = Goal::First.board(size(3, 3));
    let other_size = Goal::Last.board(size(2, 2));
    let estimates: [&dyn Estimate; 4] = [
        &Own(|_: &Board| f64::NAN, false),
        &Own(|_: &Board| -5.0, false),
        &Own(|board: &Board| 9.0 * f64::from(board.tiles()[4]), false),
        &Misplaced::new(&other_goal),
    ];
    for estimate in estimates {
        for outcome in [astar(&puzzle, estimate, &options), idastar(&puzzle, estimate, &options)] {
            let found = outcome.unwrap();
            assert!(
                found.lower_bound() <= distance && oracle::reaches_goal(&puzzle, found.moves())
            );
        }
    }
    // Its every guess is infinite, so IDA* has no bound to turn back at.
    let lost = idastar(&puzzle, &Manhattan::new(&other_size), &options);
    assert!(matches!(lost, Err(SolveError::Stopped { limit: Limit::Memory, .. })));
    let too_large = Patterns::new(&Goal::Last.board(size(5, 5)), &options);
    assert!(matches!(too_large, Err(SolveError::Unsuited(_))));
}

#[track_caller]
fn parses_back<T: Display + FromStr<Err: Debug> + PartialEq + Debug>(value: T) {
    assert_eq!(value.to_string().parse::<T>().unwrap(), value);
}

#[test]
fn what_is_displayed_parses_back() {
    let mut rng = rng(21);
    for puzzle in all_sizes().map(|size| walked_puzzle(size, 50, &mut rng)) {
        parses_back(puzzle);
        parses_back(puzzle.size());
        parses_back(Goal::Custom(*puzzle.goal()));
    }
    for value in Direction::ALL {
        parses_back(value);
    }
    for value in [Difficulty::Random, Difficulty::Level(Level::Hard), Difficulty::Moves(20)] {
        parses_back(value);
    }
    parses_back(Goal::Snail);
    parses_back(Level::Expert);
    parses_back(Algorithm::BfsHash);
    parses_back(Heuristic::LinearConflict);
    assert!("L".parse::<Direction>().is_err() && "Left".parse() == Ok(Direction::Left));
}

#[test]
fn a_dealer_deals_what_shuffle_prints() {
    let mut dealer =
        Dealer::new(size(3, 4), &Goal::First, Difficulty::Level(Level::Hard), 3).unwrap();
    let dealt = [(); 2].map(|()| format!("{}\n", dealer.deal().start())).concat();
    assert_eq!(
        dealt,
        run("shuffle --size 3x4 --goal first --level hard --seed 3 --count 2", "").stdout
    );
}

#[test]
fn a_route_reads_back_from_both_notations_and_leads_to_the_goal() {
    let mut options = Options::default();
    options.algorithm = Algorithm::Human;
    let mut rng = rng(22);
    for puzzle in all_sizes().map(|size| walked_puzzle(size, 200, &mut rng)) {
        let solution = solve(&puzzle, &options).unwrap();
        for text in [blank_letters(solution.moves()), tile_letters(solution.moves())] {
            assert_eq!(read_moves(&text).unwrap(), solution.moves());
        }
        assert_eq!(puzzle.start().apply(solution.moves()), Ok(*puzzle.goal()));
    }
    let longer_than_any_board = [Direction::Left; 25];
    assert_eq!(read_moves(&tile_letters(&longer_than_any_board)).unwrap(), longer_than_any_board);
}

#[test]
fn an_illegal_move_is_named() {
    let illegal = Goal::Last.board(size(3, 3)).apply(&read_moves("lD2Dr").unwrap()).unwrap_err();
    assert_eq!(illegal.to_string(), "move 4 (u) is impossible: the blank would leave the board");
}

#[test]
fn a_long_search_reports_its_work_as_it_grows() {
    let mut options = Options::default();
    options.algorithm = Algorithm::Bfs;
    let mut counts = Vec::new();
    let solution = solve_reporting(&"867254301".parse().unwrap(), &options, &mut |progress| {
        if let Progress::Effort(effort) = progress {
            counts.push(effort.expanded);
        }
    });
    counts.push(solution.unwrap().effort().expanded);
    assert!(
        counts.len() > 2 && counts.is_sorted_by(|earlier, later| earlier < later),
        "{counts:?}"
    );
}
