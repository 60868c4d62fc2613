//! The lessons, and their stored progress.

use std::fs;

use ninefold::internals::{
    deal::StableRng,
    game::{Bookmark, Entrance, Exercise, Lesson, Topic},
    search::{Pattern, Trap},
    settings::Settings,
    store::{Folders, Request, StoreError, Update, lessons},
    text::Language,
    tui::ColourDepth,
};
use strum::VariantArray;

use crate::support::{all_sizes, driver::Driver, size};

/// Plays a board out by its hints. Returns how many moves that took.
fn follow_hints(game: &mut Driver, say: Language) -> usize {
    let is_done = |game: &Driver| {
        [say.well_done(), say.lesson_done()].iter().any(|words| game.screen().contains(words))
    };
    let mut moves = 0;
    while !is_done(game) {
        let arrow = game.press("h").suggested_arrow();
        game.press(&arrow.to_string());
        moves += 1;
    }
    moves
}

/// Has steps shown, by this key, until these words come.
fn watch(game: &mut Driver, key: &str, until: &str) {
    for _ in 0..100 {
        if game.screen().contains(until) {
            break;
        }
        game.press(key);
        (0..30).for_each(|_| _ = game.wait(450));
    }
    game.shows(until);
}

#[test]
fn the_whole_course_fits_the_screen_and_stores_nothing_but_progress() {
    for say in [Language::En, Language::Zh] {
        let settings = Settings { language: Some(say), ..Settings::default() };
        let mut game = Driver::with("123405786".parse().unwrap(), settings, ColourDepth::None);
        game.press("l\n");
        for &lesson in &Lesson::VARIANTS[..8] {
            for solved in 0..3 {
                let topic = lesson.topic(solved);
                if solved == 0 || topic != lesson.topic(solved - 1) {
                    game.shows(say.demonstration()).says(say.topic_words(topic));
                    watch(&mut game, "\n", say.that_is_how());
                    game.press("\n");
                }
                game.shows(&say.your_turn(solved + 1, 3)).says(say.topic_words(topic));
                assert!(follow_hints(&mut game, say) >= 2);
                if solved < 2 {
                    game.press("\n");
                }
            }
            game.shows(say.lesson_done()).press("\n");
        }
        for page in [say.teach_parity(), say.parity_pairs(), say.parity_jumps(), say.parity_half()]
        {
            game.says(page).press("\n");
        }
        assert_eq!(game.screen().matches("●●●").count(), 9);
        game.requests.retain(|request| !matches!(request, Request::Update(Update::Bookmark(_))));
        assert_eq!(game.requests.len(), 8 * 3 + 1);
        assert!(
            game.requests
                .iter()
                .all(|request| matches!(request, Request::Update(Update::Lesson(..))))
        );
        assert_eq!(game.press("⎋").board(), "1 2 3/4 0 5/7 8 6");
    }
}

#[test]
fn the_guide_fades_after_a_board_without_hints_and_only_then() {
    // The last three come home by going round, whichever way, so they need no hint.
    let turn = |game: &mut Driver| {
        for keys in ["→", "↓", "←", "↑"].iter().cycle() {
            if game.screen().contains("done!") {
                break;
            }
            if game.press(keys).screen().contains("came loose") {
                game.press("u");
            }
        }
    };
    let mut game = Driver::new("123405786");
    game.press("l↓↓↓↓↓\nn").shows("until they fit");
    follow_hints(&mut game, Language::En);
    turn(game.press("\n").shows("until they fit"));
    turn(game.press("\n").hides("until they fit").shows("bright tile"));
    game.press("n").shows("without the guide").press("m").shows("until they fit");
}

#[test]
fn a_board_on_which_a_move_was_shown_does_not_count() {
    let has_counted = |game: &Driver| {
        game.requests.iter().any(|it| matches!(it, Request::Update(Update::Lesson(..))))
    };
    let mut game = Driver::new("123405786");
    watch(game.press("l2n"), "a", "This one does not count");
    game.shows("Enter another board").press("\n").shows("Your turn: 1 of 3");

    // One shown move is enough, even if the board is then begun again.
    game.press("a").shows("Shown: does not count").press("r");
    while !game.screen().contains("This one does not count") {
        let arrow = game.press("h").suggested_arrow();
        game.press(&arrow.to_string());
    }
    assert!(!has_counted(&game));
    follow_hints(game.press("\n"), Language::En);
    assert!(has_counted(&game));
}

