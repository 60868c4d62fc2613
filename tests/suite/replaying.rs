//! Playing back, checking, pasting and copying moves.

use ninefold::internals::tui::Input;
use serde_json::json;

use crate::support::{driver::Driver, objects, run};

#[test]
fn replay_checks_either_notation_and_names_a_bad_move() {
    let stages = json!([
        {"tiles": [1, 2, 3], "length": 0, "par": 0, "lost": 0},
        {"tiles": [4, 5, 6, 7, 8], "length": 2, "par": 2, "lost": 0},
    ]);
    for moves in ["rr", "r2", "L2", "L L", "Lr"] {
        let run = run(&format!("replay 1 2 3 4 5 6 0 7 8 {moves} --format json"), "");
        assert_eq!(
            objects(&run.stdout),
            [
                json!({"solved": true, "length": 2, "mtm": 1, "par": 2, "seconds": null, "stages": stages})
            ]
        );
    }
    for (arguments, status, words) in [
        ("123456078 r", 1, "they end at 1 2 3/4 5 6/7 0 8"),
        ("123456078 rrl", 1, "3 moves, or 2 multi-tile moves"),
        ("123084765 r --goal snail", 0, "reach the goal"),
        ("123456078 L3", 2, "move 3 (L) is impossible"),
        ("123456078 rx", 2, "move 2: \"x\" is not a move"),
        ("123456078 r99999999999", 2, "move 1"),
        ("--game 1", 2, "no game 1"),
    ] {
        let run = run(&format!("replay {arguments}"), "");
        assert!(run.status == status && (run.stdout + &run.stderr).contains(words), "{arguments}");
    }
}

#[test]
fn two_routes_that_are_printed_as_boards_are_each_named_by_their_line() {
    let short = "1 2 3 4 5 6 0 7 8\n1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 7 8 0\n";
    let long = "1 2 3 4 5 6 0 7 8\n1 2 3 0 5 6 4 7 8\n";
    let run = run("replay 123456078", format!("{short}{long}{short}"));
    assert!(run.stderr.contains("lines 1 and 4"), "{}", run.stderr);
}

#[test]
fn a_review_plays_back_at_the_real_pace_or_faster() {
    let mut game = Driver::new("413025786");
    game.press("↓").wait(100).press("←").wait(2000).press("↑").wait(1000).press("←↑v ");
    game.wait(450).shows("Move 2 of").wait(100).shows("Move 3 of").wait(1900).shows("Move 3 of");
    game.wait(50)
        .shows("Move 4 of")
        .shows("2.10s")
        .press("+")
        .wait(500)
        .shows("The end")
        .shows("×2");
    game.wait(500).press("y↑\n");
    assert_eq!(game.clipboard, "DLULU");
}

#[test]
fn pasted_moves_are_a_scramble_or_moves_on_this_board() {
    let mut game = Driver::new("413025786");
    game.paste("urdrd\n").shows("impossible").press("\n").shows("Solved").shows("with help");
    game.input(Input::Burst("R2 D L".into())).shows("As a scramble").press("\n").shows("Moves 0");
    assert_eq!(game.board(), "1 2 3/5 0 6/4 7 8");
}

#[cfg(unix)]
#[test]
fn a_quick_game_keeps_every_moves_time_and_replays() {
    use std::time::{Duration, Instant};

    use crate::support::{pty::Pty, run_in};

    let home = tempfile::tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "play --scramble DRULDRRUL");
    game.shows("quit");
    let began = Instant::now();
    for (at, key) in (0..).zip("→↓←←↑→↓←↑".chars()) {
        std::thread::sleep(
            (began + Duration::from_millis(25) * at).saturating_duration_since(Instant::now()),
        );
        game.press(&key.to_string());
    }
    game.shows("Solved").quit();
    let stored = objects(
        &run_in(home.path(), &["stats", "--format", "json", "--letters", "tile"], "").stdout,
    )
    .remove(0);
    let times = Vec::from_iter(
        stored["times"].as_array().unwrap().iter().map(|time| time.as_f64().unwrap()),
    );
    assert!(stored["moves"] == "RDL2URDLU" && times.len() == 9 && times.is_sorted());
    let replayed =
        objects(&run_in(home.path(), &["replay", "--game", "1", "--format", "json"], "").stdout)
            .remove(0);
    assert!(replayed["solved"] == true && replayed["seconds"] == times[8] / 1000.0);
    let mut shown = Pty::ninefold(home.path(), "replay --game 1");
    assert!(shown.shows("The end").press("\x1b").ends().success());
}
