use std::{ffi::OsString, time::Instant};

use anyhow::Context;

use super::{
    Status,
    deal::DealFlags,
    input::from_arguments,
    launch::{Launch, check_terminal, is_refused},
    say,
};
use crate::{
    deal::{Difficulty, Level, Recipe},
    game::{Attempt, Deal, Past},
    picture::{Picture, Source},
    puzzle::{Puzzle, Size, notation::Moves},
    store::{self, Folders, Notice, Salvaged, Settings, helped, saved_game},
};

#[derive(clap::Args, Default, PartialEq)]
pub struct Flags {
    #[command(flatten)]
    deal: DealFlags,
    #[arg(help = say().help_auto(), long)]
    auto: bool,
    #[arg(help = say().help_scramble(), long, value_name = "MOVES", conflicts_with_all = ["level", "moves", "seed", "daily"])]
    scramble: Option<String>,
    #[arg(help = say().help_picture(), long, value_name = "FILE|NAME")]
    picture: Option<OsString>,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say().help_own_board(), value_name = "BOARD", conflicts_with_all = ["level", "moves", "seed", "daily", "scramble"])]
    board: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(clap::Args)]
pub struct LearnArgs {
    #[arg(help = say().help_learn_size(), long, value_name = "S")]
    size: Option<Size>,
}

/// What is on screen at first.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    /// The game that the arguments ask for.
    Game,
    /// The saved game, if there is one.
    Resumed,
    /// The lessons, over that.
    Lessons(Option<Size>),
}

pub fn without_command(flags: &Flags) -> anyhow::Result<Status> {
    play(&[], flags, if *flags == Flags::default() { Start::Resumed } else { Start::Game })
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    play(&args.board, &args.flags, Start::Game)
}

pub fn learn(args: &LearnArgs) -> anyhow::Result<Status> {
    play(&[], &Flags::default(), Start::Lessons(args.size))
}

fn play(board: &[String], flags: &Flags, start: Start) -> anyhow::Result<Status> {
    let launch = Launch::load();
    let (folders, settings) = (&launch.folders, &launch.settings);
    let is_newcomer = start != Start::Game && folders.as_ref().is_none_or(store::is_empty);
    let level = if is_newcomer { Difficulty::Level(Level::Easy) } else { settings.level };
    let opening = opening(board, flags, &Settings { level, ..settings.clone() })?;
    if matches!(&opening, Opening::Own(puzzle) if is_refused(puzzle)) {
        return Ok(Status::Unsolvable);
    }
    let load = |source: Source| {
        Picture::load(&source).map_err(|error| say().picture_error(&source, &error))
    };
    let asked = flags
        .picture
        .as_deref()
        .and_then(Source::named)
        .map(load)
        .transpose()
        .map_err(anyhow::Error::msg)?;
    check_terminal()?;

    let may_reopen = start == Start::Resumed || flags.deal.is_repeatable();
    let Salvaged { value: past, notice } =
        folders.as_ref().map(|folders| past(folders, may_reopen)).unwrap_or_default();
    let resumed = past.resume().filter(|_| start != Start::Game);
    let usual = resumed
        .as_ref()
        .and(folders.as_ref())
        .and_then(saved_game::picture)
        .or(settings.picture.clone());
    let picture = if flags.picture.is_some() { asked.map(Ok) } else { usual.map(load) };
    let attempt = resumed.unwrap_or_else(|| opening.attempt(&past));
    launch.run(attempt, past, |app| {
        notice.iter().for_each(|notice| app.notify(&notice.in_words(say())));
        match picture {
            Some(Ok(picture)) => app.set_picture(picture),
            Some(Err(message)) => app.notify(&message),
            None => {}
        }
        if flags.auto {
            app.start_auto();
        }
        match start {
            Start::Lessons(size) => app.open_lessons(size),
            _ if is_newcomer => app.offer_lessons(),
            _ => {}
        }
    })
}

/// The new game that the arguments ask for, checked but not yet dealt.
enum Opening {
    Own(Puzzle),
    Deal(Recipe, Deal),
}

fn opening(
    board: &[String],
    Flags { deal: flags, scramble, .. }: &Flags,
    settings: &Settings,
) -> anyhow::Result<Opening> {
    if !board.is_empty() {
        return Ok(Opening::Own(from_arguments(board, &flags.shape.context()?)?));
    }
    let defaults = if flags.is_repeatable() { Settings::default() } else { settings.clone() };
    let (recipe, deal) = flags.choose(defaults.size, defaults.level)?;
    let Some(scramble) = scramble else { return Ok(Opening::Deal(recipe, deal)) };
    let moves = scramble
        .parse::<Moves>()?
        .made_on(recipe.goal())
        .with_context(|| say().scrambling(recipe.goal().size()))?;
    Ok(Opening::Own(Puzzle::new(recipe.goal().after(&moves), *recipe.goal())?))
}

impl Opening {
    fn attempt(self, past: &Past) -> Attempt {
        match self {
            Self::Own(puzzle) => Attempt::new(puzzle, None),
            Self::Deal(recipe, deal) => {
                let spinner =
                    recipe.is_slow().then(|| super::spinner().with_message(say().dealing()));
                let puzzle =
                    recipe.dealer(deal.seed).with_table_folder(Folders::for_tables()).deal();
                spinner.iter().for_each(|spinner| spinner.finish_and_clear());
                past.attempt(puzzle, deal, Instant::now())
            }
        }
    }
}

/// Trouble with the saved game is mended and told only if that game `may_reopen`.
fn past(folders: &Folders, may_reopen: bool) -> Salvaged<Past> {
    let unreadable = |error| Salvaged { value: None, notice: Some(Notice::GameUnreadable(error)) };
    let Salvaged { value: saved, notice } = match may_reopen {
        true => saved_game::load(folders).unwrap_or_else(unreadable),
        false => Salvaged { value: saved_game::peek(folders), notice: None },
    };
    Salvaged { value: Past { saved, helped: helped::load(folders) }, notice }
}
