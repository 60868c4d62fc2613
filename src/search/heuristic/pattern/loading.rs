//! Getting the tables for a goal.

use super::{build::build, patterns::Patterns, space::MAX_CELLS, tables::Tables};
use crate::{
    puzzle::{Board, Size},
    search::{
        Limit, Options, SolveError, Unsuited,
        budget::Budget,
        heuristic::table_cache::{Cached, Frame, Pending},
    },
};

impl Patterns {
    /// The estimate toward this goal. Its tables are built first, or read from
    /// [`Options::table_folder`], within the limits of `options`.
    pub fn new(goal: &Board, options: &Options) -> Result<Self, SolveError> {
        Self::check_size(goal.size())?;
        let budget = Budget::of(options);
        Self::wait(goal, options, &budget, &mut |_| {}).map_err(|limit| budget.stopped(limit))
    }

    /// The goal must have at most [`MAX_CELLS`] cells. `building` is told the percentage built.
    pub(crate) fn wait(
        goal: &Board,
        options: &Options,
        budget: &Budget,
        building: &mut dyn FnMut(u8),
    ) -> Result<Self, Limit> {
        let tables = Pending::request(Frame::of(goal), options.table_folder.as_deref());
        Ok(Self::with_tables(tables.wait(budget, building)?, goal))
    }

    /// Whether this process has asked for the goal's tables before.
    pub(crate) fn were_requested(goal: &Board) -> bool {
        Pending::<Tables>::was_requested(Frame::of(goal))
    }

    pub(crate) fn check_size(size: Size) -> Result<(), Unsuited> {
        let cells = size.cells();
        if cells > MAX_CELLS { Err(Unsuited::Tables { cells, most: MAX_CELLS }) } else { Ok(()) }
    }
}

impl Cached for Tables {
    const NAME: &str = "patterns-v1";

    fn empty(frame: Frame) -> Result<Self, Limit> {
        Self::new(frame)
    }

    fn bits(&mut self) -> &mut [u8] {
        &mut self.bits
    }

    fn build(&mut self, filled: &(dyn Fn(usize) + Sync)) -> Result<(), Limit> {
        build(self, filled)
    }
}
