use std::{
    io::{self, IsTerminal},
    time::Instant,
};

use anyhow::ensure;

use super::{Status, complain, deal::DealFlags, input::from_arguments, say};
use crate::{
    game::Game,
    store::{Folders, Notice, Salvaged, Settings, saved_game, settings},
    tui::{self, App, ColourDepth},
};

#[derive(clap::Args, Default, PartialEq)]
pub struct Flags {
    #[command(flatten)]
    deal: DealFlags,
    #[arg(help = say().help_auto(), long)]
    auto: bool,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say().help_own_board(), value_name = "BOARD", conflicts_with_all = ["level", "moves", "seed", "daily"])]
    board: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

pub fn without_command(flags: &Flags) -> anyhow::Result<Status> {
    play(&[], flags, *flags == Flags::default())
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    play(&args.board, &args.flags, false)
}

fn play(board: &[String], flags: &Flags, resumes: bool) -> anyhow::Result<Status> {
    let folders = Folders::find().ok();
    let (settings, bindings) = match folders.as_ref().map(settings::load).transpose() {
        Ok(loaded) => loaded
            .map_or((Settings::default(), Ok(Vec::new())), |(settings, keys)| (settings, Ok(keys))),
        Err(mistake) => (Settings::default(), Err(mistake)),
    };
    let new_game = new_game(board, &flags.deal, &settings)?;
    if let Err(reason) = new_game.puzzle().check_parity() {
        complain(say().unsolvable(&reason));
        return Ok(Status::Unsolvable);
    }
    ensure!(io::stdin().is_terminal() && io::stdout().is_terminal(), say().needs_a_terminal());

    let is_repeatable = flags.deal.is_repeatable();
    let saved =
        folders.as_ref().filter(|_| resumes || is_repeatable).map(saved_game).unwrap_or_default();
    let game = match saved.value {
        Some(saved) if resumes => saved,
        // Asking for the same deal again gives no second first try, and the daily one goes on.
        Some(saved) if (saved.deal, saved.puzzle()) == (new_game.deal, new_game.puzzle()) => {
            if saved.deal.is_some_and(|deal| deal.daily.is_some()) {
                saved
            } else {
                saved.restarted()
            }
        }
        _ => new_game,
    };

    let mut app = App::new(game, settings, ColourDepth::from_environment(), Instant::now());
    app.keep_tables_in(Folders::for_tables());
    app.bind_keys(bindings);
    saved.notice.iter().for_each(|notice| app.notify(&notice.in_words(say())));
    if flags.auto {
        app.start_auto();
    }
    tui::run(app, folders)?.iter().for_each(|notice| complain(notice.in_words(say())));
    Ok(Status::Success)
}

fn new_game(board: &[String], flags: &DealFlags, settings: &Settings) -> anyhow::Result<Game> {
    if !board.is_empty() {
        return Ok(Game::new(from_arguments(board, &flags.shape.context()?)?, None));
    }
    let defaults = if flags.is_repeatable() { Settings::default() } else { *settings };
    let (recipe, deal) = flags.choose(defaults.size, defaults.level)?;
    let spinner = recipe.is_slow().then(|| super::spinner().with_message(say().dealing()));
    let puzzle = recipe.dealer(deal.seed).with_table_folder(Folders::for_tables()).deal();
    spinner.iter().for_each(|spinner| spinner.finish_and_clear());
    Ok(Game::new(puzzle, Some(deal)))
}

fn saved_game(folders: &Folders) -> Salvaged<Option<Game>> {
    let unreadable = |error| Salvaged { value: None, notice: Some(Notice::GameUnreadable(error)) };
    saved_game::load(folders).unwrap_or_else(unreadable)
}
