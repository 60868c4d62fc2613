//! Marathons, relays, blind games and fewest moves.

use std::time::Duration;

use ninefold::internals::game::Score;

use crate::support::{driver::Driver, run, statistics_of, statistics_reply};

const TWO_OUT: &str = "123456078";

fn marathon() -> Driver {
    Driver::in_mode("marathon:3", &[TWO_OUT, "123456708", "123456708"])
}

#[test]
fn a_marathon_goes_from_board_to_board_on_one_clock() {
    let mut game = marathon();
    game.shows("board 1 of 3").press("←").wait(1000).press("←").shows("board 2 of 3");
    game.press("u").shows("board 2 of 3").wait(500).press("←").shows("board 3 of 3");
    assert!(game.records().is_empty());
    game.wait(250).press("→←←").work().shows("Solved").shows("Moves 6").shows("2 over par");
    insta::assert_snapshot!(game.wait(5000).screen());
    let [record] = &game.records()[..] else { panic!() };
    assert!(record.is_ranked(false));
    assert_eq!(record.score(), Score::Time(Duration::from_millis(1750)));
    assert_eq!(record.attempt.millis().unwrap(), [0, 1000, 1500, 1750, 1750, 1750]);
    game.press("v").work().shows("board 1 of 3").press("nn").work().shows("board 3 of 3");
    game.press("⎋ ").shows("marathon of 3").shows("board 1 of 3");
}

#[test]
fn help_on_any_board_unranks_and_leaving_is_a_dnf() {
    for keys in ["←←h←←", "←←v\n⎋←←"] {
        assert!(!marathon().press(keys).records()[0].is_ranked(false), "{keys}");
    }
    let mut game = marathon();
    game.press("←←r").shows("board 1 of 3").press("←");
    assert_eq!(game.records()[0].score(), Score::Dnf);
    marathon().press("←←ru").shows("board 2 of 3");
}

#[test]
fn a_blind_game_is_timed_with_its_study_and_ends_when_the_player_says() {
    let mut game = Driver::in_mode("blind", &[TWO_OUT]);
    game.wait(3000).press("r\n").wait(1000).press("←←").hides("Solved").press("→←").wait(500);
    game.press("\n").shows("Solved");
    assert_eq!(game.records()[0].score(), Score::Time(Duration::from_millis(4500)));

    let mut game = Driver::in_mode("blind", &[TWO_OUT]);
    game.press("←\n").shows("Not solved").press("←").shows("Not solved");
    let [record] = &game.records()[..] else { panic!() };
    assert!(record.score() == Score::Dnf && record.is_ranked(false));
}

#[test]
fn no_key_shows_a_blind_games_tiles_without_costing_its_rank() {
    for key in
        (' '..='~').chain("\t⎘".chars()).filter(|key| !"nd".contains(key.to_ascii_lowercase()))
    {
        let [one, other] = ["123456078", "312645078"].map(|board| {
            let mut game = Driver::in_mode("blind", &[board]);
            game.press("←").press(&key.to_string()).wait(2000);
            (game.screen(), game.app.attempt().is_ranked(false))
        });
        assert!(one.0 == other.0 || !one.1, "{key:?}:\n{}", one.0);
    }
}

#[test]
fn fewest_moves_hands_in_the_best_of_free_tries() {
    let mut game = Driver::in_mode("fewest", &[TWO_OUT]);
    game.press("\n").shows("Reach the goal once").press("←→←←").shows("Best try: 4 moves");
    game.press("r←←").shows("Best try: 2 moves").press("uu↓↑←←r↓").shows("Best try: 2 moves");
    assert!(game.records().is_empty());
    game.work().press("\n").shows("Solved").shows("Par 2");
    let records = game.records();
    assert!(records.len() == 1 && records[0].is_ranked(false));
    assert_eq!(records[0].score(), Score::Moves { thousandths: 2000 });
    let group = statistics_of(&records).groups.into_values().next().unwrap();
    assert_eq!((group.fewest_moves, group.best_time), (Some(2), None));
}

#[test]
fn no_key_gives_par_away_before_handing_in() {
    // The calendar's 31 is a day.
    for key in (' '..='~').filter(|&key| key != 'D').chain("\t⎘".chars()) {
        let mut game = Driver::in_mode("fewest", &["867254301"]);
        game.work().press("↓↑").press(&key.to_string()).work().hides("31").hides("moves left");
    }
}

#[test]
fn another_look_at_the_daily_unranks_blind_and_fewest_moves() {
    // From one board, the chooser's modes go back through fewest moves to blind.
    const FEWEST: &str = "M←↑→\n";
    const BLIND: &str = "M←←↑→\n";
    const SAME_MODE: &str = "M↑→\n";
    for (keys, is_ranked) in [
        (&[FEWEST][..], true),
        (&[BLIND], true),
        (&[BLIND, "nu"], true),
        (&[BLIND, "d"], true),
        (&[FEWEST, SAME_MODE], true),
        (&["d", FEWEST], false),
        (&["d", BLIND], false),
        (&[FEWEST, "du"], false),
        (&[BLIND, "ndu"], false),
        (&[BLIND, SAME_MODE], false),
    ] {
        // It is solved, so that undo does not come back to it.
        let mut game = Driver::new("123456780");
        game.press(&keys.concat());
        let attempt = game.app.attempt();
        assert!(attempt.deal().unwrap().daily.is_some(), "{keys:?}");
        assert_eq!(attempt.is_ranked(false), is_ranked, "{keys:?}");
    }
}

#[test]
fn one_hint_ends_with_the_move_that_solves_a_board() {
    marathon().press("←h").work().press("←").work().shows("board 2 of 3");
}

