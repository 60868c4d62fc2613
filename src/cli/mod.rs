//! The command line: a file or a folder for each command, and the flags and formats that they share.

mod answer;
mod batch;
mod check;
mod compare;
mod csv;
mod deal;
mod failure;
mod figures;
mod input;
mod journey;
mod json;
mod language;
mod launch;
mod limits;
mod lines;
mod listing;
mod man;
mod method;
mod place;
mod plain;
mod play;
mod printer;
mod progress;
mod replay;
mod route;
mod shuffle;
mod solve;
mod solver;
mod stages;
mod stats;
mod status;
mod survey;
mod trace;
mod train;
mod usage;

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::text::Language;
use language::say;
use progress::spinner;
use status::{Status, complain, warn};
use usage::{named, number_in};

#[derive(Parser)]
#[command(name = "ninefold", version, about = say().help_ninefold(), after_help = say().help_no_command(), args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Flags,
    // Here for help and completions: `language::take_flag` has obeyed it already.
    #[arg(help = say().help_language(), long, global = true, display_order = 100, value_name = "LANG", value_parser = named::<Language>())]
    language: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = say().help_play())]
    Play(play::Args),
    #[command(about = say().help_journey())]
    Journey(journey::Args),
    #[command(about = say().help_learn())]
    Learn(play::LearnArgs),
    #[command(about = say().help_train())]
    Train(train::Args),
    #[command(about = say().help_solve())]
    Solve(solve::Args),
    #[command(about = say().help_trace())]
    Trace(trace::Args),
    #[command(about = say().help_compare())]
    Compare(compare::Args),
    #[command(about = say().help_survey())]
    Survey(survey::Args),
    #[command(about = say().help_check())]
    Check(check::Args),
    #[command(about = say().help_replay())]
    Replay(replay::Args),
    #[command(about = say().help_shuffle())]
    Shuffle(shuffle::Args),
    #[command(about = say().help_stats())]
    Stats(stats::Args),
    #[command(about = say().help_completions())]
    Completions {
        #[arg(help = say().help_shell())]
        shell: clap_complete::Shell,
    },
    #[command(about = say().help_man())]
    Man {
        #[arg(help = say().help_man_folder(), value_name = "FOLDER")]
        folder: PathBuf,
    },
}

/// The whole program.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    crate::tui::survive_file_size_limit();
    let mut arguments = Vec::from_iter(arguments);
    language::take_flag(&mut arguments);
    let matches = usage::with_grouped_commands(Cli::command()).try_get_matches_from(arguments);
    let parsed = matches.and_then(|matches| Cli::from_arg_matches(&matches));
    let outcome = match parsed {
        Ok(cli) => dispatch(cli),
        Err(mistake) if mistake.use_stderr() => {
            complain(usage::mistake(&mistake));
            Ok(Status::BadInput)
        }
        Err(help) => usage::print(&help).map(|()| Status::Success).map_err(Into::into),
    };
    ExitCode::from(outcome.unwrap_or_else(|error| failure::report(&error)) as u8)
}

fn dispatch(cli: Cli) -> anyhow::Result<Status> {
    match cli.command {
        None => play::without_command(&cli.play),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Journey(args)) => journey::run(&args),
        Some(Command::Learn(args)) => play::learn(&args),
        Some(Command::Train(args)) => train::run(&args),
        Some(Command::Shuffle(args)) => shuffle::run(&args),
        Some(Command::Stats(args)) => stats::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Trace(args)) => trace::run(&args),
        Some(Command::Compare(args)) => compare::run(&args),
        Some(Command::Survey(args)) => survey::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Man { folder }) => {
            man::write(Cli::command(), &folder)?;
            Ok(Status::Success)
        }
        Some(Command::Completions { shell }) => {
            // The generator panics if a write fails, so it is given a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Status::Success)
        }
    }
}
