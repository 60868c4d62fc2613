//! The rules written again, plainly, sharing no code with the product.

use std::{
    collections::{HashMap, VecDeque},
    sync::LazyLock,
};

use ninefold::{Board, Direction, Puzzle};
use rand::seq::IndexedRandom;

pub type Distances = HashMap<Vec<u8>, usize>;

pub static CLASSIC: LazyLock<Distances> =
    LazyLock::new(|| distances(&"123456780".parse().unwrap(), usize::MAX));

pub fn step(tiles: &[u8], cols: usize, letter: char) -> Option<Vec<u8>> {
    let blank = tiles.iter().position(|&tile| tile == 0)?;
    let other = match letter {
        'u' if blank >= cols => blank - cols,
        'd' if blank + cols < tiles.len() => blank + cols,
        'l' if blank % cols != 0 => blank - 1,
        'r' if blank % cols != cols - 1 => blank + 1,
        _ => return None,
    };
    let mut next = tiles.to_vec();
    next.swap(blank, other);
    Some(next)
}

/// The distance of every board within `radius` of the goal.
pub fn distances(goal: &Board, radius: usize) -> Distances {
    let mut found = Distances::from([(goal.tiles().to_vec(), 0)]);
    let mut queue = VecDeque::from([(goal.tiles().to_vec(), 0)]);
    while let Some((tiles, distance)) = queue.pop_front().filter(|(_, distance)| *distance < radius)
    {
        for next in "udlr".chars().filter_map(|letter| step(&tiles, goal.size().cols(), letter)) {
            if !found.contains_key(&next) {
                found.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}

/// Some of the boards, the same ones on every run.
pub fn sample(
    distances: &Distances,
    goal: &Board,
    count: usize,
    rng: &mut super::Rng,
) -> Vec<(Puzzle, usize)> {
    let mut all: Vec<_> = distances.iter().collect();
    all.sort();
    let puzzle = |tiles| Puzzle::new(Board::new(goal.size(), tiles).unwrap(), *goal).unwrap();
    all.sample(rng, count).map(|&(tiles, &distance)| (puzzle(tiles), distance)).collect()
}

pub fn walk(from: &Board, steps: usize, rng: &mut super::Rng) -> Board {
    let (mut earlier, mut tiles) = (Vec::new(), from.tiles().to_vec());
    for _ in 0..steps {
        let moved = "udlr".chars().filter_map(|letter| step(&tiles, from.size().cols(), letter));
        let onward: Vec<_> = moved.filter(|next| *next != earlier).collect();
        earlier = std::mem::replace(&mut tiles, onward.choose(rng).unwrap().clone());
    }
    Board::new(from.size(), &tiles).unwrap()
}

pub fn reaches_goal(puzzle: &Puzzle, moves: &[Direction]) -> bool {
    let cols = puzzle.size().cols();
    let end = moves
        .iter()
        .try_fold(puzzle.start().tiles().to_vec(), |tiles, way| step(&tiles, cols, way.letter()));
    end.as_deref() == Some(puzzle.goal().tiles())
}

/// The distance of a 4×4 from the usual goal, by deepening a search under the Manhattan distance.
pub fn fifteen_distance(tiles: &[u8]) -> usize {
    fn steps(tile: u8, cell: usize) -> usize {
        let home = usize::from(tile) - 1;
        (cell / 4).abs_diff(home / 4) + (cell % 4).abs_diff(home % 4)
    }
    fn reaches(tiles: &mut [u8], [gap, last]: [usize; 2], estimate: usize, moves: usize) -> bool {
        if estimate == 0 || estimate > moves {
            return estimate == 0;
        }
        for cell in [gap.wrapping_sub(4), gap + 4, gap.wrapping_sub(1), gap + 1] {
            if cell >= 16 || cell == last || (cell / 4 != gap / 4 && cell % 4 != gap % 4) {
                continue;
            }
            let after = estimate + steps(tiles[cell], gap) - steps(tiles[cell], cell);
            tiles.swap(gap, cell);
            if reaches(tiles, [cell, gap], after, moves - 1) {
                return true;
            }
            tiles.swap(gap, cell);
        }
        false
    }
    let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
    let estimate = (0..16).filter(|&cell| cell != gap).map(|cell| steps(tiles[cell], cell)).sum();
    (estimate..)
        .step_by(2)
        .find(|&moves| reaches(&mut tiles.to_vec(), [gap, gap], estimate, moves))
        .unwrap()
}
