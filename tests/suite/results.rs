//! A game's result: its time, its splits, averages, DNFs and the daily.

use std::time::Duration;

use ninefold::{
    Dealer, Difficulty, Goal, Options, Puzzle,
    internals::{
        game::{Part::*, Score, Timeline, splits},
        search::human_route,
        store::{Request, Update},
        tui::{ColourDepth, Event},
    },
    solve,
};

use crate::support::{driver::Driver, record, size, statistics_of, statistics_reply};

/// A 0 is a DNF.
fn average(hundredths: &[u64]) -> Option<u128> {
    let score = |&time: &u64| {
        if time == 0 { Score::Dnf } else { Score::Time(Duration::from_millis(10 * time)) }
    };
    let scores = Vec::from_iter(hundredths.iter().map(score));
    Score::average(&scores, scores.len()).unwrap().time().map(|time| time.as_millis())
}

#[test]
fn averages_agree_with_worked_examples() {
    assert_eq!(average(&[1000, 1200, 900, 1500, 1100]), Some(11_000));
    assert_eq!(average(&[1000, 1200, 900, 0, 1400]), Some(12_000));
    assert_eq!(average(&[1000, 0, 900, 0, 1400]), None);
    assert_eq!(average(&[0, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100]), Some(6500));
    // Of 1 to 95 and five DNFs, 6 to 95 are left.
    let mut hundred = Vec::from_iter((1..=95).map(|seconds| 100 * seconds).chain([0; 5]));
    assert_eq!(average(&hundred), Some(50_500));
    hundred[0] = 0;
    assert_eq!(average(&hundred), None);
}

#[test]
fn the_best_average_is_of_any_five_in_a_row() {
    let records = Vec::from_iter(
        (0..).zip([20, 10, 11, 12, 30, 9, 40, 50]).map(|(seed, seconds)| record(seed, seconds, 0)),
    );
    assert_eq!(statistics_of(&records[..6]).latest.averages, [true, false, false]);
    let group = statistics_of(&records).groups.into_values().next().unwrap();
    assert_eq!(group.best_averages, [Some(Score::Time(Duration::from_secs(11))), None, None]);
}

#[test]
fn splits_follow_the_order_that_the_player_took() {
    let played = |puzzle: Puzzle, moves: &[ninefold::Direction]| {
        let mut timeline = Timeline::new(puzzle);
        for (at, &way) in (0..).zip(moves) {
            timeline.play(way, Some(Duration::from_secs(at)));
        }
        Vec::from_iter(
            splits(&timeline).into_iter().map(|split| (split.stage.part, split.moves.len())),
        )
    };
    let puzzle: Puzzle =
        Dealer::new(size(4, 4), &Goal::Last, Difficulty::Random, 1).unwrap().deal();
    let by_rows = played(puzzle, &human_route(&puzzle));
    assert!(by_rows.iter().map(|split| split.0).eq([Row(1), Row(2), Column(1), Last]));
    let goal = *puzzle.goal();
    let scramble = ninefold::read_moves("ululul").unwrap();
    let start = scramble.iter().fold(goal, |board, &way| board.moved(way).unwrap());
    let moves = Vec::from_iter(scramble.iter().rev().map(|way| way.opposite()));
    assert_eq!(
        played(Puzzle::new(start, goal).unwrap(), &moves),
        [(Column(1), 1), (Row(1), 1), (Column(2), 1), (Last, 3)]
    );
}

fn win(game: &mut Driver) -> &mut Driver {
    let attempt = game.work().app.attempt();
    let puzzle = Puzzle::new(*attempt.board(), *attempt.puzzle().goal()).unwrap();
    for &way in solve(&puzzle, &Options::default()).unwrap().moves() {
        game.wait(480).press(["↓", "↑", "→", "←"][way as usize]);
    }
    let value = statistics_of(&game.records());
    game.work().send(statistics_reply(value))
}

fn after_wins(wins: u64) -> Event {
    let value = statistics_of(&Vec::from_iter((0..wins).map(|seed| record(seed, 9, 0))));
    statistics_reply(value)
}

#[test]
fn a_win_has_one_thing_to_do_next_and_no_figures_of_speed() {
    for key in ["\n", " "] {
        let mut game = Driver::new("123456078");
        game.press("←→←←").work().send(after_wins(9)).shows("2 over par").shows("Moves 4");
        game.shows("Enter  new deal").hides("Tiles/s").hides("Runs").hides("Row 1");
        game.press(key).shows("Moves 0");
    }
}

#[test]
fn the_speed_view_is_offered_once_to_a_quick_player() {
    let quick = |seconds| {
        let value = statistics_of(&(0..5).map(|seed| record(seed, seconds, 0)).collect::<Vec<_>>());
        statistics_reply(value)
    };
    let mut game = Driver::new("123456078");
    game.press("←←").send(quick(60)).hides("speed view").send(quick(3)).shows("speed view");
    game.hides("Tiles/s").press("r←←").send(quick(3)).hides("speed view");
}

#[test]
fn the_first_screen_says_what_par_is_and_names_the_guide_but_no_seed() {
    let mut game = Driver::dealt("867254301", ColourDepth::None);
    game.says("Par is the fewest moves that can do it.").shows("m guide me").hides("seed");
}

#[test]
fn a_hint_is_one_move_until_it_is_asked_for_again() {
    Driver::new("413025786")
        .press("h")
        .work()
        .shows("5 moves left")
        .hides("then")
        .press("h")
        .shows("then ←");
}

