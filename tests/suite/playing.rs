//! The game's behaviour, driven through keys and read off the screen.

use std::time::Duration;

use proptest::prelude::*;

use crate::support::{
    driver::{Driver, hint_on},
    oracle, seeded,
};

const HARDEST: &str = "867254301";

#[test]
fn arrows_slide_tiles_and_a_move_into_the_wall_changes_nothing() {
    let mut game = Driver::new(HARDEST);
    game.press("↑").wait(5000).shows("Moves 0").shows("0:00");
    assert_eq!(game.press("↓").board(), "8 6 7/2 0 4/3 5 1");
    game.wait(2500).shows("Moves 1").shows("0:02");
}

#[test]
fn undo_takes_the_move_off_the_count_while_the_clock_runs_on() {
    let mut game = Driver::new(HARDEST);
    game.press("↓←uuu").wait(1000).shows("Moves 0").shows("0:01");
    assert_eq!(game.press("UUU").board(), "8 6 7/2 4 0/3 5 1");
    game.press("u→U").shows("Moves 2").press("r").shows("Moves 0").shows("0:00");
}

#[test]
fn nothing_moves_after_the_win() {
    let mut game = Driver::new("123456708");
    game.press("←").shows("Solved").press("→↓uUa").wait(9000).shows("Moves 1").shows("Time 0.00");
    assert_eq!(game.app.next_change(), None);
}

#[test]
fn a_pause_stops_the_clock_and_the_tiles() {
    let mut game = Driver::new(HARDEST);
    game.press("↓")
        .wait(1000)
        .press(" ←")
        .wait(60_000)
        .shows("Paused")
        .shows("Moves 1")
        .shows("0:01");
    game.press(" ").wait(1000).hides("Paused").shows("0:02");
}

#[test]
fn a_click_slides_a_whole_run_and_ignores_tiles_out_of_line() {
    let mut game = Driver::new(HARDEST);
    game.click(8, 4).shows("Moves 0");
    assert_eq!(game.click(22, 4).board(), "8 0 7/2 6 4/3 5 1");
}

#[test]
fn following_a_hint_starts_no_new_search() {
    let mut game = Driver::new(HARDEST);
    game.press("H").work();
    while let Some((arrow, _)) = hint_on(&game.screen()) {
        assert!(game.jobs.is_empty());
        game.press(&arrow.to_string());
    }
    game.shows("Solved").shows("Moves 31");
}

#[test]
fn a_late_answer_is_never_shown_for_a_later_position() {
    let mut game = Driver::new("152406738");
    game.press("H").jobs.pop_front().unwrap().run(&mut || {});
    game.press("←↓");
    game.hides("moves left").shows("Thinking").work().shows("10 moves left");
}

#[test]
fn a_failed_worker_is_reported_and_the_game_goes_on() {
    let mut game = Driver::new(HARDEST);
    game.press("h").jobs.pop_front().unwrap().fail("out of cheese".to_owned());
    game.wait(0).shows("The solver failed").shows("cheese");
    game.press("↓").shows("Moves 1").press("h").work().shows("30 moves left");
}

#[test]
fn auto_solve_can_be_paused_stepped_sped_up_and_taken_over() {
    let mut game = Driver::new(HARDEST);
    game.press("a").work().shows("31 moves left").wait(400).shows("30 moves left");
    game.press(" ").wait(5000).shows("Paused").shows("30 moves left");
    game.press("..").shows("28 moves left").press(",").shows("29 moves left");
    game.press("+ ").shows("28 moves left").wait(125).shows("27 moves left");
    game.press("↓").hides("Auto-solve");
    let taken_over = game.board();
    assert_eq!(game.wait(5000).board(), taken_over);
}

#[test]
fn an_idle_game_wakes_only_for_the_clock() {
    let mut game = Driver::new(HARDEST);
    assert_eq!(game.work().app.next_change(), None);
    game.press("↓").wait(300);
    assert_eq!(game.app.next_change(), Some(game.now.instant + Duration::from_millis(700)));
}

