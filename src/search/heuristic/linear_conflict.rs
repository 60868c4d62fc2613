use super::{Cause, Estimator, Manhattan, Slide, Term, Terms};
use crate::puzzle::{BLANK, Board, Cell, Size, Tile};

/// Manhattan distance, plus two moves for each tile that must leave its home row or column.
///
/// Tiles in their home line cannot pass one another while they stay in it, so those that stay must
/// be in order already, and the rest must step out and back. Counting pairs out of order instead
/// would overestimate: in `3 1 2` two pairs are, yet only the 3 need step aside.
#[derive(Clone, Debug)]
pub struct LinearConflict {
    pub(crate) goal: Board,
    manhattan: Manhattan,
    /// The rows, then the columns.
    lines: Vec<HomeLine>,
    /// By tile, its home row's and column's place in `lines`.
    home_lines: [[u8; 2]; Size::MAX_CELLS],
}

#[derive(Clone, Debug)]
struct HomeLine {
    cells: Vec<Cell>,
    /// By tile, one bit for its home's place along the line, or none if its home is elsewhere.
    places: [u16; 1 << Tile::BITS],
}

impl HomeLine {
    fn new(goal: &Board, cells: Vec<Cell>) -> Self {
        let mut places = [0; 1 << Tile::BITS];
        for (place, &cell) in cells.iter().enumerate() {
            places[usize::from(goal.tile(cell))] = 1 << place;
        }
        places[usize::from(BLANK)] = 0;
        Self { cells, places }
    }

    fn place(&self, tile: Tile) -> u16 {
        self.places[usize::from(tile)]
    }

    fn must_leave(&self, board: &Board) -> usize {
        let mut piles = Piles::default();
        for &cell in &self.cells {
            piles.add(self.place(board.tile(cell)));
        }
        piles.covered
    }
}

/// Counts the tiles outside a longest increasing subsequence, by patience sorting: a tile either
/// starts a pile or covers the lowest greater one, and the subsequence has one tile a pile.
#[derive(Default)]
struct Piles {
    tops: u16,
    covered: usize,
}

impl Piles {
    fn add(&mut self, place: u16) {
        let greater = self.tops & place.wrapping_neg();
        self.covered += usize::from(greater != 0);
        self.tops ^= place | (greater & greater.wrapping_neg());
    }
}

impl LinearConflict {
    /// The estimate toward this goal.
    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        let row =
            |row| HomeLine::new(goal, (0..size.cols()).map(|col| size.cell(row, col)).collect());
        let col =
            |col| HomeLine::new(goal, (0..size.rows()).map(|row| size.cell(row, col)).collect());
        let mut home_lines = [[0; 2]; Size::MAX_CELLS];
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            let (row, col) = size.row_col(cell);
            home_lines[usize::from(tile)] = [row as u8, (size.rows() + col) as u8];
        }
        let lines = (0..size.rows()).map(row).chain((0..size.cols()).map(col)).collect();
        Self { goal: *goal, manhattan: Manhattan::new(goal), lines, home_lines }
    }
}

impl Estimator for LinearConflict {
    type State = usize;

    fn assess(&self, board: &Board) -> usize {
        self.manhattan.assess(board)
            + 2 * self.lines.iter().map(|line| line.must_leave(board)).sum::<usize>()
    }

    #[inline(always)]
    fn after(&self, sum: &usize, board: &Board, slide: Slide) -> usize {
        let sum = self.manhattan.after(sum, board, slide);
        // Only the tile's home line across the move can change, as the tile enters or leaves it.
        let axis = usize::from(!slide.is_vertical);
        let line = &self.lines[usize::from(self.home_lines[usize::from(slide.tile)][axis])];
        let place = line.place(slide.tile);
        let mut before = Piles::default();
        let mut after = Piles::default();
        for &cell in &line.cells {
            let old = line.place(board.tile(cell));
            before.add(old);
            after.add(old ^ (place * u16::from((cell == slide.from) | (cell == slide.to))));
        }
        sum + 2 * after.covered - 2 * before.covered
    }

    fn moves(&sum: &usize) -> usize {
        sum
    }
}

impl Terms for LinearConflict {
    fn terms(&self, board: &Board) -> Vec<Term> {
        let conflicts = self.lines.iter().map(|line| {
            let tiles = line.cells.iter().map(|&cell| board.tile(cell));
            let cause = Cause::Conflict(tiles.filter(|&tile| line.place(tile) != 0).collect());
            Term { cause, moves: 2.0 * line.must_leave(board) as f64 }
        });
        let conflicts = conflicts.filter(|term| term.moves > 0.0);
        self.manhattan.terms(board).into_iter().chain(conflicts).collect()
    }
}
