//! The board: where each tile is, and what a move does to that.

use std::{fmt, hint::select_unpredictable};

use super::{BLANK, Cell, Direction, Fault, InputError, Size, Tile};

/// An arrangement of the tiles, each exactly once, with 0 for the blank.
///
/// It displays as `1 2 3/4 5 6/7 8 0`, and parses from that and the other forms people write.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    size: Size,
    blank: u8,
    tiles: [Tile; Size::MAX_CELLS],
}

/// A move that would take the blank off the board. Its message counts the moves from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalMove {
    /// Its place among the moves, from 0.
    pub index: usize,
    /// The way that the blank would go.
    pub direction: Direction,
}

impl Board {
    /// Lays out `tiles` row by row. They must be the numbers from 0 up, each once.
    #[inline]
    pub fn new(size: Size, tiles: &[u8]) -> Result<Self, InputError> {
        if tiles.len() != size.cells() {
            return Err(Fault::TileCount { size, found: tiles.len() }.into());
        }
        let mut board = Self { size, blank: 0, tiles: [BLANK; Size::MAX_CELLS] };
        let mut seen = [false; Size::MAX_CELLS];
        for (cell, &tile) in tiles.iter().enumerate() {
            if usize::from(tile) >= size.cells() {
                let tile = tile.to_string().as_str().into();
                return Err(Fault::NoSuchTile { tile, size }.at(size, cell));
            }
            if std::mem::replace(&mut seen[usize::from(tile)], true) {
                let missing = (0..).find(|tile| !tiles.contains(tile)).unwrap_or(BLANK);
                return Err(Fault::Twice { tile, missing }.at(size, cell));
            }
            board.tiles[cell] = tile;
            board.blank = select_unpredictable(tile == BLANK, cell as u8, board.blank);
        }
        Ok(board)
    }

    /// For callers whose tiles are a permutation by construction.
    #[inline]
    pub(crate) fn from_fn(size: Size, mut tile_at: impl FnMut(Cell) -> Tile) -> Self {
        let mut board = Self { size, blank: 0, tiles: [BLANK; Size::MAX_CELLS] };
        for cell in 0..size.cells() {
            board.tiles[cell] = tile_at(cell);
            if board.tiles[cell] == BLANK {
                board.blank = cell as u8;
            }
        }
        board
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles in reading order.
    #[inline]
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.size.cells()]
    }

    /// The board after one move, or `None` if the blank would leave it.
    #[inline]
    pub fn moved(&self, direction: Direction) -> Option<Self> {
        let mut next = *self;
        next.slide_from(self.size.neighbour(self.blank(), direction)?);
        Some(next)
    }

    /// The board after all the moves, or the first of them that would take the blank off it.
    ///
    /// ```
    /// use ninefold::{Board, Direction, read_moves};
    ///
    /// let board: Board = "1 2 3/4 5 6/0 7 8".parse()?;
    /// assert_eq!(board.apply(&read_moves("rr")?)?.to_string(), "1 2 3/4 5 6/7 8 0");
    ///
    /// let illegal = board.apply(&read_moves("rrd")?).unwrap_err();
    /// assert_eq!((illegal.index, illegal.direction), (2, Direction::Down));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&self, moves: &[Direction]) -> Result<Self, IllegalMove> {
        let mut board = *self;
        for (index, &direction) in moves.iter().enumerate() {
            board = board.moved(direction).ok_or(IllegalMove { index, direction })?;
        }
        Ok(board)
    }

    /// The blank's place in [`Board::tiles`].
    pub fn blank(&self) -> usize {
        self.blank.into()
    }

    #[inline]
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    pub(crate) fn cell_of(&self, tile: Tile) -> Cell {
        self.tiles().iter().position(|&other| other == tile).expect("a board has every tile")
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles().chunks(self.size.cols())
    }

    /// Where each tile is, indexed by tile.
    pub(crate) fn cells_by_tile(&self) -> [u8; Size::MAX_CELLS] {
        let mut cells = [0; Size::MAX_CELLS];
        for (cell, &tile) in self.tiles().iter().enumerate() {
            cells[usize::from(tile)] = cell as u8;
        }
        cells
    }

    /// Slides the tile on `cell`, which must be next to the blank, into the blank.
    #[inline]
    pub(crate) fn slide_from(&mut self, cell: Cell) {
        self.tiles[self.blank()] = std::mem::replace(&mut self.tiles[cell], BLANK);
        self.blank = cell as u8;
    }

    /// Each legal move with the board that it leads to, in the order of [`Direction::ALL`].
    pub fn successors(&self) -> impl Iterator<Item = (Direction, Self)> {
        Direction::ALL.into_iter().filter_map(|way| Some((way, self.moved(way)?)))
    }

    /// The tile that a move slides.
    pub(crate) fn tile_moved_by(&self, direction: Direction) -> Option<Tile> {
        self.size.neighbour(self.blank(), direction).map(|cell| self.tile(cell))
    }

    /// The tile that each move slides.
    pub(crate) fn tiles_slid(&self, moves: &[Direction]) -> Vec<Tile> {
        let mut board = *self;
        let mut tiles = Vec::with_capacity(moves.len());
        for &direction in moves {
            let Some(cell) = self.size.neighbour(board.blank(), direction) else { break };
            tiles.push(board.tile(cell));
            board.slide_from(cell);
        }
        tiles
    }

    /// The moves that take the blank straight to `cell`: none unless it is in the same row or column.
    pub(crate) fn run_to(&self, cell: Cell) -> Vec<Direction> {
        let run = |direction| {
            let mut cells =
                std::iter::successors(Some(self.blank()), |&at| self.size.neighbour(at, direction));
            Some(vec![direction; cells.position(|at| at == cell)?])
        };
        Direction::ALL.into_iter().find_map(run).unwrap_or_default()
    }

    /// The last board of [`Board::along`].
    pub(crate) fn after(self, moves: &[Direction]) -> Self {
        self.along(moves).last().unwrap_or(self)
    }

    /// This board and each one after it, as far as the moves are legal.
    pub(crate) fn along(self, moves: &[Direction]) -> impl Iterator<Item = Self> {
        let mut moves = moves.iter();
        std::iter::successors(Some(self), move |board| board.moved(*moves.next()?))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            let separator = match self.size.row_col(cell) {
                (0, 0) => "",
                (_, 0) => "/",
                _ => " ",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
