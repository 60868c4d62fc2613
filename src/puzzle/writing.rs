//! Writing moves and boards.

use crate::puzzle::{BLANK, Board, Direction, Goal, Puzzle};

/// The greatest count that a letter is read with, and the longest run that any board has room for.
const LONGEST_RUN: usize = 9;

/// Writes moves as lower-case letters that name the way the blank goes, as textbooks do.
///
/// ```
/// use ninefold::{Direction::{Down, Left, Right}, blank_letters};
///
/// assert_eq!(blank_letters(&[Right, Right, Down, Left]), "rrdl");
/// ```
pub fn blank_letters(moves: &[Direction]) -> String {
    let letters = moves.iter().map(|direction| direction.letter() as u8).collect();
    String::from_utf8(letters).expect("the letters are ASCII")
}

/// Writes moves as upper-case letters that name the way the tile goes, with a count for each run,
/// as speed-solvers do.
///
/// ```
/// use ninefold::{Direction::{Down, Left, Right}, tile_letters};
///
/// assert_eq!(tile_letters(&[Right, Right, Down, Left]), "L2UR");
/// ```
pub fn tile_letters(moves: &[Direction]) -> String {
    let mut letters = String::new();
    for run in moves.chunk_by(PartialEq::eq).flat_map(|run| run.chunks(LONGEST_RUN)) {
        letters.push(run[0].opposite().letter().to_ascii_uppercase());
        if run.len() > 1 {
            letters += &run.len().to_string();
        }
    }
    letters
}

/// A start on one line, with its goal unless that is the one that a reader assumes.
pub fn puzzle_line(puzzle: &Puzzle) -> String {
    if *puzzle.goal() == Goal::Last.board(puzzle.size()) {
        puzzle.start().to_string()
    } else {
        puzzle.to_string()
    }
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