#[test]
fn a_result_tells_of_the_boards_that_it_has_no_room_for() {
    let mut game = Driver::in_mode("marathon:30", &["123456708"; 30]);
    game.press(&"←".repeat(30)).work().wait(5000).shows("7. 3×3").shows("23 more in the review");
}

#[test]
fn a_small_screen_has_whole_words_for_each_mode() {
    let top_line = |game: &mut Driver, words: &str| {
        let screen = game.resize(40, 14).screen();
        assert!(screen.lines().any(|line| line.trim() == words), "{screen}");
    };
    top_line(&mut marathon(), "board 1 of 3");
    top_line(&mut Driver::in_mode("fewest", &[TWO_OUT]), "Find a short route.");
    let mut blind = Driver::in_mode("blind", &[TWO_OUT]);
    top_line(&mut blind, "Study it, on the clock.");
    top_line(blind.press("←"), "The numbers are hidden.");
}

#[test]
fn the_statistics_chart_fewest_moves_by_moves_and_name_no_slowest_stage() {
    let mut game = Driver::in_mode("fewest", &[TWO_OUT]);
    game.press("←→←←\no↓↓↓↓↓↓→⎋s");
    let value = statistics_of(&game.records());
    game.send(statistics_reply(value));
    game.shows("─ Moves ─").shows("4┤◆").hides("Slowest stage");
}

#[test]
fn a_mode_that_is_none_is_refused_with_the_choices() {
    for mode in ["marathon", "marathon:1", "marathon:1001", "sprint"] {
        let refusal = run(&format!("play --mode {mode}"), "");
        assert!(refusal.status == 2 && refusal.stderr.contains("marathon:N with N from 2 to 1000"));
    }
}

#[cfg(unix)]
mod in_a_terminal {
    use ninefold::Puzzle;
    use serde_json::{Value, json};

    use super::*;
    use crate::support::{objects, pty::Pty, run_in, solution};

    /// Each mode's flags, and the keys that win it with the boards that `shuffle` deals.
    fn games(seed: u64) -> [(String, String); 4] {
        let keys = |flags: &str| solution(&format!("--seed {seed} {flags}"));
        let second = run(&format!("shuffle --seed {seed} --count 2"), "").stdout;
        let second: Puzzle = second.lines().nth(1).unwrap().parse().unwrap();
        let second = ninefold::solve(&second, &Default::default()).unwrap();
        let second = crate::support::arrows(&ninefold::blank_letters(second.moves()));
        [
            ("marathon:2", keys("") + &second),
            ("relay", keys("") + &keys("--size 2")),
            ("blind", keys("") + "\r"),
            ("fewest", keys("") + "\r"),
        ]
        .map(|(mode, keys)| (format!("--seed {seed} --mode {mode}"), keys))
    }

    fn listed(home: &std::path::Path, flags: &[&str]) -> Vec<Value> {
        objects(&run_in(home, &[&["stats", "--format", "json"], flags].concat(), "").stdout)
    }

    #[test]
    fn each_mode_is_quit_half_way_resumed_and_won() {
        for (flags, keys) in games(5) {
            let home = tempfile::tempdir().unwrap();
            let keys = Vec::from_iter(keys.chars());
            // On the last board, or for fewest moves with the goal reached.
            let (first, rest) = keys.split_at(keys.len() - 1);
            Pty::ninefold(home.path(), &flags)
                .shows("quit")
                .press(&String::from_iter(first))
                .quit();
            Pty::ninefold(home.path(), "")
                .shows("quit")
                .press(&String::from_iter(rest))
                .shows("Solved")
                .quit();

            assert!(listed(home.path(), &[]).is_empty());
            let [game] = &listed(home.path(), &["--all"])[..] else { panic!("{flags}") };
            let moves = keys.iter().filter(|&&key| key != '\r').count();
            assert!(flags.ends_with(game["mode"].as_str().unwrap()));
            let figures = ["dnf", "ranked", "length", "par"].map(|name| game[name].clone());
            assert_eq!(figures, [json!(false), json!(true), json!(moves), json!(moves)], "{flags}");
            let replay = objects(
                &run_in(home.path(), &["replay", "--game", "1", "--format", "json"], "").stdout,
            );
            assert_eq!([&replay[0]["length"], &replay[0]["par"]], [moves, moves]);
        }
    }

    #[test]
    fn a_modes_average_is_that_of_its_lines_in_stats_all() {
        let home = tempfile::tempdir().unwrap();
        for seed in 1..=5 {
            let keys = solution(&format!("--seed {seed} --size 2x3"));
            let mut game =
                Pty::ninefold(home.path(), &format!("--seed {seed} --size 2x3 --mode fewest"));
            game.shows("quit").press(&keys).shows("Best try");
            if seed == 3 {
                game.press("n↓→↑←").quit()
            } else {
                game.press("\r").shows("Solved").quit()
            }
        }
        let all = listed(home.path(), &["--all"]);
        let score = |game: &Value| {
            if game["dnf"] == true { u64::MAX } else { game["length"].as_u64().unwrap() }
        };
        let mut scores = Vec::from_iter(all.iter().map(score));
        scores.sort();
        assert!(scores.len() == 5 && scores[4] == u64::MAX, "{scores:?}");
        let mean = ninefold::internals::text::cost(
            (1000 * scores[1..4].iter().sum::<u64>() / 3) as f64 / 1000.0,
        );
        let text = run_in(home.path(), &["stats"], "").stdout;
        assert!(
            text.contains("2×3 fewest moves") && text.contains(&format!("Ao5 {mean} ")),
            "{text}"
        );
    }
}
