//! What a second thread gains on one board.

use std::{num::NonZeroUsize, ops::ControlFlow, time::Duration};

use ninefold::{Metric, Options, Puzzle, internals::search::cheapest_routes, solve};

use crate::{Known, timed};

/// Runs and routes take far longer than one shortest route.
const FEWER_BOARDS: usize = 30;

pub fn run(boards: &[Known]) {
    let some = &boards[..boards.len().min(FEWER_BOARDS)];
    let lengths = compare("a shortest route", boards, Metric::Moves, proven_cost);
    for ((puzzle, known), length) in boards.iter().zip(lengths) {
        assert!(known.is_none_or(|known| known == length), "{puzzle}");
    }
    compare("every shortest route", some, Metric::Moves, count_of_routes);
    compare("fewest runs", some, Metric::Runs, proven_cost);
}

fn proven_cost(puzzle: &Puzzle, options: &Options) -> usize {
    let solution = solve(puzzle, options).unwrap();
    assert!(solution.is_optimal());
    solution.cost()
}

fn count_of_routes(puzzle: &Puzzle, options: &Options) -> usize {
    let mut count = 0;
    let visit = &mut |_| {
        count += 1;
        ControlFlow::Continue(())
    };
    cheapest_routes(puzzle, options, &mut |_| {}, visit).unwrap();
    count
}

/// Returns the answers, on which one thread and two agree.
fn compare(
    name: &str,
    boards: &[Known],
    metric: Metric,
    answer: fn(&Puzzle, &Options) -> usize,
) -> Vec<usize> {
    let mut one = Options::default();
    one.time_limit = None;
    one.metric = metric;
    let mut two = one.clone();
    two.threads = NonZeroUsize::new(2).unwrap();
    // It builds the tables.
    answer(&boards[0].0, &two);

    let mut answers = Vec::new();
    let mut alone = Duration::ZERO;
    let mut shared = Duration::ZERO;
    for (puzzle, _) in boards {
        let (expected, time) = timed(|| answer(puzzle, &one));
        alone += time;
        let (found, time) = timed(|| answer(puzzle, &two));
        shared += time;
        assert_eq!(found, expected, "{puzzle}");
        answers.push(found);
    }
    let gain = alone.div_duration_f64(shared);
    println!(
        "  {name}, {} boards: {alone:.2?}, and {shared:.2?} on two threads, a gain of {gain:.2}",
        boards.len()
    );
    answers
}
