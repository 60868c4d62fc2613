//! Sliding-tile puzzles from 2×2 to 10×10: read a board, and find a shortest route to any goal.
//!
//! ```
//! use ninefold::{Options, Puzzle, solve};
//!
//! let puzzle: Puzzle = "4 1 3/0 2 5/7 8 6".parse()?;
//! let solution = solve(&puzzle, &Options::default())?;
//!
//! let letters: String = solution.moves().iter().map(|way| way.letter()).collect();
//! assert_eq!(letters, "urdrd");
//! assert!(solution.is_optimal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The items on this page are the API, and keep working from release to release. Whatever is
//! hidden from these docs is public only for the program, its tests and its benchmarks: it is not
//! API, and may change at any time.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod tui;

#[doc(inline)]
pub use puzzle::{Board, Direction, InputError, Puzzle, Size, Unsolvable};
#[doc(inline)]
pub use search::{
    Algorithm, Cancel, Effort, Heuristic, Limit, Options, Solution, SolveError, solve,
};
