//! The command line: one file a command.

mod answer;
mod batch;
mod compare;
mod deal;
mod input;
mod json;
mod limits;
mod lines;
mod play;
mod shuffle;
mod solve;
mod stats;
mod status;

use std::{
    error::Error,
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use clap::{
    CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use indicatif::ProgressBar;
use strum::VariantArray;

use crate::{
    deal::DealError,
    puzzle::{InputError, by_name},
    store::StoreError,
    text::Language,
};
use status::{Status, complain, warn};

#[derive(Parser)]
#[command(name = "ninefold", version, about = say().help_ninefold(), after_help = say().help_no_command(), args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Flags,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = say().help_play())]
    Play(play::Args),
    #[command(about = say().help_solve())]
    Solve(solve::Args),
    #[command(about = say().help_compare())]
    Compare(compare::Args),
    #[command(about = say().help_shuffle())]
    Shuffle(shuffle::Args),
    #[command(about = say().help_stats())]
    Stats(stats::Args),
    #[command(about = say().help_completions())]
    Completions { shell: clap_complete::Shell },
}

pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let status = match Cli::try_parse_from(arguments) {
        Ok(cli) => dispatch(cli).unwrap_or_else(|error| report(&error)),
        Err(usage) if usage.use_stderr() => {
            complain(usage.to_string().trim_end());
            Status::BadInput
        }
        Err(help) => help.exit(),
    };
    ExitCode::from(status as u8)
}

fn dispatch(cli: Cli) -> anyhow::Result<Status> {
    match cli.command {
        None => play::without_command(&cli.play),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Shuffle(args)) => shuffle::run(&args),
        Some(Command::Stats(args)) => stats::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Compare(args)) => compare::run(&args),
        Some(Command::Completions { shell }) => {
            // The generator panics if a write fails, so it is given a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Status::Success)
        }
    }
}

fn report(error: &anyhow::Error) -> Status {
    if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
        return Status::Success;
    }
    let causes = error.chain().map(in_words);
    warn(causes.reduce(|place, cause| say().within(&place, &cause)).unwrap_or_default());
    Status::BadInput
}

fn in_words(error: &(dyn Error + 'static)) -> String {
    (error.downcast_ref::<InputError>().map(|error| say().input_error_with_flag(error)))
        .or_else(|| error.downcast_ref::<DealError>().map(|error| say().deal_error(error)))
        .or_else(|| error.downcast_ref::<StoreError>().map(|error| error.in_words(say())))
        .unwrap_or_else(|| error.to_string())
}

/// The language of all that the commands print for people.
fn say() -> Language {
    Language::En
}

/// Parses one of an enum's names, and lists them in help and completions.
fn named<T: VariantArray + Copy + Send + Sync + Into<&'static str>>()
-> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&value| value.into()))
        .try_map(|name| by_name(&name, T::VARIANTS, Into::into))
}

/// Shows on stderr that work is going on, if stderr is a terminal.
fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}
