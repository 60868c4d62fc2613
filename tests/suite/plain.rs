//! Play by lines.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{objects, run, run_in};

fn play(home: &Path, flags: &str, lines: &str) -> String {
    let arguments = format!("{flags} --plain");
    let run = run_in(home, &Vec::from_iter(arguments.split_whitespace()), lines);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    assert!(!run.stdout.contains(|c: char| c.is_control() && c != '\n'), "{:?}", run.stdout);
    run.stdout
}

/// The tiles that solve a deal, one a line.
fn solution(flags: &str) -> Vec<String> {
    let answer =
        objects(&run("solve --format json", run(&format!("shuffle {flags}"), "").stdout).stdout);
    answer[0]["tiles"].as_array().unwrap().iter().map(|tile| format!("{tile}\n")).collect()
}

fn records(home: &Path) -> Vec<Value> {
    let text = std::fs::read_to_string(home.join("data/records.jsonl")).unwrap_or_default();
    let figures = |record: Value| {
        json!([record["dnf"], record["assisted"], record["first_try"], record["par"]])
    };
    objects(&text).into_iter().map(figures).collect()
}

#[test]
fn a_game_reads_as_it_did() {
    let lines = "?\nu\n7\nleft\nleft\nh\n\x1b[2J\nU\n\n２\r\n上\n 5 \n6\n6\nq\nn\n";
    let text = play(tempdir().unwrap().path(), "play 123405786", lines);
    let timeless =
        text.split(" Time ").enumerate().map(|(at, part)| if at == 0 { part } else { &part[5..] });
    insta::assert_snapshot!(String::from_iter(timeless));
}

#[test]
fn a_game_is_resumed_and_ranks() {
    let home = tempdir().unwrap();
    let tiles = solution("--seed 21");
    play(home.path(), "--seed 21", &tiles[..5].concat());
    let text = play(home.path(), "", &tiles[5..].concat());
    assert!(
        text.contains("Resumed") && text.contains("Solved") && text.contains("3 stars"),
        "{text}"
    );
    assert_eq!(records(home.path()), [json!([false, false, true, tiles.len()])]);
}

#[test]
fn help_and_giving_up_count_as_on_screen() {
    let tiles = solution("--seed 21");
    let par = tiles.len();
    for (between, record) in [
        ("h\n", json!([false, true, true, par])),
        ("n\nu\n", json!([false, false, true, par])),
        ("h\nn\nup\ndown\nq\n", json!([true, true, true, null])),
    ] {
        let home = tempdir().unwrap();
        play(home.path(), "--seed 21", &[&tiles[0], between, &tiles[1..].concat()].concat());
        assert_eq!(records(home.path()), [record], "{between:?}");
    }
}

#[test]
fn a_new_deal_says_that_undo_goes_back_only_if_a_game_was_under_way() {
    let says_so = |lines| play(tempdir().unwrap().path(), "play 123405786", lines).contains("back");
    assert!(says_so("5\nn\n"));
    assert!(!says_so("n\n"));
}

#[test]
fn a_mistake_in_the_settings_is_reported() {
    let home = tempdir().unwrap();
    std::fs::create_dir(home.path().join("config")).unwrap();
    std::fs::write(home.path().join("config/settings.toml"), "arrows = blank").unwrap();
    let run = run_in(home.path(), &["--plain"], "");
    assert!(run.stderr.contains("settings.toml"), "{}", run.stderr);
    assert!(run.stdout.contains("Moves 0"));
}
