use std::{
    collections::HashSet,
    io::{self, BufWriter, Write},
};

use anyhow::ensure;

use super::{Status, deal::DealFlags, say, warn};
use crate::{
    deal::{Dealer, Difficulty},
    puzzle::{Board, Size},
    store::Folders,
};

/// So many boards are remembered, to notice one that repeats.
const REMEMBERED: usize = 200_000;
/// Where the number of boards is not known, they have run out after so many repeats in a row for
/// each one found.
const REPEATS_FOR_EACH_BOARD: usize = 30;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deal: DealFlags,
    #[arg(help = say().help_count(), long, value_name = "N", default_value_t = 1)]
    count: usize,
    #[arg(help = say().help_distinct(), long)]
    distinct: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (recipe, deal) = args.deal.choose(Size::CLASSIC, Difficulty::Random)?;
    let mut dealer = recipe.dealer(deal.seed).with_table_folder(Folders::for_tables());
    let mut out = BufWriter::new(io::stdout().lock());
    let mut has_repeats = false;
    if args.distinct {
        for board in distinct(&mut dealer, args.count, recipe.board_count())? {
            writeln!(out, "{board}")?;
        }
    } else {
        let mut dealt = HashSet::new();
        for _ in 0..args.count {
            let board = *dealer.deal().start();
            writeln!(out, "{board}")?;
            if !has_repeats && dealt.len() < REMEMBERED {
                has_repeats = !dealt.insert(board);
            }
        }
    }
    out.flush()?;
    if has_repeats && recipe.difficulty() != Difficulty::Random {
        warn(say().boards_repeat());
    }
    Ok(Status::Success)
}

/// The dealer's first `count` different boards, of the `available` that it has.
fn distinct(
    dealer: &mut Dealer,
    count: usize,
    available: Option<usize>,
) -> anyhow::Result<Vec<Board>> {
    if let Some(available) = available {
        ensure!(count <= available, say().too_few_boards(available));
    }
    ensure!(count <= REMEMBERED, say().too_many_distinct(REMEMBERED));
    let mut dealt = HashSet::new();
    let mut boards = Vec::new();
    let mut repeats = 0;
    while boards.len() < count {
        let board = *dealer.deal().start();
        if dealt.insert(board) {
            boards.push(board);
            repeats = 0;
        } else {
            repeats += 1;
        }
        let has_run_out = available.is_none() && repeats > REPEATS_FOR_EACH_BOARD * boards.len();
        ensure!(!has_run_out, say().too_few_found(boards.len()));
    }
    Ok(boards)
}
