//! Additive pattern databases.
//!
//! The tiles are split into groups. A group's table gives the fewest moves *of its own tiles* that
//! take them home, with the other tiles moving for free. No move is counted by two groups, so the
//! sum is a lower bound. These tables also know which pocket of free cells the blank is in, which
//! makes them stronger, and makes each move change a group's distance by exactly one: so one bit
//! an entry is enough to tell, from the distance before a move, the distance after it.

mod build;
mod frame;
mod shelf;
mod space;
mod tables;

use std::sync::Arc;

pub use shelf::{Pending, TableCache};

use super::{Estimator, Slide};
use crate::puzzle::{BLANK, Board};
use frame::{Frame, View};
use space::Placement;
use tables::Tables;

pub const MAX_CELLS: usize = 16;

pub struct Patterns {
    tables: Arc<Tables>,
    view: View,
    /// Where the goal's blank is on an axis of symmetry, the mirror image of a board is as far out
    /// as the board, and gives a second estimate from the same tables.
    mirror: Option<View>,
}

/// What one view knows of each group.
#[derive(Clone, Copy, Default)]
pub struct Groups {
    occupied: Lanes,
    orders: Lanes,
    distances: Lanes,
}

/// A 16-bit number for each group, in one word so that it stays in a register.
#[derive(Clone, Copy, Default)]
struct Lanes(u64);

impl Lanes {
    fn get(self, group: usize) -> u16 {
        (self.0 >> (16 * group)) as u16
    }

    fn with(self, group: usize, value: u16) -> Self {
        Self(self.0 ^ u64::from(self.get(group) ^ value) << (16 * group))
    }

    /// The multiplication adds every lane into the top one.
    fn sum(self) -> usize {
        (self.0.wrapping_mul(0x0001_0001_0001_0001) >> 48) as usize
    }
}

impl Groups {
    fn with(self, group: usize, placement: Placement, distance: u16) -> Self {
        Self {
            occupied: self.occupied.with(group, placement.occupied),
            orders: self.orders.with(group, placement.order),
            distances: self.distances.with(group, distance),
        }
    }
}

impl Patterns {
    fn new(tables: Arc<Tables>, goal: &Board) -> Self {
        let mut views = Frame::of(goal).views(goal);
        Self {
            tables,
            view: views.next().expect("a frame is some view of its goal"),
            mirror: views.next(),
        }
    }

    fn assess_view(&self, view: &View, board: &Board) -> Groups {
        let mut groups = Groups::default();
        for (group, table) in self.tables.groups.iter().enumerate() {
            let tiles = board
                .tiles()
                .iter()
                .enumerate()
                .filter(|&(_, &tile)| tile != BLANK && view.group(tile) == group);
            let placement =
                Placement::of(tiles.map(|(cell, &tile)| (view.cell(cell), view.home(tile))));
            groups = groups.with(
                group,
                placement,
                self.tables.distance(table, placement, view.cell(board.blank())),
            );
        }
        groups
    }

    #[inline(always)]
    fn slide_in_view(&self, view: &View, groups: Groups, slide: Slide) -> Groups {
        let (group, from, to) =
            (view.group(slide.tile), view.cell(slide.from), view.cell(slide.to));
        let table = &self.tables.groups[group];
        let before =
            Placement { occupied: groups.occupied.get(group), order: groups.orders.get(group) };
        let after = table.space.slid(before, from, to);
        groups.with(
            group,
            after,
            self.tables.distance_beside(table, after, from, groups.distances.get(group)),
        )
    }
}

impl Estimator for Patterns {
    type State = [Groups; 2];

    fn assess(&self, board: &Board) -> Self::State {
        let mirrored = self.mirror.as_ref().map(|mirror| self.assess_view(mirror, board));
        [self.assess_view(&self.view, board), mirrored.unwrap_or_default()]
    }

    #[inline(always)]
    fn after(
        &self,
        &[direct, mirrored]: &Self::State,
        _: &Board,
        slide: Slide,
        at_most: usize,
    ) -> Self::State {
        let direct = self.slide_in_view(&self.view, direct, slide);
        match &self.mirror {
            Some(mirror) if direct.distances.sum() <= at_most => {
                [direct, self.slide_in_view(mirror, mirrored, slide)]
            }
            _ => [direct, mirrored],
        }
    }

    #[inline(always)]
    fn moves([direct, mirrored]: &Self::State) -> usize {
        direct.distances.sum().max(mirrored.distances.sum())
    }
}
