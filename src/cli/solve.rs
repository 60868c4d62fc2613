use std::{
    io::{self, Write},
    num::NonZeroUsize,
    thread,
};

use indicatif::ProgressBar;

use super::{
    Status,
    answer::{Answer, Format, Letters, Printer},
    batch,
    input::InputFlags,
    limits::LimitFlags,
    named, number_in, say, warn,
};
use crate::{
    puzzle::Puzzle,
    search::{Algorithm, Heuristic, Method, Options, Progress, Tier, solve_reporting},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[arg(help = say().help_batch(), long, conflicts_with = "boards")]
    batch: bool,
    #[arg(help = say().help_algorithm(), long, value_name = "A", value_parser = named::<Algorithm>())]
    algorithm: Option<Algorithm>,
    #[arg(help = say().help_heuristic(), long, value_name = "H", value_parser = named::<Heuristic>())]
    heuristic: Option<Heuristic>,
    #[arg(help = say().help_format(), long, value_enum, default_value_t)]
    format: Format,
    #[arg(help = say().help_letters(), long, value_enum, default_value_t)]
    letters: Letters,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(help = say().help_threads(), long, value_name = "N", value_parser = number_in(1..=256))]
    threads: Option<u32>,
}

/// Solves as the flags ask.
pub struct Solver {
    /// By tier, since each has a default time limit of its own.
    options: [Options; 3],
    pub printer: Printer,
}

impl Solver {
    pub fn answer<'a>(&self, puzzle: &'a Puzzle, bar: &ProgressBar) -> Answer<'a> {
        let options = &self.options[Tier::of(puzzle.size()) as usize];
        let mut was_building = false;
        let outcome = solve_reporting(puzzle, options, &mut |progress| {
            if let Progress::Tables(percent) = progress {
                was_building = true;
                bar.set_message(say().building_tables_once(puzzle.size(), percent));
            }
        });
        if was_building {
            bar.set_message("");
        }
        Answer { puzzle, method: Method::new(options.algorithm, options.heuristic), outcome }
    }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let algorithm =
        args.algorithm.or(args.heuristic.map(|_| Algorithm::IdaStar)).unwrap_or_default();
    let heuristic = args.heuristic.unwrap_or_default();
    if args.heuristic.is_some() && Method::new(algorithm, heuristic).heuristic.is_none() {
        warn(say().takes_no_heuristic(algorithm.into()));
    }
    let asked = args.threads.and_then(|count| NonZeroUsize::new(count as usize));
    let all_threads =
        asked.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    // A batch gives each thread boards of its own.
    let threads = if args.batch { NonZeroUsize::MIN } else { all_threads };
    let options = |tier: Tier| Options {
        algorithm,
        heuristic,
        threads,
        ..args.limits.options(tier.time_limit())
    };
    let printer = Printer { format: args.format, letters: args.letters, is_batch: args.batch };
    let solver =
        Solver { options: [Tier::Instant, Tier::Provable, Tier::Large].map(options), printer };
    if args.batch {
        return batch::run(&args.input, solver, all_threads);
    }

    let puzzle = args.input.puzzle()?;
    let spinner = super::spinner();
    let answer = solver.answer(&puzzle, &spinner);
    spinner.finish_and_clear();
    let mut text = Vec::new();
    printer.write(&answer, &mut text)?;
    io::stdout().write_all(&text)?;
    printer.note(&answer).into_iter().for_each(warn);
    Ok(answer.status())
}
