//! Ways to mix a solved puzzle. None depends on time or on which route a search happens to find.

use super::{Level, stable_rng::StableRng};
use crate::{
    puzzle::{Board, Puzzle, Size},
    search::{Cancel, Estimator, LinearConflict, Manhattan, Options, solve},
};

/// Any solvable, unsolved board, each as likely as the next.
pub fn uniform(solved: &Puzzle, rng: &mut StableRng) -> Board {
    let mut tiles = solved.goal().tiles().to_vec();
    loop {
        rng.shuffle(&mut tiles);
        let board = Board::from_fn(solved.size(), |cell| tiles[cell]);
        if board != *solved.goal() && solved.starting_at(board).is_solvable() {
            return board;
        }
    }
}

/// A board whose Manhattan distance is the level's share of a random board's average.
pub fn to_level(solved: &Puzzle, level: Level, rng: &mut StableRng) -> Board {
    let size = solved.size();
    let manhattan = Manhattan::new(solved.goal());
    let everywhere =
        |tile| (0..size.cells()).map(|cell| manhattan.distance(tile, cell)).sum::<usize>();
    let total: usize = solved.goal().tiles().iter().map(|&tile| everywhere(tile)).sum();
    let percent = match level {
        Level::Easy => 30,
        Level::Medium => 50,
        Level::Hard => 75,
        Level::Expert => 100,
    };
    let wanted = (total * percent).div_ceil(100 * size.cells());
    let mut board = *solved.goal();
    let mut came_from = None;
    let exits = size.exits();
    while manhattan.assess(&board) < wanted {
        if level == Level::Expert {
            // A walk would take very long to mix a large board this well.
            board = uniform(solved, rng);
            continue;
        }
        let blank = board.blank();
        let (_, cell) = exits[blank][rng.below(exits[blank].len())];
        if Some(cell) != came_from {
            board.slide_from(cell);
            came_from = Some(blank);
        }
    }
    board
}

/// Up to this many cells [`climb`] asks the solver. Seeds depend on it, so it never changes.
const SOLVER_PROVES_CELLS: usize = 16;

/// How far [`climb`] gets within a second or two. A later release may raise these, never lower them.
pub fn longest_climb(size: Size) -> usize {
    match (size.cells(), size.rows().min(size.cols())) {
        (..=12, _) => 42,
        (13..=SOLVER_PROVES_CELLS, _) => 54,
        (cells, 2) => 2 * cells,
        (cells, _) => 3 * cells,
    }
}

/// A board exactly `moves` out, by a walk on which every step is proven to lead farther away.
///
/// On the smaller boards the solver gives the proof. Above, each step must raise the linear-conflict
/// estimate, which is a lower bound and so equals the walk's length. `None` if cancelled.
pub fn climb(
    solved: &Puzzle,
    moves: usize,
    rng: &mut StableRng,
    options: &Options,
) -> Option<Board> {
    let estimator = LinearConflict::new(solved.goal());
    let is_at = |board: &Board, distance| {
        let search = || solve(&solved.starting_at(*board), options);
        estimator.assess(board) == distance
            || board.size().cells() <= SOLVER_PROVES_CELLS
                && search().is_ok_and(|found| found.lower_bound() == distance)
    };
    let mut path = vec![*solved.goal()];
    let mut dead_ends = 0;
    let is_cancelled = || options.cancel.as_ref().is_some_and(Cancel::is_cancelled);
    while path.len() <= moves {
        if is_cancelled() {
            return None;
        }
        let onward = path[path.len() - 1].successors().map(|(_, board)| board);
        let mut choices: Vec<Board> =
            onward.filter(|board| path.iter().nth_back(1) != Some(board)).collect();
        rng.shuffle(&mut choices);
        if let Some(board) = choices.into_iter().find(|board| is_at(board, path.len())) {
            path.push(board);
            continue;
        }
        // Mostly back up a little, but now and then a long way, in case the whole branch is poor.
        dead_ends += 1_usize;
        let retreat = 1 + rng.below(2 << dead_ends.trailing_zeros().min(8));
        path.truncate(path.len().saturating_sub(retreat).max(1));
    }
    Some(path[moves]).filter(|_| !is_cancelled())
}
