//! Random puzzles in titles, labels, comments, notes and code, whole or damaged.

use ninefold::{
    Board, Goal, Puzzle,
    internals::reading::boards::{Context, read_puzzle},
};
use rand::{RngExt, seq::IndexedRandom};

use crate::support::{Rng, random_board, rng, size};

#[rustfmt::skip]
const TITLES: &[&str] = &[
    "Final exam", "Target practice", "Destiny", "Homework 2, puzzle 7", "CS 540, Fall 2013", "Sliding puzzle 8", "15 puzzle",
    "Week 3, 2026-01-05", "Problem 1.2 (10 points)", "Student ID: 20231187", "Page 1 of 2",
    "A*", "Part B", "Due 12/05/2026 at 10:30", "Start here", "Input file for lab 4", "End of term", "第 3 题", "2026",
    "## Sliding tiles", "**Exercise 4**", "==========", "Results", "Initial thoughts", "The goal of this lab",
    "/* 2 boards at most */", "import numpy as np", "Room 1230", "Seed: 1234", "Aufgabe 3b", "v1.2.3 build 77", "3. Informed search",
];
#[rustfmt::skip]
const NOTES: &[&str] = &[
    "moves: 22", "END", "0 0", "Output: 17", "Good luck!", "depth = 31", "# tried 12 times", "solve(board, 30)",
    "Answer\n14\nU R D L", "time limit 2.5 s", "22 moves", "print(solve(start))", "21", "// final answer",
];
#[rustfmt::skip]
const LABELS: &[[&str; 2]] = &[
    ["Start:\n", "Goal:\n"], ["Initial state\n", "Final state\n"], ["初始状态：\n", "目标状态：\n"], ["s: ", "g: "],
    ["# start\n", "# goal\n"], ["**Start:**\n\n", "**Goal:**\n\n"], ["start = ", "target = "], ["Puzzle:\n", "Goal:\n"],
    ["Grid start = new Grid(", "Grid solution = new Grid("], ["final int[][] startState = ", "final int[][] goalState = "],
    ["INITIAL: Tuple[int, ...] = ", "GOAL: Tuple[int, ...] = "], ["(defvar *start* '", "(defvar *goal* '"],
    ["Input:\n", "Output:\n"], ["Enter the start: ", "Enter the goal: "],
];
/// For the start and the goal, in words that the reader does not know.
#[rustfmt::skip]
const STRANGE_LABELS: &[[&str; 2]] = &[
    ["have = ", "want = "], ["Mixed up:\n", "Reach this:\n"], ["# before\n", "# after\n"], ["Anfang\n", "Ziel\n"],
    ["a: ", "b: "], ["打乱的：\n", "要拼成：\n"], ["Départ :\n", "Arrivée :\n"], ["Board 1\n", "Board 2\n"],
];
const NAMES: &[&str] =
    &["", "", "", "board = ", "exam = ", "destiny = np.array(", "Case 1:\n", "x1 <- "];
/// What opens a board, parts its cells, parts its rows and closes it.
#[rustfmt::skip]
const FORMS: &[[&str; 4]] = &[
    ["", " ", "\n", ""], ["", ",", "\r\n", ""], ["", "\t", "\n", ""], ["", " ", "/", ""], ["[[", ", ", "], [", "]]"],
    ["{{", ",", "},\n  {", "}};"], ["[", " ", "; ", "]"], ["| ", " | ", " |\n| ", " |"], ["((", " ", ") (", "))"],
    ["", " ", " # row\n", ""], ["", " ", " <br>\n", ""], ["", "", "\n", ""], ["", "", "/", ""], ["", "", "", ""],
    ["", " ", " ", ""], ["[", ", ", ", ", "]"], ["", "\n", "\n", ""],
];

#[derive(Clone, Copy, PartialEq)]
enum Damage {
    TileLost,
    TileMistyped,
    TileAdded,
    EndCutOff,
}

fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    *choices.choose(rng).unwrap()
}

fn written(
    board: &Board,
    form: [&str; 4],
    blank: &str,
    damage: Option<Damage>,
    rng: &mut Rng,
) -> String {
    let spelt = |&tile: &u8| if tile == 0 { blank.into() } else { tile.to_string() };
    let cols = board.size().cols();
    let mut rows =
        Vec::from_iter(board.tiles().chunks(cols).map(|row| Vec::from_iter(row.iter().map(spelt))));
    let row = rng.random_range(0..rows.len());
    let column = rng.random_range(0..cols);
    let other = rows[(row + 1) % rows.len()][column].clone();
    // A board's side before its tiles is a form of its own.
    let added = if other == cols.to_string() { "1".into() } else { other.clone() };
    match damage {
        Some(Damage::TileLost) => _ = rows[row].remove(column),
        Some(Damage::TileMistyped) => rows[row][column] = other,
        Some(Damage::TileAdded) => rows[row].insert(column, added),
        Some(Damage::EndCutOff) => rows.last_mut().unwrap().truncate(column.max(1)),
        None => {}
    }
    let [opening, cell, row, closing] = form;
    format!("{opening}{}{closing}", Vec::from_iter(rows.iter().map(|row| row.join(cell))).join(row))
}

