//! Speed, as ratios to a peer in the same run. See docs/performance.md.
//!
//! `cargo bench` runs every section; `cargo bench -- NAME` runs one.

mod frames;
mod hints;

use std::time::{Duration, Instant};

use ninefold::{
    Puzzle,
    game::{Difficulty, Recipe},
    puzzle::Goal,
};

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let sections: [(&str, &dyn Fn()); 2] = [("hints", &hints::run), ("frames", &frames::run)];
    for (name, run) in sections {
        if arguments.first().is_none_or(|wanted| wanted == name) {
            println!("\n{name}");
            run();
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (std::hint::black_box(work()), started.elapsed())
}

fn median(runs: usize, mut measure: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<Duration> = (0..runs).map(|_| measure()).collect();
    times.sort();
    times[runs / 2]
}

/// Uniform deals from a fixed seed.
fn deals(size: &str, count: usize) -> Vec<Puzzle> {
    let mut dealer =
        Recipe::new(size.parse().unwrap(), &Goal::Last, Difficulty::Random).unwrap().dealer(1);
    (0..count).map(|_| dealer.deal()).collect()
}

fn every_3x3() -> Vec<Puzzle> {
    let goal = *deals("3", 1)[0].goal();
    let moves = |board: &ninefold::Board| {
        use ninefold::Direction::{Down, Left, Right, Up};
        Vec::from_iter([Up, Down, Left, Right].into_iter().filter_map(|way| board.moved(way)))
    };
    pathfinding::prelude::bfs_reach(goal, moves)
        .map(|start| Puzzle::new(start, goal).unwrap())
        .collect()
}
