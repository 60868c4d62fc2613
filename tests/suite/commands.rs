//! `solve`, `compare` and `completions`, as scripts see them.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use ninefold::internals::search::Method;
use serde_json::{Value, json};

use crate::{
    searching::should_be_shortest,
    support::{objects, oracle, random_board, rng, run, size},
};

#[test]
fn every_method_gives_31_for_the_classic_pair() {
    // It takes ten seconds at this depth, and is checked on nearer boards.
    let is_quick = |method: Method| method != Method::Iddfs;
    for method in
        Method::all().into_iter().filter(|&method| should_be_shortest(method) && is_quick(method))
    {
        let algorithm = method.algorithm();
        let heuristic =
            method.heuristic().map(|name| format!("--heuristic {name}")).unwrap_or_default();
        let run = run(
            &format!("solve --format length --algorithm {algorithm} {heuristic}"),
            "264137058 815736402\n",
        );
        assert_eq!((run.stdout.as_str(), run.status), ("31\n", 0), "{algorithm} {heuristic}");
    }
}

#[test]
fn the_text_formats_look_as_they_did() {
    let commands = [
        "solve 413025786",
        "solve 413025786 --format steps",
        "solve 1 2 3 4 5 6 0 7 8 --letters tile",
        "solve 123084765 snail --format moves",
        "solve 123456780",
        "solve 123456870",
        "solve 123456870 --format length",
        "solve 867254301 --algorithm bfs-cantor --memory-limit 1 --format length",
        "solve 1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15 --algorithm bfs-cantor",
        "solve 867254301 --algorithm bfs-hash --memory-limit 1 --format moves",
        "solve 123456708 spiral",
    ];
    let transcript = commands.map(|command| {
        let run = run(command, "");
        format!("$ {command}\n{}{}exit {}\n", run.stdout, run.stderr, run.status)
    });
    insta::assert_snapshot!(transcript.join("\n"));
}

#[test]
fn json_has_the_documented_fields() {
    let mut answer = objects(
        &run("solve 123456078 --format json --algorithm idastar --heuristic manhattan", "").stdout,
    )
    .remove(0);
    assert!(answer["seconds"].take().is_f64() && answer["peak_bytes"].take().is_u64());
    let expected = json!({
        "rows": 3, "cols": 3, "start": [1, 2, 3, 4, 5, 6, 0, 7, 8], "goal": [1, 2, 3, 4, 5, 6, 7, 8, 0],
        "status": "solved", "length": 2, "optimal": true, "lower_bound": 2, "moves": "rr", "tiles": [7, 8],
        "algorithm": "idastar", "heuristic": "manhattan", "expanded": 2, "peak_bytes": null, "seconds": null,
        "generated": 4, "peak_frontier": 1, "branching": 1.561552813, "weight": 1.0, "max_depth": 2,
        "metric": "stm", "cost": 2,
    });
    assert_eq!(answer, expected);
}

#[test]
fn an_unproven_route_is_never_called_shortest() {
    let board = run("shuffle --size 7 --seed 1", "").stdout;
    let solve = |format| run(&format!("solve --time-limit 0.05 --format {format}"), board.clone());
    assert!(solve("length").stdout.starts_with("<="));
    assert!(solve("moves").stderr.contains("not proven"));
    assert!(solve("text").stdout.contains("at most"));
    assert_eq!(objects(&solve("json").stdout)[0]["optimal"], false);
}

#[test]
fn a_batch_answers_in_order_on_many_threads() {
    let boards = run("shuffle --seed 3 --count 5000", "").stdout;
    let distance = |line: &str| oracle::CLASSIC[line.parse::<ninefold::Board>().unwrap().tiles()];
    let expected: String = boards.lines().map(|line| format!("{}\n", distance(line))).collect();
    assert_eq!(run("solve --batch --threads 4 --format length", boards).stdout, expected);
}

/// Brief formats look up many boards at once, and JSON solves each. A 2×4 can take two strides.
#[test]
fn a_batch_gives_the_same_routes_in_every_format() {
    let rng = &mut rng(7);
    let mut input = String::new();
    for size in [size(3, 3), size(2, 4), size(3, 3), size(3, 2)] {
        let goal = random_board(size, rng);
        for _ in 0..1200 {
            input += &format!("{} -> {goal}\n", random_board(size, rng));
        }
    }
    let each = run("solve --batch --format json", input.clone());
    let together = run("solve --batch --format moves", input);
    let answers = objects(&each.stdout);
    let routes = answers.iter().map(|answer| answer["moves"].as_str().unwrap_or("No solution"));
    assert_eq!(Vec::from_iter(together.stdout.lines()), Vec::from_iter(routes));
    assert!(together.stdout.lines().any(|route| route.len() > 31));
    assert_eq!((together.status, each.status), (1, 1));
}

