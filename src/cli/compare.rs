use std::{
    io::{self, IsTerminal, Write},
    time::Duration,
};

use clap::ValueEnum;
use serde::Serialize;

use super::{
    Status,
    answer::{Answer, write_puzzle},
    csv,
    input::InputFlags,
    json,
    limits::LimitFlags,
    method::RuleFlags,
    named, say,
};
use crate::{
    puzzle::blank_letters,
    search::{Method, Metric, Solution, SolveError, comparison::Row},
    text::{comparison, comparison::Bars},
};

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[value(help = say().help_compare_text())]
    #[default]
    Text,
    #[value(help = say().help_compare_json())]
    Json,
    #[value(help = say().help_compare_csv())]
    Csv,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[arg(help = say().help_methods(), long, value_name = "LIST", value_delimiter = ',')]
    methods: Option<Vec<Method>>,
    #[arg(help = say().help_metric(), long, value_name = "M", value_parser = named::<Metric>(), default_value_t)]
    metric: Metric,
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(help = say().help_annealing_seed(), long, value_name = "N")]
    seed: Option<u64>,
    #[arg(help = say().help_format(), long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Default, Serialize)]
struct CsvRow {
    algorithm: &'static str,
    heuristic: Option<&'static str>,
    weight: Option<f64>,
    status: &'static str,
    length: Option<usize>,
    optimal: bool,
    expanded: u64,
    generated: Option<u64>,
    peak_frontier: Option<usize>,
    branching: Option<f64>,
    peak_bytes: usize,
    seconds: f64,
    moves: Option<String>,
    max_depth: Option<usize>,
    width: Option<usize>,
    metric: &'static str,
    cost: Option<usize>,
}

impl CsvRow {
    fn of(answer: &Answer) -> Self {
        let method = answer.method;
        let effort = answer.effort();
        let solution = answer.outcome.as_ref().ok();
        let (generated, peak_frontier) = effort.textbook_counts().unzip();
        Self {
            algorithm: method.algorithm().into(),
            heuristic: method.heuristic().map(Into::into),
            weight: method.weight().map(|weight| weight.0),
            status: answer.status().name(),
            length: solution.map(|solution| solution.moves().len()),
            optimal: solution.is_some_and(Solution::is_optimal),
            expanded: effort.expanded,
            generated,
            peak_frontier,
            branching: solution.and_then(Solution::branching),
            peak_bytes: effort.peak_bytes,
            seconds: effort.elapsed.as_secs_f64(),
            moves: solution.map(|solution| blank_letters(solution.moves())),
            max_depth: effort.textbook_depth(),
            width: method.width().map(Into::into),
            metric: answer.metric.into(),
            cost: solution.map(Solution::cost),
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let puzzle = &args.input.puzzle()?;
    let methods = args.methods.clone().unwrap_or_else(Method::all);
    let mut limits = args.rules.options(&methods, &args.limits.options(Duration::from_secs(10)))?;
    limits.seed = args.seed.unwrap_or(limits.seed);
    limits.metric = args.metric;
    let spinner = super::spinner();
    let mut out = io::stdout();
    let mut answers = Vec::new();
    for method in methods {
        spinner.set_message(say().running(&method.to_string()));
        let answer = Answer {
            puzzle,
            place: None,
            method,
            metric: limits.metric,
            outcome: method.measure(puzzle, &limits),
        };
        if let Format::Json = args.format {
            spinner.suspend(|| json::write_answer(&answer, &mut out))?;
        }
        answers.push(answer);
    }
    spinner.finish_and_clear();
    match args.format {
        Format::Text => {
            write_puzzle(puzzle, &mut out)?;
            write_table(&answers, &mut out)?;
        }
        Format::Csv => csv::write(answers.iter().map(CsvRow::of), out)?,
        Format::Json => {}
    }
    Ok(answers.iter().map(Answer::status).min().unwrap_or_default())
}

fn write_table(answers: &[Answer], out: &mut impl Write) -> io::Result<()> {
    if let Err(SolveError::Unsolvable(reason)) = &answers[0].outcome {
        return writeln!(out, "{}", say().unsolvable(reason));
    }
    let rows: Vec<Row> =
        answers.iter().map(|answer| Row::finished(answer.method, &answer.outcome)).collect();
    writeln!(out)?;
    let window = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    let width = window.map_or(100, |(width, _)| width.clamp(80, 110).into());
    let bars = Bars { measure: 0, least_width: 6, reach: 1.0 };
    for line in comparison::table(say(), &rows, answers[0].metric, width, bars) {
        writeln!(out, "{}", (line.name + &line.result + &line.figures.concat()).trim_end())?;
    }
    writeln!(out, "\n{}", say().about_the_bars())?;
    for Answer { method, outcome, puzzle, .. } in answers {
        if let Err(error) = outcome {
            writeln!(
                out,
                "{}",
                say().within(&method.to_string(), &say().failure(error, *method, puzzle.size()))
            )?;
        }
    }
    Ok(())
}
