use super::{
    Cause, Euclidean, LinearConflict, Manhattan, Misplaced, Term, Terms, pattern::Patterns,
};
use crate::{
    puzzle::Board,
    search::{Heuristic, Metric},
};

/// An estimate whose moves are charged what their tiles cost.
///
/// A term does not say which of its tiles make its moves, so each is charged for the cheapest. That
/// keeps the estimate from being too high.
pub struct Priced {
    pub(super) moves: Box<dyn Terms>,
    pub(super) metric: Metric,
}

impl Priced {
    /// `patterns` is called only for that heuristic.
    pub fn new<E>(
        heuristic: Heuristic,
        goal: &Board,
        metric: Metric,
        patterns: impl FnOnce() -> Result<Patterns, E>,
    ) -> Result<Self, E> {
        let moves: Box<dyn Terms> = match heuristic {
            Heuristic::Misplaced => Box::new(Misplaced::new(goal)),
            Heuristic::Euclidean => Box::new(Euclidean::new(goal)),
            Heuristic::Manhattan => Box::new(Manhattan::new(goal)),
            Heuristic::LinearConflict => Box::new(LinearConflict::new(goal)),
            Heuristic::Pattern => Box::new(patterns()?),
        };
        Ok(Self { moves, metric })
    }
}

impl Terms for Priced {
    fn terms(&self, board: &Board) -> Vec<Term> {
        let mut terms = self.moves.terms(board);
        for term in &mut terms {
            let cheapest = match &term.cause {
                Cause::Tile(tile) => *tile,
                Cause::Conflict(tiles) | Cause::Group(tiles) => {
                    tiles.iter().copied().min().unwrap_or_default()
                }
            };
            term.moves *= self.metric.price(cheapest, true) as f64;
        }
        terms
    }
}
