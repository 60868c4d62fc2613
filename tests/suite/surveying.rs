//! `survey`, against the book and against `solve`.

use crate::support::{objects, run};

/// Russell and Norvig, 4th edition, figure 3.26.
#[test]
fn the_means_agree_with_the_book() {
    let cells = objects(&run("survey --goal first --depths 6,12 --format json", "").stdout);
    assert_eq!(cells.len(), 6);
    for (cell, book) in cells.iter().zip([128.0, 24.0, 19.0, 2672.0, 279.0, 84.0]) {
        let share = cell["generated"].as_f64().unwrap() / book;
        let allowed = if cell["algorithm"] == "bfs" { 0.9..=1.1 } else { 0.5..=1.0 };
        assert!(allowed.contains(&share) && cell["boards"] == 100, "{cell}");
    }
}

#[test]
fn the_means_are_those_of_solve_on_shuffles_boards() {
    let boards = run("shuffle --moves 14 --seed 5 --count 7", "").stdout;
    let answers = objects(&run("solve --batch --format json --algorithm greedy", boards).stdout);
    let survey = run("survey --depths 14 --seed 5 --count 7 --methods greedy --format json", "");
    let cell = &objects(&survey.stdout)[0];
    for name in ["generated", "expanded", "branching", "length", "peak_frontier"] {
        let sum: f64 = answers.iter().map(|answer| answer[name].as_f64().unwrap()).sum();
        assert!((cell[name].as_f64().unwrap() - sum / 7.0).abs() < 1e-6, "{name}");
    }
}

#[test]
fn a_method_that_meets_a_limit_has_no_mean() {
    let command = "survey --depths 4,18 --count 20 --methods bfs,astar:manhattan --memory-limit 1";
    insta::assert_snapshot!(run(command, "").stdout);
    let csv = run(&format!("{command} --format csv"), "").stdout;
    assert!(csv.contains("\n18,bfs,,20,,,,,,limit,,,,\n"), "{csv}");
    assert!(run(&format!("{command} --format svg"), "").stdout.contains("limit reached at 18"));
    assert!(run("survey --depths 32", "").stderr.contains("31"));
}
