//! The right answers, each of them proven.

use std::path::PathBuf;

use super::{Question, TestSet};
use crate::{
    deal::{Difficulty, Recipe},
    puzzle::{Board, Goal, Puzzle},
    search::{Metric, Options, SolveError, Tier, solve},
};

/// Every size has boards this far out, and any program solves them at once.
const PROBE_DEPTHS: [usize; 4] = [2, 3, 5, 6];

pub struct AnswerKey {
    pub goal: Board,
    pub metric: Metric,
    pub table_folder: Option<PathBuf>,
}

/// A board whose answer cannot be proven in time, and so cannot be marked.
#[derive(Debug)]
pub struct Unproven(pub Box<Board>);

impl AnswerKey {
    pub fn question(&self, start: Board) -> Result<Question, Unproven> {
        self.priced(Question::new(start, self.least(start, Metric::Moves)?))
    }

    pub fn priced_all(&self, mut test_set: TestSet) -> Result<TestSet, Unproven> {
        for question in &mut test_set.questions {
            *question = self.priced(*question)?;
        }
        Ok(test_set)
    }

    /// With its cost in the metric.
    fn priced(&self, question: Question) -> Result<Question, Unproven> {
        match self.metric {
            Metric::Moves => Ok(question),
            metric => Ok(Question { cost: self.least(question.start, metric)?, ..question }),
        }
    }

    /// A few easy boards at different depths.
    pub fn probes(&self) -> Vec<Question> {
        let probe = |depth| {
            let goal = Goal::Custom(self.goal);
            let recipe = Recipe::new(self.goal.size(), &goal, Difficulty::Moves(depth)).ok()?;
            let puzzle = recipe.dealer(1).with_table_folder(self.table_folder.clone()).deal();
            self.priced(Question::new(*puzzle.start(), Some(depth))).ok()
        };
        PROBE_DEPTHS.into_iter().filter_map(probe).collect()
    }

    fn least(&self, start: Board, metric: Metric) -> Result<Option<usize>, Unproven> {
        let options = Options {
            metric,
            time_limit: Some(Tier::of(start.size()).time_limit()),
            table_folder: self.table_folder.clone(),
            ..Options::default()
        };
        match solve(&Puzzle::solved(self.goal).starting_at(start), &options) {
            Ok(solution) if solution.is_optimal() => Ok(Some(solution.cost())),
            Err(SolveError::Unsolvable(_)) => Ok(None),
            _ => Err(Unproven(start.into())),
        }
    }
}
