//! `replay`: checks anyone's solution, or plays it back.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal, Write},
    time::Duration,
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
    limits, number_in, route, say, stats,
};
use crate::{
    game::{Attempt, GoalDistances, Record, StageLoss, Timeline, stage_losses},
    puzzle::{Puzzle, Tile, runs},
    search::{Options, Tier, placing::Placer, solve},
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
struct ReplayRow<'a> {
    solved: bool,
    length: usize,
    mtm: usize,
    par: Option<usize>,
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stages: Option<Vec<StageLine<'a>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    boards: Vec<Self>,
}

#[derive(Serialize)]
struct StageLine<'a> {
    tiles: &'a [Tile],
    length: usize,
    par: Option<usize>,
    lost: Option<usize>,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let record = args.game.map(|number| stored(number as usize)).transpose()?;
    let attempt = match &record {
        Some(record) => record.attempt.clone(),
        None => {
            let (puzzle, route) = route::replay(&args.words, &args.shape.context()?, args.letters)?;
            Attempt::of_route(puzzle, &route.moves)
        }
    };
    let status = if attempt.is_solved() { Status::Success } else { Status::Unsolvable };
    if args.format.is_none() && io::stdin().is_terminal() && io::stdout().is_terminal() {
        return Launch::load()
            .visit(*attempt.first_puzzle(), |app| app.replay(attempt))
            .map(|_| status);
    }
    let stored_par = record.as_ref().and_then(|record| record.par);
    let placer = Placer::default();
    let measure = |timeline| {
        Measured::of(timeline, stored_par.filter(|_| attempt.board_count() == 1), &placer)
    };
    let boards: Vec<_> = attempt.timelines().map(measure).collect();
    let mut out = io::stdout();
    if let Some(Format::Json) = args.format {
        let seconds = record.map(|record| record.time());
        json::write_line(&ReplayRow::of_game(&attempt, &boards, seconds), &mut out)?;
        return Ok(status);
    }
    for (number, board) in (1..).zip(&boards) {
        if boards.len() > 1 {
            writeln!(
                out,
                "{}{}",
                if number > 1 { "\n" } else { "" },
                say().board_of(number, boards.len())
            )?;
        }
        board.write(&mut out)?;
    }
    Ok(status)
}

/// One board's moves, with its par and its stages.
struct Measured<'a> {
    timeline: &'a Timeline,
    par: Option<usize>,
    /// Only if the moves solve it.
    stages: Option<Vec<StageLoss>>,
    placer: &'a Placer,
}

impl<'a> Measured<'a> {
    fn of(timeline: &'a Timeline, known_par: Option<usize>, placer: &'a Placer) -> Self {
        let par = known_par.or_else(|| par(timeline.puzzle()));
        let mut distances = GoalDistances::new(timeline.puzzle(), par, &limits::usual());
        let stages = timeline.is_solved().then(|| stage_losses(timeline, &mut distances));
        Self { timeline, par, stages, placer }
    }

    fn stage_line(&self, StageLoss { split, lost }: &'a StageLoss) -> StageLine<'a> {
        let par = split.par(self.timeline, self.placer);
        StageLine {
            tiles: split.stage.placing.place(),
            length: split.moves.len(),
            par: par.is_proven().then(|| par.moves()),
            lost: *lost,
        }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let moves = self.timeline.moves();
        write_puzzle(self.timeline.puzzle(), out)?;
        let ending = if self.timeline.is_solved() {
            say().reaches_the_goal().into()
        } else {
            say().ends_at(&self.timeline.board().to_string())
        };
        writeln!(out, "{ending}\n{}", say().replay_figures(moves.len(), runs(moves)))?;
        if let Some(par) = self.par {
            writeln!(out, "{}", say().shortest_is(par))?;
        }
        for stage in self.stages.iter().flatten() {
            writeln!(out, "{}", say().stage_in_words(stage))?;
        }
        Ok(())
    }
}

impl<'a> ReplayRow<'a> {
    fn of_board(board: &'a Measured, time: Option<Duration>) -> Self {
        Self {
            solved: board.timeline.is_solved(),
            length: board.timeline.moves().len(),
            mtm: runs(board.timeline.moves()),
            par: board.par,
            seconds: time.map(|time| time.as_millis() as f64 / 1000.0),
            stages: board
                .stages
                .as_ref()
                .map(|stages| stages.iter().map(|stage| board.stage_line(stage)).collect()),
            boards: Vec::new(),
        }
    }

    /// Several boards give their totals, and each its own figures.
    fn of_game(attempt: &Attempt, boards: &'a [Measured], time: Option<Duration>) -> Self {
        let first = Self::of_board(&boards[0], time);
        if boards.len() == 1 {
            return first;
        }
        Self {
            length: attempt.length(),
            mtm: attempt.runs(),
            par: boards.iter().map(|board| board.par).sum(),
            stages: None,
            boards: boards
                .iter()
                .map(|board| Self::of_board(board, Some(board.timeline.duration())))
                .collect(),
            ..first
        }
    }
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

fn par(puzzle: &Puzzle) -> Option<usize> {
    let time_limit = Some(Tier::of(puzzle.size()).time_limit());
    let found = solve(puzzle, &Options { time_limit, ..limits::usual() }).ok()?;
    found.is_optimal().then_some(found.lower_bound())
}
