//! Every cheapest route, against an independent list.

use std::{num::NonZeroUsize, ops::ControlFlow};

use ninefold::{
    Board, Goal, Metric, Options, Puzzle, blank_letters, internals::search::cheapest_routes,
    read_moves,
};

use crate::support::{
    costs::{costs, routes},
    objects, oracle, random_board, rng, run, size,
};

fn listed(puzzle: &Puzzle, metric: Metric) -> Vec<String> {
    first_listed(usize::MAX, puzzle, metric, 1).0
}

/// With the boards expanded by then.
fn first_listed(
    most: usize,
    puzzle: &Puzzle,
    metric: Metric,
    threads: usize,
) -> (Vec<String>, u64) {
    let mut options = Options::default();
    options.metric = metric;
    options.threads = NonZeroUsize::new(threads).unwrap();
    let mut all = Vec::new();
    let mut expanded = 0;
    let outcome = cheapest_routes(puzzle, &options, &mut |_| {}, &mut |found| {
        assert!(found.is_optimal() && oracle::reaches_goal(puzzle, found.moves()));
        all.push(blank_letters(found.moves()));
        expanded = found.effort().expanded;
        if all.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    outcome.unwrap();
    (all, expanded)
}

#[test]
fn threads_list_what_one_thread_does() {
    let rng = &mut rng(41);
    for (metric, size, steps) in [
        (Metric::Moves, size(4, 4), 900),
        (Metric::Moves, size(5, 5), 44),
        (Metric::Runs, size(2, 7), 2000),
        (Metric::Runs, size(6, 6), 13),
        (Metric::Tiles, size(3, 4), 26),
    ] {
        let mut most_expanded = 0;
        for _ in 0..6 {
            let goal = Goal::Last.board(size);
            let puzzle = Puzzle::new(oracle::walk(&goal, steps, rng), goal).unwrap();
            let (alone, expanded) = first_listed(usize::MAX, &puzzle, metric, 1);
            assert_eq!(
                first_listed(usize::MAX, &puzzle, metric, 3).0,
                alone,
                "{puzzle} in {metric}"
            );
            assert_eq!(first_listed(1, &puzzle, metric, 3).0, alone[..1], "{puzzle} in {metric}");
            most_expanded = most_expanded.max(expanded);
        }
        assert!(most_expanded > 30_000, "{size} in {metric} is too easy to share: {most_expanded}");
    }
}

/// The deepest 4×2 boards take more moves than the batched search remembers.
#[test]
fn the_routes_are_the_oracles_in_alphabetical_order() {
    let rng = &mut rng(40);
    for (rows, cols, nearest) in
        [(2, 2, 12), (4, 2, 20_160), (3, 3, 9000), (3, 4, 9000), (5, 4, 3000)]
    {
        let goal = random_board(size(rows, cols), rng);
        for metric in [Metric::Moves, Metric::Runs, Metric::Tiles] {
            let all = costs(&goal, metric, nearest);
            let deepest = all.iter().max_by_key(|&(tiles, cost)| (cost, tiles)).unwrap().0;
            let deepest = Puzzle::new(Board::new(goal.size(), deepest).unwrap(), goal).unwrap();
            let sample = oracle::sample(&all, &goal, 20, rng).into_iter().map(|(puzzle, _)| puzzle);
            for puzzle in sample.chain([deepest]) {
                let expected = routes(puzzle.start().tiles(), cols, metric, &all);
                assert_eq!(listed(&puzzle, metric), expected, "{puzzle} in {metric}");
            }
        }
    }
}

#[test]
fn each_format_lists_them_in_its_own_way() {
    let hardest: Board = "867254301".parse().unwrap();
    let all = routes(hardest.tiles(), 3, Metric::Moves, &oracle::CLASSIC);
    let solve = |flags: &str| run(&format!("solve 867254301 --routes {flags}"), "").stdout;
    assert_eq!(solve("all --format moves"), all.join("\n") + "\n");
    assert!(solve("all").ends_with("Routes: 40\n") && solve("41").ends_with("Routes: 40\n"));
    assert!(solve("2").ends_with("Routes: at least 2\n"));
    let answers = objects(&solve("3 --format json"));
    assert_eq!(Vec::from_iter(answers.iter().map(|answer| &answer["route"])), [1, 2, 3]);
    assert_eq!(answers[2]["moves"], all[2]);

    let boards = "867254301\n123456780\n213456780\n12345678\n123456708\n";
    let batch = run("solve --batch --routes 2 --format moves", boards);
    assert_eq!(batch.stdout, format!("{} {}\n\nNo solution\nError\nr\n", all[0], all[1]));
}

#[test]
fn what_cannot_be_listed_says_why() {
    for (flags, cause) in
        [("0", "from 1 up"), ("all --algorithm bfs", "auto"), ("1 --place 1", "--place")]
    {
        let refused = run(&format!("solve 867254301 --routes {flags}"), "");
        assert!(refused.status == 2 && refused.stderr.contains(cause), "{}", refused.stderr);
    }
    let deep = run("shuffle --size 6 --seed 1", "").stdout;
    let stopped = run("solve --routes all --time-limit 0.05 --format json", deep);
    assert_eq!((stopped.status, &objects(&stopped.stdout)[0]["status"]), (3, &"limit".into()));
}

/// Nine blocks turned half round have over 40,000 routes, and the first takes 125 boards to find.
/// The clock is first read at the 1,024th board.
#[test]
fn a_limit_in_the_middle_of_a_list_is_its_last_answer() {
    let turns = read_moves(&"uldrul".repeat(9)).unwrap();
    let board = Goal::Last.board(size(10, 10)).apply(&turns).unwrap().to_string();
    let list = |flags: &str| {
        let listed = run(&format!("solve --routes all --time-limit 1e-9 {flags}"), board.clone());
        assert_eq!(listed.status, 3);
        listed.stdout
    };
    assert!(list("--format length").ends_with("\n54\nLimit reached\n"));
    assert!(list("--format length --batch").ends_with("54 Limit reached\n"));
    assert!(list("").lines().last().unwrap().starts_with("Routes: at least"));
    let answers = objects(&list("--format json"));
    assert_eq!(answers[0]["route"], 1);
    assert_eq!(answers[answers.len() - 1]["status"], "limit");
}
