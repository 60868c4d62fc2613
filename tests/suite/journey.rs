//! The journey: its boards, its map, its stars and their file.

use std::{fs, path::Path};

use ninefold::internals::{
    game::JourneyBoard,
    store::{Folders, Request, Update, journey, lessons},
    tui::ColourDepth,
};

use serde_json::Value;
use tempfile::tempdir;

use crate::support::{
    arrows, driver::Driver, objects, oracle, route_of, run_in, statistics_of, statistics_reply,
};

fn rows(home: &Path) -> Vec<Value> {
    objects(&run_in(home, &["journey", "--format", "json"], "").stdout)
}

/// The stars of each board that is solved, by its place from 1.
pub fn stars(home: &Path) -> Vec<(usize, u64)> {
    let solved = (1..).zip(rows(home)).filter(|(_, row)| row["solved"] == true);
    solved.map(|(place, row)| (place, row["stars"].as_u64().unwrap())).collect()
}

pub fn home_with(name: &str, text: &str) -> tempfile::TempDir {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("data")).unwrap();
    fs::write(home.path().join("data").join(name), text).unwrap();
    home
}

/// Solves the board in play by a shortest route.
fn win(game: &mut Driver) -> &mut Driver {
    let keys = arrows(&route_of(&game.board(), ""));
    game.press(&keys).wait(3000)
}

#[test]
fn every_par_is_the_oracles_and_none_falls_on_the_3x3() {
    let home = tempdir().unwrap();
    let rows = rows(home.path());
    let mut pars = Vec::new();
    for row in &rows {
        let tiles: Vec<u8> = serde_json::from_value(row["start"].clone()).unwrap();
        let shortest = oracle::CLASSIC
            .get(&tiles)
            .copied()
            .unwrap_or_else(|| oracle::fifteen_distance(&tiles));
        assert_eq!(row["par"], shortest, "{row}");
        pars.push(shortest);
    }
    assert!(pars[..36].is_sorted() && pars[0] <= 4 && pars[34..36] == [31, 31]);
    assert!(fs::read_dir(home.path()).unwrap().next().is_none());
    let pinned: Vec<_> = rows
        .iter()
        .map(|row| format!("{}.{} {} {}", row["pack"], row["number"], row["start"], row["par"]))
        .collect();
    insta::assert_snapshot!(pinned.join("\n"));
}

#[test]
fn one_key_leads_from_board_to_board_and_a_finished_picture_is_offered() {
    let mut game = Driver::dealt("123405786", ColourDepth::True);
    game.press("j").shows("journey").shows("One slide").shows("0 of 135 stars").press("\n");
    for _ in 0..8 {
        win(&mut game).shows("★★★").hides("on the tiles").press("\n");
    }
    win(game.shows("Down the side")).shows("is yours").press("p").hides("is yours");
    let has_picture = |request: &Request| matches!(request, Request::Update(Update::Settings { after, .. }) if after.picture.is_some());
    assert!(game.requests.iter().any(has_picture));
    game.press("j").shows("Three in a corner").shows("27 of 135").press("[[").shows("More room");
    let statistics = statistics_of(&game.records());
    assert_eq!(
        (statistics.games, statistics.groups.values().map(|group| group.ranked).sum()),
        (9, 0)
    );
}

#[test]
fn help_costs_one_try_and_the_best_stars_stay() {
    let mut game = Driver::new("123405786");
    game.press("j→\nH").work();
    win(&mut game).shows("with help").press("j→").shows("with help").press("⎋r");
    win(&mut game).shows("★★★").press("r↓↑");
    win(&mut game).shows("★★☆").press("j").shows("3 of 135");
    game.press("\nh").work().shows("assisted").press("r").hides("assisted");
}

#[test]
fn a_player_past_par_is_offered_the_boards_lesson_and_comes_back() {
    let mut game = Driver::new("123405786");
    game.press("j↓\n").hides("a lesson").press("↓↑↓↑↓").shows("a lesson for this board");
    game.press("l").shows("lesson 6").shows("back to the board").press("⎋").shows("Moves 5");
    assert!(!game.app.attempt().marks().assisted);
    assert!(!game.requests.iter().any(|request| matches!(request, Request::Update(_))));
}

#[test]
fn the_first_win_leads_to_the_map_and_the_second_to_a_deal() {
    let mut game = Driver::dealt("123405786", ColourDepth::None);
    for (way_on, outcome) in [("to the journey", "One slide"), ("new deal", "Moves 0")] {
        let value = statistics_of(&win(game.press("⎋r")).records());
        game.send(statistics_reply(value));
        game.shows(way_on).press("\n").shows(outcome);
    }
}

#[test]
fn version_1_opens_whole() {
    let home = home_with("journey.json", include_str!("../fixtures/journey-v1.json"));
    assert_eq!(stars(home.path()), [(1, 3), (2, 0), (10, 2), (45, 1)]);
}

#[test]
fn a_number_that_is_no_board_spoils_nothing() {
    let home = home_with("journey.json", r#"{"version":1,"stars":{"1":3,"46":1}}"#);
    assert_eq!(stars(home.path()), [(1, 3)]);
}

#[test]
fn the_ladders_rungs_count_as_stars() {
    let home = home_with(
        "lessons.json",
        r#"{"version":2,"solved":{"ladder":9},"open":{"lesson":"ladder","from":"game"}}"#,
    );
    let folders = Folders::under(home.path());
    let progress = journey::load(&folders, &lessons::load(&folders));
    let won = JourneyBoard::all().filter(|&board| progress.stars(board) == 3);
    assert_eq!(won.map(JourneyBoard::par).collect::<Vec<_>>(), [6, 8, 10, 12, 14, 16, 18, 20, 22]);
}
