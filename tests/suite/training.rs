//! Training: which drills are dealt, and what comes of them.

use std::{fs, path::Path};

use ninefold::{
    Board, Dealer, Difficulty, Goal, Puzzle, blank_letters,
    internals::{
        game::{Attempt, Drill, GameId, Outcome, Record, Statistics, Trainer, Training, splits},
        search::{human_route, placing::Placer},
        settings::{MoveKeys, Settings},
        store::{Folders, Reply, Request, StoreError, Update, records, training},
        tui::{ColourDepth, Event},
    },
};
use serde_json::{Value, json};

use crate::support::{
    arrows, driver::Driver, objects, record, run_in, size, stage_oracle, statistics_of,
    statistics_reply, won,
};

fn folders(home: &Path) -> Folders {
    Folders { config: home.join("config"), data: home.join("data"), cache: home.join("cache") }
}

fn printed(home: &Path, flags: &str) -> Vec<Value> {
    let arguments = format!("train --format json {flags}");
    objects(&run_in(home, &Vec::from_iter(arguments.split_whitespace()), "").stdout)
}

fn tiles(drill: &Value, field: &str) -> Vec<u8> {
    serde_json::from_value(drill[field].clone()).unwrap()
}

/// Row 2 is played by the method, and every other stage at par.
fn wasteful_in_row_2(mut puzzle: Puzzle, placer: &Placer) -> Record {
    let dealt = puzzle;
    let mut moves = Vec::new();
    for number in 0..4 {
        let by_method = Attempt::of_route(puzzle, &human_route(&puzzle));
        let stages = splits(by_method.timeline());
        let Some(split) = stages.get(number) else { break };
        let par = split.par(by_method.timeline(), placer);
        let route = if number == 1 { &by_method.moves()[split.moves.clone()] } else { &par.route };
        puzzle = Puzzle::new(puzzle.start().apply(route).unwrap(), *puzzle.goal()).unwrap();
        moves.extend_from_slice(route);
    }
    assert_eq!(puzzle.start(), puzzle.goal());
    won(dealt, &blank_letters(&moves), None)
}

#[test]
fn drills_lean_toward_the_stage_that_loses_most_and_some_are_from_games() {
    let home = tempfile::tempdir().unwrap();
    let placer = Placer::default();
    let mut dealer = Dealer::new(size(4, 4), &Goal::Last, Difficulty::Random, 1).unwrap();
    let games = [0; 12].map(|_| wasteful_in_row_2(dealer.deal(), &placer));
    for (id, game) in (0..).zip(&games) {
        records::append_once(&folders(home.path()), GameId(id), game).unwrap();
    }
    let drills = printed(home.path(), "--count 10 --seed 3");
    assert_eq!(drills, printed(home.path(), "--count 10 --seed 3 --size 4"));
    let of_row_2 =
        Vec::from_iter(drills.iter().filter(|drill| drill["place"] == json!([5, 6, 7, 8])));
    assert!(
        of_row_2.len() >= 5 && of_row_2.iter().any(|drill| drill["game"].is_null()),
        "{drills:?}"
    );
    assert!(drills.iter().any(|drill| drill["game"].is_u64()));
    for drill in of_row_2 {
        let start = tiles(drill, "start");
        let par = stage_oracle::par(
            &start,
            games[0].attempt.board(),
            &[5, 6, 7, 8],
            &tiles(drill, "keep"),
        );
        assert_eq!(drill["par"], json!(par));
        if let Some(number) = drill["game"].as_u64() {
            let game = &games[12 - number as usize].attempt;
            assert!(game.timeline().positions().any(|board| board.tiles() == start));
        }
    }
    assert!(!training::path(&folders(home.path())).exists());
}

#[test]
fn with_no_games_drills_begin_short_and_met_ones_get_harder() {
    let home = tempfile::tempdir().unwrap();
    let goal: Board = "123456780".parse().unwrap();
    let drills = printed(home.path(), "--count 12 --seed 1");
    for place in [json!([1, 2, 3]), json!([4, 5, 6, 7, 8])] {
        let own = Vec::from_iter(drills.iter().filter(|drill| drill["place"] == place));
        assert!(own.len() > 1);
        for (drill, par) in own.iter().zip((4..=16).step_by(2)) {
            let [start, place, keep] = ["start", "place", "keep"].map(|field| tiles(drill, field));
            assert_eq!(
                (&drill["par"], stage_oracle::par(&start, &goal, &place, &keep)),
                (&json!(par), Some(par))
            );
        }
    }
}

