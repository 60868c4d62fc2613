//! Routes on boards too large to prove.

use std::time::Duration;

use ninefold::{Options, search::human_route, solve};

use crate::{Known, deals, timed};

pub fn run(boards: &[Known]) {
    let tens = deals("10", 50);
    let first_routes: Vec<_> =
        tens.iter().map(|puzzle| timed(|| human_route(puzzle).len())).collect();
    let slowest = first_routes.iter().map(|&(_, time)| time).max().unwrap();
    println!("  first route on a 10×10: {slowest:.1?} for the slowest of {}", tens.len());

    let mut options = Options::default();
    options.time_limit = Some(Duration::from_secs(2));
    let first: usize = first_routes[..3].iter().map(|&(length, _)| length).sum();
    let improved: usize =
        tens[..3].iter().map(|puzzle| solve(puzzle, &options).unwrap().moves().len()).sum();
    println!("  mean length of three 10×10s: {} at first, {} after 2 s", first / 3, improved / 3);

    options.time_limit = Some(Duration::from_secs(1));
    let (mut found, mut least) = (0, 0);
    for (puzzle, known) in boards {
        let solution = solve(puzzle, &options).unwrap();
        assert!(known.is_none_or(|length| solution.lower_bound() <= length));
        (found, least) =
            (found + solution.moves().len(), least + known.unwrap_or(solution.lower_bound()));
    }
    let yardstick = if boards.iter().all(|(_, known)| known.is_some()) {
        "shortest"
    } else {
        "their lower bounds"
    };
    println!(
        "  {} boards at 1 s each: {:.3} times {yardstick}",
        boards.len(),
        found as f64 / least as f64
    );
}
