//! What the commands print for people.

use super::{Language, counted};
use crate::puzzle::{Direction, Size, Tile};

impl Language {
    /// The way that a tile goes.
    pub fn way(self, direction: Direction) -> &'static str {
        match direction {
            Direction::Up => self.way_up(),
            Direction::Down => self.way_down(),
            Direction::Left => self.way_left(),
            Direction::Right => self.way_right(),
        }
    }
}

sentences! {
    way_up {
        En: "up";
    }
    way_down {
        En: "down";
    }
    way_left {
        En: "left";
    }
    way_right {
        En: "right";
    }
    start_and_goal(start: &str, goal: &str) {
        En: "Start:  {start}\nGoal:   {goal}";
    }
    length_line(length: &str) {
        En: "Length: {length}";
    }
    proven_length(moves: usize) {
        En: "{}, proven shortest", counted(moves, "move");
    }
    unproven_length(moves: usize, least: usize) {
        En: "at most {}, not proven shortest; no route has fewer than {least}", counted(moves, "move");
    }
    moves_line(letters: &str, convention: &str) {
        En: "Moves:  {letters} ({convention})";
    }
    blank_convention {
        En: "u d l r: the way the blank goes";
    }
    tile_convention {
        En: "U D L R: the way the tile goes";
    }
    tiles_line(tiles: &str) {
        En: "Tiles:  {tiles}";
    }
    none {
        En: "none";
    }
    search_line(method: &str, expanded: u64, time: &str) {
        En: "Search: {method}, {} expanded in {time}", counted(expanded as usize, "board");
    }
    first_step {
        En: "Step 0: the start";
    }
    later_step(number: usize, tile: Tile, way: &str, letter: &str) {
        En: "Step {number}: slide {tile} {way} ({letter})";
    }
    limit_reached {
        En: "Limit reached";
    }
    error_line(message: &str) {
        En: "Error: {message}";
    }
    about_the_bars {
        En: "Bars are on a log scale. Tables are made beforehand, and not counted.";
    }

    type_a_board(end_key: &str) {
        En: "Type a board such as 1 2 3/4 5 6/7 0 8, and a goal if you like; end with {end_key}.";
    }
    type_boards(end_key: &str) {
        En: "Type one board a line; end with {end_key}.";
    }
    file_not_read {
        En: "--file is not read when a board is given";
    }
    use_file_flag(name: &str) {
        En: "to read a file, use --file {name}";
    }
    too_long_for_one {
        En: "the input is longer than 1 MiB; for many boards, use --batch";
    }
    line_too_long {
        En: "it is longer than 64 KiB";
    }
    cannot_read(source: &str) {
        En: "cannot read {source}";
    }
    standard_input {
        En: "standard input";
    }
    takes_no_heuristic(algorithm: &str) {
        En: "{algorithm} takes no heuristic; --heuristic is for astar and idastar";
    }
    not_a_time_limit {
        En: "give a number of seconds above 0, or none";
    }
    needs_a_terminal {
        En: "the game needs a terminal; from a script or a pipe, use `ninefold solve`";
    }

    dealing {
        En: "dealing…";
    }
    running(method: &str) {
        En: "running {method}";
    }
    building_tables_once(size: Size, percent: u8) {
        En: "building the {size} tables, once: {percent}%";
    }
    lines_done(done: &str, total: &str, left: &str) {
        En: "{done}/{total} lines, {left} left";
    }
    lines_so_far(done: &str, elapsed: &str) {
        En: "{done} lines in {elapsed}";
    }
}
