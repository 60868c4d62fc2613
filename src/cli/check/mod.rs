//! `check`: marks a student's program, or files of answers.

mod answers;
mod data;
mod files;
mod program;
mod report;
mod tester;

use std::{ffi::OsString, ops::RangeInclusive, path::PathBuf, time::Duration};

use anyhow::ensure;
use clap::ValueEnum;
use encoding_rs::Encoding;

use super::{Status, deal::ShapeFlags, limits, named, number_in, say};
use crate::{
    marking::{Expect, Placeholders, Rules, TestPlan, TestSet, has_board},
    puzzle::{Goal, Size},
    reading::boards::Context,
    search::Metric,
};
use answers::Class;
use files::{MOST_BOARDS, answer_key, read_test_set, unproven};
use program::Program;
use report::{Printer, Report};
use tester::Tester;

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

#[derive(Clone, Copy, ValueEnum)]
enum Answer {
    Route,
    Length,
    Solvability,
    Estimate,
}

#[derive(clap::Args)]
#[command(after_help = say().help_check_examples())]
pub struct Args {
    #[arg(help = say().help_check_command(), last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    #[arg(help = say().help_answers(), long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["command", "input", "batch", "output", "after", "count", "depths", "seed"])]
    answers: Vec<PathBuf>,
    #[arg(help = say().help_set_boards(), long, value_name = "FILE", conflicts_with_all = ["count", "depths", "seed"])]
    boards: Option<PathBuf>,
    #[arg(help = say().help_input(), long, value_name = "TEMPLATE", default_value = "{line}", allow_hyphen_values = true)]
    input: String,
    #[arg(help = say().help_blank(), long, value_name = "TEXT", allow_hyphen_values = true)]
    blank: Option<String>,
    #[command(flatten)]
    shape: ShapeFlags,
    #[arg(help = say().help_expect(), long, value_enum)]
    expect: Option<Answer>,
    #[arg(help = say().help_metric(), long, value_name = "M", value_parser = named::<Metric>(), default_value_t)]
    metric: Metric,
    #[arg(help = say().help_any_length(), long)]
    any_length: bool,
    #[arg(help = say().help_check_batch(), long)]
    batch: bool,
    #[arg(help = say().help_output(), long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(help = say().help_after(), long, value_name = "TEXT", allow_hyphen_values = true)]
    after: Option<String>,
    #[arg(help = say().help_unsolvable(), long, value_name = "TEXT", allow_hyphen_values = true)]
    unsolvable: Vec<String>,
    #[arg(help = say().help_encoding(), long, value_name = "NAME", default_value = "utf-8", value_parser = encoding)]
    encoding: &'static Encoding,
    #[arg(help = say().help_check_count(), long, value_name = "N", default_value_t = 200, value_parser = number_in(1..=MOST_BOARDS))]
    count: u32,
    #[arg(help = say().help_check_depths(), long, value_name = "LIST", value_delimiter = ',', value_parser = depths)]
    depths: Option<Vec<RangeInclusive<usize>>>,
    #[arg(help = say().help_check_seed(), long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(help = say().help_check_time_limit(), long, value_name = "SECONDS", default_value = "10", value_parser = limits::time_limit, allow_negative_numbers = true)]
    time_limit: Duration,
    #[arg(help = say().help_format(), long, value_enum, default_value_t)]
    format: Format,
}

fn depths(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse::<u16>(), last.trim().parse::<u16>()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first.into()..=last.into()),
        _ => Err(say().not_depths()),
    }
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or(say().not_an_encoding())
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let rules = &args.rules()?;
    let context = &args.shape.context()?;
    ensure!(!args.answers.is_empty() || !args.command.is_empty(), say().nothing_to_check());
    let set =
        args.boards.as_ref().map(|path| read_test_set(path, context, rules.metric)).transpose()?;
    if !args.answers.is_empty() {
        let class = Class { test_set: set.as_ref(), context, rules, encoding: args.encoding };
        return class.mark_all(&args.answers, &mut Printer::new(args.format)?);
    }

    let asks_all = set.is_some();
    let test_set = &set.map_or_else(|| args.dealt_test_set(context, rules), Ok)?;
    let goal = test_set.goal;
    let key = &answer_key(&Goal::Custom(goal), goal.size(), rules.metric)?;
    let program = &args.program(rules.expect, goal.size())?;
    let marks = Tester { program, test_set, key, rules, asks_all }.run()?;
    let skipped = test_set.questions.len() - marks.boards;
    let report =
        Report { name: program.name(), program: Some(program), goal, rules, marks, skipped };
    Printer::new(args.format)?.print(&report)?;
    Ok(report.status())
}

impl Args {
    fn rules(&self) -> anyhow::Result<Rules> {
        let expect = match self.expect {
            None => Expect::RouteOrLength,
            Some(Answer::Route) => Expect::Route,
            Some(Answer::Length) => Expect::Length,
            Some(Answer::Solvability) => Expect::Solvability,
            Some(Answer::Estimate) => Expect::Estimate,
        };
        ensure!(
            expect != Expect::Estimate || self.metric == Metric::Moves,
            say().estimate_needs_moves()
        );
        Ok(Rules {
            expect,
            metric: self.metric,
            allows_any_length: self.any_length,
            blank: self.blank.clone(),
            unsolvable: self.unsolvable.clone(),
        })
    }

    fn dealt_test_set(&self, context: &Context, rules: &Rules) -> anyhow::Result<TestSet> {
        let goal = context.goal.unwrap_or_default();
        let size = context.size.or(goal.size()).unwrap_or(Size::CLASSIC);
        let key = answer_key(&goal, size, rules.metric)?;
        // Wrong flags are refused before the wait.
        self.program(rules.expect, size)?;
        let plan = TestPlan {
            goal: key.goal,
            expect: rules.expect,
            count: self.count as usize,
            depths: self.depths.clone().map(|ranges| ranges.into_iter().flatten().collect()),
            seed: self.seed,
            table_folder: key.table_folder.clone(),
        };
        let spinner = super::spinner().with_message(say().dealing());
        let test_set = plan.test_set().map(|test_set| key.priced_all(test_set));
        spinner.finish_and_clear();
        test_set?.map_err(unproven)
    }

    fn program(&self, expect: Expect, size: Size) -> anyhow::Result<Program> {
        let is_batch = self.batch || expect == Expect::Estimate;
        let arguments: Vec<_> =
            self.command.iter().filter_map(|argument| argument.to_str()).collect();
        let has_board_argument = arguments.iter().any(|argument| has_board(argument));
        let has_digits =
            arguments.iter().chain([&self.input.as_str()]).any(|text| text.contains("digits}"));
        ensure!(!is_batch || !has_board_argument, say().board_in_batch_argument());
        ensure!(has_board_argument || has_board(&self.input), say().input_has_no_board());
        ensure!(
            !has_digits || size.cells() <= Placeholders::MOST_CELLS_IN_DIGITS,
            say().too_large_for_digits(size)
        );
        Ok(Program {
            command: self.command.clone(),
            input: self.input.replace("\\n", "\n") + "\n",
            blank: self.blank.clone().unwrap_or("0".into()),
            is_batch,
            output: self.output.clone(),
            after: self.after.clone(),
            encoding: self.encoding,
            time_limit: self.time_limit,
        })
    }
}
