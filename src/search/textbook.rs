//! Hands a puzzle to the page of `classic/` that the options name, with its estimate and its way to
//! store boards.

use super::{
    Blind, Budget, Estimator, Euclidean, Found, Heuristic, Limit, LinearConflict, Manhattan,
    Method, Metric, Misplaced, Options, Patterns, Priced, Progress, Terms,
    classic::{self, Hashed, Observer, Ordered, Search},
    heuristic::AnyEstimator,
    key::{Key, Packed},
};
use crate::puzzle::{Board, Puzzle};

pub fn run(
    puzzle: &Puzzle,
    options: &Options,
    budget: &mut Budget,
    observer: &mut dyn Observer,
) -> Result<Found, Limit> {
    let goal = puzzle.goal();
    let Some(heuristic) = Method::of(options).heuristic() else {
        let search = Search::new(puzzle, &Blind, budget, observer).with(options);
        return if can_pack(puzzle) {
            blind::<Packed>(search, options)
        } else {
            blind::<Board>(search, options)
        };
    };
    let mut patterns = || {
        Patterns::wait(goal, options, budget, &mut |percent| {
            observer.report(Progress::Tables(percent))
        })
    };
    let priced;
    let estimator = match heuristic {
        _ if options.metric == Metric::Tiles => {
            priced = Priced::new(heuristic, goal, options.metric, patterns)?;
            AnyEstimator::Afresh { estimate: &|board| priced.sum(board), is_admissible: true }
        }
        Heuristic::Misplaced => AnyEstimator::Misplaced(Misplaced::new(goal)),
        Heuristic::Euclidean => AnyEstimator::Euclidean(Euclidean::new(goal)),
        Heuristic::Manhattan => AnyEstimator::Manhattan(Manhattan::new(goal)),
        Heuristic::LinearConflict => AnyEstimator::LinearConflict(LinearConflict::new(goal).into()),
        Heuristic::Pattern => {
            let patterns = patterns()?;
            let search = Search::new(puzzle, &patterns, budget, observer).with(options);
            return informed::<Packed>(search, options);
        }
    };
    run_with(&estimator, puzzle, options, budget, observer)
}

/// The method must take an estimate.
pub fn run_with(
    estimator: &AnyEstimator,
    puzzle: &Puzzle,
    options: &Options,
    budget: &mut Budget,
    observer: &mut dyn Observer,
) -> Result<Found, Limit> {
    let search = Search::new(puzzle, estimator, budget, observer).with(options);
    if can_pack(puzzle) {
        informed::<Packed>(search, options)
    } else {
        informed::<Board>(search, options)
    }
}

fn can_pack(puzzle: &Puzzle) -> bool {
    puzzle.size().cells() <= Packed::MAX_CELLS
}

fn blind<K: Key>(mut search: Search<Blind>, options: &Options) -> Result<Found, Limit> {
    let Options { goal_test, depth_limit, .. } = *options;
    match Method::of(options) {
        Method::Bfs | Method::BfsHash => {
            classic::bfs::<K>(search, Hashed::<K>::default(), goal_test)
        }
        Method::BfsSet => classic::bfs::<K>(search, Ordered::<K>::new(), goal_test),
        Method::BfsCantor => {
            let seen = search.array_by_rank()?;
            classic::bfs::<Packed>(search, seen, goal_test)
        }
        Method::Dfs if let Some(limit) = depth_limit => classic::depth_limited::<K>(search, limit),
        Method::Dfs => classic::dfs::<K>(search),
        Method::Ucs => classic::ucs::<K>(search),
        Method::Bidirectional => classic::bidirectional::<K>(search, goal_test),
        Method::Iddfs => classic::iddfs(search, depth_limit),
        method => unreachable!("{method} is no blind search"),
    }
}

fn informed<K: Key>(search: Search<impl Estimator>, options: &Options) -> Result<Found, Limit> {
    match Method::of(options) {
        Method::Greedy(_) => classic::greedy::<K>(search),
        Method::AStar(_, weight) => classic::astar::<K>(search, weight),
        Method::IdaStar(_, weight) => classic::idastar(search, weight),
        Method::Beam(_, width) => classic::beam::<K>(search, width),
        Method::HillClimbing(_) => classic::hill_climbing(search),
        Method::Annealing(_) => classic::annealing(search, options.seed),
        method => unreachable!("{method} takes no estimate"),
    }
}
