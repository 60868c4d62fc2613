//! The cells that a placing may use, and a position on them.

use std::hash::{Hash, Hasher};

use super::Placing;
use crate::puzzle::{BLANK, Board, Cell, Direction, Size, Tile};

/// A cell's place among those of a [`Floor`].
pub type Spot = u8;

/// The cells that kept tiles leave free.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Floor {
    size: Size,
    cells: Vec<Cell>,
    exits: Vec<Vec<(Direction, Spot)>>,
}

impl Floor {
    pub fn of(placing: &Placing) -> Self {
        let goal = placing.goal();
        let size = goal.size();
        let is_free = |&cell: &Cell| !placing.keep().contains(&goal.tile(cell));
        let cells: Vec<_> = (0..size.cells()).filter(is_free).collect();
        let exits_of = |&cell: &Cell| {
            size.neighbours(cell).filter_map(|(way, to)| Some((way, spot(&cells, to)?))).collect()
        };
        let exits = cells.iter().map(exits_of).collect();
        Self { size, cells, exits }
    }

    pub fn spots(&self) -> usize {
        self.cells.len()
    }

    /// `None` if there are too many tiles, or one is off the floor.
    pub fn position(&self, board: &Board, tiles: &[Tile]) -> Option<Position> {
        let spot_of = |tile| spot(&self.cells, board.cell_of(tile));
        let spots: Option<Vec<Spot>> = tiles.iter().map(|&tile| spot_of(tile)).collect();
        Position::new(spot_of(BLANK)?, &spots?)
    }

    /// Each move, with the position that it leads to.
    #[inline]
    pub fn successors(&self, from: Position) -> impl Iterator<Item = (Direction, Position)> {
        self.exits[usize::from(from.blank())].iter().map(move |&(way, to)| (way, from.moved(to)))
    }

    /// The steps between each two spots.
    pub fn distances(&self) -> Vec<Vec<usize>> {
        let from = |&a: &Cell| self.cells.iter().map(|&b| self.size.distance(a, b)).collect();
        self.cells.iter().map(from).collect()
    }
}

fn spot(cells: &[Cell], cell: Cell) -> Option<Spot> {
    cells.binary_search(&cell).ok().map(|spot| spot as Spot)
}

/// The spot of the blank, and then of each tile to place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position([Spot; 1 + Self::MOST_TILES]);

impl Position {
    const MOST_TILES: usize = 15;
    const UNUSED: Spot = Spot::MAX;

    pub fn new(blank: Spot, tiles: &[Spot]) -> Option<Self> {
        let mut spots = [Self::UNUSED; 1 + Self::MOST_TILES];
        spots[0] = blank;
        spots.get_mut(1..=tiles.len())?.copy_from_slice(tiles);
        Some(Self(spots))
    }

    pub fn blank(&self) -> Spot {
        self.0[0]
    }

    /// As many as there can be: the caller knows how many are used.
    pub fn tiles(&self) -> &[Spot] {
        &self.0[1..]
    }

    #[inline]
    fn moved(self, to: Spot) -> Self {
        let mut spots = self.0.map(|spot| if spot == to { self.blank() } else { spot });
        spots[0] = to;
        Self(spots)
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u128(u128::from_le_bytes(self.0));
    }
}
