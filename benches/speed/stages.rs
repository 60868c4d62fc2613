//! Reviewing a game's stages, and dealing drills, each in a new process.

use std::{fs, time::Duration};

use ninefold::{
    Puzzle,
    internals::{
        game::{Attempt, GameId, Record},
        search::human_route,
        store::{Folders, records},
    },
};

use crate::{
    deals,
    process::{self, in_mib, median_of},
};

const GAMES: usize = 20;
const DRILLS: u32 = 100;

pub fn run() {
    for size in ["3", "4", "5"] {
        let home = tempfile::tempdir().unwrap();
        let data = home.path().join("data");
        let folders = Folders { config: data.clone(), cache: data.clone(), data };
        for (id, puzzle) in (0..).zip(deals(size, GAMES)) {
            records::append_once(&folders, GameId(id), &by_the_method(puzzle)).unwrap();
        }
        let input = home.path().join("input");
        fs::write(&input, "").unwrap();
        let measure = |arguments: &str| {
            median_of(|| Some(process::ninefold(home.path(), arguments, &input))).unwrap()
        };
        // The first run builds any tables.
        process::ninefold(home.path(), "replay --game 1 --format json", &input);
        let reading = measure("stats --format csv").cpu;
        let review = measure("replay --game 1 --format json");
        let first = measure("train --format json --seed 1");
        let many = measure(&format!("train --format json --seed 1 --count {DRILLS}"));
        let ratio = |time: Duration| time.div_duration_f64(reading);
        println!("  {size}×{size}, after {GAMES} games; printing them takes {reading:.1?}");
        println!(
            "    stages of one: {:.1?} ({:.0}×), {}",
            review.cpu,
            ratio(review.cpu),
            in_mib(review.peak)
        );
        println!(
            "    first drill:   {:.1?} ({:.0}×), {}",
            first.cpu,
            ratio(first.cpu),
            in_mib(first.peak)
        );
        println!(
            "    each later:    {:.1?}, {}",
            many.cpu.saturating_sub(first.cpu) / (DRILLS - 1),
            in_mib(many.peak)
        );
    }
}

fn by_the_method(puzzle: Puzzle) -> Record {
    let attempt = Attempt::of_route(puzzle, &human_route(&puzzle));
    Record { attempt, finished: jiff::Timestamp::UNIX_EPOCH, par: None }
}
