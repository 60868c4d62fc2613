use std::io::{self, BufWriter, Write};

use anyhow::Context;
use clap::ValueEnum;
use jiff::{Timestamp, civil::Date};
use serde::Serialize;

use super::{Status, complain, csv::Sheet, json, say};
use crate::{
    game::{PlayedDeals, Record, Statistics, local_date},
    puzzle::{Board, notation::blank_letters},
    store::{
        Folders, StoreError,
        records::{self, Reader},
    },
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
}

/// A finished game, with its boards as `B`.
#[derive(Default, Serialize)]
struct Row<B> {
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
}

impl<B> Row<B> {
    fn of<'a>(record: &'a Record, is_repeat: bool, written: fn(&'a Board) -> B) -> Self {
        let (attempt, puzzle) = (&record.attempt, record.attempt.puzzle());
        Self {
            finished: record.finished,
            rows: puzzle.size().rows(),
            cols: puzzle.size().cols(),
            start: written(puzzle.start()),
            goal: written(puzzle.goal()),
            level: attempt.deal().map(|deal| deal.difficulty.name()),
            seed: attempt.deal().map(|deal| deal.seed),
            daily: attempt.deal().and_then(|deal| deal.daily),
            length: record.length(),
            par: record.par,
            seconds: record.time().as_millis() as f64 / 1000.0,
            assisted: attempt.marks().assisted,
            used_undo: attempt.marks().used_undo,
            first_try: attempt.is_first_try(is_repeat),
            moves: blank_letters(attempt.moves()),
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let folders = Folders::find().or(Err(StoreError::Homeless))?;
    let mut played = PlayedDeals::default();
    let mut each = |take: &mut dyn FnMut(&Record, bool) -> io::Result<()>| {
        let notice =
            Reader::default().read_on(&folders, |record| take(&record, played.is_repeat(&record)));
        let notice = notice
            .with_context(|| say().cannot_read(&records::path(&folders).to_string_lossy()))?;
        notice.iter().for_each(|notice| complain(notice.in_words(say())));
        anyhow::Ok(())
    };
    let mut out = BufWriter::new(io::stdout().lock());
    match args.format {
        Format::Text => {
            let mut all = Statistics::default();
            each(&mut |record, is_repeat| {
                all.add(record, is_repeat);
                Ok(())
            })?;
            write_text(&all, &mut out)?;
        }
        Format::Json => each(&mut |record, is_repeat| {
            json::write_line(&Row::of(record, is_repeat, Board::tiles), &mut out)
        })?,
        Format::Csv => {
            let mut sheet = Sheet::new(&Row::<String>::default(), &mut out)?;
            each(&mut |record, is_repeat| {
                sheet.add(&Row::of(record, is_repeat, Board::to_string))
            })?;
            sheet.finish()?;
        }
    }
    out.flush()?;
    Ok(Status::Success)
}

fn write_text(all: &Statistics, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", say().overview(all, local_date(Timestamp::now())))?;
    if all.groups.is_empty() {
        return Ok(());
    }
    writeln!(
        out,
        "\n{}\n\n{}",
        statistics::table(say(), all, usize::MAX).join("\n"),
        say().ranking_rule()
    )?;
    for (name, group) in statistics::group_names(say(), all)
        .zip(all.groups.values())
        .filter(|(_, group)| group.times.len() > 1)
    {
        let recent = &group.times[group.times.len().saturating_sub(60)..];
        let slowest = recent.iter().max().copied().unwrap_or_default();
        let chart: String = recent
            .iter()
            .map(|time| bar_cell((8.0 * time.div_duration_f64(slowest)).ceil() as usize))
            .collect();
        writeln!(out, "\n{}\n{chart}", say().last_times(&name, recent.len(), &fine_time(slowest)))?;
    }
    Ok(())
}
