//! Par, for the screens: in moves, and in runs.

use std::time::{Duration, Instant};

use super::{awaited::Awaited, context::Context, hint::Hints};
use crate::{
    game::{Attempt, Timeline},
    puzzle::Puzzle,
    search::{Options, Tier, fewest_runs, solve_for_hint},
};

/// The time within a frame that a win may wait for its par.
const LAST_CHANCE: Duration = Duration::from_millis(15);

impl Hints {
    /// Par for the record of a win, which can come before the search for its par has reported.
    pub fn par_at_once(&mut self, attempt: &Attempt, cx: &Context) -> Option<usize> {
        if attempt.board_count() > 1 {
            return total_par_at_once(attempt, cx);
        }
        let puzzle = attempt.puzzle();
        if self.coach.par(attempt).is_none() && Tier::of(puzzle.size()) < Tier::Large {
            let solution =
                solve_for_hint(puzzle, &within(LAST_CHANCE, &cx.limits), &mut |_| {}).ok()?;
            self.coach.learn(puzzle.start(), &solution, attempt.timeline());
        }
        self.coach.par(attempt)
    }

    /// `31`, or `≤112` once the search for a proof has ended, or `…` until then.
    pub fn par_in_figures(&self, attempt: &Attempt) -> String {
        let start = attempt.puzzle().start();
        let is_awaited =
            Tier::of(start.size()) == Tier::Instant || self.searched_board() == Some(start);
        match (self.coach.par(attempt), self.coach.known.bounds(start).upper) {
            (Some(par), _) => par.to_string(),
            (None, Some(upper)) if !is_awaited => format!("≤{upper}"),
            _ => "…".to_owned(),
        }
    }
}

/// `None` unless every board is proven within a few frames.
fn total_par_at_once(attempt: &Attempt, cx: &Context) -> Option<usize> {
    let deadline = Instant::now() + 4 * LAST_CHANCE;
    let par = |puzzle: &Puzzle| {
        let time_left = deadline.checked_duration_since(Instant::now());
        let time_left = time_left.filter(|_| Tier::of(puzzle.size()) < Tier::Large)?;
        let solution = solve_for_hint(puzzle, &within(time_left, &cx.limits), &mut |_| {}).ok()?;
        solution.is_optimal().then(|| solution.moves().len())
    };
    attempt.timelines().map(Timeline::puzzle).map(par).sum()
}

/// The fewest runs that solve a game of one board. Nothing comes if they cannot be proven.
pub fn runs_par(attempt: &Attempt, cx: &mut Context) -> Awaited<usize> {
    if attempt.board_count() > 1 {
        return Awaited::Nothing;
    }
    let puzzle = *attempt.puzzle();
    Awaited::UnderWay(cx.start(move |limits, report| {
        if let Some(runs) =
            fewest_runs(&puzzle, &within(Tier::of(puzzle.size()).hint_time_limit(), &limits))
        {
            report(runs);
        }
    }))
}

fn within(time: Duration, limits: &Options) -> Options {
    Options { time_limit: Some(time), ..limits.clone() }
}
