//! Speed, as ratios to a peer in the same run. See docs/performance.md.
//!
//! `cargo bench` runs every section, `cargo bench -- NAME` runs one, and `cargo bench -- NAME FILE`
//! runs `fifteen`, `runs`, `routes`, `threads` or `large` on a file of boards instead of seeded
//! deals. `large` then takes the seconds for each board too.

mod batch;
mod check;
mod fifteen;
mod frames;
#[cfg(unix)]
mod game;
mod hints;
mod human;
mod large;
mod process;
mod routes;
mod runs;
mod stages;
mod threads;

use std::time::{Duration, Instant};

use ninefold::{
    Puzzle,
    internals::{
        deal::{Difficulty, Recipe},
        puzzle::Goal,
    },
};

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let file = arguments.get(1).map(String::as_str);
    let sections: &[(&str, &dyn Fn())] = &[
        ("hints", &hints::run),
        ("human", &human::run),
        ("stages", &stages::run),
        ("frames", &frames::run),
        #[cfg(unix)]
        ("game", &game::run),
        ("batch", &batch::run),
        ("check", &check::run),
        ("fifteen", &|| fifteen::against_slidy(&boards(file, "4", 100))),
        ("runs", &|| runs::run(&boards(file, "4", 100))),
        ("routes", &|| routes::run(&boards(file, "4", 20))),
        ("threads", &|| threads::run(&boards(file, "4", 100))),
        ("large", &|| match file {
            Some(_) => large::on_file(
                &boards(file, "5", 10),
                arguments.get(2).map_or(1.0, |seconds| seconds.parse().unwrap()),
            ),
            None => large::on_deals(),
        }),
    ];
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

/// A puzzle, with its shortest length if that is known.
type Known = (Puzzle, Option<usize>);

/// The file's lines of `board # shortest length`, or else deals.
fn boards(file: Option<&str>, size: &str, count: usize) -> Vec<Known> {
    let Some(file) = file else {
        return deals(size, count).into_iter().map(|puzzle| (puzzle, None)).collect();
    };
    let known = |line: &str| {
        (
            line.parse().unwrap(),
            line.split_once('#')
                .and_then(|(_, length)| length.trim_matches([' ', '<', '=']).parse().ok()),
        )
    };
    std::fs::read_to_string(file)
        .unwrap()
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(known)
        .collect()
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