#[test]
fn help_that_is_left_on_ends_with_its_game_and_spoils_no_other() {
    for keys in ["Hd", "md", "Hn", "H←←\n"] {
        let mut game = Driver::new("123456078");
        game.press(&keys[..1]).work().shows(if keys == "md" { "Place" } else { "Hints are on" });
        assert!(!game.press(&keys[1..]).work().app.attempt().marks().assisted, "{keys}");
    }
}

#[test]
fn the_end_of_auto_solve_outlasts_a_late_space_and_can_be_stepped_back_from() {
    let mut game = Driver::new("123456078");
    game.press("a").work().wait(400).wait(250).shows("Solved").wait(900).press(" ").shows("Solved");
    game.press(",").work().shows("Moves 1").shows("Paused").press(",").shows("Moves 0");
    game.press("..").shows("Solved").wait(1000).press(" ").shows("Moves 0");
    assert_eq!(game.records().len(), 1);
}

#[test]
fn the_level_that_is_chosen_is_remembered() {
    let mut game = Driver::new("123456078");
    let is_easy = |request: &Request| matches!(request, Request::Update(Update::Settings { after, .. }) if after.level != Difficulty::Random);
    assert!(game.press("N↓→\n").requests.iter().any(is_easy));
}

#[test]
fn a_4x4s_result_builds_no_tables_for_its_runs() {
    let mut game = Driver::for_speed("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
    game.press("←←←").send(after_wins(5)).work().shows("Runs 1").hides("Fewest");
}

#[test]
fn a_result_has_hundredths_and_space_deals_again() {
    let mut game = Driver::for_speed("413025786");
    win(&mut game)
        .shows("Time 1.92")
        .send(after_wins(5))
        .shows("Tiles/s 2.6")
        .shows("Runs 5")
        .work()
        .says("Fewest 5")
        .says("Column 1 0.48 2");
    for _ in 0..5 {
        win(game.press(" ").shows("Moves 0"));
    }
    game.shows("Ao5 ");
}

#[test]
fn only_a_game_that_began_ranked_and_is_left_for_another_is_a_dnf() {
    for (keys, dnfs) in [
        ("n←↑→n", 0),
        ("n←↑→ns", 0),
        ("n←↑→nn←↑→", 1),
        ("n←↑→r←↑→ns", 1),
        ("nns", 0),
        ("←↑→ns", 0),
        ("n←↑→hn←↑→", 1),
        ("nh←↑→n←↑→", 0),
        ("n←↑→q", 0),
        ("d←↑→d←↑→", 0),
    ] {
        assert_eq!(Driver::new("867254301").press(keys).records().len(), dnfs, "{keys}");
    }
}

#[test]
fn a_daily_that_is_done_says_so_with_a_line_to_share() {
    win(Driver::for_speed("867254301").press("d")).work().shows("Streak: 1 day");
    let mut game = Driver::new("867254301");
    win(game.press("d").shows("daily 19")).work().shows("Streak: 1 day");
    let line = game.press("y\n").clipboard.clone();
    assert!(line.starts_with("ninefold 19") && line.contains("3×3 ★★★") && line.ends_with("🟩"));
    game.press("⎋nd").work().shows("Moves 0").shows("daily is done").press("y\n");
    assert_eq!(game.clipboard, line);
}

#[test]
fn a_size_that_is_chosen_is_kept_and_a_recent_game_opens() {
    let mut game = Driver::new("413025786");
    win(&mut game).press("s");
    let value = statistics_of(&game.records());
    game.send(statistics_reply(value));
    game.press("\n").shows("Move 1 of 5").press("⎋⎋N→\n");
    assert!(
        matches!(game.requests.last(), Some(Request::Update(Update::Settings { after, .. })) if after.size.cells() == 16)
    );
}

#[test]
fn reviewing_a_dnf_is_help_on_its_deal() {
    let mut game = Driver::new("867254301");
    let value = statistics_of(&game.press("d←↑→n←↑→s").records());
    game.send(statistics_reply(value));
    assert!(game.shows("left").press("\n⎋⎋d").app.attempt().marks().assisted);
}

#[test]
fn statistics_with_nothing_to_show_say_so_and_offer_no_idle_keys() {
    let mut game = Driver::new("413025786");
    game.press("s").send(after_wins(0)).shows("No finished games").hides("select");
    win(game.press("⎋")).press("s");
    let value = statistics_of(&game.records());
    game.send(statistics_reply(value));
    game.shows("select").shows("3 stars").shows("Daily streak: 0 days").shows("★★★");
}

#[test]
fn an_earlier_win_on_the_board_in_play_is_not_opened_unasked() {
    let mut game = Driver::new("123456078");
    let value = statistics_of(&game.press("↓↑←←r↓s").records());
    game.send(statistics_reply(value));
    game.press("\n").work().shows("this counts as help").press("⎋").shows("statistics");
    assert!(!game.app.attempt().marks().assisted);
    assert!(game.press("\n\n").shows("review").app.attempt().marks().assisted);
}

#[test]
fn a_board_that_is_won_again_adds_only_the_stars_that_it_gains() {
    let mut game = Driver::new("123456078");
    assert_eq!(statistics_of(&game.press("↓↑←←").records()).stars, 2);
    assert_eq!(statistics_of(&game.press("r←←r←←r↓↑←←").records()).stars, 3);
}

#[test]
fn only_the_speed_view_names_the_seed_of_a_win() {
    win(Driver::for_speed("867254301").press("n")).shows("seed ");
    win(Driver::new("867254301").press("n")).hides("seed");
}
