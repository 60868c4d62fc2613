//! The command line: one file a command.

mod deal;
mod play;
mod shuffle;
mod status;

use std::{ffi::OsString, io, process::ExitCode};

use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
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
    /// Print shuffled boards, one a line
    Shuffle(shuffle::Args),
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
        None => play::resume_or_deal(cli.play),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Shuffle(args)) => shuffle::run(&args),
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
fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray
        + Copy
        + Send
        + Sync
        + Into<&'static str>
        + std::str::FromStr<Err = strum::ParseError>,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&value| value.into()))
        .try_map(|name| name.parse::<T>())
}

/// Arguments as one text. Unquoted tiles share a line, and anything longer has a line to itself.
fn joined(arguments: &[String]) -> String {
    let is_whole =
        |argument: &String| argument.trim().contains(char::is_whitespace) || argument.len() >= 9;
    arguments.join(if arguments.iter().any(is_whole) { "\n" } else { " " })
}
