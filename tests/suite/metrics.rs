//! Costs in runs and in tiles, against Dijkstra's algorithm.

use std::{num::NonZeroUsize, time::Duration};

use ninefold::{
    Algorithm, Board, Goal, Heuristic, Metric, Options, Puzzle, Solution, blank_letters, solve,
};
use serde_json::json;
use strum::VariantArray;

use crate::support::{
    costs::{cost_of, costs},
    objects, oracle, random_board, rng, run, size, walked_puzzle,
};

const METRICS: [Metric; 2] = [Metric::Runs, Metric::Tiles];

fn options(metric: Metric) -> Options {
    let mut options = Options::default();
    options.metric = metric;
    options
}

/// Solves, and checks that the route reaches the goal at the cost that it states.
fn checked(puzzle: &Puzzle, options: &Options) -> Option<Solution> {
    let found = solve(puzzle, options).ok()?;
    assert!(oracle::reaches_goal(puzzle, found.moves()), "{puzzle}");
    let letters = blank_letters(found.moves());
    assert_eq!(found.cost(), cost_of(puzzle.start(), &letters, options.metric), "{puzzle}");
    Some(found)
}

fn assert_auto_proves(goal: &Board, metric: Metric, nearest: usize, count: usize) {
    let all = costs(goal, metric, nearest);
    for (puzzle, cost) in oracle::sample(&all, goal, count, &mut rng(1)) {
        let found = checked(&puzzle, &options(metric)).unwrap();
        assert_eq!((found.cost(), found.lower_bound()), (cost, cost), "{puzzle} in {metric}");
    }
}

#[test]
#[ignore = "takes ten seconds"]
fn every_3x3_has_dijkstras_cost() {
    for metric in METRICS {
        assert_auto_proves(&"123456780".parse().unwrap(), metric, usize::MAX, 181_440);
    }
}

#[test]
fn auto_proves_the_cost_in_every_shape_and_toward_any_goal() {
    let rng = &mut rng(22);
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (4, 2), (3, 3), (3, 3), (2, 5), (3, 4), (6, 2)] {
        let goal = random_board(size(rows, cols), rng);
        for metric in METRICS {
            assert_auto_proves(&goal, metric, 20_160, 40);
        }
    }
}

#[test]
fn a_deep_board_of_twelve_cells_takes_as_many_runs_in_either_direction() {
    for seed in 0..4 {
        let puzzle = walked_puzzle(size(3, 4), 400, &mut rng(seed));
        let back = Puzzle::new(*puzzle.goal(), *puzzle.start()).unwrap();
        let [there, back] = [puzzle, back].map(|it| checked(&it, &options(Metric::Runs)).unwrap());
        assert!(there.is_optimal() && back.is_optimal());
        assert_eq!(there.cost(), back.cost(), "{puzzle}");
    }
}

#[test]
fn threads_prove_the_runs_that_one_thread_does() {
    let mut threaded = options(Metric::Runs);
    threaded.threads = NonZeroUsize::new(3).unwrap();
    let mut most_expanded = 0;
    for seed in 0..6 {
        let goal = Goal::Last.board(size(2, 7));
        let puzzle = Puzzle::new(oracle::walk(&goal, 2000, &mut rng(seed)), goal).unwrap();
        let alone = checked(&puzzle, &options(Metric::Runs)).unwrap();
        let shared = checked(&puzzle, &threaded).unwrap();
        assert!(alone.is_optimal() && shared.is_optimal());
        assert_eq!(shared.cost(), alone.cost(), "{puzzle}");
        most_expanded = most_expanded.max(alone.effort().expanded);
    }
    assert!(most_expanded > 50_000, "too easy to share: {most_expanded}");
}

