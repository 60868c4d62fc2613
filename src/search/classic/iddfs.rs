//! Iterative deepening: a depth-first search of 0 moves, then 1, then 2, with no cap.
//!
//! It finds a shortest route as breadth-first search does, while remembering only its path. The
//! price is that it meets the same boards again and again.

use crate::puzzle::{Board, Cell, Direction, Puzzle};
use crate::search::{Limit, Route, budget::Budget};

/// The puzzle must be solvable, or only a limit ends the search.
pub fn iddfs(puzzle: &Puzzle, budget: &mut Budget) -> Result<Route, Limit> {
    let exits = puzzle.size().exits();
    let mut walk =
        Walk { board: *puzzle.start(), goal: puzzle.goal(), exits: &exits, path: Route::new() };
    let mut depth = 0;
    while !walk.reaches_goal(depth, budget)? {
        depth += 1;
        budget.hold(depth * size_of::<(Cell, Direction)>())?;
    }
    Ok(walk.path)
}

struct Walk<'a> {
    board: Board,
    goal: &'a Board,
    exits: &'a [Vec<(Direction, Cell)>],
    path: Route,
}

impl Walk<'_> {
    /// Tries every path of exactly `depth` more moves.
    fn reaches_goal(&mut self, depth: usize, budget: &mut Budget) -> Result<bool, Limit> {
        if depth == 0 {
            return Ok(self.board == *self.goal);
        }
        budget.expand()?;
        let (blank, undoing) = (self.board.blank(), self.path.last().map(|last| last.opposite()));
        for &(direction, cell) in
            self.exits[blank].iter().filter(|(direction, _)| Some(*direction) != undoing)
        {
            self.board.slide_from(cell);
            self.path.push(direction);
            if self.reaches_goal(depth - 1, budget)? {
                return Ok(true);
            }
            self.path.pop();
            self.board.slide_from(blank);
        }
        Ok(false)
    }
}
