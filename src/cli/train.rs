//! `train`: drills on screen, or printed for a program.

use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;

use super::{Status, json, launch::Launch, limits, number_in, play, say, stats};
use crate::{
    game::{Drill, Outcome, Trainer},
    puzzle::{Size, Tile},
    search::placing::Placer,
    store::training,
};

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(help = say().help_train_json())]
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say().help_train_size(), long, value_name = "S")]
    size: Option<Size>,
    #[arg(help = say().help_train_seed(), long, value_name = "N")]
    seed: Option<u64>,
    #[arg(help = say().help_train_format(), long, value_enum)]
    format: Option<Format>,
    #[arg(help = say().help_train_count(), long, value_name = "N", requires = "format", value_parser = number_in(0..=100_000))]
    count: Option<u32>,
}

#[derive(Serialize)]
struct DrillRow<'a> {
    rows: usize,
    cols: usize,
    start: &'a [Tile],
    goal: &'a [Tile],
    place: &'a [Tile],
    keep: &'a [Tile],
    par: usize,
    game: Option<usize>,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let seed = args.seed.unwrap_or_else(rand::random);
    if args.format.is_none() {
        return play::train(args.size, seed);
    }
    let launch = Launch::load();
    let statistics = stats::read()?;
    let size = args.size.or(statistics.latest_size()).unwrap_or(launch.settings.size);
    let training = launch.folders().map(training::load).unwrap_or_default();
    let mut trainer =
        Trainer::new(size, &statistics, training, Placer::default(), &limits::usual(), seed);
    let mut out = io::stdout().lock();
    for _ in 0..args.count.unwrap_or(1) {
        let drill = trainer.deal();
        json::write_line(&line(&drill), &mut out)?;
        trainer.note(&drill, Outcome::Met);
    }
    out.flush()?;
    Ok(Status::Success)
}

fn line(drill: &Drill) -> DrillRow<'_> {
    DrillRow {
        rows: drill.start.size().rows(),
        cols: drill.start.size().cols(),
        start: drill.start.tiles(),
        goal: drill.placing.goal().tiles(),
        place: drill.placing.place(),
        keep: drill.placing.keep(),
        par: drill.par.moves(),
        game: drill.game,
    }
}
