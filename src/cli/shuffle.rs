use std::{
    collections::HashSet,
    io::{self, BufWriter, Write},
};

use super::{Status, deal::DealFlags, say, warn};
use crate::{deal::Difficulty, puzzle::Size, store::Folders};

/// So many boards are remembered, to notice one that repeats.
const REMEMBERED: usize = 100_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deal: DealFlags,
    #[arg(help = say().help_count(), long, value_name = "N", default_value_t = 1)]
    count: u64,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (recipe, deal) = args.deal.choose(Size::CLASSIC, Difficulty::Random)?;
    let mut dealer = recipe.dealer(deal.seed).with_table_folder(Folders::for_tables());
    let mut out = BufWriter::new(io::stdout().lock());
    let mut dealt = HashSet::new();
    let mut has_repeats = false;
    for _ in 0..args.count {
        let board = *dealer.deal().start();
        writeln!(out, "{board}")?;
        if !has_repeats && dealt.len() < REMEMBERED {
            has_repeats = !dealt.insert(board);
        }
    }
    out.flush()?;
    if has_repeats && let Difficulty::Moves(moves) = recipe.difficulty() {
        warn(say().boards_repeat(moves));
    }
    Ok(Status::Success)
}
