//! Puts a paper's boards to a program: a few runs at a time, or all in one.

use std::{num::NonZeroUsize, thread};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    process::Keeper,
    program::{Program, Run},
};
use crate::{
    cli::{progress, say},
    marking::{Cause, Ending, Marker, Marks, Paper, Question, Reply, Rules, mark_all},
};

/// Each may take much memory.
const MOST_RUNS_AT_ONCE: usize = 4;
/// What a shell reports for Ctrl-C.
const INTERRUPTED: i32 = 130;

pub fn sit(program: &Program, paper: &Paper, rules: &Rules) -> anyhow::Result<Marks> {
    let keeper = Keeper::new()?;
    let template =
        if program.is_batch { "{spinner} {elapsed}" } else { "{bar:30} {pos}/{len} {msg}" };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = ProgressBar::new(paper.questions.len() as u64).with_style(style);
    progress::keep_moving(&bar);
    let marks = match program.is_batch {
        true => in_one_run(program, paper, rules, &keeper),
        false => board_by_board(program, paper, rules, &keeper, &bar),
    };
    keeper.end_strays();
    bar.finish_and_clear();
    if keeper.is_interrupted() {
        std::process::exit(INTERRUPTED);
    }
    marks
}

fn board_by_board(
    program: &Program,
    paper: &Paper,
    rules: &Rules,
    keeper: &Keeper,
    bar: &ProgressBar,
) -> anyhow::Result<Marks> {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let at_once = if program.output.is_some() { 1 } else { cores.min(MOST_RUNS_AT_ONCE) };
    let mut marker = Marker::new(paper.goal, rules);
    let mut waiting = paper.questions.iter();
    while !keeper.is_interrupted() && !marker.has_seen_enough() {
        let worth_asking = waiting.by_ref().filter(|question| !marker.is_too_slow_for(question));
        let questions = Vec::from_iter(worth_asking.take(at_once));
        if questions.is_empty() {
            break;
        }
        let runs = run_together(program, paper, &questions, keeper)?;
        keeper.end_strays();
        for (&question, run) in questions.into_iter().zip(runs) {
            // So that the report does not depend on the number of cores.
            if !marker.has_seen_enough() && !marker.is_too_slow_for(&question) {
                marker.mark(question, &run.reply());
            }
        }
        bar.set_position((paper.questions.len() - waiting.len()) as u64);
        bar.set_message(say().wrong_so_far(marker.wrong_so_far()));
    }
    Ok(marker.finish())
}

fn run_together(
    program: &Program,
    paper: &Paper,
    questions: &[&Question],
    keeper: &Keeper,
) -> anyhow::Result<Vec<Run>> {
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for question in questions {
            let puzzle = paper.puzzle(question);
            let run = move || program.run(keeper, &puzzle, program.input_for(&puzzle));
            threads.push(thread::Builder::new().spawn_scoped(scope, run)?);
        }
        threads.into_iter().map(|thread| thread.join().expect("a run does not panic")).collect()
    })
}

fn in_one_run(
    program: &Program,
    paper: &Paper,
    rules: &Rules,
    keeper: &Keeper,
) -> anyhow::Result<Marks> {
    let input =
        paper.questions.iter().map(|question| program.input_for(&paper.puzzle(question))).collect();
    let run = program.run(keeper, &paper.puzzle(&paper.questions[0]), input)?;
    let whole = run.reply();
    let answer = whole.answer.unwrap_or_default();
    // The rest of the line that has the text of `--after`.
    let answer = answer
        .trim_start_matches('\r')
        .strip_prefix('\n')
        .filter(|_| program.after.is_some())
        .unwrap_or(answer);
    let count = paper.questions.len();
    let line_count = answer.trim_end().lines().count();
    let is_cut_off = whole.ending != Ending::Normal && whole.ending != Ending::TooMuchOutput;
    // Where lines are too many or too few, none can be matched with its board.
    let is_in_step = line_count <= count && (is_cut_off || answer.lines().count() >= count);
    let lines = answer
        .split_inclusive('\n')
        .filter(|line| is_in_step && (line.ends_with('\n') || !is_cut_off));
    let unanswered =
        Reply { output: if is_in_step { "" } else { whole.output }, answer: None, ..whole };
    let replies =
        Vec::from_iter(lines.map(Reply::of).chain(std::iter::repeat(unanswered)).take(count));

    let mut marks = mark_all(paper, &replies, rules);
    if !is_in_step && whole.ending == Ending::Normal {
        marks.causes = vec![Cause::LineCount(line_count)];
    }
    Ok(marks)
}
