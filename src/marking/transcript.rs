//! One program's runs so far, and how they are marked.

use std::collections::HashSet;

use super::{
    Cause, Claim, Ending, Marks, Question, Reply, Rules, TestSet, Verdict,
    causes::{Outcome, other_goal},
    marks::Marker,
    printout::Printout,
    reading::Reading,
    survey::Survey,
    verdict::verdict,
};
use crate::puzzle::Board;

const ENOUGH_TIMEOUTS: usize = 3;
/// A place is known to follow the boards once it has done so at this many depths.
const ENOUGH_DEPTHS: usize = 3;
/// Of a batch's lines, so many show the place.
const MOST_SURVEYED: usize = 400;

pub struct Transcript<'a> {
    goal: Board,
    rules: &'a Rules,
    printouts: Vec<Printout>,
    /// They help to find the place, and are not marked.
    probes: Vec<Printout>,
}

impl<'a> Transcript<'a> {
    pub fn new(goal: Board, rules: &'a Rules) -> Self {
        Self { goal, rules, printouts: Vec::new(), probes: Vec::new() }
    }

    /// Runs are numbered from 0.
    pub fn add(&mut self, question: Question, reply: &Reply) {
        self.printouts.push(Printout::new(question, &self.goal, reply, self.rules));
    }

    pub fn replace(&mut self, number: usize, reply: &Reply) {
        let question = self.printouts[number].question;
        self.printouts[number] = Printout::new(question, &self.goal, reply, self.rules);
    }

    pub fn add_probe(&mut self, question: Question, reply: &Reply) {
        self.probes.push(Printout::new(question, &self.goal, reply, self.rules));
    }

    /// The runs that fail, each with its number.
    pub fn failures(&self) -> Vec<(usize, Question)> {
        let reading = self.survey().reading();
        let fails =
            |(_, printout): &(usize, &Printout)| self.outcome(&reading, printout).verdict.is_some();
        let failing = self.printouts.iter().enumerate().filter(fails);
        failing.map(|(number, printout)| (number, printout.question)).collect()
    }

    /// Whether the boards are at too few depths to show which of the things printed is the answer.
    pub fn needs_probes(&self) -> bool {
        let depths = self.printouts.iter().filter_map(|printout| printout.question.distance);
        let depths: HashSet<_> = depths.filter(|&depth| depth > 0).collect();
        let has_choices = |printout: &Printout| {
            let has_number = printout
                .numbers
                .places()
                .any(|place| printout.numbers.at(place).is_some_and(|number| !number.is_alone));
            printout.is_answered && (has_number || !printout.is_one_line || depths.is_empty())
        };
        self.probes.is_empty()
            && depths.len() < ENOUGH_DEPTHS
            && self.printouts.iter().any(has_choices)
    }

    /// The one verdict of all its runs away from the goal, if more could not change that.
    pub fn only_verdict(&self) -> Option<Verdict> {
        let reading = self.survey().reading();
        let away = self.printouts.iter().filter(|printout| printout.question.distance != Some(0));
        let mut verdicts = away.map(|printout| self.outcome(&reading, printout).verdict);
        let only = verdicts.next()?;
        if verdicts.any(|verdict| verdict != only) {
            return None;
        }
        only.filter(|&verdict| verdict != Verdict::WrongLength || !reading.is_contested)
    }

    /// Whether the last few boards like this one, solvable or not, all took too long.
    pub fn is_too_slow_for(&self, question: &Question) -> bool {
        let is_slow = |printout: &&Printout| printout.ending == Ending::Timeout;
        let is_alike = |printout: &&Printout| {
            printout.question.distance.is_some() == question.distance.is_some()
        };
        let latest = self.printouts.iter().rev().filter(is_alike).take(ENOUGH_TIMEOUTS);
        let away = self.printouts.iter().filter(|printout| printout.question.distance != Some(0));
        let never_ends =
            away.clone().nth(ENOUGH_TIMEOUTS - 1).is_some() && away.clone().all(|it| is_slow(&it));
        never_ends || latest.filter(is_slow).count() == ENOUGH_TIMEOUTS
    }

    pub fn marks(&self) -> Marks {
        let reading = self.survey().reading();
        let mut marker = Marker::new(self.goal, self.rules);
        for printout in &self.printouts {
            marker.add(self.outcome(&reading, printout), &printout.reply());
        }
        self.explained(marker.finish(), &reading)
    }

    fn survey(&self) -> Survey<'_> {
        let printouts = self.printouts.iter().chain(&self.probes).collect();
        Survey { printouts, goal: &self.goal, rules: self.rules }
    }

    fn outcome(&self, reading: &Reading, printout: &Printout) -> Outcome {
        let question = printout.question;
        let claim = reading.claim(printout, &self.goal, self.rules);
        let has_answer = !matches!(claim, Claim::Nothing(_));
        let on_run = printout.reply().verdict_on_run(has_answer);
        let verdict = on_run.or_else(|| verdict(&claim, &question, &self.goal, self.rules));
        Outcome { question, verdict, claim }
    }

    /// With where the answers were read, and any cause that takes whole outputs to see.
    fn explained(&self, mut marks: Marks, reading: &Reading) -> Marks {
        let survey = self.survey();
        let middle_first = || {
            self.printouts[self.printouts.len() / 2..]
                .iter()
                .chain(&self.printouts)
                .chain(&self.probes)
        };
        marks.source = middle_first().find_map(|printout| reading.source(printout));
        marks.sense = middle_first().find_map(|printout| reading.sense(printout));
        if marks.faults.is_empty() {
            return marks;
        }
        let toward_other = |answer| {
            let elsewhere = Reading { answer: Some(answer), ..Reading::default() };
            let claim = |printout: &&Printout| {
                (printout.question.start, elsewhere.in_place(printout, &self.goal))
            };
            other_goal(
                &survey.printouts.iter().map(claim).collect::<Vec<_>>(),
                &self.goal,
                self.rules.metric,
            )
        };
        let has_crashed = marks.counts.get(&Verdict::Crashed) == Some(&marks.boards);
        let is_alike =
            !reading.follows && !has_crashed && survey.printouts.len() > 2 && survey.is_all_alike();
        if is_alike {
            let denies = marks.faults.iter().all(|fault| fault.claim == Claim::Unsolvable);
            marks.causes = vec![if denies { Cause::NeverASolution } else { Cause::SameAnswer }];
        } else if reading.is_backward {
            marks.causes = vec![Cause::Backward];
        } else if let Some(other) = survey.answers().into_iter().find_map(toward_other) {
            marks.causes = vec![Cause::OtherGoal(other)];
        }
        marks
    }
}

/// There is a reply for each question, and there may be too many to keep a printout of each.
pub fn mark_batch(test_set: &TestSet, replies: &[Reply], rules: &Rules) -> Marks {
    let all = || test_set.questions.iter().copied().zip(replies);
    let mut sample = Transcript::new(test_set.goal, rules);
    for (question, reply) in all().step_by(replies.len().div_ceil(MOST_SURVEYED).max(1)) {
        sample.add(question, reply);
    }
    if replies.len() <= MOST_SURVEYED {
        return sample.marks();
    }
    let reading = sample.survey().reading();
    let mut marker = Marker::new(test_set.goal, rules);
    for (question, reply) in all() {
        let printout = Printout::new(question, &test_set.goal, reply, rules);
        marker.add(sample.outcome(&reading, &printout), reply);
    }
    sample.explained(marker.finish(), &reading)
}
