use crate::{
    puzzle::{Board, Cell, Direction},
    search::{
        Route,
        automaton::{self, Automaton},
        heuristic::{Estimator, Slide},
    },
};

/// A board to search from, and the path that led to it.
pub struct Subtree<E: Estimator> {
    pub board: Board,
    pub estimate: E::State,
    pub history: automaton::State,
    pub path: Route,
}

impl<E: Estimator> Subtree<E> {
    pub fn child(
        &self,
        (direction, cell): (Direction, Cell),
        estimator: &E,
        automaton: &Automaton,
    ) -> Self {
        let mut board = self.board;
        let estimate = estimator.after(&self.estimate, &board, Slide::on(&board, direction, cell));
        board.slide_from(cell);
        let path = [&self.path[..], &[direction]].concat();
        Self { board, estimate, history: automaton.after(self.history, direction), path }
    }
}
