//! `trace`, against the textbook written again.

use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::support::{objects, rng, run, size, textbook::Textbook, walked_puzzle};

fn is_same(ours: &Value, theirs: &Value) -> bool {
    let is_near = |(a, b): (f64, f64)| (a - b).abs() < 1e-6;
    let is_equal = |(name, value): (&String, &Value)| {
        *value == ours[name] || value.as_f64().zip(ours[name].as_f64()).is_some_and(is_near)
    };
    let [ours, theirs] = [ours, theirs].map(|object| object.as_object().unwrap());
    ours.len() == theirs.len() && theirs.iter().all(is_equal)
}

#[test]
fn traces_equal_the_textbooks_step_for_step_and_count_what_solve_does() {
    let mut rng = rng(10);
    let blind = ["bfs", "dfs", "ucs", "iddfs", "bidirectional"].map(|name| (name, None, 1.0));
    let informed = ["misplaced", "manhattan", "euclidean"].into_iter().flat_map(|estimate| {
        [("greedy", 1.0), ("astar", 1.0), ("astar", 2.5), ("idastar", 1.0), ("idastar", 2.0)]
            .map(|(name, weight)| (name, Some(estimate), weight))
    });
    for (algorithm, heuristic, weight) in blind.into_iter().chain(informed) {
        for (rows, cols, steps) in
            [(2, 2, 0), (2, 3, 30), (3, 2, 15), (3, 3, 9), (3, 3, 12), (4, 4, 7), (3, 6, 6)]
        {
            if ["dfs", "greedy"].contains(&algorithm)
                && rows * cols > [6, 9][usize::from(algorithm != "dfs")]
            {
                continue;
            }
            let puzzle = walked_puzzle(size(rows, cols), steps, &mut rng);
            let order = *["udlr", "udlr", "lrud", "rdlu"].choose(&mut rng).unwrap();
            let expected =
                Textbook { heuristic, weight, ..Textbook::on(&puzzle, algorithm, order) }.run();
            let estimate = heuristic.unwrap_or("manhattan");
            let flags = format!(
                "--format json --algorithm {algorithm} --heuristic {estimate} --weight {weight} --order {order}"
            );
            let mut steps =
                objects(&run(&format!("trace --steps all {flags}"), puzzle.to_string()).stdout);
            let answer = steps.pop().unwrap();
            let children =
                steps.iter_mut().map(|step| step.as_object_mut().unwrap().remove("children"));
            let generated: usize = children.map(|all| all.unwrap().as_array().unwrap().len()).sum();
            assert_eq!(generated as u64, expected.generated, "{puzzle} {flags}");
            assert_eq!(steps.len(), expected.steps.len(), "{puzzle} {flags}");
            for (ours, theirs) in steps.iter().zip(&expected.steps) {
                assert!(is_same(ours, theirs), "{puzzle} {flags}\n{ours}\n{theirs}");
            }
            let peak =
                steps.iter().map(|step| step["frontier"].as_u64().unwrap()).fold(1, u64::max);
            let solved =
                objects(&run(&format!("solve {flags}"), puzzle.to_string()).stdout).remove(0);
            for (name, count) in [
                ("expanded", expected.expanded),
                ("generated", expected.generated),
                ("peak_frontier", peak),
            ] {
                assert!(answer[name] == count && solved[name] == count, "{name}: {puzzle} {flags}");
            }
            assert_eq!(answer["moves"], solved["moves"]);
        }
    }
}

#[test]
fn the_tables_look_as_they_did() {
    let commands = [
        "283164705 123804765 --heuristic misplaced",
        "123405786 --algorithm iddfs --steps 4",
        "123405786 --algorithm bidirectional",
        "123405786 --width 2 --lists",
        "123405786 --heuristic euclidean --weight 1.5 --format csv",
        "123456870 --format csv",
        "867254301 --algorithm bfs --memory-limit 1 --steps 0",
        "867254301 --algorithm auto",
        "867254301 --order uddr",
        "867254301 --format svg --steps 1001",
        "867254301 --format dot --steps all",
    ];
    let transcript = commands.map(|command| {
        let run = run(&format!("trace {command}"), "");
        let timeless = run.stdout.split_inclusive('\n').filter(|line| !line.starts_with("Search:"));
        format!("$ {command}\n{}{}exit {}\n", String::from_iter(timeless), run.stderr, run.status)
    });
    insta::assert_snapshot!(transcript.join("\n"));
}

#[test]
fn the_search_runs_on_past_the_steps_shown() {
    let lines = objects(&run("trace 867254301 --format json", "").stdout);
    assert!(lines.len() == 201 && lines[200]["length"] == 31);
}

#[test]
fn a_picture_has_every_board_once_with_none_over_another() {
    for method in ["astar", "idastar", "bidirectional", "dfs"] {
        let command = format!("trace 867254301 --algorithm {method} --steps 200 --format");
        let svg = run(&format!("{command} svg"), "").stdout;
        let cards = svg
            .lines()
            .filter(|line| line.contains("dasharray") && !line.contains("height=\"16.0\""));
        let figures = |line: &str| {
            Vec::from_iter(line.split('"').filter_map(|part| part.parse::<f64>().ok()))
        };
        let cards = Vec::from_iter(cards.map(figures));
        for (at, card) in cards.iter().enumerate() {
            let overlaps = |other: &Vec<f64>| {
                (card[0] - other[0]).abs() < card[2] && (card[1] - other[1]).abs() < card[3]
            };
            assert!(card[0] > 0.0 && !cards[..at].iter().any(overlaps), "{method}");
        }
        assert!(cards.len() > 300);
        assert_eq!(
            run(&format!("{command} dot"), "").stdout.matches("<table").count(),
            cards.len()
        );
    }
    let small = run("trace 283164705 123804765 --heuristic misplaced --format dot", "").stdout;
    assert_eq!(
        small.lines().filter(|line| line.contains("->") && line.contains("penwidth")).count(),
        5
    );
}

#[test]
fn the_default_picture_fits_a_page_and_accounts_for_every_board() {
    for (flags, is_summed_up) in [
        ("283164705 123804765", false),
        ("867254301 --algorithm hill-climbing", false),
        ("867254301 --algorithm bfs --memory-limit 1", false),
        ("867254301", true),
        ("867254301 --algorithm bidirectional", true),
        ("413025786 --algorithm dfs", true),
        ("867254301 --width 5", true),
        ("413025786 --algorithm annealing", true),
    ] {
        let svg = run(&format!("trace {flags} --format svg"), "").stdout;
        let page =
            Vec::from_iter(svg.split('"').filter_map(|part| part.parse::<u32>().ok()).take(2));
        assert!(svg.is_ascii() && page[0] <= 740 && page[1] <= 1060, "{flags}: {page:?}");
        let lines = Vec::from_iter(svg.lines());
        let triangles = lines.windows(2).filter(|pair| pair[0].starts_with("<polygon"));
        let count = |pair: &[&str]| pair[1].split(['>', '<']).nth(2).unwrap().replace(',', "");
        let asides: u64 = triangles.map(|pair| count(pair).parse::<u64>().unwrap()).sum();
        assert_eq!(asides > 0, is_summed_up, "{flags}");
        if is_summed_up {
            let answer =
                objects(&run(&format!("trace {flags} --steps 0 --format json"), "").stdout)
                    .remove(0);
            assert_eq!(answer["generated"], asides + answer["length"].as_u64().unwrap(), "{flags}");
        }
    }
}
