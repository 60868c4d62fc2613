//! `journey`: its map on screen, or its boards printed for a program.

use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;

use super::{Status, json, play, say};
use crate::{
    game::JourneyBoard,
    puzzle::Tile,
    store::{Folders, journey, lessons},
};

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(help = say().help_journey_json())]
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say().help_journey_format(), long, value_enum)]
    format: Option<Format>,
}

#[derive(Serialize)]
struct BoardRow<'a> {
    pack: usize,
    number: usize,
    rows: usize,
    cols: usize,
    start: &'a [Tile],
    goal: &'a [Tile],
    par: usize,
    stars: usize,
    solved: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    if args.format.is_none() {
        return play::journey();
    }
    let load = |folders| journey::load(&folders, &lessons::load(&folders));
    let progress = Folders::find().map(load).unwrap_or_default();
    let mut out = io::stdout().lock();
    for board in JourneyBoard::all() {
        let puzzle = board.puzzle();
        let row = BoardRow {
            pack: board.pack().index() + 1,
            number: board.piece() + 1,
            rows: puzzle.size().rows(),
            cols: puzzle.size().cols(),
            start: puzzle.start().tiles(),
            goal: puzzle.goal().tiles(),
            par: board.par(),
            stars: progress.stars(board),
            solved: progress.is_solved(board),
        };
        json::write_line(&row, &mut out)?;
    }
    out.flush()?;
    Ok(Status::Success)
}
