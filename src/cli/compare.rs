use std::{
    io::{self, IsTerminal, Write},
    time::Duration,
};

use clap::ValueEnum;

use super::{
    Status,
    answer::{Answer, write_puzzle},
    csv,
    input::InputFlags,
    json,
    json::AnswerRow,
    limits::LimitFlags,
    method::RuleFlags,
    named, say,
};
use crate::{
    search::{Method, Metric, SolveError, comparison::Row},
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

/// Each is a field of an answer's JSON.
const CSV_COLUMNS: &str = "algorithm,heuristic,weight,status,length,optimal,expanded,generated,\
    peak_frontier,branching,peak_bytes,seconds,moves,max_depth,width,metric,cost";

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
        Format::Csv => {
            csv::write_columns(CSV_COLUMNS, answers.iter().map(AnswerRow::of), &mut out)?
        }
        Format::Json => {}
    }
    Ok(answers.iter().map(Answer::status).min().unwrap_or_default())
}

fn write_table(answers: &[Answer], out: &mut dyn Write) -> io::Result<()> {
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
