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
        Method, Metric, Options, Progress, Tier, look_up_all,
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
        out: &mut dyn Write,
    ) -> io::Result<Answer<'a>> {
        let options = &self.options[Tier::of(puzzle.size()) as usize];
        let mut is_building = false;
        let building = &mut |percent| {
            is_building = percent < 100;
            let message = is_building.then(|| say().building_tables_once(puzzle.size(), percent));
            bar.set_message(message.unwrap_or_default());
        };
        let answer = match self.routes {
            Some(most) => {
                Listing { puzzle, options, printer: self.printer, most }.write(building, out)?
            }
            None => {
                let answer = self.answer(puzzle, options, building);
                self.printer.write(&answer, out)?;
                answer
            }
        };
        // A limit may have ended the wait for tables.
        if is_building {
            bar.set_message("");
        }
        Ok(answer)
    }

    /// The answers at once, if they need no search and the format shows no effort.
    pub fn look_up_all<'a>(
        &self,
        puzzles: &'a [&Puzzle],
    ) -> Option<impl Iterator<Item = Answer<'a>> + use<'a>> {
        if !self.printer.is_brief() || self.place.is_some() || self.routes.is_some() {
            return None;
        }
        let outcomes = look_up_all(puzzles, &self.options[Tier::Instant as usize])?;
        Some(puzzles.iter().zip(outcomes).map(|(puzzle, outcome)| Answer {
            puzzle,
            place: None,
            method: Method::Auto,
            metric: Metric::Moves,
            outcome,
        }))
    }

    fn answer<'a>(
        &'a self,
        puzzle: &'a Puzzle,
        options: &Options,
        building: &mut dyn FnMut(u8),
    ) -> Answer<'a> {
        let place = self.place.as_ref().map(Tiles::all);
        let outcome = match place {
            Some(tiles) => solve_placing(puzzle, tiles, options, &self.placer),
            None => solve_reporting(puzzle, options, &mut |progress| {
                if let Progress::Tables(percent) = progress {
                    building(percent);
                }
            }),
        };
        Answer { puzzle, place, method: Method::of(options), metric: options.metric, outcome }
    }
}
