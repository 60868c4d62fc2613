//! Runs every method on every board, on every core.

use std::{
    num::NonZeroUsize,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use indicatif::ProgressBar;
use serde::Serialize;

use crate::{
    cli::{Status, say},
    puzzle::Puzzle,
    search::{Method, Options, Solution, SolveError, solve_observed, threads},
};

/// One method's means at one depth. It has none if any board met a limit, since the mean of the
/// boards that did not would flatter it.
#[derive(Clone, Default, Serialize)]
pub struct Cell {
    pub depth: usize,
    algorithm: &'static str,
    heuristic: Option<&'static str>,
    pub boards: usize,
    pub generated: Option<f64>,
    expanded: Option<f64>,
    pub branching: Option<f64>,
    seconds: Option<f64>,
    weight: Option<f64>,
    status: &'static str,
    length: Option<f64>,
    peak_frontier: Option<f64>,
    /// The share of the boards. It is not known if time or memory ran out.
    pub solved: Option<f64>,
    width: Option<usize>,
}

/// Sums are of whole numbers, so that the order in which threads finish changes nothing.
type Sums = [u128; 6];
const BILLION: f64 = 1e9;

fn figures(found: &Solution) -> Sums {
    let effort = found.effort();
    let branching = found.branching().unwrap_or_default();
    [
        effort.generated.into(),
        effort.expanded.into(),
        (branching * BILLION).round() as u128,
        effort.elapsed.as_nanos(),
        found.moves().len() as u128,
        effort.peak_frontier as u128,
    ]
}

#[derive(Default)]
struct Tally {
    solved: usize,
    sums: Sums,
}

impl Tally {
    fn add(&mut self, found: &Solution) {
        self.solved += 1;
        for (sum, figure) in self.sums.iter_mut().zip(figures(found)) {
            *sum += figure;
        }
    }
}

struct Trial<'a> {
    depth: usize,
    method: Method,
    puzzles: &'a [Puzzle],
    /// `None` once time or memory has run out on a board. The rest, as costly, are then skipped.
    tally: Mutex<Option<Tally>>,
}

impl Trial<'_> {
    fn solve(&self, puzzle: &Puzzle, limits: &Options) {
        let lock = || self.tally.lock().expect("no thread panics while adding");
        if lock().is_none() {
            return;
        }
        match solve_observed(puzzle, &self.method.options(limits), &mut ()) {
            Ok(found) => {
                if let Some(tally) = lock().as_mut() {
                    tally.add(&found);
                }
            }
            Err(SolveError::Stopped { limit, .. }) if limit.is_the_methods_own() => {}
            Err(_) => *lock() = None,
        }
    }

    fn into_cell(self) -> Cell {
        let tally = self.tally.into_inner().ok().flatten();
        let boards = self.puzzles.len();
        let solved = tally.as_ref().map(|tally| tally.solved as f64 / boards as f64);
        let sums = tally.filter(|tally| tally.solved == boards).map(|tally| tally.sums);
        let [generated, expanded, branching, nanoseconds, length, peak_frontier] =
            std::array::from_fn(|at| sums.map(|sums| sums[at] as f64 / boards as f64));
        let [branching, seconds] =
            [branching, nanoseconds].map(|mean| mean.map(|mean| mean.round() / BILLION));
        Cell {
            depth: self.depth,
            algorithm: self.method.algorithm().into(),
            heuristic: self.method.heuristic().map(Into::into),
            boards,
            generated,
            expanded,
            branching,
            seconds,
            weight: self.method.weight().map(|weight| weight.0),
            status: if sums.is_some() { Status::Success } else { Status::Limit }.name(),
            length,
            peak_frontier,
            solved,
            width: self.method.width().map(Into::into),
        }
    }
}

pub fn all(
    boards: &[(usize, Vec<Puzzle>)],
    methods: &[Method],
    limits: &Options,
    progress: &ProgressBar,
) -> Vec<Cell> {
    let trials: Vec<_> = boards
        .iter()
        .flat_map(|(depth, puzzles)| {
            methods.iter().map(|&method| Trial {
                depth: *depth,
                method,
                puzzles,
                tally: Mutex::new(Some(Tally::default())),
            })
        })
        .collect();
    let searches: Vec<_> = trials
        .iter()
        .flat_map(|trial| trial.puzzles.iter().map(move |puzzle| (trial, puzzle)))
        .collect();
    let next = AtomicUsize::new(0);
    let work = || {
        while let at = next.fetch_add(1, Relaxed)
            && let Some((trial, puzzle)) = searches.get(at)
        {
            progress.set_message(say().surveying(
                at + 1,
                searches.len(),
                trial.depth,
                &trial.method.to_string(),
            ));
            trial.solve(puzzle, limits);
        }
    };
    threads::share(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN), &work);
    trials.into_iter().map(Trial::into_cell).collect()
}
