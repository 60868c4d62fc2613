//! The library's errors. Their `Display` is the English.

use std::{error::Error, fmt};

use super::Language::{self, En};
use crate::{
    deal::DealError,
    puzzle::{BLANK, Excerpt, Fault, InputError, Place, Size, Tile, Unsolvable},
    search::{Limit, Method, SolveError, Unsuited},
};

macro_rules! errors_in_english {
    ($($error:ty => $words:ident),+) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&En.$words(self))
            }
        }

        impl Error for $error {}
    )+};
}

errors_in_english! {
    InputError => input_error,
    Unsolvable => unsolvable,
    Limit => limit,
    SolveError => solve_error,
    DealError => deal_error
}

impl From<Unsuited> for SolveError {
    fn from(reason: Unsuited) -> Self {
        Self::Unsuited(En.unsuited(reason))
    }
}

impl Language {
    pub fn input_error(self, error: &InputError) -> String {
        match error.fault() {
            Fault::Within(place, error) => {
                self.within(&self.place(*place), &self.input_error(error))
            }
            Fault::NotASize(text) => self.not_a_size(text),
            Fault::NotAName { text, names } => self.not_a_name(text, names),
            &Fault::Sides { rows, cols } => self.sides_out_of_range(rows, cols),
            &Fault::TileCount { size, found } => self.wrong_tile_count(size, found),
            Fault::NoSuchTile { tile, size } => self.no_such_tile(tile, *size),
            &Fault::Twice { tile, missing } => self.twice(&self.tile(tile), &self.tile(missing)),
            Fault::NotATile(text) => self.not_a_tile(text),
            &Fault::Ragged { row, found, expected } => self.ragged(row, found, expected),
            &Fault::NoShape(tiles) => self.no_shape(tiles),
            &Fault::OtherSize { found, given } => self.other_size(found, given),
            Fault::AmbiguousSize(text) => self.ambiguous_size(text),
            &Fault::GoalSize { goal, start } => self.goal_size(goal, start),
            &Fault::Uneven(tiles) => self.uneven(tiles),
            &Fault::TooManyBoards(count) => self.too_many_boards(count),
            &Fault::NotOneBoard(count) => self.not_one_board(count),
            Fault::Labels => self.bad_labels().into(),
            Fault::EmptyGoal => self.empty_goal().into(),
            Fault::SideBySide => self.side_by_side().into(),
            Fault::TwoGoals => self.two_goals().into(),
            Fault::NotAGoal(text) => self.not_a_goal(text),
            Fault::Empty => self.no_board().into(),
            Fault::TooLong => self.input_too_long().into(),
        }
    }

    /// The same, with the flag that would mend it if there is one.
    pub fn input_error_with_flag(self, error: &InputError) -> String {
        let message = self.input_error(error);
        match error.cause() {
            Fault::NoShape(_) | Fault::AmbiguousSize(_) => {
                self.or_use(&message, "--size ROWSxCOLUMNS")
            }
            Fault::TooManyBoards(_) => self.or_use(&message, "--batch"),
            Fault::EmptyGoal => self.or_use(&message, "--goal"),
            _ => message,
        }
    }

    pub fn place(self, place: Place) -> String {
        match place {
            Place::Row(row) => self.row_number(row),
            Place::Line(line) => self.line_number(line),
            Place::Start => self.in_the_start().into(),
            Place::Goal => self.in_the_goal().into(),
        }
    }

    fn tile(self, tile: Tile) -> String {
        if tile == BLANK { self.the_blank().into() } else { tile.to_string() }
    }

    pub fn unsolvable(self, reason: &Unsolvable) -> String {
        let [start, goal] = reason.invariants().map(|count| {
            if count % 2 == 0 { self.even_count(count) } else { self.odd_count(count) }
        });
        let rows = if reason.counts_rows() { self.plus_rows() } else { "" };
        let names: Vec<String> = reason.reachable().map(|goal| format!("\"{goal}\"")).collect();
        let way_out = match &names[..] {
            [] => self.reaches_no_named_goal().into(),
            _ => self.reaches_goals(&names),
        };
        self.parity_differs(rows, &start, &goal, &way_out)
    }

    pub fn limit(self, limit: &Limit) -> String {
        String::from(match limit {
            Limit::Time => self.time_limit_reached(),
            Limit::Memory => self.memory_limit_reached(),
            Limit::Cancelled => self.search_cancelled(),
            Limit::Tables => self.no_room_for_tables(),
        })
    }

    fn unsuited(self, reason: Unsuited) -> String {
        match reason {
            Unsuited::Permutations { cells, most } => self.too_many_permutations(cells, most),
            Unsuited::Tables { cells, most } => self.too_large_for_tables(cells, most),
        }
    }

    /// Why a method gave no route. The error alone has English for a method that does not suit.
    pub fn failure(self, error: &SolveError, method: Method, size: Size) -> String {
        match (error, method.check_size(size)) {
            (SolveError::Unsuited(_), Err(reason)) => self.unsuited(reason),
            _ => self.solve_error(error),
        }
    }