#[test]
fn every_size_has_drills_with_a_proven_par() {
    for (rows, cols) in [(2, 2), (2, 3), (2, 10), (5, 5), (7, 6)] {
        let statistics = Statistics::default();
        let mut trainer = Trainer::new(
            size(rows, cols),
            &statistics,
            Training::default(),
            Placer::default(),
            &Default::default(),
            2,
        );
        for _ in 0..4 {
            let drill = trainer.deal();
            assert!(drill.par.is_proven() && drill.par.moves() > 0);
            assert!(drill.placing.is_done_by(&drill.start, &drill.par.route));
            trainer.note(&drill, Outcome::Met);
        }
    }
}

fn trainer_after(games: &[Record]) -> Trainer {
    Trainer::new(
        size(3, 3),
        &statistics_of(games),
        Training::default(),
        Placer::default(),
        &Default::default(),
        5,
    )
}

#[test]
fn a_game_at_par_gives_no_drill() {
    let mut trainer = trainer_after(&Vec::from_iter((0..12).map(|seed| record(seed, 9, 0))));
    for _ in 0..12 {
        let drill = trainer.deal();
        assert_eq!(drill.game, None);
        trainer.note(&drill, Outcome::Met);
    }
}

#[test]
fn a_missed_drill_comes_back_later_and_once_met_does_not() {
    let mut trainer = trainer_after(&[record(1, 9, 3)]);
    let missed = trainer.deal();
    assert_eq!(missed.game, Some(1));
    trainer.note(&missed, Outcome::Missed);
    let is_back = [0; 10].map(|_| {
        let drill = trainer.deal();
        trainer.note(&drill, Outcome::Met);
        drill.start == missed.start && drill.game == Some(1)
    });
    assert_eq!(Vec::from_iter((0..10).filter(|&at| is_back[at])), [3]);
}

/// Answers what the screen asks of a store that has no games.
pub fn load(game: &mut Driver) -> &mut Driver {
    let statistics = Box::default();
    game.send(Event::Store(Reply::Training(Training::default())));
    game.send(Event::Store(Reply::Statistics(statistics))).work()
}

fn saved_drills(game: &Driver) -> Vec<(Drill, Outcome)> {
    let saved = |request: &Request| match request {
        Request::Update(Update::Drill(drill, outcome)) => Some((*drill.clone(), *outcome)),
        _ => None,
    };
    game.requests.iter().filter_map(saved).collect()
}

#[test]
fn the_screen_deals_what_the_command_prints_and_stores_only_drills() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Driver::new("123405786");
    game.app.train(None, 8);
    load(&mut game);
    let mut trainer = Trainer::new(
        size(3, 3),
        &Statistics::default(),
        Training::default(),
        Placer::default(),
        &Default::default(),
        8,
    );
    for line in printed(home.path(), "--count 5 --seed 8") {
        let drill = trainer.deal();
        trainer.note(&drill, Outcome::Met);
        assert_eq!(tiles(&line, "start"), drill.start.tiles());
        game.shows(&format!("Par {}", line["par"])).hides("At par");
        game.press(&arrows(&blank_letters(&drill.par.route))).shows("At par").press("\n").work();
    }
    game.shows("5 of 5 at par").shows("What has improved").shows("you met par 4, and move up");
    load(game.press("\n")).shows("Drill 1 of 5");
    assert_eq!(saved_drills(&game).len(), 5);
    assert!(!game.requests.iter().any(|request| matches!(request, Request::Game(..))));
}

