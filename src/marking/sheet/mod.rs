//! A file of answers: on each line a board, and then its answer.

mod answer;
mod lines;

use rustc_hash::FxHashMap;

use super::{
    Cause, Claim, Marks, Question, Reply, Rules, Verdict,
    causes::{Outcome, other_goal},
    marks::Marker,
    verdict::verdict,
};
use crate::{
    puzzle::{Board, Puzzle, Size},
    reading::routes::Sense,
};

/// So many boards show in which sense its directions are meant, and toward which goal.
const SAMPLE: usize = 200;

pub struct Sheet<'a> {
    text: &'a str,
    size: Option<Size>,
    answers: FxHashMap<Board, Answers<'a>>,
}

/// Those of one board.
struct Answers<'a> {
    /// Among the boards.
    turn: usize,
    texts: Vec<&'a str>,
}

impl<'a> Sheet<'a> {
    /// Without `size`, most of its first boards give it.
    pub fn read(text: &'a str, size: Option<Size>) -> Self {
        let size = size.or_else(|| lines::usual_size(text));
        let mut answers = FxHashMap::<Board, Answers>::default();
        for entry in lines::entries(text, size) {
            let Ok((board, answer)) = entry else { continue };
            let turn = answers.len();
            let known =
                answers.entry(board).or_insert_with(|| Answers { turn, texts: vec![answer] });
            if known.texts.last() != Some(&answer) {
                known.texts.push(answer);
            }
        }
        Self { text, size, answers }
    }

    pub fn size(&self) -> Option<Size> {
        self.size
    }

    /// Each once, in their order.
    pub fn boards(&self) -> Vec<&Board> {
        let mut boards: Vec<_> = self.answers.keys().collect();
        boards.sort_by_cached_key(|&board| self.answers[board].turn);
        boards
    }

    /// Marks these boards, whether or not it answers them.
    pub fn mark<E>(
        &self,
        mut questions: impl Iterator<Item = Result<Question, E>>,
        goal: &Board,
        rules: &Rules,
    ) -> Result<Marks, E> {
        let sample: Vec<Question> = questions.by_ref().take(SAMPLE).collect::<Result<_, E>>()?;
        let outcomes = |sense| {
            sample.iter().map(|&it| self.outcome(it, goal, sense, rules).0).collect::<Vec<_>>()
        };
        let flaws = |(_, outcomes): &(Sense, Vec<Outcome>)| {
            let verdicts = || outcomes.iter().filter_map(|outcome| outcome.verdict);
            (verdicts().count(), verdicts().filter(|&verdict| verdict == Verdict::Illegal).count())
        };
        let in_each_sense = [Sense::Blank, Sense::Tile].map(|sense| (sense, outcomes(sense)));
        let (sense, sampled) = in_each_sense.into_iter().min_by_key(flaws).expect("there are two");

        let mut marker = Marker::new(*goal, rules);
        for question in sample.iter().copied().map(Ok).chain(questions) {
            let (outcome, text) = self.outcome(question?, goal, sense, rules);
            marker.add(outcome, &Reply::of(text));
        }
        let mut marks = marker.finish();
        let has_directions =
            |outcome: &Outcome| outcome.claim.route().is_some_and(|route| route.has_directions());
        marks.sense = sampled.iter().any(has_directions).then_some(sense);
        // The others are advice about a program's runs.
        marks.causes.retain(|cause| {
            matches!(cause, Cause::OffBy(_) | Cause::OtherMetric(_) | Cause::OtherEncoding)
        });
        let claims: Vec<_> = sampled.into_iter().map(|it| (it.question.start, it.claim)).collect();
        if let Some(other) =
            other_goal(&claims, goal, rules.metric).filter(|_| !marks.faults.is_empty())
        {
            marks.causes = vec![Cause::OtherGoal(other)];
        }
        if self.answers.is_empty() {
            marks.causes = vec![Cause::NoAnswers];
        }
        Ok(marks)
    }

    /// Counts the lines that should have a board and do not.
    pub fn add_unreadable_lines(&self, marks: &mut Marks) {
        for line in lines::entries(self.text, self.size).filter_map(Result::err) {
            marks.add_unreadable(line);
        }
    }

    /// A board that is answered several times is right only if every answer is.
    fn outcome(
        &self,
        question: Question,
        goal: &Board,
        sense: Sense,
        rules: &Rules,
    ) -> (Outcome, &'a str) {
        let Some(answers) = self.answers.get(&question.start) else {
            let claim = Claim::Nothing(None);
            return (Outcome { question, verdict: Some(Verdict::Missing), claim }, "");
        };
        let puzzle = Puzzle::solved(*goal).starting_at(question.start);
        let marked = |text: &'a str| {
            let claim = answer::claim(text, &puzzle, sense, rules);
            let verdict = verdict(&claim, &question, goal, rules);
            (Outcome { question, verdict, claim }, text)
        };
        let mut all = answers.texts.iter().copied().map(marked);
        let first = all.next().expect("a board comes with an answer");
        if first.0.verdict.is_some() {
            return first;
        }
        all.find(|(outcome, _)| outcome.verdict.is_some()).unwrap_or(first)
    }
}
