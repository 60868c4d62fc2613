//! `trace`: a textbook search, step by step.

mod data;
mod table;

use std::{
    io::{self, BufWriter, Write},
    ops::ControlFlow,
};

use anyhow::ensure;
use clap::ValueEnum;

use super::{
    Status,
    answer::Answer,
    complain,
    figures::{Captions, Drawing, Figure, dot, route, tree},
    input::InputFlags,
    launch::Launch,
    limits::LimitFlags,
    method::MethodFlags,
    say, warn,
};
use crate::{
    puzzle::Puzzle,
    search::{
        Algorithm, Cancel, Heuristic, Method, Options, SolveError, Tier, solve_observed,
        trace::{Outline, Stepper, TraceStep},
    },
};

/// Past this, no page or screen shows a tree legibly.
const MOST_IN_A_PICTURE: u64 = 1000;
const USUAL_STEPS: u64 = 200;
const ALL: u64 = u64::MAX;

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
    #[value(help = say().help_trace_text())]
    #[default]
    Text,
    #[value(help = say().help_trace_json())]
    Json,
    #[value(help = say().help_trace_csv())]
    Csv,
    #[value(help = say().help_trace_dot())]
    Dot,
    #[value(help = say().help_trace_svg())]
    Svg,
}

#[derive(clap::Args)]
#[command(mut_arg("algorithm", |flag| flag.value_parser(super::method::traceable())))]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    method: MethodFlags,
    #[arg(help = say().help_steps(), long, value_name = "N|all", value_parser = step_count)]
    steps: Option<u64>,
    #[arg(help = say().help_lists(), long)]
    lists: bool,
    #[arg(help = say().help_format(), long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(help = say().help_watch(), long, conflicts_with_all = ["format", "steps", "lists"])]
    watch: bool,
}

fn step_count(text: &str) -> Result<u64, &'static str> {
    if text == "all" { Ok(ALL) } else { text.parse().or(Err(say().not_a_step_count())) }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let puzzle = &args.input.puzzle()?;
    let limits = args.limits.options(Tier::of(puzzle.size()).time_limit());
    let options = args.method.options(Algorithm::AStar, Heuristic::Manhattan, &limits)?;
    let method = Method::of(&options);
    ensure!(method.is_classic(), say().cannot_trace(method.algorithm().into()));
    let can_list = matches!(args.format, Format::Text | Format::Json);
    ensure!(can_list || !args.lists, say().lists_need_text_or_json());
    if args.watch {
        return Launch::load().visit(*puzzle, |app| app.watch(*puzzle, options));
    }
    // Only the frontier shows which boards a beam has dropped.
    let draws_a_beam = method.width().is_some() && matches!(args.format, Format::Dot | Format::Svg);
    let trace = Trace {
        puzzle,
        options,
        method,
        steps: args.steps.unwrap_or(USUAL_STEPS),
        lists_open: args.lists || draws_a_beam,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let answer = match args.format {
        Format::Text => table::write(&trace, &mut out)?,
        Format::Json => data::write_json(&trace, &mut out)?,
        Format::Csv => data::write_csv(&trace, &mut out)?,
        Format::Dot => trace.draw(|answer, steps, count| {
            dot::write(&Figure::new(answer, steps, count), &mut out)
        })?,
        Format::Svg => trace.draw(|answer, steps, count| match args.steps {
            Some(_) => tree::draw(&Figure::new(answer, steps, count)).write(&mut out),
            None => trace.one_page(answer, steps, count).write(&mut out),
        })?,
    };
    out.flush()?;
    match &answer.outcome {
        Ok(_) => {}
        Err(SolveError::Unsolvable(_)) if matches!(args.format, Format::Text | Format::Json) => {}
        Err(SolveError::Unsolvable(reason)) => complain(say().unsolvable(reason)),
        Err(error) => warn(say().failure(error, method, puzzle.size())),
    }
    Ok(answer.status())
}

/// The search that was asked for.
struct Trace<'a> {
    puzzle: &'a Puzzle,
    options: Options,
    method: Method,
    steps: u64,
    lists_open: bool,
}

impl<'a> Trace<'a> {
    /// Shows the first steps as they come, and returns the answer and the number of all steps. If
    /// showing fails, as when a pipe closes, the search ends there.
    fn run(
        &self,
        mut show: impl FnMut(&TraceStep) -> anyhow::Result<()>,
    ) -> anyhow::Result<(Answer<'a>, u64)> {
        let cancel = Cancel::default();
        let mut shown = Ok(());
        let mut stepper = Stepper::new(|step: &TraceStep| {
            if step.number <= self.steps {
                shown = show(step).inspect_err(|_| cancel.cancel());
            }
            if shown.is_ok() && step.number < self.steps {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
        .listing_open(self.lists_open);
        let options = Options { cancel: Some(cancel.clone()), ..self.options.clone() };
        let prepared = self.method.prepare(self.puzzle, &options);
        let outcome = prepared.and_then(|()| solve_observed(self.puzzle, &options, &mut stepper));
        let count = stepper.count;
        shown.map(|()| {
            (
                Answer {
                    puzzle: self.puzzle,
                    place: None,
                    method: self.method,
                    metric: options.metric,
                    outcome,
                },
                count,
            )
        })
    }

    /// Runs the search, and hands `write` its answer, its first steps and the number of all.
    fn draw(
        &self,
        write: impl FnOnce(&Answer, &[TraceStep], u64) -> io::Result<()>,
    ) -> anyhow::Result<Answer<'a>> {
        let too_large = || say().picture_too_large(MOST_IN_A_PICTURE);
        ensure!(self.steps <= MOST_IN_A_PICTURE || self.steps == ALL, too_large());
        let mut steps = Vec::new();
        let (answer, count) = self.run(|step| {
            ensure!(step.number <= MOST_IN_A_PICTURE, too_large());
            steps.push(step.clone());
            Ok(())
        })?;
        if matches!(answer.outcome, Ok(_) | Err(SolveError::Stopped { .. })) {
            write(&answer, &steps, count)?;
        }
        Ok(answer)
    }

    /// The whole tree if it fits a page, or else the route, or with no route the steps that fit.
    fn one_page(&self, answer: &Answer, steps: &[TraceStep], count: u64) -> Drawing {
        let first = |shown: usize| tree::draw(&Figure::new(answer, &steps[..shown], count));
        let fitting = (1..=steps.len()).take_while(|&shown| first(shown).fits_a_page()).count();
        if (fitting as u64) < count
            && let Ok(found) = &answer.outcome
            && let Ok(outline) = Outline::of(self.puzzle, &self.options, found.moves())
        {
            let captions = Captions::new(answer, &say().picture_outlines(count));
            return route::draw(&outline, found.moves(), self.method, &captions);
        }
        first(fitting.max(1).min(steps.len()))
    }
}