    fn solve_error(self, error: &SolveError) -> String {
        match error {
            SolveError::Unsolvable(reason) => self.unsolvable(reason),
            SolveError::Stopped { limit: Limit::Tables, .. } => self.limit(&Limit::Tables),
            SolveError::Stopped { limit, effort } => {
                self.stopped_after(&self.limit(limit), effort.expanded)
            }
            SolveError::Unsuited(reason) => reason.clone(),
        }
    }

    pub fn deal_error(self, error: &DealError) -> String {
        match error {
            &DealError::OutOfRange { wanted, size, most } => self.cannot_deal(wanted, size, most),
            DealError::Goal(error) => self.input_error(error),
        }
    }
}

sentences! {
    within(place: &str, message: &str) {
        En: "{place}: {message}";
    }
    or_use(message: &str, flag: &str) {
        En: "{message}, or use {flag}";
    }
    row_number(row: usize) {
        En: "row {row}";
    }
    line_number(line: u64) {
        En: "line {line}";
    }
    in_the_start {
        En: "start";
    }
    in_the_goal {
        En: "goal";
    }
    the_blank {
        En: "the blank";
    }
    not_a_size(text: &Excerpt) {
        En: "\"{text}\" is not a size: write 4, or rows by columns as 3x4";
    }
    not_a_name(text: &Excerpt, names: &[&str]) {
        En: "\"{text}\" is not one of: {}", names.join(", ");
    }
    sides_out_of_range(rows: usize, cols: usize) {
        En: "{rows}×{cols} is out of range: each side must be 2 to 10";
    }
    wrong_tile_count(size: Size, found: usize) {
        En: "a {size} board has {} tiles counting the blank, but there are {found}", size.cells();
    }
    no_such_tile(tile: &Excerpt, size: Size) {
        En: "there is no tile {tile} on a {size} board";
    }
    twice(tile: &str, missing: &str) {
        En: "{tile} appears twice, and {missing} is missing";
    }
    not_a_tile(text: &Excerpt) {
        En: "\"{text}\" is not a tile: write numbers, with 0 for the blank";
    }
    ragged(row: usize, found: usize, expected: usize) {
        En: "row {row} has {found} where row 1 has {expected} tiles; write the blank as 0";
    }
    no_shape(tiles: usize) {
        En: "{tiles} tiles do not make a square: check for a missing one, or part the rows with /";
    }
    other_size(found: Size, given: Size) {
        En: "the rows make a {found} board, but the size given is {given}";
    }
    ambiguous_size(text: &Excerpt) {
        En: "{text} may give the width or the height first: leave it out and part the rows with /";
    }
    goal_size(goal: Size, start: Size) {
        En: "the goal is {goal}, but the start is {start}";
    }
    uneven(tiles: usize) {
        En: "{tiles} tiles do not divide into a start and a goal of one size";
    }
    too_many_boards(count: usize) {
        En: "found {count} boards: give a start and at most one goal";
    }
    not_one_board(count: usize) {
        En: "found {count} boards where one was expected";
    }
    bad_labels {
        En: "the labels must name one start and one goal, each before its board";
    }
    empty_goal {
        En: "a goal is announced but no board follows: write its tiles";
    }
    side_by_side {
        En: "the boards are side by side: write the goal under the start";
    }
    two_goals {
        En: "the goal is given twice, and the two differ";
    }
    not_a_goal(text: &Excerpt) {
        En: "\"{text}\" is not a goal: write last, first, snail or a board";
    }
    no_board {
        En: "no board found: write one like 1 2 3/4 5 6/7 0 8";
    }
    input_too_long {
        En: "the input is longer than 1 MiB";
    }

    parity_differs(rows: &str, start: &str, goal: &str, way_out: &str) {
        En: "No solution: inversions (pairs of tiles out of order){rows} come to {start} in the \
             start and {goal} in the goal, and no move changes that parity. {way_out}";
    }
    plus_rows {
        En: ", plus rows below the blank,";
    }
    even_count(count: usize) {
        En: "{count} (even)";
    }
    odd_count(count: usize) {
        En: "{count} (odd)";
    }
    reaches_no_named_goal {
        En: "It reaches no named goal; swapping any two tiles would make it solvable.";
    }
    reaches_goals(names: &[String]) {
        En: "This start can reach the goal {}.", names.join(" or ");
    }

    time_limit_reached {
        En: "the time limit was reached";
    }
    memory_limit_reached {
        En: "the memory limit was reached";
    }
    search_cancelled {
        En: "the search was cancelled";
    }
    no_room_for_tables {
        En: "the system had no room to build the pattern tables";
    }
    stopped_after(limit: &str, boards: u64) {
        En: "{limit} after {boards} boards";
    }
    too_many_permutations(cells: usize, most: usize) {
        En: "bfs-cantor needs a byte for each of the {cells}! permutations; it serves up to {most} cells";
    }
    too_large_for_tables(cells: usize, most: usize) {
        En: "pattern tables serve up to {most} cells, and this board has {cells}";
    }
    cannot_deal(wanted: usize, size: Size, most: usize) {
        En: "cannot deal a board exactly {wanted} moves out: on a {size} with this goal, ninefold \
             can deal 1 to {most}";
    }
}
