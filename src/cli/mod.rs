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

use status::{Status, complain};

/// A sliding-tile puzzle for the terminal, with optimal hints, a coach and a solver.
///
/// With no command, resumes the unfinished game or deals a new one.
#[derive(Parser)]
#[command(name = "ninefold", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Play a new deal, or a board of your own
    Play(play::Args),
    /// Find the shortest route from a board to a goal
    Solve(solve::Args),
    /// Run every search method on one board, and set them side by side
    Compare(compare::Args),
    /// Print shuffled boards, one a line
    Shuffle(shuffle::Args),
    /// Show your bests, averages and finished games
    Stats(stats::Args),
    /// Print a completion script for a shell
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
    complain(format_args!("ninefold: {error:#}"));
    Status::BadInput
}

/// Parses one of an enum's names, and lists them in help and completions.
fn named<T: VariantArray + Copy + Send + Sync + Into<&'static str>>()
-> impl TypedValueParser<Value = T> {
    let value_named = |name: String| {
        T::VARIANTS.iter().copied().find(|&value| name == value.into()).ok_or("unknown name")
    };
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&value| value.into())).try_map(value_named)
}

/// Shows on stderr that work is going on, if stderr is a terminal.
fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}
