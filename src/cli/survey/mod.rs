//! `survey`: what each method costs, by the length of the solution.

mod chart;
mod measure;
mod table;

use std::{
    io::{self, BufWriter, Write},
    time::Duration,
};

use anyhow::ensure;
use clap::ValueEnum;

use super::{
    Status, csv, deal::ShapeFlags, json, limits::LimitFlags, method::RuleFlags, number_in, say,
    warn,
};
use crate::{
    deal::{Difficulty, Recipe},
    puzzle::{Board, Puzzle, Size},
    search::Method,
};
use measure::Cell;

const USUAL_DEPTHS: [usize; 6] = [4, 8, 12, 16, 20, 24];

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[value(help = say().help_survey_text())]
    #[default]
    Text,
    #[value(help = say().help_survey_json())]
    Json,
    #[value(help = say().help_survey_csv())]
    Csv,
    #[value(help = say().help_survey_svg())]
    Svg,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    shape: ShapeFlags,
    #[arg(help = say().help_depths(), long, value_name = "LIST", value_delimiter = ',', value_parser = number_in(1..=300))]
    depths: Option<Vec<u32>>,
    #[arg(help = say().help_survey_count(), long, value_name = "N", default_value_t = 100, value_parser = number_in(1..=10_000))]
    count: u32,
    #[arg(help = say().help_seed(), long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(help = say().help_methods(), long, value_name = "LIST", value_delimiter = ',', default_value = "bfs,astar:misplaced,astar:manhattan")]
    methods: Vec<Method>,
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(help = say().help_format(), long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    limits: LimitFlags,
}

struct Survey<'a> {
    goal: Board,
    methods: &'a [Method],
    /// A row of the methods for each depth.
    cells: Vec<Cell>,
}

impl Survey<'_> {
    fn title(&self) -> String {
        say().survey_title(self.cells[0].boards, &self.goal.to_string())
    }

    fn rows(&self) -> impl DoubleEndedIterator<Item = &[Cell]> {
        self.cells.chunks(self.methods.len())
    }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let context = args.shape.context()?;
    let goal = context.goal.unwrap_or_default();
    let size = context.size.or(goal.size()).unwrap_or(Size::CLASSIC);
    let recipe =
        |depth| Recipe::new(size, &goal, Difficulty::Moves(depth)).map(|recipe| (depth, recipe));
    let goal = *recipe(1)?.1.goal();
    let mut recipes: Vec<_> = match &args.depths {
        Some(depths) => {
            depths.iter().map(|&depth| recipe(depth as usize)).collect::<Result<_, _>>()?
        }
        None => USUAL_DEPTHS.into_iter().flat_map(recipe).collect(),
    };
    recipes.sort_by_cached_key(|&(depth, _)| depth);
    recipes.dedup();

    let mut limits =
        args.rules.options(&args.methods, &args.limits.options(Duration::from_secs(10)))?;
    limits.seed = args.seed;
    let progress = super::spinner();
    for &method in &args.methods {
        ensure!(method.is_classic(), say().cannot_trace(method.algorithm().into()));
        progress.set_message(say().running(&method.to_string()));
        if let Err(error) = method.prepare(&Puzzle::solved(goal), &limits) {
            progress.finish_and_clear();
            warn(say().failure(&error, method, size));
            return Ok(Status::Limit);
        }
    }
    progress.set_message(say().dealing());
    let deal = |(depth, recipe): (usize, Recipe)| {
        let mut dealer = recipe.dealer(args.seed).with_table_folder(limits.table_folder.clone());
        (depth, (0..args.count).map(|_| dealer.deal()).collect::<Vec<_>>())
    };
    let boards: Vec<_> = recipes.into_iter().map(deal).collect();
    let cells = measure::all(&boards, &args.methods, &limits, &progress);
    progress.finish_and_clear();

    let survey = Survey { goal, methods: &args.methods, cells };
    let mut out = BufWriter::new(io::stdout().lock());
    match args.format {
        Format::Text => table::write(&survey, &mut out)?,
        Format::Json => {
            survey.cells.iter().try_for_each(|cell| json::write_line(cell, &mut out))?
        }
        Format::Csv => csv::write(survey.cells.iter().cloned(), &mut out)?,
        Format::Svg => chart::write(&survey, &mut out)?,
    }
    out.flush()?;
    let has_any = survey.cells.iter().any(|cell| cell.solved.is_some_and(|share| share > 0.0));
    Ok(if has_any { Status::Success } else { Status::Limit })
}
