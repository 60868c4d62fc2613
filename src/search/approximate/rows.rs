//! Solves the way a person does: a row or a column at a time, until a 2×2 is left.
//!
//! The route is far from shortest, but it comes at once and on every solvable board.

use std::collections::{VecDeque, hash_map::Entry};

use rustc_hash::FxHashMap;

use crate::puzzle::{Board, Cell, Direction, Puzzle};
use crate::search::{
    Route,
    route::{reversed, without_loops},
};

/// The puzzle must be solvable.
pub fn row_by_row(puzzle: &Puzzle) -> Route {
    let size = puzzle.size();
    // The method ends with the blank in the last corner, so it aims for the goal moved there.
    let (blank_row, blank_col) = size.row_col(puzzle.goal().blank());
    let mut to_corner = vec![Direction::Down; size.rows() - 1 - blank_row];
    to_corner.resize(to_corner.len() + size.cols() - 1 - blank_col, Direction::Right);
    let goal = puzzle.goal().after(&to_corner);

    let mut work =
        Work { board: *puzzle.start(), goal, exits: size.exits(), fixed: 0, route: Route::new() };
    let (mut top, mut left) = (0, 0);
    while size.rows() - top > 2 || size.cols() - left > 2 {
        if size.rows() - top >= size.cols() - left {
            work.finish_line(
                &Vec::from_iter((left..size.cols()).map(|col| size.cell(top, col))),
                size.cols(),
            );
            top += 1;
        } else {
            work.finish_line(
                &Vec::from_iter((top..size.rows()).map(|row| size.cell(row, left))),
                1,
            );
            left += 1;
        }
    }
    // The tiles of a 2×2 can only go round, so one tile and the blank settle the rest.
    let home = size.cell(top, left);
    work.steer([home], ANYWHERE, |[cell], blank| cell == home && blank == size.cells() - 1);
    work.route.extend(reversed(&to_corner));
    without_loops(puzzle.start(), &work.route)
}

/// A set of cells, one bit each.
type Cells = u128;
const ANYWHERE: Cells = Cells::MAX;

struct Work {
    board: Board,
    goal: Board,
    exits: Vec<Vec<(Direction, Cell)>>,
    /// The blank keeps off these.
    fixed: Cells,
    route: Route,
}

impl Work {
    /// Adding `inward` to a cell of the line gives the one beside it in the unsolved part.
    fn finish_line(&mut self, line: &[Cell], inward: usize) {
        let Some((simple, &[a, b])) = line.split_last_chunk() else { return };
        for &home in simple {
            self.steer([home], ANYWHERE, |[cell], _| cell == home);
            self.fixed |= 1 << home;
        }
        // The last tile cannot go in without moving the one before it, so the two are brought
        // into a window of 2 by 3 cells and placed together.
        if [a, b].iter().any(|&home| self.board.tile(home) != self.goal.tile(home)) {
            let window: Cells = (0..3).map(|depth| (1 << a | 1 << b) << (depth * inward)).sum();
            self.steer([a], ANYWHERE, |[cell], _| cell == b);
            self.fixed |= 1 << b;
            self.steer([b], ANYWHERE, |[cell], _| window >> cell & 1 == 1);
            self.fixed ^= 1 << b;
            self.steer([a, b], window, |cells, _| cells == [a, b]);
        }
        self.fixed |= 1 << a | 1 << b;
    }

    /// Makes the fewest moves after which `is_done` holds of the tiles with these homes, which stay
    /// `within` some cells, and of the blank. The search does not tell the other tiles apart.
    fn steer<const N: usize>(
        &mut self,
        homes: [Cell; N],
        within: Cells,
        is_done: impl Fn([Cell; N], Cell) -> bool,
    ) {
        let (places, count) = (self.board.cells_by_tile(), self.exits.len());
        let start = (
            homes.map(|home| Cell::from(places[usize::from(self.goal.tile(home))])),
            self.board.blank(),
        );
        let index = |(cells, blank): ([Cell; N], Cell)| {
            cells.iter().fold(blank, |index, cell| index * count + cell)
        };
        let slid =
            |cells: [Cell; N], from, to| cells.map(|cell| if cell == from { to } else { cell });
        let spots: Vec<_> = (0..count).map(|cell| self.board.size().row_col(cell)).collect();
        let apart =
            |a: Cell, b: Cell| spots[a].0.abs_diff(spots[b].0) + spots[a].1.abs_diff(spots[b].1);
        let mut came_by = FxHashMap::default();
        let mut queue = VecDeque::new();
        let mut state = start;
        while !is_done(state.0, state.1) {
            let (cells, blank) = state;
            for &(direction, cell) in &self.exits[blank] {
                let next = (slid(cells, cell, blank), cell);
                let is_legal =
                    self.fixed >> cell & 1 == 0 && (next.0 == cells || within >> blank & 1 == 1);
                // The blank has no business far from the tile, except on its way there.
                let is_useful = apart(next.0[0], cell) <= 4.max(apart(cells[0], blank));
                if is_legal
                    && is_useful
                    && let Entry::Vacant(unseen) = came_by.entry(index(next))
                {
                    unseen.insert((direction, blank as u8));
                    queue.push_back(next);
                }
            }
            state =
                queue.pop_front().expect("the unsolved part has room for any tile to go anywhere");
        }
        let mut steps = Vec::new();
        while state != start {
            let (direction, earlier) = came_by[&index(state)];
            steps.push((direction, state.1));
            state = (slid(state.0, earlier.into(), state.1), earlier.into());
        }
        for (direction, cell) in steps.into_iter().rev() {
            self.board.slide_from(cell);
            self.route.push(direction);
        }
    }
}
