use std::{
    io::{self, IsTerminal},
    time::Instant,
};

use anyhow::ensure;

use super::{Status, complain, deal::DealFlags, input::from_arguments};
use crate::{
    game::{Difficulty, Game},
    puzzle::Size,
    store::Settings,
    tui::{self, App, ColourDepth},
};

#[derive(clap::Args, Default, PartialEq)]
pub struct Flags {
    #[command(flatten)]
    deal: DealFlags,
    /// Start in auto-solve
    #[arg(long)]
    auto: bool,
}

#[derive(clap::Args)]
pub struct Args {
    /// A board to play instead of a deal, such as 867254301
    #[arg(value_name = "BOARD", conflicts_with_all = ["level", "moves", "seed", "daily"])]
    board: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

pub fn resume_or_deal(flags: Flags) -> anyhow::Result<Status> {
    run(Args { board: Vec::new(), flags })
}

pub fn run(Args { board, flags }: Args) -> anyhow::Result<Status> {
    let game = if board.is_empty() {
        let (recipe, deal) = flags.deal.choose(Size::CLASSIC, Difficulty::Random)?;
        Game::new(recipe.dealer(deal.seed).deal(), Some(deal))
    } else {
        Game::new(from_arguments(&board, &flags.deal.shape.context()?)?, None)
    };
    if let Err(reason) = game.puzzle().check_parity() {
        complain(reason);
        return Ok(Status::Unsolvable);
    }
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the game needs a terminal; from a script or a pipe, use `ninefold solve`"
    );
    let mut app =
        App::new(game, Settings::default(), ColourDepth::from_environment(), Instant::now());
    if flags.auto {
        app.start_auto();
    }
    tui::run(app)?;
    Ok(Status::Success)
}