#[test]
fn each_topic_deals_varied_boards_of_its_own_case() {
    let rng = &mut StableRng::new(1);
    for (topic, finished, fewest) in [
        (Topic::Moving, &[1, 2, 3][..], 4),
        (Topic::Walking, &[], 50),
        (Topic::RowEnd, &[1], 50),
        (Topic::Columns, &[1, 2, 3], 12),
        (Topic::Stuck(Trap::Swapped), &[1], 50),
        (Topic::Stuck(Trap::GapBehind), &[1], 30),
        (Topic::Stuck(Trap::FirstAtHome), &[1, 2, 3, 4], 10),
        (Topic::LastThree, &[1, 2, 3, 4, 7], 5),
        (Topic::LongRow, &[], 50),
        (Topic::LongColumns, &[1, 2, 3, 4, 5, 6, 7, 8], 50),
    ] {
        let mut boards = std::collections::HashSet::new();
        for _ in 0..100 {
            let exercise = Exercise::deal(topic, rng);
            let start = *exercise.puzzle.start();
            assert!(exercise.puzzle.is_solvable() && !exercise.is_finished(&start));
            assert!(finished.iter().all(|&tile| start.tiles()[usize::from(tile) - 1] == tile));
            if let Topic::Stuck(wanted) = topic {
                let pattern = exercise.method.step(&start).unwrap().pattern;
                assert!(matches!(pattern, Pattern::Free { trap, .. } if trap == wanted));
            }
            boards.insert(start);
        }
        assert!(boards.len() >= fewest, "{topic:?} has {} boards", boards.len());
    }
    assert!(
        all_sizes().all(|size| Exercise::deal(Topic::AnySize(size), rng).puzzle.size() == size)
    );
}

#[test]
fn the_stuck_pair_and_the_4x4_are_taught_in_three_steps_each_shown_first() {
    for (keys, titles) in
        [("l5", ["Case 1", "Case 2", "Case 3"]), ("l8", ["Step 1", "Step 2", "Step 3"])]
    {
        let mut game = Driver::new("123405786");
        game.press(keys);
        for title in titles {
            game.shows(title).shows("Watch").press("n").shows(title).shows("Your turn");
            follow_hints(&mut game, Language::En);
            game.press("\n");
        }
    }
}

#[test]
fn the_count_in_the_parity_lesson_follows_the_moves() {
    let mut game = Driver::new("123405786");
    game.press("l9\n").shows("Out of order: 1").press("→").shows("did not change");
    game.press("↓").shows("5 jumped over 6 and 8").shows("so far: 1, 1, 3");
}

#[test]
fn version_1_opens_whole_and_loses_nothing_when_a_lesson_is_opened() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    let path = lessons::path(&folders);
    fs::create_dir(&folders.data).unwrap();
    fs::write(&path, include_str!("../fixtures/lessons-v1.json")).unwrap();
    let progress = lessons::load(&folders);
    assert_eq!(
        Vec::from_iter(Lesson::VARIANTS[..4].iter().map(|&lesson| progress.solved(lesson))),
        [3, 3, 1, 0]
    );
    assert_eq!(lessons::load_bookmark(&folders), None);

    let bookmark = Bookmark::for_learn(None, Some(size(5, 5)));
    lessons::save_bookmark(&folders, bookmark).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), include_str!("../fixtures/lessons-v2.json"));
    assert_eq!(lessons::load_bookmark(&folders), bookmark);
    assert_eq!(lessons::load(&folders), progress);
}

#[test]
fn progress_only_grows_and_spares_an_unknown_lesson_and_a_newer_or_damaged_file() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    let fixture = include_str!("../fixtures/lessons-v2.json").replace("larger", "unheard-of");
    let path = lessons::path(&folders);
    fs::create_dir(&folders.data).unwrap();
    fs::write(&path, &fixture).unwrap();
    assert_eq!(lessons::load_bookmark(&folders), None);
    lessons::save(&folders, Lesson::Walking, 1).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), fixture);

    fs::write(&path, "{\"version\":3}").unwrap();
    assert!(matches!(lessons::save(&folders, Lesson::Walking, 1), Err(StoreError::Newer)));
    fs::write(&path, &fixture[..30]).unwrap();
    assert!(matches!(lessons::save(&folders, Lesson::Walking, 2), Err(StoreError::Damaged)));
    assert!(lessons::mend(&folders).is_some());
    lessons::save(&folders, Lesson::Walking, 2).unwrap();
    assert_eq!(lessons::load(&folders).solved(Lesson::Walking), 2);
    assert_eq!(fs::read_to_string(path.with_added_extension("damaged-1")).unwrap(), fixture[..30]);
}

