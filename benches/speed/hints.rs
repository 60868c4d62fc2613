//! IDA* on the 3×3, against the `pathfinding` crate's.

use ninefold::{Algorithm, Heuristic, Options, Puzzle, solve};

use crate::{deals, every_3x3, median, timed};

pub fn run() {
    let puzzles = deals("3", 2000);
    let (expected, peer) = timed(|| puzzles.iter().map(by_pathfinding).collect::<Vec<_>>());
    println!("  pathfinding, manhattan: {peer:.1?} for {} boards", puzzles.len());
    let mut options = Options::default();
    options.algorithm = Algorithm::IdaStar;
    for heuristic in [Heuristic::Manhattan, Heuristic::LinearConflict, Heuristic::Pattern] {
        options.heuristic = heuristic;
        let length = |puzzle| solve(puzzle, &options).unwrap().moves().len();
        let (lengths, time) = timed(|| puzzles.iter().map(length).collect::<Vec<_>>());
        assert_eq!(lengths, expected);
        println!(
            "  ninefold, {heuristic}: {time:.1?}, {:.1} times as fast",
            peer.div_duration_f64(time)
        );
    }

    let mut by_work = every_3x3();
    by_work.sort_by_cached_key(|puzzle| solve(puzzle, &options).unwrap().effort().expanded);
    let time = |puzzle| median(9, || timed(|| solve(puzzle, &options)).1);
    let (slowest, puzzle) =
        by_work.iter().rev().take(50).map(|puzzle| (time(puzzle), puzzle.start())).max().unwrap();
    println!("  slowest hint of all 181,440: {slowest:.1?}, for {puzzle}");
}

fn by_pathfinding(puzzle: &Puzzle) -> usize {
    type Tiles = [u8; 9];
    let distance = |a: usize, b: usize| (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3);
    let manhattan = |tiles: &Tiles| -> usize {
        (0..9)
            .filter(|&cell| tiles[cell] != 0)
            .map(|cell| distance(cell, usize::from(tiles[cell]) - 1))
            .sum()
    };
    let successors = |&tiles: &Tiles| {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        (0..9).filter(move |&cell| distance(cell, blank) == 1).map(move |cell| {
            let mut next = tiles;
            next.swap(cell, blank);
            (next, 1)
        })
    };
    let start: Tiles = puzzle.start().tiles().try_into().unwrap();
    pathfinding::prelude::idastar(&start, successors, manhattan, |tiles| {
        tiles == puzzle.goal().tiles()
    })
    .unwrap()
    .1
}
