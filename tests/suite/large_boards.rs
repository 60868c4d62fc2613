//! Boards above nine cells: tables, proofs, and routes that are honest about having none.

use std::{fs, num::NonZeroUsize, path::Path, thread, time::Duration};

use ninefold::{
    Algorithm, Board, Cancel, Heuristic, Options, Puzzle,
    internals::{
        search::{Progress, human_route, solve_reporting},
        settings::Settings,
        tui::ColourDepth,
    },
    solve,
};
use rand::RngExt;
use tempfile::tempdir;

use crate::{
    searching::{assert_shortest, options},
    support::{
        all_sizes,
        driver::{Driver, hint_on},
        oracle, random_board, rng, run_in, size, walked_puzzle,
    },
};

fn within(millis: u64) -> Options {
    let mut options = Options::default();
    options.time_limit = Some(Duration::from_millis(millis));
    options
}

#[test]
fn improved_routes_reach_any_goal_and_no_bound_passes_a_known_route() {
    let mut rng = rng(7);
    for size in all_sizes().filter(|size| size.cells() > 16) {
        let steps = rng.random_range(20..300);
        let puzzle = walked_puzzle(size, steps, &mut rng);
        let solution = solve(&puzzle, &within(25)).unwrap();
        assert!(oracle::reaches_goal(&puzzle, solution.moves()), "{puzzle:?}");
        assert!(solution.lower_bound() <= steps.min(solution.moves().len()), "{puzzle:?}");
    }
}

#[test]
fn the_beam_shortens_the_first_route() {
    let puzzle = walked_puzzle(size(6, 6), 3000, &mut rng(14));
    let cancel = Cancel::default();
    let first = human_route(&puzzle).len();
    let mut options = within(20_000);
    options.cancel = Some(cancel.clone());
    let mut stop_when_short = |progress| match progress {
        Progress::Route(found) if found.moves().len() < first * 2 / 3 => cancel.cancel(),
        _ => {}
    };
    let found = solve_reporting(&puzzle, &options, &mut stop_when_short).unwrap();
    assert!(found.moves().len() < first * 2 / 3, "{} from {first}", found.moves().len());
}

#[test]
fn a_large_board_a_few_dozen_moves_out_is_proven() {
    let mut rng = rng(8);
    for size in [size(5, 5), size(3, 8), size(10, 10)] {
        let puzzle = walked_puzzle(size, 30, &mut rng);
        let reference = solve(&puzzle, &options(Algorithm::AStar, Heuristic::Manhattan)).unwrap();
        assert_shortest(&puzzle, &Options::default(), reference.moves().len());
    }
}

#[test]
fn shapes_with_tables_agree_with_breadth_first_search_toward_random_goals() {
    let mut rng = rng(9);
    for (size, radius) in [
        (size(2, 5), 26),
        (size(5, 2), 26),
        (size(2, 6), 21),
        (size(3, 4), 17),
        (size(4, 3), 17),
        (size(7, 2), 19),
    ] {
        let goal = random_board(size, &mut rng);
        for (puzzle, distance) in
            oracle::sample(&oracle::distances(&goal, radius), &goal, 30, &mut rng)
        {
            assert_shortest(&puzzle, &options(Algorithm::IdaStar, Heuristic::Pattern), distance);
            assert_shortest(&puzzle, &Options::default(), distance);
        }
    }
}

/// Too deep for the oracle, so the reference is A* with no tables and no pruning.
#[test]
fn the_4x4_is_proven_toward_goals_with_the_blank_anywhere_on_one_thread_and_several() {
    let mut rng = rng(10);
    // Corners, then edges, then the middle: each kind has tables of its own.
    for blank in [0, 3, 12, 15, 1, 7, 14, 5, 6, 10] {
        let goal: Board = std::iter::repeat_with(|| random_board(size(4, 4), &mut rng))
            .find(|goal| goal.tiles()[blank] == 0)
            .unwrap();
        let puzzle = Puzzle::new(oracle::walk(&goal, 46, &mut rng), goal).unwrap();
        let distance = solve(&puzzle, &options(Algorithm::AStar, Heuristic::LinearConflict))
            .unwrap()
            .moves()
            .len();
        for (heuristic, threads) in [(Heuristic::Pattern, 1), (Heuristic::Pattern, 3)] {
            let mut options = options(Algorithm::IdaStar, heuristic);
            options.threads = NonZeroUsize::new(threads).unwrap();
            assert_shortest(&puzzle, &options, distance);
        }
    }
}

