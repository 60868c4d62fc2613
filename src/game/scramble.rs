//! Ways to mix a solved puzzle. None depends on time or on which route a search happens to find.

use super::{Level, dice::Dice};
use crate::{
    puzzle::{Board, Puzzle, Size},
    search::{Estimator, Manhattan},
};

/// Any solvable, unsolved board, each as likely as the next.
pub fn uniform(solved: &Puzzle, dice: &mut Dice) -> Board {
    let mut tiles = solved.goal().tiles().to_vec();
    loop {
        dice.shuffle(&mut tiles);
        let board = Board::from_fn(solved.size(), |cell| tiles[cell]);
        if board != *solved.goal() && solved.starting_at(board).is_solvable() {
            return board;
        }
    }
}

/// A board whose Manhattan distance is the level's share of a random board's average.
pub fn to_level(solved: &Puzzle, level: Level, dice: &mut Dice) -> Board {
    let (size, manhattan) = (solved.size(), Manhattan::new(solved.goal()));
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
    let (mut board, mut came_from) = (*solved.goal(), None);
    let exits = size.exits();
    while manhattan.assess(&board) < wanted {
        if level == Level::Expert {
            // A walk would take very long to mix a large board this well.
            board = uniform(solved, dice);
            continue;
        }
        let blank = board.blank();
        let (_, cell) = exits[blank][dice.below(exits[blank].len())];
        if Some(cell) != came_from {
            board.slide_from(cell);
            came_from = Some(blank);
        }
    }
    board
}

/// How far [`climb`] is sure to get quickly.
pub fn longest_climb(size: Size) -> usize {
    size.cells()
}

/// A board exactly `moves` out, by a walk on which every step is proven to lead farther away.
pub fn climb(solved: &Puzzle, moves: usize, dice: &mut Dice) -> Board {
    let manhattan = Manhattan::new(solved.goal());
    let mut path = vec![*solved.goal()];
    while path.len() <= moves {
        let mut options: Vec<Board> =
            path[path.len() - 1].successors().map(|(_, board)| board).collect();
        dice.shuffle(&mut options);
        match options.into_iter().find(|board| manhattan.assess(board) == path.len()) {
            Some(board) => path.push(board),
            None => path.truncate(1 + dice.below(path.len())),
        }
    }
    path[moves]
}
