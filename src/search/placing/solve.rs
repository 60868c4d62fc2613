//! A placing as a puzzle of its own, with no route to begin from.

use super::{Placer, Placing, Reach};
use crate::{
    puzzle::{Board, Cell, Puzzle, Tile},
    search::{Budget, Found, Options, Proof, Solution, SolveError, human_route, solve},
};

/// A shortest route that brings `tiles` home, or the best found within the limits of `options`.
pub fn solve_placing(
    puzzle: &Puzzle,
    tiles: &[Tile],
    options: &Options,
    placer: &Placer,
) -> Result<Solution, SolveError> {
    let start = puzzle.start();
    let placing = Placing::new(puzzle.goal(), tiles, &[]);
    let whole = match completion(start, &placing) {
        Some(whole) if !placing.is_whole_puzzle() => whole,
        _ => return solve(puzzle, options),
    };
    let mut budget = Budget::of(options);
    let mut par = placer.par(start, &placing, &human_route(&whole), Reach::CAREFUL, &mut budget);
    if !par.is_proven() {
        // With many tiles to place, a good route for them all is hard to beat.
        let hurried = Options { time_limit: Some(budget.time_left() / 4), ..options.clone() };
        let for_all = placing.cut(start, solve(&whole, &hurried)?.moves());
        let known = if for_all.len() < par.moves() { for_all } else { par.route };
        let lower_bound = par.lower_bound;
        par = placer.par(start, &placing, &known, Reach::UTMOST, &mut budget);
        par.lower_bound = par.lower_bound.max(lower_bound);
    }
    let found = Found { route: par.route, proof: Proof::AtLeast(par.lower_bound) };
    Solution::of(puzzle, options.metric, Ok(found), &budget)
}

/// A solvable puzzle whose goal has the tiles home. If the true goal is out of reach, it may do to
/// swap two of the others.
fn completion(start: &Board, placing: &Placing) -> Option<Puzzle> {
    let goal = placing.goal();
    let is_loose = |&cell: &Cell| !placing.place().contains(&goal.tile(cell));
    let loose: Vec<_> = (0..goal.size().cells()).filter(is_loose).take(3).collect();
    let swapped = |(a, b): (Cell, Cell)| {
        let mut tiles = goal.tiles().to_vec();
        tiles.swap(a, b);
        Puzzle::solved(Board::from_fn(goal.size(), |cell| tiles[cell])).starting_at(*start)
    };
    // The first pair is a cell with itself, which leaves the true goal.
    let pairs = loose.iter().flat_map(|&a| loose.iter().map(move |&b| (a, b)));
    pairs.map(swapped).find(Puzzle::is_solvable)
}
