//! The index and answer columns of a batch that has a puzzle on each line.

use crate::{
    puzzle::{Board, Size},
    reading::boards::{
        cells::Cell,
        grids,
        grids::Piece,
        line::{Line, Run},
        read_plain_board,
        shapes::Found,
    },
};

const MOST_BEFORE: usize = 3;
const MOST_AFTER: usize = 6;
/// Beside a board, a run of fewer numbers than this is answers.
const SHORTEST_BOARD: usize = 8;

/// How many cells stand before the boards and after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    before: usize,
    after: usize,
}

impl Columns {
    pub const NONE: Self = Self { before: 0, after: 0 };

    /// Those that fit half the lines or more, unless others fit as well. The first line counts most.
    pub fn of(lines: &[&Line], size: Option<Size>) -> Option<Self> {
        let fit = |columns: Self| {
            let tiles: Vec<Option<usize>> =
                lines.iter().map(|line| columns.tiles_on(line, size)).collect();
            // A row of a 4×4 may be a 2×2, so those need more than half.
            let needed = lines.len() + usize::from(tiles.contains(&Some(4)));
            let score = (
                tiles.first()?.is_some(),
                tiles.iter().flatten().sum::<usize>(),
                columns == Self::NONE,
            );
            (2 * tiles.iter().flatten().count() >= needed).then_some((score, columns))
        };
        let all = (0..=MOST_BEFORE)
            .flat_map(|before| (0..=MOST_AFTER).map(move |after| Self { before, after }));
        let mut fits: Vec<_> = all.filter_map(fit).collect();
        fits.sort_by_key(|&(score, _)| score);
        let (best, columns) = fits.pop()?;
        fits.last().is_none_or(|&(second, _)| second < best).then_some(columns)
    }

    /// Whether a line is boards with nothing beside them, whatever lines may follow.
    pub fn are_plainly_none(line: &Line, size: Option<Size>) -> bool {
        let tiles = || line.cells().filter(|cell| !cell.is_blank());
        let may_top_a_grid = line.cells().count() == 9 && tiles().is_sorted_by_key(Cell::number);
        let is_plain = |found: &Found| {
            !found.has_highest_as_blank && found.size().is_some_and(|size| size.cells() > 4)
        };
        let is_all_used = Self::NONE.tiles_on(line, size) >= Some(line.cells().count());
        is_all_used
            && !may_top_a_grid
            && boards_on(line, size).is_some_and(|boards| boards.iter().all(is_plain))
    }

    /// The line without them. Answers may be missing, where no tile could be taken for one.
    pub fn stripped(self, line: &Line, size: Option<Size>) -> Option<Line> {
        let may_lack_answers =
            line.data().any(Run::has_joined_board) || line.data().last()?.precedes_word;
        let fewest = if may_lack_answers { 0 } else { self.after };
        let mut choices =
            (fewest..=self.after).rev().filter_map(|after| Self { after, ..self }.strip(line));
        let whole =
            choices.clone().find(|line| fewest < self.after && boards_on(line, size).is_some());
        whole.or_else(|| choices.next())
    }

    /// A short cut for lines of plain numbers, which changes no reading.
    pub fn plain_board(self, text: &str, size: Option<Size>) -> Option<Board> {
        let is_separator = |c| matches!(c, ',' | ' ');
        let is_number = |text: &str| {
            (1..7).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
        };
        let mut rest = text;
        for _ in 0..self.before {
            (_, rest) = rest.split_once(is_separator).filter(|(index, _)| is_number(index))?;
        }
        for _ in 0..self.after {
            (rest, _) = rest.rsplit_once(is_separator).filter(|(_, answer)| is_number(answer))?;
        }
        read_plain_board(rest, size)
    }

    fn strip(self, line: &Line) -> Option<Line> {
        let is_long = |run: &Run| run.cells.len() >= SHORTEST_BOARD || run.has_joined_board();
        let has_long = line.data().any(is_long);
        let is_joined = line.data().any(Run::has_joined_board);
        let mut line = line.clone();
        line.runs.retain(|run| run.is_data && (is_long(run) || !has_long));
        let first = &mut line.runs.first_mut()?.cells;
        let mut others: Vec<_> = first.drain(..self.before.min(first.len())).collect();
        let last = &mut line.runs.last_mut()?.cells;
        others.extend(last.drain(last.len().checked_sub(self.after + 1)? + 1..));
        let is_board = |cell: &Cell| {
            is_joined && cell.is_like_board() && cell.joined_length() >= Some(SHORTEST_BOARD)
        };
        (!others.iter().any(|(_, cell)| is_board(cell))).then_some(line)
    }

    /// How many tiles the boards on a line have, if they are whole and are no part of a larger one.
    fn tiles_on(self, line: &Line, size: Option<Size>) -> Option<usize> {
        let boards = boards_on(&self.strip(line)?, size)?;
        let size = boards[0].size()?;
        let mut numbers: Vec<Option<usize>> = line.cells().map(Cell::number).collect();
        numbers.sort_unstable();
        let could_be_larger = self.before + self.after > 1
            && numbers.windows(2).all(|pair| pair[0] < pair[1])
            && numbers.last() < Some(&Some((size.rows() + 1).pow(2)));
        let is_doubtful =
            self != Self::NONE && boards[0].is_flat && (size.cells() == 4 || could_be_larger);
        (!is_doubtful).then_some(boards.len() * size.cells())
    }
}

/// `None` unless all its data is whole boards.
fn boards_on(line: &Line, size: Option<Size>) -> Option<Vec<Found>> {
    let whole = |piece| match piece {
        Piece::Board(found) if found.board.is_ok() => Some(found),
        _ => None,
    };
    let pieces = line.data().flat_map(|run| grids::cut(line.rows(run), size));
    pieces.map(whole).collect::<Option<Vec<Found>>>().filter(|boards| !boards.is_empty())
}
