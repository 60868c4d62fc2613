//! What `solve` does with each puzzle, alone or in a batch.

use indicatif::ProgressBar;

use super::{answer::Answer, printer::Printer, say};
use crate::{
    puzzle::Puzzle,
    search::{Method, Options, Progress, Tier, solve_reporting},
};

/// Solves as the flags ask.
pub struct Solver {
    /// By tier, since each has a default time limit of its own.
    pub options: [Options; 3],
    pub printer: Printer,
}

impl Solver {
    pub fn answer<'a>(&self, puzzle: &'a Puzzle, bar: &ProgressBar) -> Answer<'a> {
        let options = &self.options[Tier::of(puzzle.size()) as usize];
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
        Answer { puzzle, method: Method::of(options), outcome }
    }
}
