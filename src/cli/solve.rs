use std::{
    io::{BufWriter, Write},
    num::NonZeroUsize,
    thread,
    time::Duration,
};

use anyhow::{bail, ensure};

use super::{
    Status,
    answer::Letters,
    batch,
    input::InputFlags,
    limits::LimitFlags,
    listing::Most,
    method::MethodFlags,
    number_in,
    place::Tiles,
    printer::{Format, Printer},
    progress::AfterSpinner,
    say,
    solver::Solver,
    warn,
};
use crate::{
    search::{Algorithm, Heuristic, Metric, Options, Tier, finish_caching, placing::Placer},
    store::{self, Folders},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[arg(help = say().help_batch(), long, conflicts_with = "boards")]
    batch: bool,
    #[arg(help = say().help_pairs(), long, requires = "batch")]
    pairs: bool,
    #[arg(help = say().help_place(), long, value_name = "TILES", value_parser = Tiles::parse)]
    place: Option<Tiles>,
    #[arg(help = say().help_routes(), long, value_name = "N|all", value_parser = Most::parse, conflicts_with = "place", allow_negative_numbers = true)]
    routes: Option<Most>,
    #[command(flatten)]
    method: MethodFlags,
    #[arg(help = say().help_format(), long, value_enum, default_value_t)]
    format: Format,
    #[arg(help = say().help_letters(), long, value_enum, default_value_t)]
    letters: Letters,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(help = say().help_threads(), long, value_name = "N", value_parser = number_in(1..=256))]
    threads: Option<u32>,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    if let Ok(folders) = Folders::find() {
        store::sweep(&folders);
    }
    let asked = args.threads.and_then(|count| NonZeroUsize::new(count as usize));
    let all_threads =
        asked.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    // A batch gives each thread boards of its own.
    let threads = if args.batch { NonZeroUsize::MIN } else { all_threads };
    let chosen = args.method.options(
        args.method.implied(),
        Heuristic::default(),
        &args.limits.options(Duration::MAX),
    )?;
    ensure!(
        args.place.is_none() || chosen.algorithm == Algorithm::Auto,
        say().place_needs_auto(chosen.algorithm.into())
    );
    ensure!(args.place.is_none() || chosen.metric == Metric::Moves, say().place_counts_moves());
    ensure!(
        args.routes.is_none() || chosen.algorithm == Algorithm::Auto,
        say().routes_need_auto(chosen.algorithm.into())
    );
    let options = |tier: Tier| {
        let time_limit = Some(args.limits.time_limit.unwrap_or(tier.time_limit()));
        Options { threads, time_limit, ..chosen.clone() }
    };
    let printer = Printer { format: args.format, letters: args.letters, is_batch: args.batch };
    let solver = Solver {
        options: [Tier::Instant, Tier::Provable, Tier::Large].map(options),
        place: args.place.clone(),
        routes: args.routes,
        placer: Placer::default(),
        printer,
    };
    if args.batch {
        let status = batch::run(&args.input, args.pairs, solver, all_threads)?;
        keep_tables();
        return Ok(status);
    }

    let puzzle = args.input.puzzle()?;
    if let Some(tile) = solver.missing_tile(&puzzle) {
        bail!(say().no_tile_to_place(tile, puzzle.size()));
    }
    let spinner = super::spinner();
    let mut out = BufWriter::new(AfterSpinner(&spinner));
    let answer = solver.write(&puzzle, &spinner, &mut out)?;
    out.flush()?;
    spinner.finish_and_clear();
    if let Some(note) = printer.note(&answer) {
        warn(note);
    }
    keep_tables();
    Ok(answer.status())
}

/// Comes after the answers, so that it delays none.
fn keep_tables() {
    let mut spinner = None;
    finish_caching(&mut |size, percent| {
        spinner
            .get_or_insert_with(super::spinner)
            .set_message(say().building_tables_once(size, percent));
    });
    if let Some(spinner) = spinner {
        spinner.finish_and_clear();
    }
}
