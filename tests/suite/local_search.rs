//! Beam search, hill climbing and simulated annealing.

use crate::support::{course_book, objects, rng, run, size, textbook::Textbook, walked_puzzle};

#[test]
fn they_equal_the_textbooks_step_for_step() {
    let mut rng = rng(21);
    for (heuristic, order) in [("misplaced", "udlr"), ("manhattan", "rdlu"), ("euclidean", "lrud")]
    {
        for (rows, cols, steps) in [(2, 3, 3), (2, 3, 15), (3, 3, 8), (3, 6, 5)] {
            let puzzle = walked_puzzle(size(rows, cols), steps, &mut rng);
            let book = Textbook { heuristic: Some(heuristic), ..Textbook::on(&puzzle, "", order) };
            let flags = format!("--heuristic {heuristic} --order {order} --algorithm");
            course_book::hill_climbing(&book)
                .assert_is_traced(&puzzle, &format!("{flags} hill-climbing"));
            // A narrower beam may wander for ever on a large board.
            for width in if cols < 6 { [1, 4] } else { [20, 30] } {
                course_book::beam(&book, width)
                    .assert_is_traced(&puzzle, &format!("{flags} beam --width {width}"));
            }
            if rows == 2 {
                course_book::annealing(&book, steps as u64)
                    .assert_is_traced(&puzzle, &format!("{flags} annealing --seed {steps}"));
            }
        }
    }
}

#[test]
fn none_calls_a_route_shortest() {
    let command = "compare 123456708 --methods beam,hill-climbing,annealing --format json";
    let answers = objects(&run(command, "").stdout);
    assert!(
        answers.iter().all(|answer| answer["status"] == "solved" && answer["optimal"] == false)
    );
}

#[test]
fn each_says_why_it_is_stuck() {
    let large = run("shuffle --size 6 --seed 1", "").stdout;
    for (flags, words) in [
        ("--algorithm hill-climbing", "no move lowers h"),
        ("--algorithm annealing --heuristic manhattan", "after 41588 boards: it cooled"),
        ("--width 100000 --memory-limit 1", "memory limit"),
    ] {
        let run = run(&format!("solve {flags}"), &*large);
        assert!(run.status == 3 && run.stderr.contains(words), "{}", run.stderr);
    }
}

#[test]
fn a_survey_gives_the_share_that_solve_solves() {
    let boards = run("shuffle --moves 8 --seed 5 --count 40", "").stdout;
    let answers =
        objects(&run("solve --batch --format json --algorithm hill-climbing", boards).stdout);
    let solved = answers.iter().filter(|answer| answer["status"] == "solved").count();
    let command = "survey --depths 8 --seed 5 --count 40 --methods hill-climbing,beam";
    let cells = objects(&run(&format!("{command} --format json"), "").stdout);
    assert!((1..40).contains(&solved) && cells[0]["solved"] == solved as f64 / 40.0);
    assert!(cells[0]["status"] == "limit" && cells[0]["length"].is_null());
    assert!(cells[1]["solved"] == 1.0 && cells[1]["width"] == 100);
    assert!(run(command, "").stdout.contains("100.0%"));
}
