//! Routes on boards too large to prove.

use std::{num::NonZeroUsize, time::Duration};

use ninefold::{Algorithm, Direction, Options, Puzzle, internals::search::human_route, solve};

use crate::{Known, deals, timed};

fn options(seconds: f64, threads: usize) -> Options {
    let mut options = Options::default();
    options.time_limit = Some(Duration::from_secs_f64(seconds));
    options.memory_limit = 256 << 20;
    options.threads = NonZeroUsize::new(threads).unwrap();
    options
}

/// By the rules alone, with none of the library's moves.
fn reaches_goal(puzzle: &Puzzle, moves: &[Direction]) -> bool {
    let cols = puzzle.size().cols();
    let mut tiles = puzzle.start().tiles().to_vec();
    let mut blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    for direction in moves {
        let cell = match direction {
            Direction::Up if blank >= cols => blank - cols,
            Direction::Down if blank + cols < tiles.len() => blank + cols,
            Direction::Left if blank % cols > 0 => blank - 1,
            Direction::Right if blank % cols + 1 < cols => blank + 1,
            _ => return false,
        };
        tiles.swap(blank, cell);
        blank = cell;
    }
    tiles == puzzle.goal().tiles()
}

/// The mean length, and the longest time.
fn mean(puzzles: &[Puzzle], options: &Options) -> (f64, Duration) {
    let length = |puzzle: &Puzzle| {
        let solution = solve(puzzle, options).unwrap();
        assert!(reaches_goal(puzzle, solution.moves()), "{puzzle}");
        solution.moves().len()
    };
    let runs: Vec<_> = puzzles.iter().map(|puzzle| timed(|| length(puzzle))).collect();
    let total: usize = runs.iter().map(|&(length, _)| length).sum();
    (total as f64 / runs.len() as f64, runs.iter().map(|&(_, time)| time).max().unwrap())
}

pub fn on_deals() {
    let slowest =
        deals("10", 50).iter().map(|puzzle| timed(|| human_route(puzzle)).1).max().unwrap();
    println!("  first route on a 10×10: {slowest:.1?} for the slowest of 50");
    for size in ["10", "8"] {
        let (length, longest) = mean(&deals(size, 20), &options(2.0, 1));
        println!(
            "  20 {size}×{size} deals at 2 s each: {length:.1} moves, in at most {longest:.2?}"
        );
    }
    let [two, one] =
        [options(0.5, 2), options(1.0, 1)].map(|options| mean(&deals("8", 20), &options).0);
    println!(
        "  two threads, against one with twice the time: {:.3} times as long a route",
        two / one
    );

    let mut limited = options(2.0, 1);
    let puzzle = deals("10", 1)[0];
    limited.algorithm = Algorithm::AStar;
    limited.memory_limit = 8 << 30;
    println!("  astar on a 10×10, given 2 s: {:.2?}", timed(|| solve(&puzzle, &limited)).1);
}

/// Against the lengths that a file gives.
pub fn on_file(boards: &[Known], seconds: f64) {
    let (puzzles, known): (Vec<Puzzle>, Vec<_>) = boards.iter().copied().unzip();
    let known: usize =
        known.into_iter().map(|length| length.expect("each board has a length")).sum();
    let total = mean(&puzzles, &options(seconds, 1)).0 * puzzles.len() as f64;
    println!(
        "  {} boards at {seconds} s each: {:.3} times their lengths",
        boards.len(),
        total / known as f64
    );
}
