//! Sliding-tile puzzles from 2×2 to 10×10: read a board, and find a shortest route to any goal.
//!
//! ```
//! use ninefold::{Options, Puzzle, blank_letters, solve};
//!
//! let puzzle: Puzzle = "4 1 3/0 2 5/7 8 6".parse()?;
//! let solution = solve(&puzzle, &Options::default())?;
//!
//! assert_eq!(blank_letters(solution.moves()), "urdrd");
//! assert!(solution.is_optimal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Make and move boards | [`Board`], [`Size`], [`Direction`], [`Goal`], [`Puzzle`] |
//! | Read, write and play a route | [`read_moves`], [`blank_letters`], [`tile_letters`], [`Board::apply`], [`IllegalMove`] |
//! | Solve by a method that is built in | [`solve`], with [`Options`] |
//! | Count runs, or the numbers on the tiles moved | [`Metric`], [`Solution::cost`] |
//! | Follow a search as it runs, or stop it | [`solve_reporting`], [`Progress`], [`Cancel`] |
//! | Search with an estimate of your own | [`Estimate`], [`astar`], [`idastar`] |
//! | Deal boards from a seed | [`Dealer`] |
//!
//! With `default-features = false`, the game, the command line and their dependencies are left out.
//!
//! # The textbook searches
//!
//! Each is a page of code that is written to be read, and is what [`solve`] runs, except that IDA* on
//! pattern tables has a tuned form. The pages are for study: what they name is not API.
//!
//! | Read | Run it with |
//! |---|---|
//! | [Breadth first](../src/ninefold/search/classic/bfs.rs.html) | [`Algorithm::Bfs`] |
//! | [Depth first](../src/ninefold/search/classic/dfs.rs.html) | [`Algorithm::Dfs`] |
//! | [Depth first, to a limit](../src/ninefold/search/classic/depth_limited.rs.html) | [`Options::depth_limit`] |
//! | [Uniform cost](../src/ninefold/search/classic/ucs.rs.html) | [`Algorithm::Ucs`] |
//! | [Iterative deepening](../src/ninefold/search/classic/iddfs.rs.html) | [`Algorithm::Iddfs`] |
//! | [Breadth first from both ends](../src/ninefold/search/classic/bidirectional.rs.html) | [`Algorithm::Bidirectional`] |
//! | [Greedy best first](../src/ninefold/search/classic/greedy.rs.html) | [`Algorithm::Greedy`] |
//! | [A*](../src/ninefold/search/classic/astar.rs.html) | [`Algorithm::AStar`] |
//! | [IDA*](../src/ninefold/search/classic/idastar.rs.html) | [`Algorithm::IdaStar`] |
//! | [Beam search](../src/ninefold/search/classic/beam.rs.html) | [`Algorithm::Beam`] |
//! | [Hill climbing](../src/ninefold/search/classic/hill_climbing.rs.html) | [`Algorithm::HillClimbing`] |
//! | [Simulated annealing](../src/ninefold/search/classic/annealing.rs.html) | [`Algorithm::Annealing`] |
//!
//! They share [one way to make and count children](../src/ninefold/search/classic/search.rs.html).
//!
//! # What is promised
//!
//! The items on this page are the API, and keep working from release to release.

#![cfg_attr(not(feature = "internals"), deny(missing_docs))]
#![cfg_attr(
    not(feature = "app"),
    allow(
        dead_code,
        unused_imports,
        reason = "only the program calls some of the library's insides"
    )
)]

#[cfg(feature = "app")]
mod cli;
mod deal;
#[cfg(feature = "app")]
mod game;
#[cfg(feature = "app")]
mod marking;
#[cfg(feature = "app")]
mod picture;
mod puzzle;
mod reading;
#[cfg(feature = "app")]
mod runner;
mod search;
#[cfg(feature = "app")]
mod settings;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod tui;

/// The one door for the tests, the benchmarks, the fuzzers and the score's trainer. It is not API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::run as run_program;
pub use deal::{DealError, Dealer, Difficulty, Level};
pub use puzzle::{
    Board, Direction, Goal, IllegalMove, InputError, Puzzle, Size, Unsolvable, blank_letters,
    tile_letters,
};
pub use reading::boards::read_moves;
pub use search::{
    Algorithm, Cancel, Effort, Estimate, Euclidean, GoalTest, Heuristic, Limit, LinearConflict,
    Manhattan, Metric, Misplaced, Options, Order, Patterns, Progress, Solution, SolveError, Weight,
    astar, idastar, solve, solve_reporting,
};
