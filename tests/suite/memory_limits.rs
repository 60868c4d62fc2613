//! Where the system has too little memory, the program says so, with status 3.

use ninefold::{Dealer, Difficulty, Goal};

use crate::support::{Run, objects, size};

const NO_MEMORY: &str = "the system had no more memory";
/// Room for the program and some tens of megabytes, which a search fills in a moment.
const SCANT_KIB: u32 = 70_000;
/// Room for a second thread too.
const MODEST_KIB: u32 = 300_000;

/// Runs the program with so much address space, on arguments that hold no spaces.
fn run_within(kib: u32, arguments: &str, stdin: &str) -> Run {
    let home = tempfile::tempdir().unwrap();
    let output = assert_cmd::Command::new("sh")
        .args(["-c", &format!("ulimit -v {kib}; exec \"$0\" \"$@\"")])
        .arg(env!("CARGO_BIN_EXE_ninefold"))
        .args(arguments.split_whitespace())
        .env("NINEFOLD_HOME", home.path())
        .env("LANGUAGE", "en")
        .write_stdin(stdin)
        .output()
        .unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    let status = output.status.code().unwrap_or_else(|| panic!("{arguments}: killed: {stderr}"));
    Run { status, stdout: String::from_utf8(output.stdout).unwrap(), stderr }
}

/// A random board, as a line of input.
fn dealt(rows: usize, cols: usize) -> String {
    let mut dealer = Dealer::new(size(rows, cols), &Goal::Last, Difficulty::Random, 1).unwrap();
    format!("{}\n", dealer.deal().start())
}

#[test]
fn a_search_that_outgrows_the_system_ends_at_a_limit() {
    for (command, board) in [
        ("solve --algorithm bfs", dealt(4, 4)),
        ("solve --algorithm bfs-set", dealt(5, 5)),
        ("solve --algorithm bfs-cantor", dealt(3, 4)),
        ("solve --algorithm dfs", dealt(5, 5)),
        ("solve --algorithm ucs", dealt(5, 5)),
        ("solve --algorithm bidirectional", dealt(5, 5)),
        ("solve --algorithm greedy --heuristic misplaced", dealt(10, 10)),
        ("solve --algorithm astar", dealt(5, 5)),
        ("trace --algorithm bfs", dealt(5, 5)),
    ] {
        let run = run_within(SCANT_KIB, command, &board);
        assert_eq!(run.status, 3, "{command}: {}", run.stderr);
        assert!(run.stderr.contains(NO_MEMORY), "{command}: {}", run.stderr);
    }
}

#[test]
fn a_comparison_goes_on_after_a_method_runs_out() {
    let run = run_within(SCANT_KIB, "compare --methods bfs,human --format json", &dealt(5, 5));
    let lines = objects(&run.stdout);
    assert_eq!([&lines[0]["status"], &lines[1]["status"]], ["limit", "solved"]);
}

#[test]
fn a_survey_whose_searches_all_run_out_ends_at_a_limit() {
    let run = run_within(MODEST_KIB, "survey --size 5 --depths 40 --count 2 --methods bfs", "");
    assert_eq!(run.status, 3, "{}", run.stderr);
}

#[test]
fn a_route_of_the_greatest_size_is_refused_in_little_memory() {
    for (piece, count) in [("r\n", 2_000_000), ("r", 4_000_000), ("1 ", 2_000_000), ("1,", 590_000)]
    {
        let run = run_within(MODEST_KIB, "replay 123456708", &piece.repeat(count));
        assert_eq!(run.status, 2, "{piece:?}");
    }
}