#[test]
fn no_method_claims_more_than_is_true_and_those_that_can_prove_do() {
    let goal = "1 2 3 4/5 0 6 7".parse().unwrap();
    for metric in METRICS {
        let all = costs(&goal, metric, 400);
        for (puzzle, cost) in oracle::sample(&all, &goal, 12, &mut rng(2)) {
            for &algorithm in Algorithm::VARIANTS {
                let is_informed = matches!(algorithm, Algorithm::AStar | Algorithm::IdaStar);
                for &heuristic in &Heuristic::VARIANTS[..if is_informed { 5 } else { 1 }] {
                    let mut options = options(metric);
                    options.algorithm = algorithm;
                    options.heuristic = heuristic;
                    let found = checked(&puzzle, &options);
                    let case = format!("{algorithm} {heuristic} in {metric} on {puzzle}");
                    assert!(found.as_ref().is_none_or(|it| it.lower_bound() <= cost), "{case}");
                    if is_informed || algorithm == Algorithm::Ucs {
                        assert_eq!(found.unwrap().lower_bound(), cost, "{case}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_method_led_by_h_alone_takes_its_usual_route_in_runs() {
    let puzzle: Puzzle = "413025786".parse().unwrap();
    for algorithm in [Algorithm::HillClimbing, Algorithm::Greedy, Algorithm::Beam] {
        let mut options = options(Metric::Runs);
        options.algorithm = algorithm;
        assert_eq!(blank_letters(checked(&puzzle, &options).unwrap().moves()), "urdrd");
    }
}

#[test]
fn a_star_proves_the_runs_of_boards_where_the_last_direction_matters() {
    let goal = "1 2 3/4 5 0".parse().unwrap();
    let mut options = options(Metric::Runs);
    options.algorithm = Algorithm::AStar;
    for (puzzle, cost) in oracle::sample(&costs(&goal, Metric::Runs, 360), &goal, 360, &mut rng(3))
    {
        assert_eq!(checked(&puzzle, &options).unwrap().cost(), cost, "{puzzle}");
    }
}

#[test]
fn a_large_board_gets_a_route_and_a_true_bound() {
    for metric in METRICS {
        let mut options = options(metric);
        options.time_limit = Some(Duration::from_millis(60));
        let deep = checked(&walked_puzzle(size(6, 6), 2000, &mut rng(4)), &options).unwrap();
        assert!(0 < deep.lower_bound() && deep.lower_bound() < deep.cost());
        assert_auto_proves(walked_puzzle(size(5, 5), 0, &mut rng(5)).goal(), metric, 2000, 10);
    }
}

#[test]
fn the_commands_speak_of_the_cost() {
    let solve = |flags: &str| run(&format!("solve 867254301 {flags}"), "");
    assert_eq!(solve("--metric mtm --format length").stdout, "20\n");
    assert!(solve("--metric mtm").stdout.contains("Cost:   20 runs, proven cheapest\nLength: "));
    assert!(solve("--metric tile --algorithm bfs --format length").stdout.starts_with("<="));
    let answer = &objects(&solve("--metric tile --algorithm ucs --format json").stdout)[0];
    let fields = ["metric", "cost", "lower_bound", "optimal"].map(|name| &answer[name]);
    assert_eq!(json!(fields), json!(["tile", 136, 136, true]));
    assert_eq!(answer["length"], answer["moves"].as_str().unwrap().len());
    assert!(solve("--metric mtm --place 1").stderr.contains("--metric"));

    for algorithm in ["bfs", "ucs", "astar"] {
        let trace = format!("trace 123456078 --metric tile --algorithm {algorithm} --format json");
        let steps = objects(&run(&format!("{trace} --goal-test taken"), "").stdout);
        assert_eq!(steps[steps.len() - 2]["g"], 7 + 8, "{algorithm}");
    }
}

#[test]
fn a_trace_says_what_g_counts_and_calls_no_route_shorter() {
    let trace = run("trace 867254301 --metric mtm --steps 200", "").stdout;
    assert!(trace.contains("\ng: straight runs made\n"));
    assert!(trace.contains("queued again") && !trace.contains("shorter"));
}
