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
    say,
};
use crate::{
    search::{Method, SolveError},
    text::comparison::{self, Row},
};

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[value(help = say().help_compare_text())]
    #[default]
    Text,
    #[value(help = say().help_compare_json())]
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[arg(help = say().help_format(), long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let puzzle = &args.input.puzzle()?;
    let (limits, spinner) = (args.limits.options(Duration::from_secs(10)), super::spinner());
    let (mut out, mut answers) = (io::stdout(), Vec::new());
    for method in Method::all() {
        spinner.set_message(say().running(&method.to_string()));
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
        return writeln!(out, "{}", say().unsolvable(reason));
    }
    let rows: Vec<Row> =
        answers.iter().map(|answer| Row::finished(answer.method, &answer.outcome)).collect();
    writeln!(out)?;
    for cells in comparison::table(say(), &rows, 80) {
        writeln!(out, "{}", cells.concat().trim_end())?;
    }
    writeln!(out, "\n{}", say().about_the_bars())?;
    for Answer { method, outcome, puzzle } in answers {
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
