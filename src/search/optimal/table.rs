//! The exact distance of every board of a small size, from one breadth-first search.

use std::sync::OnceLock;

use crate::puzzle::{BLANK, Board, Direction, Size, Tile};
use crate::search::{
    Route,
    rank::{factorial, rank, unrank},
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

/// Every solvable board, nearest first, each with moves that lead to a nearer one.
struct Tree {
    /// By rank, a board's place in `strides`.
    places: Vec<u32>,
    strides: Vec<Stride>,
    /// The place of the first board at each distance, and one past the last board.
    layers: Vec<u32>,
}

/// The first moves of a board's route, and the place of the board that they lead to. Taking many
/// moves at a stride makes a route two or three reads from memory rather than one a move.
#[derive(Clone, Copy)]
struct Stride {
    /// Two bits a move, the first lowest, under a leading 1.
    moves: u32,
    to: u32,
}

impl Stride {
    const NONE: Self = Self { moves: 1, to: GOAL };

    /// The stride of a board from which `direction` leads to `place`, whose stride this is.
    fn extended(self, direction: Direction, place: u32) -> Self {
        let rest = if self.moves >> 30 == 0 { self } else { Self { moves: 1, to: place } };
        Self { moves: rest.moves << 2 | direction as u32, ..rest }
    }

    fn directions(self) -> impl Iterator<Item = Direction> {
        (0..self.moves.ilog2() / 2)
            .map(move |at| Direction::ALL[(self.moves >> (2 * at) & 3) as usize])
    }
}

const UNREACHED: u32 = 0;
const GOAL: u32 = 1;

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

    /// A shortest route from a board that has one.
    pub fn route(&self, board: &Board) -> Route {
        let mut renamed = [BLANK; Self::MAX_CELLS];
        for (name, &tile) in renamed.iter_mut().zip(board.tiles()) {
            *name = self.names[usize::from(tile)];
        }
        let mut place = self.tree.places[rank(&renamed[..board.size().cells()])];
        let mut route = Route::with_capacity(self.farthest());
        while place > GOAL {
            let stride = self.tree.strides[place as usize];
            route.extend(stride.directions());
            place = stride.to;
        }
        route
    }

    pub fn farthest(&self) -> usize {
        self.tree.layers.len() - 2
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
        let wanted = self.tree.layers[nearest]..self.tree.layers[farthest + 1];
        let mut ranks =
            self.tree.places.iter().enumerate().filter(|(_, place)| wanted.contains(place));
        let (rank, _) = ranks.nth(pick(wanted.len())).expect("the pick is below the count");
        let renamed = unrank(rank, size.cells());
        let tile_named =
            |name| self.names.iter().position(|&known| known == name).unwrap_or(0) as Tile;
        Board::from_fn(size, |cell| tile_named(renamed[cell]))
    }
}

impl Tree {
    fn grow(goal: &Board) -> Self {
        let cells = goal.size().cells();
        let exits = goal.size().exits();
        let mut places = vec![UNREACHED; factorial(cells)];
        let mut strides = vec![Stride::NONE; GOAL as usize + 1];
        let mut layers = vec![GOAL];
        places[rank(goal.tiles())] = GOAL;
        let mut layer = vec![(
            std::array::from_fn::<_, { DistanceTable::MAX_CELLS }, _>(|cell| goal.tile(cell)),
            goal.blank() as u8,
        )];
        while let Some(&first) = layers.last().filter(|_| !layer.is_empty()) {
            layers.push(strides.len() as u32);
            let mut next_layer = Vec::new();
            for (place, (tiles, blank)) in (first..).zip(layer) {
                let stride = strides[place as usize];
                let back = stride.directions().next();
                for &(direction, cell) in
                    exits[usize::from(blank)].iter().filter(|(way, _)| Some(*way) != back)
                {
                    let mut next = tiles;
                    next.swap(blank.into(), cell);
                    let known = &mut places[rank(&next[..cells])];
                    if *known == UNREACHED {
                        *known = strides.len() as u32;
                        strides.push(stride.extended(direction.opposite(), place));
                        next_layer.push((next, cell as u8));
                    }
                }
            }
            layer = next_layer;
        }
        Self { places, strides, layers }
    }
}
