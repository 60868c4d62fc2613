//! What `solve` does with each puzzle, alone or in a batch.

use indicatif::ProgressBar;

use super::{answer::Answer, place::Tiles, printer::Printer, say};
use crate::{
    puzzle::{Puzzle, Tile},
    search::{
        Method, Options, Progress, Solution, SolveError, Tier,
        placing::{Placer, solve_placing},
        solve_reporting,
    },
};

/// Solves as the flags ask.
pub struct Solver {
    /// By tier, since each has a default time limit of its own.
    pub options: [Options; 3],
    pub place: Option<Tiles>,
    pub placer: Placer,
    pub printer: Printer,
}

impl Solver {
    /// A tile to place that the puzzle does not have.
    pub fn missing_tile(&self, puzzle: &Puzzle) -> Option<Tile> {
        self.place.as_ref()?.missing_from(puzzle.size())
    }

    pub fn answer<'a>(&'a self, puzzle: &'a Puzzle, bar: &ProgressBar) -> Answer<'a> {
        let options =
            &self.options[Tier::in_metric(self.options[0].metric, puzzle.size()) as usize];
        let place = self.place.as_ref().map(Tiles::all);
        let outcome = match place {
            Some(tiles) => solve_placing(puzzle, tiles, options, &self.placer),
            None => solve_showing_tables(puzzle, options, bar),
        };
        Answer { puzzle, place, method: Method::of(options), metric: options.metric, outcome }
    }
}

fn solve_showing_tables(
    puzzle: &Puzzle,
    options: &Options,
    bar: &ProgressBar,
) -> Result<Solution, SolveError> {
    let mut was_building = false;
    let outcome = solve_reporting(puzzle, options, &mut |progress| {
        if let Progress::Tables(percent) = progress {
            was_building = true;
            bar.set_message(say().building_tables_once(puzzle.size(), percent));
        }
    });
    if was_building {
        bar.set_message("");
    }
    outcome
}
