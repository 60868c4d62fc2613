use std::{
    io::{self, BufWriter, Write},
    time::Duration,
};

use anyhow::Context;
use clap::ValueEnum;
use jiff::{Timestamp, civil::Date};
use serde::Serialize;

use super::{Status, answer::Letters, complain, csv::Sheet, json, limits, say};
use crate::{
    game::{GameMode, PlayedDeals, Record, Statistics, figures_by_part, local_date},
    puzzle::Board,
    store::{Folders, Games, StoreError, records, records::Reader},
    text::{bar_cell, fine_time, statistics},
};

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[value(help = say().help_stats_text())]
    #[default]
    Text,
    #[value(help = say().help_stats_json())]
    Json,
    #[value(help = say().help_stats_csv())]
    Csv,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say().help_format(), long, value_enum, default_value_t)]
    format: Format,
    #[arg(help = say().help_letters(), long, value_enum, default_value_t)]
    letters: Letters,
    #[arg(help = say().help_stats_all(), long)]
    all: bool,
}

/// A game, with its boards as `B` and its times as `T`.
#[derive(Default, Serialize)]
struct GameRow<B, T> {
    finished: Timestamp,
    rows: usize,
    cols: usize,
    start: B,
    goal: B,
    level: Option<String>,
    seed: Option<u64>,
    daily: Option<Date>,
    length: usize,
    par: Option<usize>,
    seconds: f64,
    assisted: bool,
    used_undo: bool,
    first_try: bool,
    moves: String,
    mtm: usize,
    times: Option<T>,
    /// These three are only for `--all`.
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Option<GameMode>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dnf: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ranked: Option<bool>,
}

impl<B, T> GameRow<B, T> {
    fn of<'a>(
        record: &'a Record,
        is_repeat: bool,
        &Args { letters, all, .. }: &Args,
        written: fn(&'a Board) -> B,
        timed: fn(Vec<u64>) -> T,
    ) -> Self {
        let attempt = &record.attempt;
        let puzzle = attempt.first_puzzle();
        Self {
            finished: record.finished,
            rows: puzzle.size().rows(),
            cols: puzzle.size().cols(),
            start: written(puzzle.start()),
            goal: written(puzzle.goal()),
            level: attempt.deal().map(|deal| deal.difficulty.to_string()),
            seed: attempt.deal().map(|deal| deal.seed),
            daily: attempt.deal().and_then(|deal| deal.daily),
            length: record.length(),
            par: record.par,
            seconds: record.time().as_millis() as f64 / 1000.0,
            assisted: attempt.marks().assisted,
            used_undo: attempt.marks().used_undo,
            first_try: attempt.is_first_try(is_repeat),
            moves: letters.spell(&attempt.all_moves()),
            mtm: attempt.runs(),
            times: attempt.millis().map(timed),
            mode: all.then(|| attempt.mode()),
            dnf: all.then(|| !attempt.is_solved()),
            ranked: all.then(|| record.is_ranked(is_repeat)),
        }
    }
}

/// Hands over each record in order, with whether an earlier one is of the same deal.
pub fn each_record(mut take: impl FnMut(Record, bool) -> io::Result<()>) -> anyhow::Result<()> {
    let folders = Folders::find().or(Err(StoreError::Homeless))?;
    let mut games = Games::new(folders.clone());
    games.note_leftovers();
    if let Err(notice) = games.close() {
        complain(notice.in_words(say()));
    }
    let mut played = PlayedDeals::default();
    let notice = Reader::default().read_on(&folders, |record| {
        let is_repeat = played.is_repeat(&record);
        take(record, is_repeat)
    });
    let notice =
        notice.with_context(|| say().cannot_read(&records::path(&folders).to_string_lossy()))?;
    if let Some(notice) = notice {
        complain(notice.in_words(say()));
    }
    Ok(())
}

pub fn read() -> anyhow::Result<Statistics> {
    let mut all = Statistics::default();
    each_record(|record, is_repeat| {
        all.add(record, is_repeat);
        Ok(())
    })?;
    Ok(all)
}

pub fn each_win(mut take: impl FnMut(Record, bool) -> io::Result<()>) -> anyhow::Result<()> {
    each_record(
        |record, is_repeat| {
            if record.attempt.is_solved() { take(record, is_repeat) } else { Ok(()) }
        },
    )
}

/// Finished single games or, with `--all`, every finished game and every DNF that counts.
fn each_listed(
    args: &Args,
    mut take: impl FnMut(Record, bool) -> io::Result<()>,
) -> anyhow::Result<()> {
    each_record(|record, is_repeat| {
        let is_listed = if record.attempt.is_solved() {
            args.all || record.attempt.mode().is_none()
        } else {
            args.all && record.is_ranked(is_repeat)
        };
        if is_listed { take(record, is_repeat) } else { Ok(()) }
    })
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let mut out = BufWriter::new(io::stdout().lock());
    match args.format {
        Format::Text => write_text(&read()?, &mut out)?,
        Format::Json => each_listed(args, |record, is_repeat| {
            json::write_line(
                &GameRow::of(&record, is_repeat, args, Board::tiles, |times| times),
                &mut out,
            )
        })?,
        Format::Csv => {
            let spaced =
                |times: Vec<u64>| times.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
            let flag = args.all.then_some(false);
            let sample = GameRow::<String, String> {
                mode: args.all.then_some(None),
                dnf: flag,
                ranked: flag,
                ..GameRow::default()
            };
            let mut sheet = Sheet::new(&sample, &mut out)?;
            each_listed(args, |record, is_repeat| {
                sheet.add(&GameRow::of(&record, is_repeat, args, Board::to_string, spaced))
            })?;
            sheet.finish()?;
        }
    }
    out.flush()?;
    Ok(Status::Success)
}

fn write_text(all: &Statistics, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", say().overview(all, local_date(Timestamp::now())))?;
    if all.groups.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n{}", statistics::table(say(), all, usize::MAX).join("\n"))?;

    for (name, group) in statistics::group_names(say(), all).zip(all.groups.values()) {
        writeln!(out, "\n{name}\n{}", say().recent_heading().trim_end())?;
        let games =
            group.recent.iter().rev().take(5).map(|game| say().recent_game(game, all.games));
        games
            .chain(say().bests(group))
            .try_for_each(|line| writeln!(out, "{}", line.trim_end()))?;
        let parts = figures_by_part(&group.recent, &limits::usual());
        if !parts.is_empty() {
            writeln!(out, "{}", say().losses_heading())?;
        }
        for figures in &parts {
            writeln!(out, "  {}", say().part_figures(figures).concat().trim_end())?;
        }
        let times: Vec<_> =
            group.scores.iter().rev().filter_map(|score| score.time()).take(60).collect();
        if let Some(&slowest) = times.iter().max().filter(|_| times.len() > 1) {
            let bar =
                |time: &Duration| bar_cell((8.0 * time.div_duration_f64(slowest)).ceil() as usize);
            let chart: String = times.iter().rev().map(bar).collect();
            writeln!(out, "{}\n{chart}", say().last_times(times.len(), &fine_time(slowest)))?;
        }
    }
    writeln!(out, "\n{}", say().ranking_rule())
}
