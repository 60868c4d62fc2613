//! Additive pattern databases.
//!
//! The tiles are split into groups. A group's table gives the fewest moves *of its own tiles* that
//! take them home, with the other tiles moving for free. No move is counted by two groups, so the
//! sum is a lower bound. These tables also know which pocket of free cells the blank is in, which
//! makes them stronger, and makes each move change a group's distance by exactly one: so one bit
//! an entry is enough to tell, from the distance before a move, the distance after it.

mod batched;
mod build;
mod cache;
mod frame;
mod loading;
mod space;
mod tables;

use std::sync::Arc;

pub use loading::Pending;

use super::{Cause, Estimator, Slide, Term, Terms};
use crate::{
    puzzle::{BLANK, Board},
    search::{
        Algorithm, Heuristic, Limit, Method, Options, Route, SolveError, automaton::Automaton,
        budget::Budget, optimal::Subtree,
    },
};
use frame::{Frame, View};
use space::Placement;
use tables::{GROUPS, Tables};

pub const MAX_CELLS: usize = 16;

/// Additive pattern databases: the sum of exact costs for separate groups of tiles. Up to 16 cells.
pub struct Patterns {
    pub(crate) goal: Board,
    tables: Arc<Tables>,
    view: View,
    /// Where the goal's blank is on an axis of symmetry, the mirror image of a board is as far out
    /// as the board, and gives a second estimate from the same tables.
    mirror: Option<View>,
}

/// What one view knows of each group.
#[derive(Clone, Copy, Default)]
pub struct Groups {
    placements: [Placement; GROUPS],
    distances: [u8; GROUPS],
    total: u8,
}

impl Groups {
    #[inline(always)]
    fn set(&mut self, group: usize, placement: Placement, distance: u8) {
        self.total = self.total - self.distances[group] + distance;
        (self.placements[group], self.distances[group]) = (placement, distance);
    }
}

impl Patterns {
    /// The estimate toward this goal. Its tables are built first, or read from
    /// [`Options::table_folder`], within the limits of `options`.
    pub fn new(goal: &Board, options: &Options) -> Result<Self, SolveError> {
        Method::new(Algorithm::IdaStar, Heuristic::Pattern, options.weight)
            .check_size(goal.size())?;
        let (budget, tables) =
            (Budget::of(options), Pending::request(goal, options.table_folder.as_deref()));
        tables.wait(&budget, &mut |_| {}).map_err(|limit| budget.stopped(limit))
    }

    fn with_tables(tables: Arc<Tables>, goal: &Board) -> Self {
        let mut views = Frame::of(goal).views(goal);
        Self {
            goal: *goal,
            tables,
            view: views.next().expect("a frame is some view of its goal"),
            mirror: views.next(),
        }
    }

    fn assess_view(&self, view: &View, board: &Board) -> Groups {
        let mut groups = Groups::default();
        for group in (0..GROUPS).filter(|&group| self.tables.groups[group].tiles > 0) {
            let tiles = board
                .tiles()
                .iter()
                .enumerate()
                .filter(|&(_, &tile)| tile != BLANK && view.group(tile) == group);
            let placement =
                Placement::of(tiles.map(|(cell, &tile)| (view.cell(cell), view.home(tile))));
            groups.set(
                group,
                placement,
                self.tables.distance(group, placement, view.cell(board.blank())),
            );
        }
        groups
    }

    #[inline(always)]
    fn slide_in_view(&self, view: &View, groups: &mut Groups, slide: Slide) {
        let (group, from) = (view.group(slide.tile), view.cell(slide.from));
        let placement = self.tables.space.slid(groups.placements[group], from, view.cell(slide.to));
        let entry = self.tables.entry(group, placement, from);
        groups.set(group, placement, self.tables.distance_after(groups.distances[group], entry));
    }
}

impl Estimator for Patterns {
    type State = [Groups; 2];

    fn assess(&self, board: &Board) -> Self::State {
        let mirrored = self.mirror.as_ref().map(|mirror| self.assess_view(mirror, board));
        [self.assess_view(&self.view, board), mirrored.unwrap_or_default()]
    }

    #[inline(always)]
    fn after(&self, &(mut views): &Self::State, _: &Board, slide: Slide) -> Self::State {
        self.slide_in_view(&self.view, &mut views[0], slide);
        if let Some(mirror) = &self.mirror {
            self.slide_in_view(mirror, &mut views[1], slide);
        }
        views
    }

    #[inline(always)]
    fn moves([direct, mirrored]: &Self::State) -> usize {
        direct.total.max(mirrored.total).into()
    }

    fn first_moves(
        &self,
        subtree: &Subtree<Self>,
        allowance: usize,
        automaton: &Automaton,
        budget: &mut Budget,
    ) -> Result<Option<Route>, Limit> {
        if self.tables.bits.len() < 1 << 20 {
            // They stay in cache, and there is no wait to hide.
            return Ok(Some(Route::new()));
        }
        batched::first_moves(self, subtree, allowance, automaton, budget)
    }
}

impl Terms for Patterns {
    /// Those of the view that gives the higher estimate.
    fn terms(&self, board: &Board) -> Vec<Term> {
        let views = self
            .mirror
            .iter()
            .chain([&self.view])
            .map(|view| (view, self.assess_view(view, board)));
        let (view, groups) = views.max_by_key(|(_, groups)| groups.total).expect("there is a view");
        let term = |group: usize| {
            let tiles = (1..board.size().cells() as u8).filter(|&tile| view.group(tile) == group);
            Term { cause: Cause::Group(tiles.collect()), moves: groups.distances[group].into() }
        };
        (0..GROUPS).filter(|&group| self.tables.groups[group].tiles > 0).map(term).collect()
    }
}
