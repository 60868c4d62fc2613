//! Some boards of one layer of a beam, reduced to what they differ in.

use ninefold::{
    Board, Size,
    internals::search::approximate::score::{
        features::{self, PLAIN_WEIGHTS, SPREAD, SYMBOLS, Symbol, Targets, WALL_SYMBOL},
        spread::Spread,
    },
};

pub const BOARDS: usize = 16;

/// Of the largest board, with a wall all round it.
const SIDE: usize = 12;

pub struct Sample {
    pub phase: usize,
    /// So many of the boards, from the first, led on. The others are their rivals.
    pub winners: usize,
    pub windows: Vec<Window>,
    pub charges: Vec<Charge>,
}

/// A window that some of the boards have, but not all.
pub struct Window {
    /// By corner, the place of its weights among the tables' lanes.
    pub lanes: [u16; 4],
    /// One bit for each board.
    boards: u16,
}

impl Window {
    #[inline(always)]
    pub fn is_on(&self, board: usize) -> bool {
        u32::from(self.boards) & (1 << board) != 0
    }
}

/// How much more of a plain weight each board is charged than the first.
pub struct Charge {
    pub weight: u16,
    pub amounts: [i8; BOARDS],
}

impl Sample {
    pub fn new(boards: &[Board; BOARDS], winners: usize, goal: &Board) -> Self {
        let size = goal.size();
        let ahead = boards.each_ref().map(|board| features::targets(board, goal));
        let behind = boards.each_ref().map(|board| features::targets(goal, board));

        Self {
            phase: features::phase(size, features::manhattan(size, &ahead[0])),
            winners,
            windows: windows(size, &ahead, 0).chain(windows(size, &behind, SYMBOLS)).collect(),
            charges: charges(goal, &ahead),
        }
    }
}

/// `first` is the place of the view's first symbol in the tables.
fn windows(size: Size, views: &[Targets; BOARDS], first: usize) -> impl Iterator<Item = Window> {
    let mut walled = [[[WALL_SYMBOL; BOARDS]; SIDE]; SIDE];
    for cell in 0..size.cells() {
        let symbols = views.each_ref().map(|view| features::symbol(size, cell, view[cell]));
        walled[cell / size.cols() + 1][cell % size.cols() + 1] = symbols;
    }
    let mut windows = Vec::new();
    for rows in walled[..size.rows() + 2].windows(2) {
        for col in 0..=size.cols() {
            let corners = [rows[0][col], rows[0][col + 1], rows[1][col], rows[1][col + 1]];
            let mut unseen = u16::MAX;
            while unseen != 0 {
                let board = unseen.trailing_zeros() as usize;
                let mut window = Window { lanes: [0; 4], boards: u16::MAX };
                for (corner, symbols) in corners.iter().enumerate() {
                    window.lanes[corner] =
                        (4 * (first + usize::from(symbols[board])) + corner) as u16;
                    window.boards &= boards_with(symbols[board], symbols);
                }
                unseen &= !window.boards;
                if window.boards != u16::MAX {
                    windows.push(window);
                }
            }
        }
    }
    windows.into_iter()
}

fn boards_with(symbol: Symbol, symbols: &[Symbol; BOARDS]) -> u16 {
    let mut boards = 0;
    for (board, &other) in symbols.iter().enumerate() {
        boards |= u16::from(other == symbol) << board;
    }
    boards
}

fn charges(goal: &Board, views: &[Targets; BOARDS]) -> Vec<Charge> {
    let size = goal.size();
    let spread = |view| Spread::of_work(size, view).measures();
    let first = &views[0];
    let first_spread = spread(first);

    let mut amounts = [[0; BOARDS]; PLAIN_WEIGHTS];
    for (board, view) in views.iter().enumerate() {
        for cell in (0..size.cells()).filter(|&cell| view[cell] != first[cell]) {
            for (home, amount) in [(view[cell], 1), (first[cell], -1)] {
                if home == features::NO_TILE {
                    amounts[features::of_blank(goal, cell)][board] += amount;
                    continue;
                }
                for weight in features::of_tile(goal, home.into(), cell) {
                    amounts[weight][board] += amount;
                }
            }
        }
        for (at, measure) in spread(view).into_iter().enumerate() {
            amounts[SPREAD + at][board] = measure as i8 - first_spread[at] as i8;
        }
    }
    let charges = (0..).zip(amounts).map(|(weight, amounts)| Charge { weight, amounts });
    charges.filter(|charge| charge.amounts != [0; BOARDS]).collect()
}
