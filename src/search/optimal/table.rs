//! The exact distance and a shortest route of every board of a small size.

use std::sync::OnceLock;

use super::tree::{Layout, Stride, Tree};
use crate::{
    puzzle::{BLANK, Board, Size, Tile},
    search::{Route, rank::unrank},
};

/// Distances and routes toward one goal.
///
/// Renaming the tiles changes no distance, so all goals with the blank on one cell share a tree:
/// that of the goal whose tiles are in order.
pub struct DistanceTable {
    tree: &'static Tree,
    /// Each tile's name in the tree.
    names: [Tile; DistanceTable::MAX_CELLS],
}

impl DistanceTable {
    pub const MAX_CELLS: usize = 10;

    /// Builds the tree on first use: in milliseconds for 9 cells, ten times that for 10.
    pub fn toward(goal: &Board) -> Self {
        const N: usize = DistanceTable::MAX_CELLS;
        static TREES: [[[OnceLock<Tree>; N]; 4]; 4] =
            [const { [const { [const { OnceLock::new() }; N] }; 4] }; 4];
        let size = goal.size();
        let mut names = [BLANK; N];
        for (name, &tile) in (1..).zip(goal.tiles().iter().filter(|&&tile| tile != BLANK)) {
            names[usize::from(tile)] = name;
        }
        let ordered = || Board::from_fn(size, |cell| names[usize::from(goal.tile(cell))]);
        let tree = TREES[size.rows() - 2][size.cols() - 2][goal.blank()]
            .get_or_init(|| Tree::grow(&ordered()));
        Self { tree, names }
    }

    /// For a board that has a route.
    pub fn distance(&self, board: &Board) -> usize {
        self.tree.distances[self.renamed(board).rank(board.size().cells())].into()
    }

    /// A shortest route from a board that has one.
    pub fn route(&self, board: &Board) -> Route {
        self.route_by(self.tree.strides[self.place(board)], board)
    }

    /// The same for many boards, whose waits for memory overlap. The route of a board that has none
    /// means nothing.
    pub fn routes(self, boards: Vec<&Board>) -> impl Iterator<Item = Route> {
        let places: Vec<_> = boards.iter().map(|board| self.place(board)).collect();
        let strides: Vec<_> = places.iter().map(|&place| self.tree.strides[place]).collect();
        strides.into_iter().zip(boards).map(move |(stride, board)| self.route_by(stride, board))
    }

    fn route_by(&self, first: Stride, board: &Board) -> Route {
        let mut route = Route::from_iter(first.directions());
        if first.is_full() {
            route.extend(self.route(&board.after(&route)));
        }
        route
    }

    #[inline]
    fn place(&self, board: &Board) -> usize {
        // With its count a constant, the 3×3's ranking is unrolled.
        match board.size().cells() {
            9 => self.renamed(board).place(9),
            cells => self.renamed(board).place(cells),
        }
    }

    #[inline]
    fn renamed(&self, board: &Board) -> Layout {
        Layout::new(board.tiles().iter().map(|&tile| self.names[usize::from(tile)]))
    }

    pub fn farthest(&self) -> usize {
        self.tree.layers.len() - 1
    }

    /// How many boards are `nearest` to `farthest` moves out.
    pub fn count(&self, nearest: usize, farthest: usize) -> usize {
        self.tree.layers[nearest..=farthest].iter().sum()
    }

    /// One of the boards `nearest` to `farthest` moves out, which `pick` chooses from their count.
    ///
    /// They are counted in dictionary order, so that a seed's deal does not depend on the tree.
    pub fn pick(
        &self,
        size: Size,
        nearest: usize,
        farthest: usize,
        pick: impl FnOnce(usize) -> usize,
    ) -> Board {
        let count = self.count(nearest, farthest);
        let wanted = nearest as u8..=farthest as u8;
        let distances = self.tree.distances.iter().enumerate();
        let mut ranks = distances.filter(|(_, distance)| wanted.contains(distance));
        let (rank, _) = ranks.nth(pick(count)).expect("the pick is below the count");
        let renamed = unrank(rank, size.cells());
        let tile_named =
            |name| self.names.iter().position(|&known| known == name).unwrap_or(0) as Tile;
        Board::from_fn(size, |cell| tile_named(renamed[cell]))
    }
}