#[cfg(unix)]
#[test]
fn learn_leaves_the_saved_game_unplayed_and_goes_back_to_it() {
    let home = tempfile::tempdir().unwrap();
    let saved = home.path().join("data/game.txt");
    fs::create_dir(home.path().join("data")).unwrap();
    fs::write(&saved, include_str!("../fixtures/game-v1.txt")).unwrap();
    let mut game = crate::support::pty::Pty::ninefold(home.path(), "learn --size 5");
    game.shows("A whole 5×5")
        .press("n←↑→↓")
        .shows("Your turn")
        .press("\x1b")
        .shows("Learn to solve")
        .quit();
    let game = crate::support::saved_games(home.path()).remove(0).attempt;
    assert_eq!((game.moves().len(), game.clock().banked().as_millis()), (3, 12_345));
    crate::support::pty::Pty::ninefold(home.path(), "learn")
        .shows("Learn")
        .press("l")
        .shows("Moves 3")
        .quit();
}

#[test]
fn the_bookmark_follows_the_open_lesson_until_it_is_left() {
    let bookmark = |game: &Driver| {
        let mut requests = game.requests.iter().rev();
        requests.find_map(|request| match request {
            Request::Update(Update::Bookmark(bookmark)) => Some(*bookmark),
            _ => None,
        })?
    };
    let mut game = Driver::new("123405786");
    assert_eq!(bookmark(game.press("l1n?⎋")), Some(Bookmark::at(Lesson::Moving, Entrance::Game)));
    for _ in 0..3 {
        follow_hints(&mut game, Language::En);
        game.press("\n");
    }
    assert_eq!(bookmark(&game), Some(Bookmark::at(Lesson::Walking, Entrance::Game)));
    assert_eq!(bookmark(game.press("⎋")), None);
}

#[cfg(unix)]
#[test]
fn a_relaunch_returns_to_the_open_lesson() {
    let home = tempfile::tempdir().unwrap();
    let launch = |arguments| crate::support::pty::Pty::ninefold(home.path(), arguments);
    launch("learn").shows("Learn to solve").press("3").shows("lesson 3").quit();
    launch("learn").shows("lesson 3").quit();
    launch("").shows("lesson 3").quit();

    // A saved game comes first, unless the lesson was entered from it.
    fs::write(home.path().join("data/game.txt"), include_str!("../fixtures/game-v1.txt")).unwrap();
    launch("").shows("Moves 3").press("l").shows("Learn").press("5").shows("lesson 5").quit();
    launch("").shows("lesson 5").press("\x1b").shows("Learn to solve").quit();
    launch("").shows("Moves 3").quit();
    launch("learn").shows("Learn to solve").quit();
}

#[cfg(unix)]
#[test]
fn a_newcomer_gets_an_easy_board_and_one_offer_of_lessons() {
    let home = tempfile::tempdir().unwrap();
    let mut game = crate::support::pty::Pty::ninefold(home.path(), "");
    game.shows("3×3 · easy").shows("Press l for lessons").press("x");
    game.until("the offer to go", |game| (!game.screen().contains("lessons")).then_some(()));
    game.press("o→").shows("dark").quit();
    let mut game = crate::support::pty::Pty::ninefold(home.path(), "");
    assert!(!["easy", "lessons"].iter().any(|word| game.shows("quit").screen().contains(word)));
}

#[test]
fn the_result_says_what_the_next_star_takes() {
    Driver::new("123456078").work().press("←→←←").shows("★★☆").shows("★★★ within 2 moves");
    Driver::new("123456078").work().press("←→←→←←").shows("★☆☆").shows("★★ within 4 moves");
    Driver::new("123456078").work().press("←←").shows("★★★").hides("within");
}

#[cfg(unix)]
#[test]
fn damaged_progress_is_told_of_in_the_game_and_in_the_lessons() {
    for command in ["", "learn"] {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("data")).unwrap();
        fs::write(home.path().join("data/lessons.json"), "{\"vers").unwrap();
        crate::support::pty::Pty::ninefold(home.path(), command).shows("lessons.json was damaged");
    }
}
