//! What `solve` does with each puzzle, alone or in a batch.

use std::io::{self, Write};

use indicatif::ProgressBar;

use super::{
    answer::Answer,
    listing::{Listing, Most},
    place::Tiles,
    printer::Printer,
    say,
};
use crate::{
    puzzle::{Puzzle, Tile},
    search::{
        Method, Options, Progress, Tier,
        placing::{Placer, solve_placing},
        solve_reporting,
    },
};

/// Solves as the flags ask.
pub struct Solver {
    /// By tier, since each has a default time limit of its own.
    pub options: [Options; 3],
    pub place: Option<Tiles>,
    pub routes: Option<Most>,
    pub placer: Placer,
    pub printer: Printer,
}

impl Solver {
    /// A tile to place that the puzzle does not have.
    pub fn missing_tile(&self, puzzle: &Puzzle) -> Option<Tile> {
        self.place.as_ref()?.missing_from(puzzle.size())
    }

    /// Solves and prints. Returns the answer, or the last of a list of routes.
    pub fn write<'a>(
        &'a self,
        puzzle: &'a Puzzle,
        bar: &ProgressBar,
        out: &mut impl Write,
    ) -> io::Result<Answer<'a>> {
        let metric = self.options[0].metric;
        let options = &self.options[Tier::in_metric(metric, puzzle.size()) as usize];
        let building = &mut |percent| match percent {
            100 => bar.set_message(""),
            _ => bar.set_message(say().building_tables_once(puzzle.size(), percent)),
        };
        if let Some(most) = self.routes {
            return Listing { puzzle, options, printer: self.printer, most }.write(building, out);
        }
        let place = self.place.as_ref().map(Tiles::all);
        let outcome = match place {
            Some(tiles) => solve_placing(puzzle, tiles, options, &self.placer),
            None => solve_reporting(puzzle, options, &mut |progress| {
                if let Progress::Tables(percent) = progress {
                    building(percent);
                }
            }),
        };
        let answer = Answer { puzzle, place, method: Method::of(options), metric, outcome };
        self.printer.write(&answer, out)?;
        Ok(answer)
    }
}
