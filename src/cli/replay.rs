//! `replay`: checks anyone's solution, or plays it back.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal, Write},
};

use anyhow::Context;
use clap::ValueEnum;
use serde::Serialize;

use super::{
    Status,
    answer::{Letters, write_puzzle},
    deal::ShapeFlags,
    json,
    launch::Launch,
    number_in, route, say, stats,
};
use crate::{
    game::{Attempt, Record, StagePar},
    puzzle::{Direction, Puzzle, Tile, runs},
    search::{
        Budget, Options, Tier,
        placing::{Placer, Reach},
        solve,
    },
    store::Folders,
};

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(help = say().help_replay_text())]
    Text,
    #[value(help = say().help_solve_json())]
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say().help_replay_words(), value_name = "BOARD MOVES")]
    words: Vec<String>,
    #[arg(help = say().help_game(), long, value_name = "N", conflicts_with_all = ["words", "goal", "size", "letters"], value_parser = number_in(1..=100_000))]
    game: Option<u32>,
    #[command(flatten)]
    shape: ShapeFlags,
    #[arg(help = say().help_route_letters(), long, value_enum)]
    letters: Option<Letters>,
    #[arg(help = say().help_replay_format(), long, value_enum)]
    format: Option<Format>,
}

#[derive(Serialize)]
struct Verdict<'a> {
    solved: bool,
    length: usize,
    mtm: usize,
    par: Option<usize>,
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stages: Option<Vec<StageLine<'a>>>,
}

#[derive(Serialize)]
struct StageLine<'a> {
    tiles: &'a [Tile],
    length: usize,
    par: Option<usize>,
}

impl<'a> StageLine<'a> {
    fn of(StagePar { split, par, .. }: &'a StagePar) -> Self {
        Self {
            tiles: split.stage.placing.place(),
            length: split.moves.len(),
            par: par.is_proven().then(|| par.moves()),
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let record = args.game.map(|number| stored(number as usize)).transpose()?;
    let (puzzle, moves) = match &record {
        Some(record) => (*record.attempt.puzzle(), record.attempt.moves().to_vec()),
        None => {
            let (puzzle, route) = route::replay(&args.words, &args.shape.context()?, args.letters)?;
            (puzzle, route.moves)
        }
    };
    let end = puzzle.start().after(&moves);
    let solved = end == *puzzle.goal();
    let status = if solved { Status::Success } else { Status::Unsolvable };
    if args.format.is_none() && io::stdin().is_terminal() && io::stdout().is_terminal() {
        let attempt =
            record.map_or_else(|| Attempt::of_route(puzzle, &moves), |record| record.attempt);
        return Launch::load().visit(puzzle, |app| app.replay(attempt)).map(|_| status);
    }
    let par = record.as_ref().and_then(|record| record.par).or_else(|| par(&puzzle));
    let seconds = record.map(|record| record.time().as_millis() as f64 / 1000.0);
    let stages = solved.then(|| stage_pars(puzzle, &moves));
    let verdict = Verdict {
        solved,
        length: moves.len(),
        mtm: runs(&moves),
        par,
        seconds,
        stages: stages.as_ref().map(|stages| stages.iter().map(StageLine::of).collect()),
    };
    let mut out = io::stdout();
    if let Some(Format::Json) = args.format {
        json::write_line(&verdict, &mut out)?;
    } else {
        write_puzzle(&puzzle, &mut out)?;
        let ending =
            if solved { say().reaches_the_goal().into() } else { say().ends_at(&end.to_string()) };
        writeln!(out, "{ending}\n{}", say().replay_figures(verdict.length, verdict.mtm))?;
        if let Some(par) = par {
            writeln!(out, "{}", say().shortest_is(par))?;
        }
        for stage in stages.iter().flatten() {
            writeln!(out, "{}", say().stage_against_par(stage))?;
        }
    }
    Ok(status)
}

/// The latest finished game is number 1.
fn stored(number: usize) -> anyhow::Result<Record> {
    let mut latest = VecDeque::new();
    stats::each_win(|record, _| {
        latest.truncate(number - 1);
        latest.push_front(record);
        Ok(())
    })?;
    latest.remove(number - 1).with_context(|| say().no_such_game(number, latest.len()))
}

fn stage_pars(puzzle: Puzzle, moves: &[Direction]) -> Vec<StagePar> {
    let attempt = Attempt::of_route(puzzle, moves);
    StagePar::of_game(
        attempt.timeline(),
        &Placer::default(),
        Reach::CAREFUL,
        &mut Budget::unlimited(),
    )
}

fn par(puzzle: &Puzzle) -> Option<usize> {
    let time_limit = Some(Tier::of(puzzle.size()).time_limit());
    let found = solve(
        puzzle,
        &Options { time_limit, table_folder: Folders::for_tables(), ..Options::default() },
    )
    .ok()?;
    found.is_optimal().then_some(found.lower_bound())
}
