//! Marks a heuristic: whether it is admissible and consistent, and how it compares with the usual ones.

use rustc_hash::FxHashMap;

use super::{Cause, Claim, Comparison, Fault, Marks, Reply, TestSet, Verdict};
use crate::{
    puzzle::{BLANK, Board, Goal},
    search::{Estimator, Heuristic, LinearConflict, Manhattan, Misplaced},
};

/// What printing and adding up square roots may lose.
const ROUNDING: f64 = 1e-6;

pub struct Estimates<'a> {
    test_set: &'a TestSet,
    /// For each question.
    values: Vec<Option<f64>>,
}

impl<'a> Estimates<'a> {
    /// There is a reply for each question.
    pub fn mark(test_set: &'a TestSet, replies: &[Reply]) -> Marks {
        let value = |reply: &Reply| only_number(reply.answer?);
        let estimates = Self { test_set, values: replies.iter().map(value).collect() };
        let by_board = FxHashMap::from_iter(estimates.answered());
        let mut marks = Marks::default();
        for ((question, reply), &value) in
            test_set.questions.iter().zip(replies).zip(&estimates.values)
        {
            let falls_to = |(_, next): (_, Board)| {
                let lower = *by_board.get(&next)?;
                (value? - lower > 1.0 + ROUNDING).then_some((next, lower))
            };
            let neighbour = question.start.successors().find_map(falls_to);
            let is_over = value
                .zip(question.distance)
                .is_some_and(|(value, distance)| value > distance as f64 + ROUNDING);
            let verdict = match reply.verdict_on_run(value.is_some()) {
                None if is_over => Some(Verdict::Inadmissible),
                None => neighbour.map(|_| Verdict::Inconsistent),
                verdict => verdict,
            };
            let claim = value.map_or(Claim::Nothing(None), Claim::Estimate);
            marks.add(verdict.map(|verdict| Fault {
                neighbour,
                ..Fault::new(verdict, Some(*question), claim, reply)
            }));
        }
        if !by_board.is_empty() {
            marks.comparisons = estimates.comparisons();
            marks.causes.extend(estimates.cause().filter(|_| !marks.faults.is_empty()));
        }
        marks
    }

    fn answered(&self) -> impl Iterator<Item = (&'a Board, f64)> {
        let questions = self.test_set.questions.iter().zip(&self.values);
        questions.filter_map(|(question, &value)| Some((&question.start, value?)))
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let goal = &self.test_set.goal;
        vec![
            self.compared(Heuristic::Misplaced, &Misplaced::new(goal)),
            self.compared(Heuristic::Manhattan, &Manhattan::new(goal)),
            self.compared(Heuristic::LinearConflict, &LinearConflict::new(goal)),
        ]
    }

    fn compared<E: Estimator>(&self, heuristic: Heuristic, estimator: &E) -> Comparison {
        let mut comparison =
            Comparison { heuristic, own_mean: 0.0, mean: 0.0, higher: 0, equal: 0, lower: 0 };
        let count = self.answered().count() as f64;
        for (board, own) in self.answered() {
            let ours = E::value(&estimator.assess(board));
            comparison.own_mean += own / count;
            comparison.mean += ours / count;
            match own - ours {
                ROUNDING.. => comparison.higher += 1,
                difference if difference < -ROUNDING => comparison.lower += 1,
                _ => comparison.equal += 1,
            }
        }
        comparison
    }

    /// A common slip that gives just these estimates.
    fn cause(&self) -> Option<Cause> {
        let is = |estimate: &dyn Fn(&Board) -> usize| {
            self.answered().all(|(board, own)| (own - estimate(board) as f64).abs() < ROUNDING)
        };
        let goal = &self.test_set.goal;
        let manhattan = Manhattan::new(goal);
        let misplaced = Misplaced::new(goal);
        let conflict = LinearConflict::new(goal);
        let blank_distance = |board: &Board| board.size().distance(board.blank(), goal.blank());
        if is(&|board| manhattan.assess(board) + blank_distance(board))
            || is(&|board| conflict.assess(board) + blank_distance(board))
            || is(&|board| misplaced.assess(board) + blank_distance(board).min(1))
        {
            return Some(Cause::CountsTheBlank);
        }
        if is(&|board| manhattan.assess(board) + 2 * pairs_in_conflict(board, goal)) {
            return Some(Cause::CountsEveryConflict);
        }
        let is_toward = |other: &Board| {
            let manhattan = Manhattan::new(other);
            let misplaced = Misplaced::new(other);
            is(&|board| manhattan.assess(board)) || is(&|board| misplaced.assess(board))
        };
        Goal::NAMED
            .iter()
            .map(|named| named.board(goal.size()))
            .filter(|other| other != goal)
            .find(is_toward)
            .map(Cause::OtherGoal)
    }
}

fn only_number(text: &str) -> Option<f64> {
    let parts = text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '-' | '+'));
    let mut numbers = parts.flat_map(|part| part.trim_end_matches('.').parse::<f64>());
    let number = numbers.next().filter(|number| !number.is_nan())?;
    numbers.next().is_none().then_some(number)
}

/// Pairs of tiles that are in their goal's row or column, and in the wrong order there.
fn pairs_in_conflict(board: &Board, goal: &Board) -> usize {
    let size = board.size();
    let homes = goal.cells_by_tile();
    let tiles = (0..size.cells()).filter(|&cell| board.tile(cell) != BLANK);
    let places: Vec<_> = tiles
        .map(|cell| {
            [cell, homes[usize::from(board.tile(cell))].into()].map(|cell| size.row_col(cell))
        })
        .collect();
    let mut pairs = 0;
    for (at, &[first, first_home]) in places.iter().enumerate() {
        for &[second, second_home] in &places[at + 1..] {
            let in_row = [first_home, second, second_home].iter().all(|place| place.0 == first.0);
            let in_column =
                [first_home, second, second_home].iter().all(|place| place.1 == first.1);
            pairs += usize::from((in_row || in_column) && first_home > second_home);
        }
    }
    pairs
}
