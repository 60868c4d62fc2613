use std::{
    io::{self, Write},
    time::Duration,
};

use clap::ValueEnum;

use super::{
    Status,
    answer::{Answer, write_puzzle},
    input::InputFlags,
    json,
    limits::LimitFlags,
};
use crate::{
    search::{Method, SolveError},
    words::comparison::{self, Row},
};

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    /// A table with bars
    #[default]
    Text,
    /// One object a method
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let puzzle = &args.input.puzzle()?;
    let (limits, spinner) = (args.limits.options(Duration::from_secs(10)), super::spinner());
    let (mut out, mut answers) = (io::stdout(), Vec::new());
    for method in Method::all() {
        spinner.set_message(format!("running {method}"));
        let answer = Answer { puzzle, method, outcome: method.measure(puzzle, &limits) };
        if let Format::Json = args.format {
            spinner.suspend(|| json::write_answer(&answer, &mut out))?;
        }
        answers.push(answer);
    }
    spinner.finish_and_clear();
    if let Format::Text = args.format {
        write_puzzle(puzzle, &mut out)?;
        write_table(&answers, &mut out)?;
    }
    Ok(answers.iter().map(Answer::status).min().unwrap_or_default())
}

fn write_table(answers: &[Answer], out: &mut impl Write) -> io::Result<()> {
    if let Err(SolveError::Unsolvable(reason)) = &answers[0].outcome {
        return writeln!(out, "{reason}");
    }
    let rows: Vec<Row> =
        answers.iter().map(|answer| Row::finished(answer.method, &answer.outcome)).collect();
    writeln!(out)?;
    for cells in comparison::table(&rows, 80) {
        writeln!(out, "{}", cells.concat().trim_end())?;
    }
    writeln!(out, "\nBars are on a log scale. Tables are made beforehand, and not counted.")?;
    for Answer { method, outcome, .. } in answers {
        if let Err(error) = outcome {
            writeln!(out, "{method}: {error}")?;
        }
    }
    Ok(())
}
