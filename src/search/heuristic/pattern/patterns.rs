//! The estimate that the tables give.

use std::sync::Arc;

use super::{
    frame::{GROUPS, View},
    space::Placement,
    tables::Tables,
};
use crate::{
    puzzle::{BLANK, Board},
    search::heuristic::{Cause, Estimator, Slide, Term, Terms, table_cache::Frame},
};

/// Additive pattern databases: the sum of exact costs for separate groups of tiles. Up to 16 cells.
pub struct Patterns {
    pub(crate) goal: Board,
    pub(crate) tables: Arc<Tables>,
    pub(crate) view: View,
    /// Where the goal's blank is on an axis of symmetry, the mirror image of a board is as far out
    /// as the board, and gives a second estimate from the same tables.
    pub(crate) mirror: Option<View>,
}

/// What one view knows of each group.
#[derive(Clone, Copy, Default)]
pub struct Groups {
    pub(crate) placements: [Placement; GROUPS],
    pub(crate) distances: [u8; GROUPS],
    pub(crate) total: u8,
}

impl Groups {
    #[inline(always)]
    pub(crate) fn set(&mut self, group: usize, placement: Placement, distance: u8) {
        self.total = self.total - self.distances[group] + distance;
        self.placements[group] = placement;
        self.distances[group] = distance;
    }
}

impl Patterns {
    pub(super) fn with_tables(tables: Arc<Tables>, goal: &Board) -> Self {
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
        let group = view.group(slide.tile);
        let from = view.cell(slide.from);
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
