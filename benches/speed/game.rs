//! The real game in a pseudo-terminal, and how records weigh on it.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/suite/support/pty.rs"]
mod pty;

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use ninefold::{
    Direction, Options,
    internals::{
        deal::Difficulty,
        game::{Attempt, Deal, Marks, Record, Timeline},
        store::{Folders, records},
    },
    solve,
};
use pty::Pty;

use crate::{
    deals, median,
    process::{in_mib, ninefold, peak_mib},
    timed,
};

const COUNTS: [usize; 3] = [0, 100_000, 1_000_000];

pub fn run() {
    let homes = COUNTS.map(|count| {
        let home = tempfile::tempdir().unwrap();
        write_records(home.path(), count);
        home
    });
    key_to_hint(homes[0].path());
    // The folders take turns, so that a busy moment of the machine falls on all alike.
    let rounds: Vec<_> =
        (0..51).map(|_| homes.each_ref().map(|home| first_frame(home.path()))).collect();
    for (at, (count, home)) in COUNTS.into_iter().zip(&homes).enumerate() {
        let mut times = rounds.iter().map(|round| round[at]);
        let first_frame = median(rounds.len(), || times.next().unwrap());
        let stats = ninefold(home.path(), "stats", &records::path(&Folders::under(home.path())));
        println!(
            "  {count} records: first frame in {first_frame:.1?}, stats in {:.0?} CPU",
            stats.cpu
        );
    }
    let mut game = Pty::ninefold(homes[2].path(), "");
    game.shows("quit").press("s").shows("games finished");
    println!(
        "  the game with the statistics of a million: {}",
        in_mib(peak_mib(game.pid() as u32))
    );
    move_times();
}

/// Plays a marathon at 40 keys a second, and compares the times stored with those at which keys were sent.
fn move_times() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "--seed 1 --mode marathon:10");
    game.shows("board 1 of 10");
    let routes =
        deals("3", 10).into_iter().map(|puzzle| solve(&puzzle, &Options::default()).unwrap());
    let arrow = |&way: &Direction| ['↓', '↑', '→', '←'][way as usize];
    let keys =
        String::from_iter(routes.flat_map(|route| Vec::from_iter(route.moves().iter().map(arrow))));
    let began = Instant::now();
    let sent = Vec::from_iter((0..).zip(keys.chars()).map(|(at, key)| {
        game.until("the next key", |_| {
            (began.elapsed() >= Duration::from_millis(25) * at).then_some(())
        });
        game.press(&key.to_string());
        Instant::now()
    }));
    game.shows("Solved").quit();
    let compare = |record: Record| {
        assert_eq!(record.length(), sent.len());
        let errors = record
            .attempt
            .all_times()
            .into_iter()
            .zip(&sent)
            .map(|(stored, at)| stored.unwrap().abs_diff(*at - sent[0]));
        println!(
            "  the worst error in {} moves' times: {:.1?}",
            record.length(),
            errors.max().unwrap()
        );
        Ok(())
    };
    records::Reader::default().read_on(&Folders::under(home.path()), compare).unwrap();
}

fn first_frame(home: &Path) -> Duration {
    let opened = || {
        let mut game = Pty::ninefold(home, "");
        game.shows("quit");
        game
    };
    timed(opened).1
}

/// Each move is one off the route from the hardest board, so each hint needs a new search.
fn key_to_hint(home: &Path) {
    let mut peak = None;
    let time = median(21, || {
        let mut game = Pty::ninefold(home, "play 867254301");
        game.shows("Par 31").press("H").shows("31 moves left");
        thread::sleep(Duration::from_millis(20));
        let time = timed(|| _ = game.press("→").shows("30 moves left")).1;
        peak = peak_mib(game.pid() as u32);
        time
    });
    println!("  from a key to its hint on screen: {time:.1?}, within {}", in_mib(peak));
}

fn write_records(home: &Path, count: usize) {
    let line = |(seed, puzzle)| {
        let mut timeline = Timeline::new(puzzle);
        for &direction in solve(&puzzle, &Options::default()).unwrap().moves() {
            timeline.play(direction, None);
        }
        let par = Some(timeline.moves().len());
        let deal = Deal::seeded(Difficulty::Random, seed);
        let attempt = Attempt::restored(timeline, Some(deal), Duration::ZERO, Marks::CLEAN);
        records::line_of(None, &Record { attempt, par, finished: jiff::Timestamp::now() }).unwrap()
    };
    let folders = Folders::under(home);
    fs::create_dir_all(&folders.data).unwrap();
    fs::write(records::path(&folders), (0..).zip(deals("3", count)).map(line).collect::<String>())
        .unwrap();
}
