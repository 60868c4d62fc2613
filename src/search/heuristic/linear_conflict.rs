use super::{Estimator, Manhattan, Slide};
use crate::puzzle::{BLANK, Board, Cell, Size, Tile};

/// Manhattan distance, plus two moves for each tile that must leave its home row or column.
///
/// Tiles in their home line cannot pass one another while they stay in it, so those that stay must
/// be in order already, and the rest must step out and back. Counting pairs out of order instead
/// would overestimate: in `3 1 2` two pairs are, yet only the 3 need step aside.
pub struct LinearConflict {
    manhattan: Manhattan,
    rows: Vec<Line>,
    cols: Vec<Line>,
    /// By tile, its home row and column.
    homes: Vec<(usize, usize)>,
}

/// A row or a column.
struct Line {
    cells: Vec<Cell>,
    /// By tile, one bit for its home's place along the line, or none if its home is elsewhere.
    places: [u16; Size::MAX_CELLS],
}

impl Line {
    fn new(goal: &Board, cells: Vec<Cell>) -> Self {
        let mut places = [0; Size::MAX_CELLS];
        for (place, &cell) in cells.iter().enumerate() {
            places[usize::from(goal.tile(cell))] = 1 << place;
        }
        places[usize::from(BLANK)] = 0;
        Self { cells, places }
    }

    /// How many tiles are outside a longest increasing subsequence, by patience sorting: a tile
    /// either starts a pile or covers the lowest greater one, and only piles count as in order.
    fn must_leave(&self, tile_at: impl Fn(Cell) -> Tile) -> usize {
        let (mut piles, mut covered) = (0_u16, 0);
        for &cell in &self.cells {
            let place = self.places[usize::from(tile_at(cell))];
            let greater = piles & place.wrapping_neg();
            covered += usize::from(greater != 0);
            piles ^= place | (greater & greater.wrapping_neg());
        }
        covered
    }
}

impl LinearConflict {
    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        let row = |row| Line::new(goal, (0..size.cols()).map(|col| size.cell(row, col)).collect());
        let col = |col| Line::new(goal, (0..size.rows()).map(|row| size.cell(row, col)).collect());
        Self {
            manhattan: Manhattan::new(goal),
            rows: (0..size.rows()).map(row).collect(),
            cols: (0..size.cols()).map(col).collect(),
            homes: goal.cells_by_tile()[..size.cells()]
                .iter()
                .map(|&home| size.row_col(home.into()))
                .collect(),
        }
    }
}

impl Estimator for LinearConflict {
    type State = usize;

    fn assess(&self, board: &Board) -> usize {
        let lines = self.rows.iter().chain(&self.cols);
        let stepping_aside: usize =
            lines.map(|line| line.must_leave(|cell| board.tile(cell))).sum();
        self.manhattan.assess(board) + 2 * stepping_aside
    }

    fn after(&self, sum: &usize, board: &Board, slide: Slide, at_most: usize) -> Option<usize> {
        let mut sum = self.manhattan.after(sum, board, slide, usize::MAX)?;
        // Only a home line that the tile enters or leaves can change.
        let (row, col) = self.homes[usize::from(slide.tile)];
        let (line, along) = if slide.is_vertical {
            (&self.rows[row], slide.from % self.cols.len())
        } else {
            (&self.cols[col], slide.from / self.cols.len())
        };
        let crossing = line.cells[along];
        if crossing == slide.from || crossing == slide.to {
            let there = if crossing == slide.to { slide.tile } else { BLANK };
            sum +=
                2 * line.must_leave(|cell| if cell == crossing { there } else { board.tile(cell) });
            sum -= 2 * line.must_leave(|cell| board.tile(cell));
        }
        (sum <= at_most).then_some(sum)
    }

    fn moves(&sum: &usize) -> usize {
        sum
    }
}
