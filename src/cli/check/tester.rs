//! Puts a test set's boards to a program: a few runs at a time, or all in one.

use std::{num::NonZeroUsize, thread};

use indicatif::{ProgressBar, ProgressStyle};

use super::program::{Execution, Program};
use crate::{
    cli::progress,
    marking::{
        AnswerKey, Cause, Ending, Marks, Question, Reply, Rules, TestSet, Transcript, Verdict,
        mark_all,
    },
    runner::Runner,
};

/// Each may take much memory.
const MOST_RUNS_AT_ONCE: usize = 4;
/// So many runs that all fail in one way show all that more would.
const ENOUGH_ALIKE: usize = 10;
/// What a shell reports for Ctrl-C.
const INTERRUPTED: i32 = 130;

pub struct Tester<'a> {
    pub program: &'a Program,
    pub test_set: &'a TestSet,
    pub key: &'a AnswerKey,
    pub rules: &'a Rules,
    /// Boards that were set are all asked, however it fares on the first.
    pub asks_all: bool,
}

/// A test under way, with a run for each board.
struct Executions<'a> {
    tester: &'a Tester<'a>,
    runner: &'a Runner,
    transcript: Transcript<'a>,
    /// For each run in the transcript, whether others ran beside it.
    had_company: Vec<bool>,
    at_once: usize,
}

impl Tester<'_> {
    pub fn run(&self) -> anyhow::Result<Marks> {
        let runner = Runner::new()?;
        let is_batch = self.program.is_batch;
        let template = if is_batch { "{spinner} {elapsed}" } else { "{bar:30} {pos}/{len}" };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::new(self.test_set.questions.len() as u64).with_style(style);
        progress::keep_moving(&bar);
        let marks = if is_batch {
            self.in_one_run(&runner)
        } else {
            Executions::new(self, &runner).ask_each(&bar)
        };
        runner.end_strays();
        bar.finish_and_clear();
        if runner.is_interrupted() {
            std::process::exit(INTERRUPTED);
        }
        marks
    }

    fn in_one_run(&self, runner: &Runner) -> anyhow::Result<Marks> {
        let Self { program, test_set, .. } = self;
        let input =
            test_set.questions.iter().map(|it| program.input_for(&test_set.puzzle(it))).collect();
        let run = program.run(runner, &test_set.puzzle(&test_set.questions[0]), input)?;
        let whole = run.reply();
        let answer = whole.answer.unwrap_or_default();
        // The rest of the line that has the text of `--after`.
        let answer = answer
            .trim_start_matches('\r')
            .strip_prefix('\n')
            .filter(|_| program.after.is_some())
            .unwrap_or(answer);
        let count = test_set.questions.len();
        let line_count = answer.trim_end().lines().count();
        let is_cut_off = whole.ending != Ending::Normal && whole.ending != Ending::TooMuchOutput;
        // Where lines are too many or too few, none can be matched with its board.
        let is_in_step = line_count <= count && (is_cut_off || answer.lines().count() >= count);
        let lines = answer
            .split_inclusive('\n')
            .filter(|line| is_in_step && (line.ends_with('\n') || !is_cut_off));
        let excerpt = if is_in_step { String::new() } else { whole.excerpt() };
        let unanswered = Reply { output: &excerpt, answer: None, ..whole };
        let replies: Vec<_> =
            lines.map(Reply::of).chain(std::iter::repeat(unanswered)).take(count).collect();

        let mut marks = mark_all(test_set, &replies, self.rules);
        if !is_in_step && whole.ending == Ending::Normal {
            marks.causes = vec![Cause::LineCount(line_count)];
        }
        Ok(marks)
    }
}

impl<'a> Executions<'a> {
    fn new(tester: &'a Tester<'a>, runner: &'a Runner) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let at_once =
            if tester.program.output.is_some() { 1 } else { cores.min(MOST_RUNS_AT_ONCE) };
        let transcript = Transcript::new(tester.test_set.goal, tester.rules);
        Self { tester, runner, transcript, had_company: Vec::new(), at_once }
    }

    fn ask_each(mut self, bar: &ProgressBar) -> anyhow::Result<Marks> {
        let questions = &self.tester.test_set.questions;
        let at_goal = questions.iter().take_while(|it| it.distance == Some(0)).count();
        let (first, rest) = questions.split_at(questions.len().min(at_goal + ENOUGH_ALIKE));
        self.ask(first, bar)?;
        self.settle()?;
        let unsolvable = rest.partition_point(|question| question.distance.is_some());
        match self.transcript.only_verdict() {
            None => self.ask(rest, bar)?,
            Some(_) if self.tester.asks_all => self.ask(rest, bar)?,
            // Its goal may be one that just those boards can reach.
            Some(Verdict::WrongSolvability) => self.ask(&rest[unsolvable..], bar)?,
            Some(_) => {}
        }
        self.settle()?;
        Ok(self.transcript.marks())
    }

    fn ask(&mut self, mut questions: &[Question], bar: &ProgressBar) -> anyhow::Result<()> {
        while !questions.is_empty() && !self.runner.is_interrupted() {
            let (group, rest) = questions.split_at(self.at_once.min(questions.len()));
            questions = rest;
            let group: Vec<_> = group.iter().filter(|it| self.is_worth_asking(it)).collect();
            let runs = self.run_together(&group)?;
            for (question, mut run) in group.iter().copied().zip(runs) {
                // So that the report does not depend on the number of cores.
                if !self.is_worth_asking(question) {
                    continue;
                }
                let mut had_company = group.len() > 1;
                if had_company && run.reply().ending == Ending::Timeout {
                    self.at_once = 1;
                    had_company = false;
                    run = self.run_alone(question)?;
                }
                self.transcript.add(*question, &run.reply());
                self.had_company.push(had_company);
                bar.inc(1);
            }
        }
        Ok(())
    }

    fn is_worth_asking(&self, question: &Question) -> bool {
        self.tester.asks_all || !self.transcript.is_too_slow_for(question)
    }

    /// Makes sure of the answer's place, and that no fault comes of running side by side.
    fn settle(&mut self) -> anyhow::Result<()> {
        if self.transcript.needs_probes() {
            for question in self.tester.key.probes() {
                let run = self.run_alone(&question)?;
                self.transcript.add_probe(question, &run.reply());
            }
        }
        loop {
            let mut failures = self.transcript.failures();
            failures.retain(|&(number, _)| self.had_company[number]);
            if failures.is_empty() || self.runner.is_interrupted() {
                return Ok(());
            }
            // Each that fails from now on would cost two runs.
            self.at_once = 1;
            for (number, question) in failures {
                if !self.runner.is_interrupted() {
                    let run = self.run_alone(&question)?;
                    self.transcript.replace(number, &run.reply());
                }
                self.had_company[number] = false;
            }
        }
    }

    fn run_alone(&self, question: &Question) -> anyhow::Result<Execution> {
        Ok(self.run_together(&[question])?.remove(0))
    }

    fn run_together(&self, questions: &[&Question]) -> anyhow::Result<Vec<Execution>> {
        let Tester { program, test_set, .. } = self.tester;
        let runner = self.runner;
        let runs = thread::scope(|scope| {
            let mut threads = Vec::new();
            for question in questions {
                let puzzle = test_set.puzzle(question);
                let run = move || program.run(runner, &puzzle, program.input_for(&puzzle));
                threads.push(thread::Builder::new().spawn_scoped(scope, run)?);
            }
            threads.into_iter().map(|thread| thread.join().expect("a run does not panic")).collect()
        });
        runner.end_strays();
        runs
    }
}
