use std::ffi::{OsStr, OsString};

use anyhow::Context;

use clap::{
    Arg, Command,
    builder::{PossibleValue, TypedValueParser},
};

use super::{
    Status,
    answer::Letters,
    complain,
    deal::DealFlags,
    input::from_arguments,
    launch::{Launch, check_terminal, is_refused},
    limits, plain, route, say,
};
use crate::{
    deal::{Difficulty, Level},
    game::{Bookmark, Change, Deal, GameMode, Lineup, Opening, Wanted},
    picture::{Picture, Source},
    puzzle::{Puzzle, Size},
    settings::Settings,
    store,
    store::lessons,
    tui::Remark,
};

#[derive(clap::Args, Default, PartialEq)]
pub struct Flags {
    #[command(flatten)]
    deal: DealFlags,
    #[arg(help = say().help_mode(), long, value_name = "MODE", value_parser = ModeParser, hide_possible_values = true, conflicts_with_all = ["scramble", "plain"])]
    mode: Option<GameMode>,
    #[arg(help = say().help_auto(), long)]
    auto: bool,
    #[arg(help = say().help_scramble(), long, value_name = "MOVES", conflicts_with_all = ["level", "moves", "seed", "daily", "date"])]
    scramble: Option<String>,
    #[arg(help = say().help_route_letters(), long, value_enum)]
    letters: Option<Letters>,
    #[arg(help = say().help_picture(), long, value_name = "FILE|NAME")]
    picture: Option<OsString>,
    #[arg(help = say().help_plain(), long, conflicts_with_all = ["auto", "picture"])]
    plain: bool,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say().help_own_board(), value_name = "BOARD", conflicts_with_all = ["level", "moves", "seed", "daily", "date", "scramble", "mode"])]
    board: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(clap::Args)]
pub struct LearnArgs {
    #[arg(help = say().help_learn_size(), long, value_name = "S")]
    size: Option<Size>,
}

/// Parses a mode, and gives completions one of each kind.
#[derive(Clone)]
struct ModeParser;

impl TypedValueParser for ModeParser {
    type Value = GameMode;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        text: &OsStr,
    ) -> Result<GameMode, clap::Error> {
        mode.parse_ref(command, flag, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(
            ["marathon:5", "relay", "blind", "fewest"].into_iter().map(PossibleValue::new),
        ))
    }
}

fn mode(text: &str) -> Result<GameMode, String> {
    text.parse().or(Err(say().not_a_mode(*GameMode::MARATHONS.start(), *GameMode::MARATHONS.end())))
}

/// What is on screen at first.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    /// The game that the arguments ask for.
    Game,
    /// The saved game if there is one, and perhaps the open lesson over it.
    Resumed,
    /// The journey's map, over that.
    Journey,
    /// The lessons, over that.
    Lessons(Option<Size>),
    /// Training with this seed, over that.
    Training(Option<Size>, u64),
}

pub fn without_command(flags: &Flags) -> anyhow::Result<Status> {
    let asks_for_no_game = *flags == Flags { plain: flags.plain, ..Flags::default() };
    play(&[], flags, if asks_for_no_game { Start::Resumed } else { Start::Game })
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    play(&args.board, &args.flags, Start::Game)
}

pub fn journey() -> anyhow::Result<Status> {
    play(&[], &Flags::default(), Start::Journey)
}

pub fn learn(args: &LearnArgs) -> anyhow::Result<Status> {
    play(&[], &Flags::default(), Start::Lessons(args.size))
}

pub fn train(size: Option<Size>, seed: u64) -> anyhow::Result<Status> {
    play(&[], &Flags::default(), Start::Training(size, seed))
}

