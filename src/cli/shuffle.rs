use std::io::{self, BufWriter, Write};

use super::{Status, deal::DealFlags, say};
use crate::{deal::Difficulty, puzzle::Size, store::Folders};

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
    for _ in 0..args.count {
        writeln!(out, "{}", dealer.deal().start())?;
    }
    out.flush()?;
    Ok(Status::Success)
}