/// A text, and the puzzle that it means.
fn dressed(labels: &[[&str; 2]], damage: Option<Damage>, rng: &mut Rng) -> (String, Puzzle) {
    let (rows, cols) =
        pick(&[(3, 3), (3, 3), (3, 3), (4, 4), (2, 3), (3, 2), (2, 4), (3, 4), (5, 5)], rng);
    let suits = |&[_, cell, row, _]: &[&str; 4]| {
        (cell != row || rows == cols) && (!cell.is_empty() || rows * cols < 10 && cols > 2)
        // On a line of its own, an extra number is a header or an answer.
        && (cell != "\n" || damage != Some(Damage::TileAdded))
    };
    let form = pick(&Vec::from_iter(FORMS.iter().copied().filter(suits)), rng);
    let blank = pick(&["0", "0", "0", "x", "_"], rng);
    // Near the goal, the top of a board is likeliest to be a smaller board.
    let mut start = random_board(size(rows, cols), rng);
    if rng.random_bool(0.3) {
        start = Goal::Last.board(start.size());
        for _ in 0..6 {
            start = pick(&Vec::from_iter(start.successors()), rng).1;
        }
    }
    let mut goal = Goal::Last.board(start.size());
    let mut parts = Vec::new();
    if rng.random_bool(0.5) {
        parts.push(pick(NAMES, rng).to_owned() + &written(&start, form, blank, damage, rng));
    } else {
        goal = random_board(start.size(), rng);
        let is_labelled = rng.random_bool(0.7);
        let labels = if is_labelled { pick(labels, rng) } else { [pick(NAMES, rng), ""] };
        let damaged = rng.random_range(0..2);
        for (at, board) in [start, goal].iter().enumerate() {
            let label =
                if form[1] == "\n" { labels[at].to_owned() + "\n" } else { labels[at].into() };
            parts.push(label + &written(board, form, blank, damage.filter(|_| at == damaged), rng));
        }
        if is_labelled && rng.random_bool(0.4) {
            parts.reverse();
        }
    }
    for _ in 0..rng.random_range(0..3) {
        parts.insert(0, pick(TITLES, rng).into());
    }
    if rng.random_bool(0.4) {
        parts.push(pick(NOTES, rng).into());
    }
    (parts.join(pick(&["\n", "\n\n"], rng)), Puzzle::new(start, goal).unwrap())
}

#[test]
fn nearly_every_whole_puzzle_is_read_and_none_is_misread() {
    const CASES: usize = 4000;
    let mut rng = rng(19);
    let mut refused = Vec::new();
    let mut misread = Vec::new();
    for _ in 0..CASES {
        let (text, meant) = dressed(LABELS, None, &mut rng);
        match read_puzzle(&text, &Context::default()) {
            Ok(puzzle) if puzzle == meant => {}
            Ok(puzzle) => misread.push(format!("{text:?}: {puzzle}")),
            Err(error) => refused.push(format!("{text:?}: {error}")),
        }
    }
    assert!(misread.is_empty(), "{}: {}", misread.len(), misread.join("\n"));
    assert!(
        refused.len() < CASES / 50,
        "{}: {}",
        refused.len(),
        refused[..refused.len().min(25)].join("\n")
    );
}

#[test]
fn no_damaged_puzzle_is_read_as_another() {
    use Damage::*;
    let mut rng = rng(20);
    let mut misread = Vec::new();
    for damage in [TileLost, TileMistyped, TileAdded, EndCutOff].repeat(1000) {
        let (text, meant) = dressed(LABELS, Some(damage), &mut rng);
        match read_puzzle(&text, &Context::default()) {
            Ok(puzzle) if puzzle != meant => misread.push(format!("{text:?}: {puzzle}")),
            _ => {}
        }
    }
    assert!(misread.is_empty(), "{}: {}", misread.len(), misread.join("\n"));
}

#[test]
fn labels_that_are_on_no_list_never_swap_the_boards() {
    let mut rng = rng(21);
    for _ in 0..3000 {
        let (text, meant) = dressed(STRANGE_LABELS, None, &mut rng);
        assert_eq!(read_puzzle(&text, &Context::default()).unwrap_or(meant), meant, "{text:?}");
    }
}
