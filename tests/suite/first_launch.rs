//! Help at the moment of need.

use ninefold::{
    Goal, Puzzle,
    internals::{
        game::{Score, Wandering},
        search::human_route,
        tui::{ColourDepth, Event},
    },
};

use crate::support::{driver::Driver, oracle, rng, size};

fn under_way() -> Driver {
    let mut game = Driver::dealt("123405786", ColourDepth::None);
    game.press("←").wait(2000);
    game
}

#[test]
fn undo_straight_after_a_new_deal_brings_the_game_back_as_it_was() {
    for keys in ["n", "nn", "d", "N\n", "\tn", "r", "nr", "n  ", "ns⎋"] {
        let mut game = under_way();
        game.press(keys).shows("Moves 0").wait(5000).press("u").shows("Moves 1");
        game.wait(1000).press("↑").shows("Solved");
        assert_eq!(game.app.attempt().deal().unwrap().seed, 7);
        let [record] = &game.records()[..] else { panic!("{keys:?}: {:?}", game.records()) };
        assert!(record.is_ranked(false));
        assert_eq!(record.score(), Score::Time(std::time::Duration::from_secs(3)));
    }
}

#[test]
fn going_back_forgets_no_help() {
    let mut game = under_way();
    game.press("hnu↑").shows("with help");
}

#[test]
fn a_typed_board_keeps_the_game_and_undo_does_not_go_back_to_it() {
    let mut game = under_way();
    game.press("e123450786\n").shows("your board").press("hu").hides("seed 7");
    assert!(game.press("↓").records().is_empty());
}

#[test]
fn only_a_move_after_a_new_deal_or_a_restart_makes_the_dnf() {
    for (keys, dnfs) in [("n", 1), ("N\n", 1), ("r", 1), ("ns⎋", 1), ("d", 0), ("nd", 0), ("dn", 0)]
    {
        let mut game = under_way();
        assert!(game.press(keys).send(Event::Away).records().is_empty());
        let scores: Vec<_> =
            game.press("↓→↑←").records().iter().map(|record| record.score()).collect();
        assert_eq!(scores, vec![Score::Dnf; dnfs], "{keys}");
    }
}

#[test]
fn a_new_deal_says_that_undo_goes_back_only_if_a_game_was_under_way() {
    under_way().press("n").shows("u brings the last game back").press("h").hides("brings");
    Driver::new("123405786").press("n").hides("brings");
}

#[test]
fn a_player_who_gets_nowhere_is_offered_the_guide_once_a_game() {
    let mut game = Driver::new("867254301");
    game.press(&"↓↑".repeat(15))
        .hides("Stuck?")
        .press(&"↓↑".repeat(10))
        .shows("Press m for the guide");
    assert!(!game.app.attempt().marks().assisted);
    game.wait(9000).press("↓↑").hides("Stuck?").press("r").press(&"↓↑".repeat(60)).hides("Stuck?");
}

#[test]
fn the_method_never_looks_like_wandering() {
    let mut rng = rng(6);
    for (side, games) in [(3, 300), (4, 40), (6, 4)] {
        let goal = Goal::Last.board(size(side, side));
        for _ in 0..games {
            let mut board = oracle::walk(&goal, 999, &mut rng);
            let mut wandering = Wandering::default();
            for way in human_route(&Puzzle::new(board, goal).unwrap()) {
                board = board.moved(way).unwrap();
                assert!(!wandering.notices(&Puzzle::new(board, goal).unwrap()), "{board}");
            }
        }
    }
}

#[test]
fn an_arrow_that_cannot_move_shows_so_and_a_second_gets_a_word() {
    let mut game = Driver::new("123456708");
    let still = game.work().screen();
    assert_ne!(game.press("↑").hides("Arrows slide").screen(), still);
    assert_eq!(game.wait(500).screen(), still);
    game.press("↓↑").hides("Arrows slide").press("↑↑").shows("Arrows slide the tile, not the gap");
}

#[test]
fn a_remark_shortens_a_title_that_it_has_no_room_beside() {
    let mut game = Driver::dealt("123456708", ColourDepth::None);
    game.resize(56, 24).press("↑↑").shows("Arrows slide").shows("ninefold  3×3").hides("seed");
}

#[cfg(unix)]
#[test]
fn a_launch_says_whether_it_dealt_or_resumed() {
    use crate::support::pty::Pty;

    let home = tempfile::tempdir().unwrap();
    Pty::ninefold(home.path(), "").shows("A new deal. Press l for lessons.").quit();
    let mut game = Pty::ninefold(home.path(), "--seed 21");
    game.shows("A new deal.").press(&crate::support::solution("--seed 21")[..3]).shows("Moves 1");
    assert!(!game.screen().contains("A new deal."));
    game.quit();
    Pty::ninefold(home.path(), "").shows("Resumed where you left off.").quit();
}

#[test]
fn the_clock_and_par_can_be_hidden_until_the_result() {
    let mut game = under_way();
    game.work().shows("Time").press("o↓↓↓↓→⎋").hides("Time").shows("Par 2");
    game.press("o↓↓↓↓↓→⎋").hides("Par").resize(40, 16).hides("Par").hides("Time").shows("Moves 1");
    game.resize(80, 24).press("↑").shows("Time 2.00").shows("Par 2");
}

#[cfg(unix)]
#[test]
fn resetting_the_statistics_asks_first_and_keeps_the_old_records() {
    use crate::support::{pty::Pty, run_in};

    let home = tempfile::tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "play 123456708");
    game.shows("Moves 0").press("←").shows("Solved").press("s").shows("1 game finished").press("s");
    let records = std::fs::read(home.path().join("data/records.jsonl")).unwrap();
    game.shows("Solved").press("o↑\r").shows("reset the statistics?").press("\r").shows("Theme");
    assert!(run_in(home.path(), &["stats"], "").stdout.contains("1 game finished"));
    game.press("\r").shows("No, keep").press("↓\r").shows("records.jsonl.old-1").quit();
    assert!(run_in(home.path(), &["stats"], "").stdout.contains("No finished games"));
    assert_eq!(std::fs::read(home.path().join("data/records.jsonl.old-1")).unwrap(), records);
}
