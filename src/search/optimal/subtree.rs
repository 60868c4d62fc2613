use crate::{
    puzzle::{Board, Direction},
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
    pub fn root(board: &Board, estimator: &E) -> Self {
        let estimate = estimator.assess(board);
        Self { board: *board, estimate, history: automaton::State::START, path: Route::new() }
    }

    /// The subtree that these moves lead to. They must be legal.
    pub fn after(&self, moves: &[Direction], estimator: &E, automaton: &Automaton) -> Self {
        let Self { mut board, mut estimate, mut history, .. } = *self;
        for &direction in moves {
            let cell = board.size().neighbour(board.blank(), direction).expect("the move is legal");
            estimate = estimator.after(&estimate, &board, Slide::on(&board, direction, cell));
            board.slide_from(cell);
            history = automaton.after(history, direction);
        }
        Self { board, estimate, history, path: [&self.path, moves].concat() }
    }
}
