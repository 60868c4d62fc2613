//! The errors in English, which is their `Display`. `text/errors.rs` has the Chinese.

use std::{error::Error, fmt};

use super::{BLANK, Fault, IllegalMove, InputError, Place, Tile, Unsolvable};

impl Error for InputError {}
impl Error for IllegalMove {}
impl Error for Unsolvable {}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.fault() {
            Fault::Within(place, error) => write!(f, "{place}: {error}"),
            Fault::NotASize(text) => {
                write!(f, "\"{text}\" is not a size: write 4, or rows by columns as 3x4")
            }
            Fault::NotAnOrder(text) => write!(
                f,
                "\"{text}\" is not an order: write u, d, l and r, once each, for the ways that the \
                 blank goes"
            ),
            Fault::NotAWeight(text) => write!(
                f,
                "\"{text}\" is not a weight: give a number from 0 to a million, such as 1.5"
            ),
            Fault::NotAMethod(text) => write!(
                f,
                "\"{text}\" is not a method: a blind search takes no heuristic, and a number after \
                 one is a weight for astar or idastar, or a whole width for beam, as in \
                 astar:manhattan:2"
            ),
            Fault::NotAName { text, names } => {
                write!(f, "\"{text}\" is not one of: {}", names.join(", "))
            }
            Fault::Sides { rows, cols } => {
                write!(f, "{rows}×{cols} is out of range: each side must be 2 to 10")
            }
            Fault::TileCount { size, found } => write!(
                f,
                "a {size} board has {} tiles counting the blank, but there are {found}",
                size.cells()
            ),
            Fault::NoSuchTile { tile, size } => {
                write!(f, "there is no tile {tile} on a {size} board")
            }
            Fault::Twice { tile, missing } => {
                write!(f, "{} appears twice, and {} is missing", name_of(*tile), name_of(*missing))
            }
            Fault::NotATile(text) => {
                write!(f, "\"{text}\" is not a tile: write numbers, with 0 for the blank")
            }
            Fault::Ragged { row, found, expected } => write!(
                f,
                "row {row} has {found} where the others have {expected} tiles; write the blank as 0"
            ),
            Fault::NoShape(tiles) => write!(
                f,
                "{tiles} tiles do not make a square: check for a missing one, or part the rows with /"
            ),
            Fault::OtherSize { found, given } => {
                write!(f, "the rows make a {found} board, where a {given} is expected")
            }
            Fault::AmbiguousSize(size) => write!(
                f,
                "the text says {size}, and may give the width or the height first: part the rows with /"
            ),
            Fault::GoalSize { goal, start } => {
                write!(f, "the goal is {goal}, but the start is {start}")
            }
            Fault::Stray(text) => write!(
                f,
                "\"{text}\" is neither the board's size nor part of a whole board: complete it, with \
                 0 for the blank, or put # before it"
            ),
            Fault::PartGrids { rows, height } => write!(
                f,
                "these {rows} rows do not part into boards of {height}: check for a lost row, and put \
                 an empty line between the boards"
            ),
            Fault::UnknownLabel(words) => write!(
                f,
                "\"{words}\" does not say which board is the goal: write start: and goal: before them"
            ),
            Fault::OtherBlank => write!(
                f,
                "only some of the boards have their highest number for the blank: check for one that \
                 is cut short, write each blank as 0, or put # before a note"
            ),
            Fault::OpenComment => write!(f, "a comment is opened and never closed"),
            Fault::TooManyNumbers(most) => {
                write!(f, "there are more than {most} numbers: give a start and at most one goal")
            }
            Fault::TooManyBoards(count) => {
                write!(f, "found {count} boards: give a start and at most one goal")
            }
            Fault::NotOneBoard(count) => write!(f, "found {count} boards where one was expected"),
            Fault::Labels => {
                write!(f, "the labels must name one start and one goal, each before its board")
            }
            Fault::GoalNotRead { line } => write!(
                f,
                "line {line} speaks of a goal, but no board is one: write its tiles after goal: and \
                 outside any comment"
            ),
            Fault::NotAMove { number, text } => write!(
                f,
                "move {number}: \"{text}\" is not a move: write u d l r for the blank or U D L R \
                 for the tile, each with a count of up to 9 if you like"
            ),
            Fault::GoalAlone => write!(
                f,
                "this board is labelled as a goal, and has no start; in a batch, give one goal \
                 for all with --goal, or one each with --pairs"
            ),
            Fault::StartAlone => write!(f, "this start has no goal after it"),
            Fault::Positions => write!(
                f,
                "this seems to list each tile's position: write the tile on each cell instead"
            ),
            Fault::ByColumns => write!(
                f,
                "this seems to give the board column by column: write it row by row instead"
            ),
            Fault::OtherColumns => write!(
                f,
                "this has other columns than the first lines: check for a lost tile, index or answer"
            ),
            Fault::NoBoardOnLine => {
                write!(f, "this is like the other lines, but has no whole board")
            }
            Fault::LikeHeader => write!(
                f,
                "this may be a board or may number the columns: delete it, or part its tiles with spaces"
            ),
            Fault::ColumnsOutOfOrder => {
                write!(f, "the header numbers the cells backward: write them in reading order")
            }
            Fault::Miscount { stated, found } => {
                write!(f, "the count says {stated}, but {found} were found: mend it or delete it")
            }
            Fault::CountIsHalf { stated, found } => write!(
                f,
                "the count says {stated}, but {found} boards follow: if each start has its goal \
                 after it, use --pairs, and otherwise delete the count"
            ),
            Fault::LineTooLong => write!(f, "it is longer than 64 KiB"),
            Fault::TwoGoals => write!(f, "the goal is given twice, and the two differ"),
            Fault::NotAGoal(text) => {
                write!(f, "\"{text}\" is not a goal: write last, first, snail or a board")
            }
            Fault::Empty => write!(f, "no board found: write one like 1 2 3/4 5 6/7 0 8"),
            Fault::TooLong => write!(f, "the input is longer than 1 MiB"),
        }
    }
}

fn name_of(tile: Tile) -> String {
    if tile == BLANK { "the blank".into() } else { tile.to_string() }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {row}"),
            Self::Line(line) => write!(f, "line {line}"),
            Self::Start => f.write_str("start"),
            Self::Goal => f.write_str("goal"),
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number = self.index + 1;
        let letter = self.direction.letter();
        write!(f, "move {number} ({letter}) is impossible: the blank would leave the board")
    }
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [start, goal] =
            self.invariants().map(|count| format!("{count} ({})", ["even", "odd"][count % 2]));
        let rows = if self.counts_rows() { ", plus rows below the blank," } else { "" };
        write!(
            f,
            "No solution: inversions (pairs of tiles out of order){rows} come to {start} in the \
             start and {goal} in the goal, and no move changes that parity. "
        )?;
        match &self.reachable()[..] {
            [] => f.write_str(
                "It reaches no named goal; swapping any two tiles would make it solvable.",
            ),
            names => write!(f, "This start can reach the goal {}.", names.join(" or ")),
        }
    }
}