#[test]
fn the_editor_says_what_is_wrong_as_one_types_and_then_plays_the_board() {
    let mut game = Driver::new(HARDEST);
    game.press("e1 2 3/4 7 6/7 8 0").shows("row 3: 7 appears twice, and 5 is missing");
    game.press("←←←←←←←←⌫5").shows("can be solved").press("\tsnail").shows("No solution");
    game.press("\n").shows("No solution").press("⌫⌫⌫⌫⌫123456708\n").work().shows("Par 1");
}

#[test]
fn a_paste_opens_the_editor_and_stays_text() {
    let mut game = Driver::new(HARDEST);
    game.paste("Goal:\r\n123\r\n804\r\n765\r\nStart:\r\n123\r\n084\r\n765");
    assert_eq!(game.press("\n").board(), "1 2 3/0 8 4/7 6 5");
    game.paste("1 2 \x1b[2J\x07").shows("no board found").hides("\x1b").hides("\x07");
    game.paste(&"1".repeat(1 << 20)).shows("too long");
}

#[test]
fn the_race_runs_every_method_and_escape_cancels_it() {
    let mut game = Driver::new("413025786");
    game.work().press("c\n").shows("cancel").work().shows("close");
    let is_five_moves =
        |line: &&str| line.chars().skip(24).take(7).collect::<String>().trim() == "5";
    assert_eq!(game.screen().lines().filter(is_five_moves).count(), 18, "{}", game.screen());
    game.press("↑↑")
        .shows("in a hash")
        .shows("Frontier")
        .hides("Memory")
        .press("←←")
        .shows("Memory")
        .press("⎋")
        .shows("assisted");

    game.press("c").work().resize(40, 16).shows("Expanded").resize(80, 24).press("⎋");

    let mut reports = 0;
    game.press("c⎋").jobs.pop_front().unwrap().run(&mut || reports += 1);
    assert_eq!(reports, 1, "it only reports that it is done");
}

#[test]
fn the_chooser_deals_the_size_level_and_goal_picked() {
    let mut game = Driver::new(HARDEST);
    game.press("N→→").shows("5×5").press("5x\n").shows("Each is from 2 to");
    game.press("4↓→↓←\n").shows("5×4 · easy");
    assert_eq!(game.app.attempt().puzzle().goal().tiles()[..8], [1, 2, 3, 4, 14, 15, 16, 5]);
    game.press("n").shows("5×4 · easy");
}

#[test]
fn arrows_can_move_the_blank() {
    let mut game = Driver::new("123456708");
    game.press("o↓↓→⎋h").work().shows("Move gap →").press("→").shows("Solved");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_keys_keep_the_invariants(keys in "([←↑↓→]|[←↑↓→hHauUrnNe\n ,.+?gvso⎋w-]){0,80}") {
        let mut game = Driver::new("123405786");
        for key in keys.chars() {
            let before = game.app.attempt().clone();
            if key == 'w' { game.work().wait(450) } else { game.press(&key.to_string()) };
            let now = game.app.attempt();
            let mut replayed = now.moves().iter().map(|way| way.letter());
            let reached = replayed.try_fold(now.puzzle().start().tiles().to_vec(), |tiles, letter| oracle::step(&tiles, now.puzzle().size().cols(), letter));
            prop_assert_eq!(reached.as_deref(), Some(now.board().tiles()));
            if before.is_solved() && !"nr \n".contains(key) {
                prop_assert_eq!(now.moves(), before.moves());
            }
            if now.puzzle().goal().to_string() != "1 2 3/4 5 6/7 8 0" {
                // The oracle knows no other goal, and other sizes are slow to search.
                break;
            }
            if let Some((arrow, left)) = hint_on(&game.screen()).filter(|_| game.screen().contains("Time")) {
                let letter = match arrow { '←' => 'r', '→' => 'l', '↑' => 'd', _ => 'u' };
                let next = oracle::step(now.board().tiles(), 3, letter).unwrap();
                prop_assert_eq!((oracle::CLASSIC[now.board().tiles()], oracle::CLASSIC[&next]), (left, left - 1));
                prop_assert!(now.marks().assisted);
            }
        }
    }
}

#[test]
fn a_typed_size_is_taken_whole_or_refused() {
    let mut game = Driver::new(HARDEST);
    game.press("N10x100\n").shows("10x100").shows("Each is from 2 to");
    assert_eq!(game.press("⌫\n").app.attempt().puzzle().size().cells(), 100);
}
