//! A search of any size, summed up: the boards on its route, and how many it made beside each.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Outcome, Scored};
use crate::{
    puzzle::{Direction, Puzzle},
    search::{
        Options, SolveError,
        classic::{Fate, Link, Observer, Side, Visit},
        solve_observed,
    },
};

/// A route may have millions of boards. So many at each end are more than a page holds.
const KEPT_AT_EACH_END: usize = 64;

pub struct Outline {
    /// The boards near either end of the route, by the moves from the start.
    pub stops: BTreeMap<usize, (Scored, Outcome)>,
    /// For each board of the route, the boards generated in the branches that leave the route there.
    pub asides: Vec<u64>,
    /// The boards generated before the last round of a search that deepens.
    pub in_earlier_rounds: u64,
}

impl Outline {
    /// Runs the search that found `route` again, since only its end tells which steps were on the way.
    pub fn of(puzzle: &Puzzle, options: &Options, route: &[Direction]) -> Result<Self, SolveError> {
        let asides = vec![0; route.len() + 1];
        let mut outliner = Outliner {
            outline: Self { stops: BTreeMap::new(), asides, in_earlier_rounds: 0 },
            route,
            waiting: FxHashMap::default(),
            taken: Place::OnRoute(0),
            steps: 0,
            generated: 0,
        };
        // It has ended in time once, and takes the same steps again.
        solve_observed(puzzle, &Options { time_limit: None, ..options.clone() }, &mut outliner)?;
        Ok(outliner.outline)
    }
}

/// Where a node is, by a board of the route.
#[derive(Clone, Copy)]
enum Place {
    OnRoute(usize),
    Beside(usize),
}

struct Outliner<'a> {
    outline: Outline,
    route: &'a [Direction],
    waiting: FxHashMap<Link, Place>,
    taken: Place,
    steps: u64,
    generated: u64,
}

impl Outliner<'_> {
    /// The next board of the route from that side, if this child of board `at` is it.
    fn onward(&self, at: usize, child: &Visit) -> Option<usize> {
        let (_, way) = child.came_from?;
        match child.side {
            Side::Start => (self.route.get(at) == Some(&way)).then_some(at + 1),
            Side::Goal => at.checked_sub(1).filter(|&before| self.route[before] == way.opposite()),
        }
    }

    fn keep(&mut self, at: usize, node: Visit, outcome: Outcome) {
        if at.min(self.route.len() - at) < KEPT_AT_EACH_END {
            self.outline.stops.insert(at, (node.into(), outcome));
        }
    }
}

impl Observer for Outliner<'_> {
    fn round(&mut self, _: f64) {
        self.outline.in_earlier_rounds = self.generated;
        self.outline.asides.fill(0);
    }

    fn take(&mut self, node: Visit) {
        self.steps += 1;
        self.taken = match (node.came_from, node.side) {
            (None, Side::Start) => Place::OnRoute(0),
            (None, Side::Goal) => Place::OnRoute(self.route.len()),
            // Annealing takes a board again after a move that it rejects.
            (link, _) => self.waiting.remove(&link).unwrap_or(self.taken),
        };
        if let Place::OnRoute(at) = self.taken {
            self.keep(at, node, Outcome::Taken(self.steps));
        }
    }

    fn make(&mut self, child: Visit, fate: Fate) {
        self.generated += 1;
        let is_kept = matches!(fate, Fate::Queued | Fate::Requeued | Fate::Found);
        let place = match self.taken {
            Place::OnRoute(at) if is_kept => {
                self.onward(at, &child).map_or(Place::Beside(at), Place::OnRoute)
            }
            Place::OnRoute(at) | Place::Beside(at) => Place::Beside(at),
        };
        match place {
            Place::OnRoute(at) if fate == Fate::Found => self.keep(at, child, Outcome::Found),
            Place::OnRoute(_) => {}
            Place::Beside(at) => self.outline.asides[at] += 1,
        }
        if is_kept {
            self.waiting.insert(child.came_from, place);
        }
    }
}
