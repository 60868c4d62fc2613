pub mod costs;
pub mod course_book;
pub mod driver;
pub mod oracle;
#[cfg(unix)]
pub mod pty;
pub mod stage_oracle;
pub mod textbook;

use std::{path::Path, time::Duration};

use ninefold::{
    Board, Options, Puzzle, Size,
    internals::{
        deal::{Difficulty, Recipe},
        game::{Attempt, Deal, Marks, PlayedDeals, Record, SavedGame, Statistics, Timeline},
        puzzle::Goal,
        store::{Folders, Games, Reply},
        tui::Event,
    },
    solve,
};
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

pub type Rng = Xoshiro256PlusPlus;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

pub fn statistics_of(records: &[Record]) -> Statistics {
    let mut statistics = Statistics::default();
    let mut played = PlayedDeals::default();
    for record in records {
        statistics.add(record.clone(), played.is_repeat(record));
    }
    statistics
}

/// What the store sends once it has read the records.
pub fn statistics_reply(statistics: Statistics) -> Event {
    Event::Store(Reply::Statistics(Box::new(statistics)))
}

pub fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

pub fn all_sizes() -> impl Iterator<Item = Size> {
    (2..=10).flat_map(|rows| (2..=10).map(move |cols| size(rows, cols)))
}

pub fn random_board(size: Size, rng: &mut Rng) -> Board {
    let mut tiles: Vec<u8> = (0..size.cells() as u8).collect();
    tiles.shuffle(rng);
    Board::new(size, &tiles).unwrap()
}

/// A random goal, and a start that a random walk of this many steps led to.
pub fn walked_puzzle(size: Size, steps: usize, rng: &mut Rng) -> Puzzle {
    let goal = random_board(size, rng);
    Puzzle::new(oracle::walk(&goal, steps, rng), goal).unwrap()
}

/// An unassisted first try at the seed's 3×3, finished in so many seconds and with so many mistakes.
pub fn record(seed: u64, seconds: u64, mistakes: usize) -> Record {
    let puzzle =
        Recipe::new(size(3, 3), &Goal::Last, Difficulty::Random).unwrap().dealer(seed).deal();
    let best = solve(&puzzle, &Options::default()).unwrap().moves().to_vec();
    let mut timeline = Timeline::new(puzzle);
    for &direction in [best[0], best[0].opposite()].repeat(mistakes).iter().chain(&best) {
        timeline.play(direction, None).unwrap();
    }
    let (deal, time) = (Deal::seeded(Difficulty::Random, seed), Duration::from_secs(seconds));
    let attempt = Attempt::restored(timeline, Some(deal), time, Marks::CLEAN);
    Record { attempt, finished: jiff::Timestamp::UNIX_EPOCH, par: Some(best.len()) }
}

/// A win with no help, on a board that the player brought.
pub fn won(puzzle: Puzzle, letters: &str, par: Option<usize>) -> Record {
    let attempt = Attempt::of_route(puzzle, &ninefold::read_moves(letters).unwrap());
    Record { attempt, finished: jiff::Timestamp::UNIX_EPOCH, par }
}

/// The arrows that make some moves of the blank.
pub fn arrows(letters: &str) -> String {
    letters.replace('u', "↓").replace('d', "↑").replace('l', "→").replace('r', "←")
}

/// The same game with another deal and other marks.
pub fn altered(record: Record, deal: Option<Deal>, marks: Marks) -> Record {
    let attempt = Attempt::restored(record.attempt.timeline().clone(), deal, record.time(), marks);
    Record { attempt, ..record }
}

/// What a run of the program gave.
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// One JSON value a line.
pub fn objects(stdout: &str) -> Vec<serde_json::Value> {
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Runs the program with its files in `home`.
pub fn run_in(home: &Path, arguments: &[&str], stdin: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.env("NINEFOLD_HOME", home).env("LANGUAGE", "en").env("TZ", "UTC0");
    let output = command.args(arguments).write_stdin(stdin).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs the program on arguments that hold no spaces.
pub fn run(arguments: &str, stdin: impl Into<Vec<u8>>) -> Run {
    run_in(
        tempfile::tempdir().unwrap().path(),
        &Vec::from_iter(arguments.split_whitespace()),
        stdin,
    )
}

/// The arrows that solve the deal of these flags.
#[cfg(unix)]
pub fn solution(flags: &str) -> String {
    let board = run(&format!("shuffle {flags}"), "").stdout;
    let letters = run("solve --format moves --time-limit 0.1", board).stdout;
    arrows(letters.trim())
}

#[cfg(unix)]
pub fn last_record(home: &Path) -> serde_json::Value {
    let records = run_in(home, &["stats", "--format", "json"], "").stdout;
    serde_json::from_str(records.lines().last().unwrap()).unwrap()
}

/// The unfinished games in a home folder, the latest first.
pub fn saved_games(home: &Path) -> Vec<SavedGame> {
    Games::new(Folders::under(home)).past().games
}

/// The gap's letters that solve a board, by `solve` with these flags.
pub fn route_of(board: &str, flags: &str) -> String {
    run(format!("solve --format moves {flags}").trim_end(), board).stdout.trim().into()
}
