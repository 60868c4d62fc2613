//! Writing moves and boards.

use crate::puzzle::{BLANK, Board, Direction};

/// Lower-case letters that name the way the blank goes, as in textbooks: `rrdl`.
pub fn blank_letters(moves: &[Direction]) -> String {
    let letters = moves.iter().map(|direction| direction.letter() as u8).collect();
    String::from_utf8(letters).expect("the letters are ASCII")
}

/// Upper-case letters that name the way the tile goes, as speed-solvers write: `L2UR`.
pub fn tile_letters(moves: &[Direction]) -> String {
    let mut letters = String::new();
    for run in moves.chunk_by(PartialEq::eq) {
        letters.push(run[0].opposite().letter().to_ascii_uppercase());
        if run.len() > 1 {
            letters += &run.len().to_string();
        }
    }
    letters
}

/// A board as aligned rows, with a dot for the blank.
pub fn grid_lines(board: &Board) -> Vec<String> {
    let width = (board.size().cells() - 1).to_string().len();
    let cell = |&tile: &u8| match tile {
        BLANK => format!("{:>width$}", "·"),
        _ => format!("{tile:>width$}"),
    };
    board.rows().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ")).collect()
}
