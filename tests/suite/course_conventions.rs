//! The flags that make a search count and print as a course does.

use serde_json::{Value, json};

use crate::support::{
    course_book, objects, oracle, rng, run, size, textbook::Textbook, walked_puzzle,
};

/// Columbia's AI course publishes these.
#[test]
fn columbias_counts_come_out_exactly() {
    let command = "compare 618402735 --goal first --methods bfs,bfs-set,bfs-cantor,dfs \
        --order UDLR --goal-test taken --format json";
    let counts =
        |answer: &Value| json!([answer["expanded"], answer["length"], answer["max_depth"]]);
    let bfs = [54_094, 20, 21];
    assert_eq!(
        Value::from_iter(objects(&run(command, "").stdout).iter().map(counts)),
        json!([bfs, bfs, bfs, [51_015, 46_142, 46_142]])
    );
    let deepest = run("solve 125340678 --goal first --algorithm dfs --format json", "");
    assert_eq!(counts(&objects(&deepest.stdout)[0]), json!([181_437, 3, 66_125]));
}

#[test]
fn a_late_goal_test_and_a_depth_limit_equal_the_textbooks_step_for_step() {
    let mut rng = rng(20);
    for (rows, cols, order) in [(2, 3, "udlr"), (3, 3, "rdlu"), (3, 6, "lrud")] {
        let puzzle = walked_puzzle(size(rows, cols), 6, &mut rng);
        let flags = format!("--order {order} --algorithm");
        course_book::blind(&Textbook::on(&puzzle, "bfs", order), usize::MAX)
            .assert_is_traced(&puzzle, &format!("{flags} bfs --goal-test taken"));
        for limit in [0, 3, 6, 9] {
            course_book::blind(&Textbook::on(&puzzle, "dfs", order), limit)
                .assert_is_traced(&puzzle, &format!("{flags} dfs --depth-limit {limit}"));
        }
    }
}

#[test]
fn a_route_is_found_exactly_when_one_is_within_the_limit_and_a_late_test_keeps_it_shortest() {
    let goal = "123/450".parse::<ninefold::Board>().unwrap();
    let puzzles = oracle::sample(&oracle::distances(&goal, usize::MAX), &goal, 360, &mut rng(1));
    let boards =
        String::from_iter(puzzles.iter().map(|(puzzle, _)| format!("{}\n", puzzle.start())));
    for (flags, limit) in [
        ("dfs --depth-limit 14", 14),
        ("ids --depth-limit 14", 14),
        ("bidirectional --goal-test taken", 99),
    ] {
        let command = format!("solve --batch --format json --algorithm {flags}");
        let answers = objects(&run(&command, &*boards).stdout);
        assert_eq!(answers.len(), 360);
        for (answer, &(_, distance)) in answers.iter().zip(&puzzles) {
            let most = if flags.starts_with("dfs") { limit } else { distance };
            match answer["length"].as_u64() {
                Some(length) => assert!(length as usize <= most.min(limit), "{answer}"),
                None => assert!(distance > limit && answer["status"] == "limit", "{answer}"),
            }
        }
    }
}

#[test]
fn open_has_the_next_board_first_and_closed_the_oldest() {
    for method in ["bfs", "dfs", "ucs", "greedy", "a*", "ida*", "ids"] {
        let command =
            format!("trace 813402765 --algorithm {method} --lists --steps 40 --format json");
        let mut steps = objects(&run(&command, "").stdout);
        steps.pop();
        assert!(steps.len() > 10, "{method}");
        let mut closed = Vec::new();
        for pair in steps.windows(2) {
            let open = pair[0]["open"].as_array().unwrap();
            if pair[0]["parent"].is_null() {
                closed.clear();
            }
            closed.push(pair[0]["board"].clone());
            closed.retain(|board| !open.contains(board));
            assert_eq!(pair[0]["closed"], json!(closed), "{method}");
            assert_eq!(pair[0]["frontier"], open.len(), "{method}");
            assert!(open.first().is_none_or(|next| *next == pair[1]["board"]), "{method}");
        }
    }
}

#[test]
fn other_names_mean_the_same_methods() {
    let answers =
        objects(&run("compare 413025786 --methods a*:hamming,IDA*,ids --format json", "").stdout);
    let names = Value::from_iter(answers.iter().map(|answer| answer["algorithm"].clone()));
    assert_eq!(names, json!(["astar", "idastar", "iddfs"]));
    assert!(run("solve 413025786 --heuristic hamming", "").stdout.contains("idastar misplaced"));
}

#[test]
fn a_rule_that_the_method_would_not_keep_is_refused() {
    for (command, words) in [
        (
            "solve 413025786 --depth-limit 3",
            "--depth-limit is only for these algorithms: iddfs, dfs",
        ),
        ("solve 413025786 --algorithm astar --goal-test generated", "bidirectional, bfs"),
        ("solve 413025786 --algorithm astar --width 3", "algorithms: beam"),
        ("solve 413025786 --width 0", "from 1"),
        ("compare 413025786 --methods bfs --depth-limit 3", "--depth-limit"),
        ("compare 413025786 --methods beam:manhattan:1.5", "whole width"),
        ("trace 413025786 --lists --format csv", "text or json"),
    ] {
        let run = run(command, "");
        assert!(run.status == 2 && run.stderr.contains(words), "{command}: {}", run.stderr);
    }
}

#[test]
fn shuffle_says_when_boards_repeat() {
    let few = run("shuffle --moves 31 --count 3", "");
    assert!(few.status == 0 && few.stdout.lines().count() == 3 && few.stderr.contains("repeat"));
    assert_eq!(run("shuffle --moves 20 --count 3 --seed 1", "").stderr, "");
}

#[test]
fn compare_counts_in_the_metric() {
    let cheapest = &objects(&run("solve 813402765 --metric tile --format json", "").stdout)[0];
    let compare = "compare 813402765 --metric tile --methods ucs,astar:manhattan";
    for answer in objects(&run(&format!("{compare} --format json"), "").stdout) {
        assert_eq!((&answer["cost"], &answer["optimal"]), (&cheapest["cost"], &json!(true)));
    }
    let cost = cheapest["cost"].to_string();
    let table = run(compare, "").stdout;
    assert!(table.contains("Cost") && table.contains(&format!(" {cost} ")), "{table}");
    let rows = run(&format!("{compare} --format csv"), "").stdout;
    assert!(rows.trim_end().ends_with(&format!(",tile,{cost}")), "{rows}");
}

#[test]
fn the_key_of_a_picture_has_a_route_only_if_the_picture_does() {
    for format in ["svg", "dot"] {
        let has_key = |flags: &str| {
            let picture = run(&format!("trace 413025786 --format {format} {flags}"), "").stdout;
            picture.contains("the route found")
        };
        assert!(has_key("--algorithm astar"));
        assert!(!has_key("--algorithm dfs --depth-limit 2"));
    }
}