#[test]
fn a_hint_a_demonstration_or_a_skip_is_one_miss() {
    let mut game = Driver::new("123405786");
    load(game.press("t"));
    while !game.screen().contains("At par, with help") {
        let arrow = game.press("h").work().suggested_arrow();
        game.press(&arrow.to_string());
    }
    game.press("\n").work().press("a").wait(500).shows("Moves 1").press("n").work().press("n");
    let outcomes = Vec::from_iter(saved_drills(&game).into_iter().map(|(_, outcome)| outcome));
    assert_eq!(outcomes, [Outcome::Missed; 3]);
    game.work().press("n").work().says("You missed this one before.");
    assert!(!game.app.attempt().marks().assisted);
}

#[test]
fn under_wasd_training_is_on_capital_t() {
    let settings = Settings { move_keys: MoveKeys::Wasd, ..Settings::default() };
    let mut game = Driver::with("123405786".parse().unwrap(), settings, ColourDepth::None);
    game.press("t").shows("statistics").press("⎋T").shows("training");
}

#[test]
fn stored_training_opens_whole_and_a_damaged_or_newer_file_is_not_lost() {
    let home = tempfile::tempdir().unwrap();
    let folders = folders(home.path());
    let path = training::path(&folders);
    let fixture = include_str!("../fixtures/training-v1.json");
    fs::create_dir_all(&folders.data).unwrap();
    fs::write(&path, fixture).unwrap();
    let drills = printed(home.path(), "--count 2");
    assert_eq!(
        (&drills[0]["start"], &drills[1]["par"]),
        (&json!([1, 2, 3, 0, 4, 6, 7, 5, 8]), &json!(12))
    );

    let missed = training::load(&folders).missed.remove(0).drill;
    training::save(&folders, &missed, Outcome::Missed).unwrap();
    let changed = [
        ("\"done\":7", "\"done\":8"),
        ("\"due\":7", "\"due\":11"),
        ("8],\"par\":12", "8],\"par\":10"),
    ];
    let expected =
        changed.iter().fold(fixture.to_owned(), |text, (old, new)| text.replace(old, new));
    assert_eq!(fs::read_to_string(&path).unwrap(), expected);

    fs::write(&path, fixture.replace("rdr", "urd")).unwrap();
    assert!(training::mend(&folders).is_some());
    assert!(folders.data.join("training.json.damaged-1").exists());

    // Two windows at once. One that has waited too long for the other tries again.
    std::thread::scope(|scope| {
        let save = || (0..100).find(|_| training::save(&folders, &missed, Outcome::Met).is_ok());
        for _ in 0..2 {
            scope.spawn(move || (0..20).filter_map(|_| save()).count());
        }
    });
    assert_eq!(training::load(&folders).done, 40);
    fs::write(&path, "{\"version\":2}").unwrap();
    assert!(matches!(training::save(&folders, &missed, Outcome::Met), Err(StoreError::Newer)));
}

#[test]
fn a_position_from_a_game_does_not_hurry_the_climb() {
    let puzzle: Puzzle = "867254301".parse().unwrap();
    let mut trainer =
        trainer_after(&[won(puzzle, &blank_letters(&human_route(&puzzle)), Some(31))]);
    let own = trainer.deal();
    trainer.note(&own, Outcome::Met);
    assert_eq!((own.game, own.par.moves(), trainer.deal().par.moves()), (Some(1), 15, 8));
    trainer.note(&own, Outcome::Met);
    assert_eq!(trainer.deal().par.moves(), 8);
}

#[test]
fn new_drills_keep_coming_however_many_are_missed() {
    let mut trainer = trainer_after(&[]);
    let returns = (0..24).filter(|_| {
        let drill = trainer.deal();
        trainer.note(&drill, Outcome::Missed);
        trainer.was_a_return()
    });
    assert_eq!(returns.count(), 10);
}

#[test]
fn a_drill_on_the_very_board_in_play_is_help() {
    let value = statistics_of(&[won("123456078".parse().unwrap(), "rlrr", Some(2))]);
    let mut game = Driver::new("123456078");
    game.press("t").send(Event::Store(Reply::Training(Training::default())));
    game.send(statistics_reply(value));
    assert!(!game.work().shows("this counts as help").app.attempt().marks().assisted);
    assert!(game.press("\n").shows("game #1").app.attempt().marks().assisted);
}