#[test]
fn a_batch_skips_what_is_no_board_and_goes_on_past_a_bad_line() {
    let input = format!(
        "# start\r\n5\r\n\r\n123456708\r\n7\r\n{}\r\n123456870\r123456078 123456708",
        "1 ".repeat(100_000)
    );
    let run = run("solve --batch --format length", input);
    assert_eq!((run.stdout.as_str(), run.status), ("1\nError\nError\nNo solution\n1\n", 2));
    assert!(
        run.stderr.contains("line 5: ") && run.stderr.contains("line 6: it is longer than 64 KiB"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_batch_answers_each_line_as_it_comes_and_ends_quietly_when_its_pipe_closes() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(["solve", "--batch", "--format", "length"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, length) in [("867254301\r\n", "31"), ("123456708\n", "1")] {
        stdin.write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), length);
    }
    drop(answers);
    while stdin.write_all(b"123456708\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn bad_input_is_refused_with_its_cause_and_no_control_characters() {
    for (command, stdin, cause) in [
        ("solve", "1".repeat((1 << 20) + 1), "1 MiB"),
        ("solve --file no\x1b[2Jsuch", String::new(), "cannot read"),
        ("solve --size \x07\x1b]0;x", String::new(), "not a size"),
        ("solve --time-limit -1", String::new(), "above 0"),
        ("solve --threads 0", String::new(), "--threads"),
        ("solve 123456708 123456780 --goal snail", String::new(), "given twice"),
        ("shuffle --size 4 --goal 123456780", String::new(), "goal: a 4×4 board has 16 tiles"),
    ] {
        let run = run(command, stdin);
        assert!(
            run.status == 2 && run.stdout.is_empty() && run.stderr.contains(cause),
            "{command}: {}",
            run.stderr
        );
        assert!(!run.stderr.contains(|c: char| c.is_control() && c != '\n'), "{:?}", run.stderr);
    }
}

#[test]
fn compare_runs_each_method_once() {
    let answers = objects(&run("compare 413025786 --format json", "").stdout);
    let is_right = |answer: &Value| (answer["length"] == 5) != (answer["algorithm"] == "dfs");
    assert!(answers.len() == 19 && answers.iter().all(is_right));
    let table = run("compare 867254301 --time-limit 1e-9", "");
    assert_eq!(table.status, 0);
    assert!(
        ["Expanded", "■", "bfs-hash: the time limit", "iddfs: the time limit"]
            .iter()
            .all(|text| table.stdout.contains(text)),
        "{}",
        table.stdout
    );
    assert_eq!(run("compare 123456870", "").status, 1);
}

#[test]
fn compare_takes_a_list_of_methods_and_prints_csv() {
    let csv =
        run("compare 283164705 123804765 --methods astar:misplaced,auto --format csv", "").stdout;
    let lines = Vec::from_iter(csv.lines());
    assert!(
        lines.len() == 3
            && lines[0].starts_with(
                "algorithm,heuristic,weight,status,length,optimal,expanded,generated,peak_frontier,"
            )
    );
    assert!(
        lines[1].starts_with("astar,misplaced,1.0,solved,5,true,5,15,7,1.39")
            && lines[1].ends_with(",uuldr,5,,stm,5")
    );
    assert!(lines[2].starts_with("auto,,,solved,5,true,0,,,,"));
    assert_eq!(run("compare 283164705 --methods bfs:manhattan", "").status, 2);
}

#[test]
fn completions_know_the_methods() {
    assert!(run("completions bash", "").stdout.contains("bfs-cantor"));
    assert!(run("completions bash", "").stdout.contains("relay blind fewest"));
}

#[test]
fn trace_offers_only_the_algorithms_that_it_takes() {
    let help = run("trace --help", "").stdout;
    assert!(help.contains("idastar, bfs") && !help.contains("human"), "{help}");
}

#[test]
fn the_man_page_has_the_keys_the_files_and_the_statuses() {
    let home = tempfile::tempdir().unwrap();
    crate::support::run_in(home.path(), &["man", home.path().to_str().unwrap()], "");
    let page = std::fs::read_to_string(home.path().join("ninefold.1")).unwrap();
    for words in [".SH KEYS", ".SH FILES", "EXIT STATUS", "NINEFOLD_HOME", "130"] {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn help_lists_every_command_that_has_a_man_page_with_the_game_first() {
    let folder = tempfile::tempdir().unwrap();
    crate::support::run_in(folder.path(), &["man", folder.path().to_str().unwrap()], "");
    let help = run("--help", "").stdout;
    let pages = std::fs::read_dir(folder.path()).unwrap().map(|page| page.unwrap().file_name());
    let names: Vec<_> = pages
        .filter_map(|page| Some(page.to_str()?.strip_prefix("ninefold-")?.replace(".1", "")))
        .collect();
    assert!(names.len() > 10);
    for name in names {
        assert!(help.contains(&format!("\n  {name} ")), "{name}");
    }
    assert!(help.find("  play ") < help.find("  solve "));
}