fn play(board: &[String], flags: &Flags, start: Start) -> anyhow::Result<Status> {
    let mut launch = Launch::load();
    let settings = launch.settings.clone();
    let is_newcomer = start != Start::Game && launch.folders().is_none_or(store::is_empty);
    let level = if is_newcomer { Difficulty::Level(Level::Easy) } else { settings.level };
    let game = asked_for(board, flags, &Settings { level, ..settings.clone() })?;
    if matches!(&game, Asked::Own(puzzle) if is_refused(puzzle)) {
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
    if !flags.plain {
        check_terminal()?;
    }

    let notices = launch.carry_games_over();
    let last = if start == Start::Game { None } else { last_played(&mut launch, flags.plain) };
    let opening = last.unwrap_or_else(|| game.opening(&mut launch));
    if flags.plain {
        for notice in notices {
            complain(notice.in_words(say()));
        }
        return plain::run(launch, &opening);
    }
    let resumed = match &opening {
        Opening::Resume(game) => Some(game),
        _ => None,
    };
    let usual = resumed.and_then(|game| game.picture.clone()).or(settings.picture);
    let picture = if flags.picture.is_some() { asked.map(Ok) } else { usual.map(load) };
    let open_lesson = launch.folders().and_then(lessons::load_bookmark);
    let bookmark = match start {
        Start::Game | Start::Journey | Start::Training(..) => None,
        Start::Resumed => Bookmark::for_plain_launch(open_lesson, resumed.is_some()),
        Start::Lessons(size) => Bookmark::for_learn(open_lesson, size),
    };
    let remark = match opening {
        _ if resumed.is_some() => Some(Remark::Resumed),
        _ if is_newcomer => Some(Remark::Welcome),
        Opening::Deal(..) => Some(Remark::Dealt),
        _ => None,
    };
    launch.run(&opening, notices, |app| {
        match picture {
            Some(Ok(picture)) => app.set_picture(picture),
            Some(Err(message)) => app.notify(&message),
            None => {}
        }
        if flags.auto {
            app.start_auto();
        }
        if let Start::Training(size, seed) = start {
            app.train(size, seed);
        } else if start == Start::Journey {
            app.open_journey();
        } else if bookmark.is_some() || matches!(start, Start::Lessons(_)) {
            app.open_lessons(bookmark);
        } else if let Some(remark) = remark {
            app.remark(remark);
            if start == Start::Resumed {
                app.mention_daily();
            }
        }
    })
}

/// The game last played, unless it needs a screen that plain play does not have.
fn last_played(launch: &mut Launch, is_plain: bool) -> Option<Opening> {
    let game = launch.take_up(Wanted::LastPlayed)?;
    if is_plain && let Some(mode) = game.attempt.mode() {
        complain(say().mode_needs_the_screen(&say().mode(mode)));
        launch.games.as_mut()?.note(Change::PutAway(game.id));
        return None;
    }
    Some(Opening::Resume(game))
}

/// The new game that the arguments ask for, checked but not yet dealt.
enum Asked {
    Own(Puzzle),
    Deal(Lineup, Deal),
}

fn asked_for(
    board: &[String],
    Flags { deal: flags, mode, scramble, letters, .. }: &Flags,
    settings: &Settings,
) -> anyhow::Result<Asked> {
    if !board.is_empty() {
        return Ok(Asked::Own(from_arguments(board, &flags.shape.context()?)?));
    }
    let defaults = if flags.is_repeatable() { Settings::default() } else { settings.clone() };
    let (recipe, deal) = flags.choose(defaults.size, defaults.level)?;
    let Some(scramble) = scramble else {
        let goal = flags.shape.context()?.goal.unwrap_or_default();
        let lineup = Lineup::new(recipe.goal().size(), &goal, deal.difficulty, *mode)?;
        return Ok(Asked::Deal(lineup, deal.in_mode(*mode)));
    };
    let start = route::scrambled(scramble, recipe.goal(), *letters)
        .with_context(|| say().scrambling(recipe.goal().size()))?;
    Ok(Asked::Own(Puzzle::new(start, *recipe.goal())?))
}

impl Asked {
    /// A deal that has a saved game goes on with it.
    fn opening(self, launch: &mut Launch) -> Opening {
        let new = self.new_game();
        new.wanted().and_then(|wanted| launch.take_up(wanted)).map_or(new, Opening::Resume)
    }

    fn new_game(self) -> Opening {
        match self {
            Self::Own(puzzle) => Opening::Board(puzzle),
            Self::Deal(lineup, deal) => {
                let spinner =
                    lineup.is_slow().then(|| super::spinner().with_message(say().dealing()));
                let puzzles = lineup.deal(deal.seed, &limits::usual());
                if let Some(spinner) = spinner {
                    spinner.finish_and_clear();
                }
                Opening::Deal(puzzles.expect("nobody can cancel it"), deal)
            }
        }
    }
}
