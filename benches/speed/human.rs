//! The human method's lengths, and what its advice costs.

use ninefold::{
    Options, Puzzle,
    internals::search::{HumanMethod, human_route},
    solve,
};

use crate::{deals, every_3x3, median, timed};

pub fn run() {
    for (name, puzzles) in [("every 3×3", every_3x3()), ("500 4×4s", deals("4", 500))] {
        let mean = |length: fn(&Puzzle) -> usize| {
            puzzles.iter().map(length).sum::<usize>() as f64 / puzzles.len() as f64
        };
        let human = mean(|puzzle| human_route(puzzle).len());
        let shortest = mean(|puzzle| solve(puzzle, &Options::default()).unwrap().moves().len());
        println!("  {name}: {human:.1} moves, against {shortest:.1} at best");
    }
    let puzzle = deals("10", 1)[0];
    let method = HumanMethod::new(puzzle.goal());
    let mut board = *puzzle.start();
    let times = human_route(&puzzle).into_iter().map(|direction| {
        board = board.moved(direction).unwrap();
        median(5, || timed(|| method.step(&board)).1)
    });
    println!("  slowest advice in a 10×10 game: {:.1?}", times.max().unwrap());
}
