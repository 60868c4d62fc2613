//! Copying a result, and reading it back.

use ninefold::{
    Goal, Puzzle,
    internals::{
        puzzle::blank_letters,
        reading::{
            boards::Context,
            routes::{Style, read_shared},
        },
        search::human_route,
        settings::Settings,
        text::{Language, wrap},
        tui::{ColourDepth, Event},
    },
};

use crate::support::{all_sizes, arrows, driver::Driver, objects, oracle, rng, run_in, size};

#[test]
fn one_key_copies_a_win_and_nothing_before_it() {
    let mut game = Driver::new("413025786");
    assert_eq!(game.press("↓y").hides("Solution").clipboard, "");
    game.press("⎋").wait(12_345).press("←↑←↑y").shows("select it").hides("Copied");
    let text = game.clipboard.clone();
    game.send(Event::Copied(text)).shows("Copied").hides("select it");
    assert_eq!(game.clipboard, "12.345 (5 / 0.4)\nScramble: 4 1 3/0 2 5/7 8 6\nSolution: DLULU");
    game.press("⎋").shows("Solved");
}

#[test]
fn a_marathon_is_copied_with_all_its_boards() {
    let mut game = Driver::in_mode("marathon:2", &["123456078", "123450786"]);
    assert_eq!(game.press("←").wait(1500).press("←y").hides("Solution").clipboard, "");
    let text = game.press("⎋↑y").clipboard.clone();
    assert!(
        text.lines().eq([
            "1.500 (3 / 2.0) marathon of 2",
            "Scramble: 1 2 3/4 5 6/0 7 8",
            "Solution: L2",
            "Scramble: 1 2 3/4 5 0/7 8 6",
            "Solution: U",
        ]),
        "{text}"
    );
    Driver::new("867254301").paste(&text).shows("Move 1 of 2");
}

/// What `y` copies after a win that took over a minute, with help.
fn copied(puzzle: Puzzle, language: Language) -> String {
    let settings = Settings { language: Some(language), ..Settings::default() };
    let mut game = Driver::with(puzzle, settings, ColourDepth::None);
    game.press("h");
    for key in arrows(&blank_letters(&human_route(&puzzle))).chars() {
        game.wait(61_001).press(&key.to_string());
    }
    game.press("y").clipboard.clone()
}

#[test]
fn a_result_reads_back_at_every_size_and_with_any_goal() {
    let mut rng = rng(4);
    for (size, language) in all_sizes().zip([Language::En, Language::Zh].into_iter().cycle()) {
        for goal in [Goal::Last, Goal::First, Goal::Snail] {
            let goal = goal.board(size);
            let puzzle = Puzzle::new(oracle::walk(&goal, 7, &mut rng), goal).unwrap();
            let text = copied(puzzle, language);
            let read = read_shared(&text, &Context::default(), Style::default());
            let Some(Ok((read, route))) = read else { panic!("{text}") };
            assert_eq!(read, puzzle, "{text}");
            assert!(route.solves(&puzzle), "{text}");
        }
    }
}

#[test]
fn a_result_is_replayed_by_the_command_and_by_pasting() {
    let goal = Goal::Snail.board(size(2, 4));
    let puzzle = Puzzle::new(oracle::walk(&goal, 7, &mut rng(4)), goal).unwrap();
    let text = copied(puzzle, Language::En);
    assert!(text.lines().next().unwrap().ends_with("with help"), "{text}");
    let home = tempfile::tempdir().unwrap();
    let run = run_in(home.path(), &["replay", "--format", "json"], text.clone());
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_eq!(objects(&run.stdout)[0]["solved"], true);
    let mut game = Driver::new("867254301");
    game.paste(&text).shows("Move 1 of").press("y\n");
    // A replayed route has no time to claim.
    assert_eq!(game.clipboard, text.split_once('\n').unwrap().1);
}

#[test]
fn a_result_reads_back_as_the_screen_has_wrapped_it() {
    let mut rng = rng(5);
    for goal in [Goal::Last.board(size(5, 5)), Goal::Snail.board(size(4, 6))] {
        let puzzle = Puzzle::new(oracle::walk(&goal, 300, &mut rng), goal).unwrap();
        let text = copied(puzzle, Language::En);
        for width in 24..=72 {
            let wrapped = wrap(&text, width).join("  \n    ");
            let read = read_shared(&wrapped, &Context::default(), Style::default());
            let Some(Ok((read, route))) = read else { panic!("{wrapped}\n{read:?}") };
            assert!(read == puzzle && route.solves(&puzzle), "{wrapped}");
        }
    }
}
