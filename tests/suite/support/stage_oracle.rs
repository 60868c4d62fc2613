//! Stages and their par written again, plainly, sharing no code with the product.

use std::collections::HashSet;

use ninefold::Board;
use rand::{RngExt, seq::IndexedRandom};

use super::{Rng, oracle::step};

#[derive(Debug)]
pub struct Stage {
    pub start: Vec<u8>,
    pub tiles: Vec<u8>,
    pub kept: Vec<u8>,
    pub length: usize,
}

/// Breadth first, with every tile that does not matter given one name.
pub fn par(start: &[u8], goal: &Board, tiles: &[u8], kept: &[u8]) -> Option<usize> {
    let matters = |tile: &u8| *tile == 0 || tiles.contains(tile) || kept.contains(tile);
    let start = Vec::from_iter(start.iter().map(|tile| if matters(tile) { *tile } else { 255 }));
    let are_home = |board: &[u8], tiles: &[u8]| {
        board.iter().zip(goal.tiles()).all(|(tile, own)| tile == own || !tiles.contains(own))
    };
    let mut seen = HashSet::from([start.clone()]);
    let mut layer = vec![start];
    let mut depth = 0;
    while !layer.is_empty() {
        if layer.iter().any(|board| are_home(board, tiles)) {
            return Some(depth);
        }
        let moved = |board: Vec<u8>| {
            "udlr".chars().filter_map(move |way| step(&board, goal.size().cols(), way))
        };
        let next = layer.into_iter().flat_map(moved);
        layer = next.filter(|board| are_home(board, kept) && seen.insert(board.clone())).collect();
        depth += 1;
    }
    None
}

pub fn boards(start: &Board, letters: &str) -> Vec<Vec<u8>> {
    let mut boards = vec![start.tiles().to_vec()];
    for letter in letters.chars() {
        boards.push(step(boards.last().unwrap(), start.size().cols(), letter).unwrap());
    }
    boards
}

/// Of a route that solves the board.
pub fn stages(start: &Board, goal: &Board, letters: &str) -> Vec<Stage> {
    let boards = boards(start, letters);
    let cols = goal.size().cols();
    let still_from = |cells: &[usize]| {
        let is_off = |board: &Vec<u8>| cells.iter().any(|&cell| board[cell] != goal.tiles()[cell]);
        boards.iter().rposition(is_off).map_or(0, |last| last + 1)
    };
    let mut rest = Vec::from_iter(0..goal.size().cells());
    let mut stages: Vec<Stage> = Vec::new();
    let mut at = 0;
    while !rest.is_empty() {
        let mut lines = Vec::new();
        for line_of in [&(|cell| cell / cols) as &dyn Fn(usize) -> usize, &|cell| cell % cols] {
            let ends = [line_of(rest[0]), line_of(rest[rest.len() - 1])];
            for end in ends.into_iter().filter(|_| ends[1] - ends[0] >= 2) {
                lines.push(Vec::from_iter(
                    rest.iter().copied().filter(|&cell| line_of(cell) == end),
                ));
            }
        }
        lines.retain(|line| !line.contains(&goal.blank()));
        lines.sort_by_key(|line| still_from(line));
        let cells = if rest.len() <= 6 { rest.clone() } else { lines.remove(0) };
        let end = still_from(&cells).max(at);
        let tiles =
            cells.iter().map(|&cell| goal.tiles()[cell]).filter(|&tile| tile != 0).collect();
        let kept = stages.iter().flat_map(|stage| stage.tiles.clone()).collect();
        stages.push(Stage { start: boards[at].clone(), tiles, kept, length: end - at });
        rest.retain(|cell| !cells.contains(cell));
        at = end;
    }
    stages
}

/// A start, and a solve of it that takes rows and columns in a random order: a scramble in ever
/// larger rectangles, backwards.
pub fn staged_game(goal: &Board, moves_a_stage: usize, rng: &mut Rng) -> (Board, String) {
    let size = goal.size();
    let mut ends = [[goal.blank() / size.cols(); 2], [goal.blank() % size.cols(); 2]];
    let mut tiles = goal.tiles().to_vec();
    let mut back = Vec::new();
    while ends != [[0, size.rows() - 1], [0, size.cols() - 1]] {
        let axis = rng.random_range(0..2);
        let [first, last] = ends[axis];
        let grown = match rng.random_bool(0.5) {
            true => [first.saturating_sub(1), last],
            false => [first, (last + 1).min([size.rows(), size.cols()][axis] - 1)],
        };
        if std::mem::replace(&mut ends[axis], grown) == grown {
            continue;
        }
        for _ in 0..moves_a_stage {
            let &(way, undo) =
                [('u', 'd'), ('d', 'u'), ('l', 'r'), ('r', 'l')].choose(rng).unwrap();
            let Some(next) = step(&tiles, size.cols(), way) else { continue };
            let blank = next.iter().position(|&tile| tile == 0).unwrap();
            let place = [blank / size.cols(), blank % size.cols()];
            let is_inside =
                (0..2).all(|axis| (ends[axis][0]..=ends[axis][1]).contains(&place[axis]));
            if is_inside && (back.last() != Some(&way) || rng.random_bool(0.1)) {
                tiles = next;
                back.push(undo);
            }
        }
    }
    (Board::new(size, &tiles).unwrap(), back.into_iter().rev().collect())
}
