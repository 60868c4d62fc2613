//! Adds up one program's verdicts.

use std::collections::BTreeMap;

use super::{
    Cause, Claim, Ending, Question, Reply, Rules, Verdict,
    causes::{Outcome, causes},
};
use crate::{puzzle::Board, reading::routes::Sense, search::Heuristic};

const EXAMPLES: usize = 3;
/// A cause is judged by no more boards than these.
const MOST_OUTCOMES: usize = 20_000;

/// An example of a verdict.
#[derive(Clone, Debug)]
pub struct Fault {
    pub verdict: Verdict,
    /// `None` for a line of answers that has no board.
    pub question: Option<Question>,
    pub claim: Claim,
    pub output: String,
    pub errors: String,
    pub ending: Ending,
    /// For an inconsistent estimate, the next board and its estimate.
    pub neighbour: Option<(Board, f64)>,
}

#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub boards: usize,
    pub counts: BTreeMap<Verdict, usize>,
    /// A few of each verdict, nearest the goal first.
    pub faults: Vec<Fault>,
    pub causes: Vec<Cause>,
    /// Where a program's answers were read.
    pub source: Option<Source>,
    /// That of its directions, if it has any.
    pub sense: Option<Sense>,
    pub comparisons: Vec<Comparison>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// With N for the number.
    Length(String),
    /// As one output has it.
    Route(String),
    Boards,
}

/// A program's estimate against one of ours, on the boards where it gave one.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub heuristic: Heuristic,
    pub own_mean: f64,
    pub mean: f64,
    pub higher: usize,
    pub equal: usize,
    pub lower: usize,
}

impl Fault {
    pub fn new(verdict: Verdict, question: Option<Question>, claim: Claim, reply: &Reply) -> Self {
        Self {
            verdict,
            question,
            claim,
            output: reply.excerpt(),
            errors: reply.errors.into(),
            ending: reply.ending,
            neighbour: None,
        }
    }

    fn nearness(&self) -> usize {
        self.question.and_then(|question| question.distance).unwrap_or(usize::MAX)
    }
}

impl Marks {
    pub fn right(&self) -> usize {
        self.boards - self.counts.values().sum::<usize>()
    }

    /// With no boards, nothing is right.
    pub fn is_all_right(&self) -> bool {
        self.boards > 0 && self.faults.is_empty()
    }

    /// A line of answers on which no board can be read.
    pub fn add_unreadable(&mut self, line: &str) {
        self.add(Some(Fault::new(
            Verdict::Unreadable,
            None,
            Claim::Nothing(None),
            &Reply::of(line),
        )));
    }

    pub(super) fn add(&mut self, fault: Option<Fault>) {
        self.boards += 1;
        let Some(fault) = fault else { return };
        let verdict = fault.verdict;
        *self.counts.entry(verdict).or_default() += 1;
        let place = self.faults.partition_point(|other| other.nearness() <= fault.nearness());
        self.faults.insert(place, fault);
        let mut alike = (0..self.faults.len()).filter(|&at| self.faults[at].verdict == verdict);
        if let Some(surplus) = alike.nth(EXAMPLES) {
            self.faults.remove(surplus);
        }
    }
}

/// Gathers marks, and keeps what their causes are judged by.
pub struct Marker<'a> {
    goal: Board,
    rules: &'a Rules,
    marks: Marks,
    outcomes: Vec<Outcome>,
}

impl<'a> Marker<'a> {
    pub fn new(goal: Board, rules: &'a Rules) -> Self {
        Self { goal, rules, marks: Marks::default(), outcomes: Vec::new() }
    }

    pub fn add(&mut self, outcome: Outcome, reply: &Reply) {
        let fault =
            |verdict| Fault::new(verdict, Some(outcome.question), outcome.claim.clone(), reply);
        self.marks.add(outcome.verdict.map(fault));
        if self.outcomes.len() < MOST_OUTCOMES {
            self.outcomes.push(outcome);
        }
    }

    pub fn finish(self) -> Marks {
        let mut causes = causes(&self.outcomes, &self.goal, self.rules);
        let is_garbled = |fault: &Fault| {
            fault.verdict == Verdict::Unreadable
                && fault.output.contains(char::REPLACEMENT_CHARACTER)
        };
        if self.marks.faults.iter().any(is_garbled) {
            causes = vec![Cause::OtherEncoding];
        }
        Marks { causes, ..self.marks }
    }
}