#[test]
fn threads_agree_with_one_thread_on_deep_4x4s() {
    let mut rng = rng(11);
    let mut threaded = Options::default();
    threaded.threads = NonZeroUsize::new(3).unwrap();
    let goal: Board = "123456789ABCDEF0".parse().unwrap();
    for _ in 0..20 {
        let puzzle = Puzzle::new(oracle::walk(&goal, 500, &mut rng), goal).unwrap();
        assert_shortest(
            &puzzle,
            &threaded,
            solve(&puzzle, &Options::default()).unwrap().moves().len(),
        );
    }
}

fn solves_with_tables(home: &Path) {
    let arguments =
        ["solve", "0 3 2 1/8 7 6 5/4 11 10 9", "--heuristic", "pattern", "--format", "length"];
    let run = run_in(home, &arguments, "");
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("53\n", ""));
}

#[test]
fn a_damaged_cache_is_rebuilt_and_two_builders_do_no_harm() {
    let home = tempdir().unwrap();
    thread::scope(|scope| [(); 2].map(|()| _ = scope.spawn(|| solves_with_tables(home.path()))));
    let files: Vec<_> = fs::read_dir(home.path().join("cache"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    let [file] = &files[..] else { panic!("{files:?}") };
    let intact = fs::read(file).unwrap();
    let mut flipped = intact.clone();
    flipped[intact.len() / 2] ^= 1;
    for damaged in [&intact[..intact.len() / 2], &flipped, &[&intact[..], b"more"].concat()] {
        fs::write(file, damaged).unwrap();
        solves_with_tables(home.path());
        assert!(fs::read(file).unwrap() == intact);
    }
}

#[test]
fn a_cache_that_cannot_be_written_does_no_harm() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("cache"), "").unwrap();
    solves_with_tables(home.path());
}

#[test]
fn a_3x3_puts_nothing_in_the_cache() {
    let home = tempdir().unwrap();
    assert_eq!(run_in(home.path(), &["compare", "413025786"], "").status, 0);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_player_faster_than_the_search_always_has_a_hint_and_following_it_counts_down() {
    let mut rng = rng(12);
    let mut game = Driver::with(
        walked_puzzle(size(6, 6), 3000, &mut rng),
        Settings::default(),
        ColourDepth::True,
    );
    // The search gives its first route, and is cancelled by the first move astray.
    let job = game.press("H").jobs.pop_front().unwrap();
    job.run(&mut || _ = game.wait(0).press("←↑→↓"));
    game.shows("at most");
    for _ in 0..40 {
        game.press(["←", "↑", "→", "↓"][rng.random_range(0..4)]).shows("moves left");
    }
    let mut last = usize::MAX;
    while let Some((arrow, left)) = hint_on(&game.screen()) {
        assert!(left < last);
        last = left;
        game.press(&arrow.to_string());
    }
    game.shows("Solved");
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_does_not_wait_for_tables_that_cannot_be_built() {
    let solve = |flags: &str| {
        let home = tempdir().unwrap();
        let script = format!("ulimit -v 36000; exec \"$0\" solve 1234/5678/9A0C/DEBF {flags}");
        let mut command = assert_cmd::Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_ninefold")]);
        command.env("NINEFOLD_HOME", home.path()).timeout(Duration::from_secs(20));
        command.output().unwrap()
    };
    let failed = solve("--heuristic pattern --time-limit none");
    assert_eq!(failed.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&failed.stderr).contains("no room to build"), "{failed:?}");
}
