//! Chooses the boards that a program is asked, from the goal outward.

use std::path::PathBuf;

use rustc_hash::FxHashSet;

use super::{
    Expect,
    layers::{MAX_CELLS, layers_around},
    traps::traps,
};
use crate::{
    deal::{DealError, Difficulty, Recipe, StableRng},
    puzzle::{BLANK, Board, Goal, Puzzle},
    search::{Options, solve},
};

#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub start: Board,
    /// `None` if it has no solution.
    pub distance: Option<usize>,
    /// The least that a route costs, in the metric that is marked.
    pub cost: Option<usize>,
}

impl Question {
    /// In which each move costs 1.
    pub fn new(start: Board, distance: Option<usize>) -> Self {
        Self { start, distance, cost: distance }
    }

    /// It has a solution, and is not the goal.
    pub fn needs_moves(&self) -> bool {
        self.distance.is_some_and(|distance| distance > 0)
    }
}

/// What to ask about.
pub struct TestPlan {
    pub goal: Board,
    pub expect: Expect,
    pub count: usize,
    /// `None` for every depth, and some boards with no solution.
    pub depths: Option<Vec<usize>>,
    pub seed: u64,
    pub table_folder: Option<PathBuf>,
}

pub struct TestSet {
    pub goal: Board,
    pub questions: Vec<Question>,
}

/// Above 9 cells. Few programs written for a course get farther within seconds.
const USUAL_DEEPEST: usize = 30;
const BOARDS_FOR_EACH_UNSOLVABLE: usize = 25;

impl TestPlan {
    pub fn test_set(&self) -> Result<TestSet, DealError> {
        let mut rng = StableRng::new(self.seed);
        let unsolvable = match self.expect {
            Expect::Solvability => self.count / 2,
            _ if self.expect == Expect::Estimate || self.depths.is_some() || self.count < 3 => 0,
            _ => self.count.div_ceil(BOARDS_FOR_EACH_UNSOLVABLE),
        };
        let is_small = self.goal.size().cells() <= MAX_CELLS;
        let count = if is_small && self.expect == Expect::Estimate {
            usize::MAX
        } else {
            self.count - unsolvable
        };
        let layers =
            if is_small { self.whole_layers(&mut rng)? } else { self.dealt_layers(count)? };
        let mut questions = in_turns(&layers, count);
        if self.expect == Expect::Estimate && !is_small {
            self.add_neighbours(&mut questions);
        }
        questions.sort_by_key(|question| question.distance);
        let stride = (questions.len() / unsolvable.max(1)).max(1);
        let spoilt: Vec<_> =
            questions.iter().step_by(stride).take(unsolvable).map(with_two_swapped).collect();
        questions.extend(spoilt);
        Ok(TestSet { goal: self.goal, questions })
    }

    /// The depths asked for, or else all up to `deepest`.
    fn depths(&self, deepest: usize) -> Result<Vec<usize>, DealError> {
        let Some(depths) = &self.depths else { return Ok((0..=deepest).collect()) };
        for &depth in depths.iter().filter(|&&depth| depth > 0) {
            self.recipe(depth)?;
        }
        let mut depths = depths.clone();
        depths.sort_unstable();
        depths.dedup();
        Ok(depths)
    }

    fn recipe(&self, depth: usize) -> Result<Recipe, DealError> {
        Recipe::new(self.goal.size(), &Goal::Custom(self.goal), Difficulty::Moves(depth))
    }

    /// Each depth's boards: first any traps, and then one for each cell of the blank in turn.
    fn whole_layers(&self, rng: &mut StableRng) -> Result<Vec<Vec<Question>>, DealError> {
        let all = layers_around(&self.goal);
        let is_search = !matches!(self.expect, Expect::Estimate | Expect::Solvability);
        let traps = if is_search { traps(&all) } else { Vec::new() };
        let mut layers = Vec::new();
        for depth in self.depths(all.len() - 1)? {
            let mut boards: Vec<_> = all[depth].iter().collect();
            rng.shuffle(&mut boards);
            let mut turns = [0_usize; MAX_CELLS];
            let mut with_turns = Vec::new();
            for board in boards {
                turns[board.blank()] += 1;
                with_turns
                    .push((if traps.contains(board) { 0 } else { turns[board.blank()] }, board));
            }
            with_turns.sort_by_cached_key(|&(turn, _)| turn);
            layers.push(
                with_turns.iter().map(|&(_, &start)| Question::new(start, Some(depth))).collect(),
            );
        }
        Ok(layers)
    }

    fn dealt_layers(&self, count: usize) -> Result<Vec<Vec<Question>>, DealError> {
        let deepest = (1..=USUAL_DEEPEST).rfind(|&depth| self.recipe(depth).is_ok()).unwrap_or(0);
        let depths = self.depths(deepest)?;
        // Twice the share, since the nearest depths have too few boards for theirs.
        let deals = 2 * count.div_ceil(depths.len());
        let mut layers = Vec::new();
        for depth in depths {
            let mut starts = vec![self.goal];
            if depth > 0 {
                let mut dealer = self
                    .recipe(depth)?
                    .dealer(self.seed)
                    .with_table_folder(self.table_folder.clone());
                let mut seen = FxHashSet::default();
                starts = (0..deals)
                    .map(|_| *dealer.deal().start())
                    .filter(|start| seen.insert(*start))
                    .collect();
            }
            layers
                .push(starts.into_iter().map(|start| Question::new(start, Some(depth))).collect());
        }
        Ok(layers)
    }

    /// Consistency shows only between neighbours, so each board brings one that is nearer the goal.
    fn add_neighbours(&self, questions: &mut Vec<Question>) {
        let options = Options { table_folder: self.table_folder.clone(), ..Options::default() };
        let mut seen = FxHashSet::from_iter(questions.iter().map(|question| question.start));
        for Question { start, distance, .. } in questions.clone() {
            if let Ok(solution) = solve(&Puzzle::solved(self.goal).starting_at(start), &options)
                && Some(solution.moves().len()) == distance
                && let [first, rest @ ..] = solution.moves()
                && seen.insert(start.after(&[*first]))
            {
                questions.push(Question::new(start.after(&[*first]), Some(rest.len())));
            }
        }
    }
}

/// One from each layer in turn. Too few for all the layers are spread from the first to the last.
fn in_turns(layers: &[Vec<Question>], count: usize) -> Vec<Question> {
    if count < layers.len() {
        let spread = |at: usize| {
            layers[(at * (layers.len() - 1)).checked_div(count - 1).unwrap_or(layers.len() / 2)][0]
        };
        return (0..count).map(spread).collect();
    }
    let turns = layers.iter().map(Vec::len).max().unwrap_or(0);
    let in_turn = |turn: usize| layers.iter().filter_map(move |layer| layer.get(turn));
    (0..turns).flat_map(in_turn).take(count).copied().collect()
}

/// Swapping two tiles changes the parity. From the goal, this makes the classic 14-15 puzzle.
fn with_two_swapped(question: &Question) -> Question {
    let mut tiles = question.start.tiles().to_vec();
    let cells: Vec<_> =
        (0..tiles.len()).rev().filter(|&cell| tiles[cell] != BLANK).take(2).collect();
    tiles.swap(cells[0], cells[1]);
    Question::new(Board::from_fn(question.start.size(), |cell| tiles[cell]), None)
}

impl TestSet {
    pub fn puzzle(&self, question: &Question) -> Puzzle {
        Puzzle::solved(self.goal).starting_at(question.start)
    }
}
