//! Adds up one program's verdicts, in each sense that its directions may have.

use std::collections::BTreeMap;

use super::{
    Cause, Claim, Ending, Paper, Question, Reply, Rules, Verdict,
    causes::{Outcome, causes},
    verdict::verdict,
};
use crate::{
    puzzle::{Board, Puzzle, route::Sense},
    search::Heuristic,
};

const EXAMPLES: usize = 3;
const LONGEST_OUTPUT_KEPT: usize = 2000;
/// So many runs that all fail in one way show all that more would.
const ENOUGH_ALIKE: usize = 10;
const ENOUGH_TIMEOUTS: usize = 3;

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
    /// That of its directions, if it has any.
    pub sense: Option<Sense>,
    pub comparisons: Vec<Comparison>,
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
        let output = reply.output[..reply.output.floor_char_boundary(LONGEST_OUTPUT_KEPT)].into();
        Self {
            verdict,
            question,
            claim,
            output,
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
        self.boards - self.wrong()
    }

    fn wrong(&self) -> usize {
        self.counts.values().sum()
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

struct Tally {
    sense: Sense,
    marks: Marks,
    outcomes: Vec<Outcome>,
}

pub struct Marker<'a> {
    goal: Board,
    rules: &'a Rules,
    tallies: [Tally; 2],
}

impl<'a> Marker<'a> {
    pub fn new(goal: Board, rules: &'a Rules) -> Self {
        let tally = |sense| Tally { sense, marks: Marks::default(), outcomes: Vec::new() };
        Self { goal, rules, tallies: [Sense::Blank, Sense::Tile].map(tally) }
    }

    /// There is a reply for each question.
    pub fn mark_all(paper: &Paper, replies: &[Reply], rules: &'a Rules) -> Marks {
        let mut marker = Self::new(paper.goal, rules);
        for (&question, reply) in paper.questions.iter().zip(replies) {
            marker.mark(question, reply);
        }
        marker.finish()
    }

    pub fn mark(&mut self, question: Question, reply: &Reply) {
        let puzzle = Puzzle::solved(self.goal).starting_at(question.start);
        for tally in &mut self.tallies {
            let claim = match reply.answer.filter(|_| reply.verdict_on_run(true).is_none()) {
                Some(answer) => self.rules.claim(answer, &puzzle, tally.sense),
                None => Claim::Nothing(None),
            };
            // At the goal there is no more to say than "solved", or nothing.
            let needs_none = question.distance == Some(0) && reply.ending == Ending::Normal;
            let has_answer = needs_none || !matches!(claim, Claim::Nothing(_));
            let verdict = reply
                .verdict_on_run(has_answer)
                .or(verdict(&claim, &question, &self.goal, self.rules));
            let outcome = Outcome::new(question, verdict, &claim);
            if outcome.has_directions {
                tally.marks.sense = Some(tally.sense);
            }
            tally.outcomes.push(outcome);
            tally
                .marks
                .add(verdict.map(|verdict| Fault::new(verdict, Some(question), claim, reply)));
        }
    }

    /// Whether more runs would only cost time: all so far but the goal's failed alike.
    pub fn has_seen_enough(&self) -> bool {
        let outcomes = &self.best().outcomes;
        let away =
            &outcomes[outcomes.partition_point(|outcome| outcome.question.distance == Some(0))..];
        let Some(first) = away.first().and_then(|outcome| outcome.verdict) else { return false };
        let enough = if first == Verdict::Timeout { ENOUGH_TIMEOUTS } else { ENOUGH_ALIKE };
        away.len() >= enough && away.iter().all(|outcome| outcome.verdict == Some(first))
    }

    /// Whether the last few boards like this one, solvable or not, all took too long.
    pub fn is_too_slow_for(&self, question: &Question) -> bool {
        let is_alike =
            |outcome: &&Outcome| outcome.question.distance.is_some() == question.distance.is_some();
        let latest = self.best().outcomes.iter().rev().filter(is_alike).take(ENOUGH_TIMEOUTS);
        latest.filter(|outcome| outcome.verdict == Some(Verdict::Timeout)).count()
            == ENOUGH_TIMEOUTS
    }

    pub fn wrong_so_far(&self) -> usize {
        self.best().marks.wrong()
    }

    pub fn finish(&self) -> Marks {
        let best = self.best();
        Marks { causes: causes(&best.outcomes, &self.goal), ..best.marks.clone() }
    }

    /// The sense in which more is right, or else less is illegal. The blank's wins a tie.
    fn best(&self) -> &Tally {
        let flaws = |tally: &&Tally| {
            let illegal = tally.marks.counts.get(&Verdict::Illegal).copied();
            (tally.marks.wrong(), illegal)
        };
        self.tallies.iter().min_by_key(flaws).expect("there are two")
    }
}
